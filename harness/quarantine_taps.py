"""Makes Quarantine moves on the touch screen, with as few taps as a player who knows the app."""

import re
from collections import Counter
from itertools import zip_longest
from random import Random

import msgspec

from assets.quarantine.layouts import LAYOUTS
from companion.games.quarantine import offers
from companion.games.quarantine.cubes import PATIENTS
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.greedy import greedy_move
from companion.games.quarantine.grid import rotations
from companion.games.quarantine.legal import random_setup
from companion.games.quarantine.moves import Admit, Cafeteria, Decontaminate, Draw, EndTurn, Layout
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.setup import Options
from companion.table.quarantine.turn import next_turn
from harness.counting import name_the_winner
from harness.tables import cell, cube, room, seat, send, stack

DOOR_BUTTONS = {
    "N": "Door at the top",
    "E": "Door on the right",
    "S": "Door at the bottom",
    "W": "Door on the left",
}


class Fingers:
    """Follows the game in `position`, which stands for what the players see on their real table."""

    def __init__(self, tablet, setup, moves=()):
        self.tablet, self.tap, self.page = tablet, tablet.tap, tablet.page
        # For a control whose quick repeats all count.
        self.tap_once = tablet.tap
        self.position = QUARANTINE.start(setup)
        for move in moves:
            self.position = QUARANTINE.apply(self.position, move)

    def make(self, move):
        getattr(self, msgspec.to_builtins(move)["do"].replace("-", "_"))(move)
        self.position = QUARANTINE.apply(self.position, move)

    def play(self, moves):
        """Yields each move once it is made. End turn is left out where the next move implies it."""
        for move, following in zip_longest(moves, moves[1:]):
            if (
                isinstance(move, EndTurn)
                and isinstance(following, (Draw, Cafeteria))
                and next_turn(self.position)
            ):
                self.position = QUARANTINE.apply(self.position, move)
            else:
                self.make(move)
            yield move

    def name(self, kind):
        return self.position.tiles[kind].name["en"]

    def choose(self, button):
        if button.get_attribute("aria-pressed") != "true":
            self.tap(button)

    def land(self, at, doors):
        self.tap(cell(self.tablet, at))
        self.turn(at, doors)

    def turn(self, at, doors):
        landed = room(self.tablet, at).get_attribute("data-doors")
        if doors in rotations(landed):
            for _turn in range(3):
                if room(self.tablet, at).get_attribute("data-doors") != doors:
                    self.tap_once(room(self.tablet, at))
        else:
            for side in [*(set(doors) - set(landed)), *(set(landed) - set(doors))]:
                self.tap_once(DOOR_BUTTONS[side])
        assert room(self.tablet, at).get_attribute("data-doors") == doors

    def lay(self, move):
        if move.at is None:
            self.tap("Set aside")
        else:
            self.land(move.at, move.doors)
            if self.tablet.button("Lay it").count():
                self.tap("Lay it")

    def step(self, what, shown, wanted):
        for change, cubes in (
            ("less", Counter(shown) - Counter(wanted)),
            ("more", Counter(wanted) - Counter(shown)),
        ):
            for colour in cubes.elements():
                self.tap_once(f"{what}, {colour}: one {change}")

    def layout(self, move):
        self.tap(self.page.locator("button.layout").first)

    def place(self, move):
        if self.position.phase == "setup":
            self.choose(self.page.locator(".dock").get_by_role("button", name=self.name(move.tile)))
        else:
            if not self.tablet.button(f"Set aside: {self.name(move.tile)}").count():
                self.tap(seat(self.tablet, self.position.seat))
            self.tap(self.tablet.button(f"Set aside: {self.name(move.tile)}").first)
        self.lay(move)

    def draw(self, move):
        if move.colour == "grey" and move.at:
            self.tap(cube(self.tablet, "grey"))
            self.tap(room(self.tablet, move.at, move.to))
            self.spread(move)
            return
        self.tap_once(cube(self.tablet, move.colour))
        if move.at:
            self.tap(f"Emergency: {self.position.names[move.to]}")
        elif move.to not in (None, self.position.seat):
            self.tap(send(self.tablet, move.to))

    def spread(self, move):
        if offers.spread_targets(self.position, move.to, move.at):
            self.tap(room(self.tablet, move.spread, move.to) if move.spread else "No spread")

    def admit(self, move):
        if move.apply(self.position) == Admit(offers.longest_admit(self.position)).apply(self.position):
            self.tap("Admit")
            return
        self.tap("Choose the beds")
        for at in move.rooms:
            self.tap(room(self.tablet, at))
        self.tap(re.compile(r"^Admit \d"))

    def cure(self, move):
        self.tap(f"Cure: {move.colour}")

    def add_to_price(self, move):
        price = sorted(move.price, key=PATIENTS.index)
        for colour in price[2:]:
            self.tap_once(f"Add to the price: {colour}")
        return price

    def contract(self, move):
        self.tap(stack(self.tablet, move.tile))
        self.tap(self.page.locator(f'[data-price="{",".join(self.add_to_price(move))}"]'))

    def collect(self, move):
        self.tap(f"Collect: {self.name(move.tile)}")
        self.lay(move)

    def buy(self, move):
        self.tap(stack(self.tablet, move.tile))
        suggested = offers.payment(self.position, move.tile)
        if sorted(suggested) != sorted(move.pay):
            listed = self.tablet.button(_payment(move))
            if listed.count():
                self.tap(listed)
            else:
                self.tap("Pay with other cubes")
                self.step("Payment", suggested, move.pay)
                self.tap("Done")
        self.lay(move)

    def reorder(self, move):
        self.tap("Reorder")
        line, places = list(self.position.player.line), self.page.locator(".line-buttons button")
        while wrong := [index for index, colour in enumerate(move.line) if line[index] != colour]:
            first, last = wrong[0], wrong[-1]
            single = [
                pair for pair in ((first, last), (last, first)) if _moved(line, *pair) == list(move.line)
            ]
            source, to = single[0] if single else (line.index(move.line[first], first), first)
            self.tap(places.nth(source))
            self.tap(places.nth(to))
            line = _moved(line, source, to)
        if "triage" in self.position.hospital.working:
            self.tap("Done")

    def take_marker(self, move):
        self.tap_once("Marker")

    def keep(self, move):
        button = self.tablet.button("Keep the cube")
        if button.count() and (button.get_attribute("aria-pressed") == "true") != move.keep:
            self.tap_once(button)

    def decontaminate(self, move):
        own = self.page.locator(f'[data-clean="{move.at[0]},{move.at[1]}"]')
        is_usual = move == Decontaminate(self.position.seat, move.at, "lab" in self.position.hospital.working)
        if is_usual and own.is_visible():
            self.tap(own)
            return
        self.choose(self.tablet.button("Choose a tile to clean"))
        self.choose(seat(self.tablet, move.hospital))
        self.keep(move)
        self.tap(room(self.tablet, move.at))

    def pathology(self, move):
        self.tap(self.page.locator("[data-ability=pathology]"))
        self.choose(seat(self.tablet, move.hospital))
        self.keep(move)
        self.tap(cell(self.tablet, move.at))

    def renovate(self, move):
        self.tap("Renovate")
        for at in move.lift:
            self.tap(room(self.tablet, at))
        for each in move.lay:
            self.choose(self.page.locator(f'.dock [data-tile="{each.tile}"]').first)
            self.land(each.at, each.doors)
        self.tap("Done")

    def gift_shop(self, move):
        self.tap_once(f"Gift Shop: {move.colour}")

    def pharmacy(self, move):
        self.tap_once(self.page.locator("[data-ability=pharmacy]"))

    def cafeteria(self, move):
        giver = move.giver
        text = "Take a free marker" if giver is None else f"Take a marker from: {self.position.names[giver]}"
        self.tap(re.compile(f"^({self.position.name}: )?{text}$"))

    def end_turn(self, move):
        self.tap("End turn")
        if offers.due_contracts(self.position):
            self.tap("End turn")


class DoubleFingers(Fingers):
    """Taps twice on everything that isn't meant to be repeated."""

    def __init__(self, tablet, setup, moves=()):
        super().__init__(tablet, setup, moves)
        self.tap = tablet.double_tap


class DraggingFingers(Fingers):
    """Drags wherever that saves a tap."""

    def draw(self, move):
        source = cube(self.tablet, move.colour)
        if move.colour == "grey" and move.at:
            self.tablet.drag(source, room(self.tablet, move.at, move.to))
            self.spread(move)
        elif move.at or move.to in (None, self.position.seat):
            super().draw(move)
        else:
            self.tablet.drag(source, seat(self.tablet, move.to))

    def collect(self, move):
        if move.at is None:
            super().collect(move)
        else:
            self.tablet.drag(stack(self.tablet, move.tile), cell(self.tablet, move.at))
            self.turn(move.at, move.doors)

    def buy(self, move):
        if move.at and sorted(move.pay) == sorted(offers.payment(self.position, move.tile)):
            self.collect(move)
        else:
            super().buy(move)


class LightFingers(Fingers):
    """Enters, in light tracking, what light tracking keeps of a game played in full."""

    def make(self, move):
        do = msgspec.to_builtins(move)["do"]
        if do in ("layout", "place", "contract", "collect", "buy", "renovate"):
            getattr(self, do)(move)
        self.position = QUARANTINE.apply(self.position, move)

    def turn(self, at, doors):
        way = self.page.locator(f'[data-way="{doors}"]')
        if way.count():
            self.choose(way)
        super().turn(at, doors)

    def place(self, move):
        self.choose(seat(self.tablet, self.position.seat))
        self.tap(self.tablet.button(f"Set aside: {self.name(move.tile)}").first)
        self.lay(move)

    def contract(self, move):
        self.tap(stack(self.tablet, move.tile))
        self.choose(self.tablet.button(self.position.name))
        self.tap(f"Price: {', '.join(self.add_to_price(move))}")

    def buy(self, move):
        self.tap(stack(self.tablet, move.tile))
        if move.at is None:
            self.tap("Set aside")
            self.tap(self.position.name)
        else:
            self.tap(cell(self.tablet, move.at, self.position.seat))
            self.turn(move.at, move.doors)

    collect = buy

    def renovate(self, move):
        self.choose(seat(self.tablet, self.position.seat))
        super().renovate(move)

    def score(self):
        """Finish, and enter the counts that light tracking doesn't know."""
        self.tap("Finish and score")
        name_the_winner(self.tablet, QUARANTINE.tallies(self.position))


def ready_game(seed, players):
    """A greedy game in which everyone takes the first ready layout."""
    rng = Random(seed)
    setup = random_setup(rng, players, Options())
    position, moves = QUARANTINE.start(setup), []
    while not QUARANTINE.is_over(position):
        ready = Layout(tuple(Lay(*lay) for lay in LAYOUTS[0].lays))
        moves.append(ready if position.phase == "setup" else greedy_move(position, rng))
        position = QUARANTINE.apply(position, moves[-1])
    return setup, moves


def _payment(move):
    return f"Pay: {', '.join(sorted(move.pay, key=(*PATIENTS, 'grey').index))}"


def _moved(line, source, to):
    rest = line[:source] + line[source + 1 :]
    return [*rest[:to], line[source], *rest[to:]]


def shown_standings(tablet):
    """Rank, name and points, as the end screen has them."""
    table = tablet.page.get_by_role("table", name="Standings")
    ranks = [int(text.split()[-1]) for text in table.locator("thead th small").all_inner_texts()]
    points = map(int, table.locator("tr.total td").all_inner_texts())
    return list(zip(ranks, table.locator("thead th span").all_inner_texts(), points, strict=True))
