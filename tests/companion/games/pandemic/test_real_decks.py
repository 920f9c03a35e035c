"""Whole games dealt from real, shuffled decks, beside a plain second account of the base rules."""

from collections import Counter
from random import Random

import pytest

from assets.pandemic.world import CITIES, ORDINARY
from companion.games.pandemic.game import PANDEMIC
from companion.games.pandemic.moves import Draw
from harness.pandemic import CARD, Game, cure, epidemic, infect, move, pawn, treat


class Over(Exception):
    pass


class Table:
    def __init__(self, rng):
        self.rng, self.deck = rng, rng.sample(sorted(CITIES), 48)
        self.discards, self.deck = self.deck[:9], self.deck[9:]
        roles = rng.sample(["medic", "quarantine-specialist", "scientist", "researcher"], rng.randint(2, 4))
        epidemics = rng.randint(4, 7)
        self.game = Game(*roles, epidemics=epidemics, infections=list(self.discards))
        self.cubes = Counter({(c, CITIES[c].colour): 3 - n // 3 for n, c in enumerate(self.discards)})
        self.actions = rng.randint(0, 4)
        self.pawns, self.cured = dict.fromkeys(roles, "Atlanta"), set()
        self.outbreaks, self.epidemics, self.quiet, self.cards = 0, 0, False, []
        for pile in range(epidemics):
            size = len(range(pile, 44 if len(roles) == 3 else 45, epidemics))
            self.cards += rng.sample([True] + [False] * size, size + 1)

    @property
    def rate(self):
        return [2, 2, 2, 3, 3, 4, 4, 4][self.epidemics]

    def total(self, colour):
        return sum(n for (_city, own), n in self.cubes.items() if own == colour)

    def add(self, city, colour, burst):
        guard = self.pawns.get("quarantine-specialist")
        is_guarded = guard == city or guard in CITIES[city].links
        if city in burst or is_guarded or (colour in self.cured and self.pawns.get("medic") == city):
            return
        if self.cubes[city, colour] < 3:
            if self.total(colour) == 24:
                raise Over("lost")
            self.cubes[city, colour] += 1
            return
        burst.add(city)
        self.outbreaks += 1
        if self.outbreaks == 8:
            raise Over("lost")
        for link in CITIES[city].links:
            self.add(link, colour, burst)

    def infect(self, city, cubes):
        colour, burst = CITIES[city].colour, set()
        self.discards.append(city)
        for _cube in range(cubes if colour not in self.cured or self.total(colour) else 0):
            self.add(city, colour, burst)

    def act(self):
        rng, roll = self.rng, self.rng.random()
        if roll < 0.6 and +self.cubes:
            (city, colour), held = rng.choice(self.cubes.most_common(min(4, len(+self.cubes))))
            self.cubes[city, colour] -= (cubes := rng.randint(1, held))
            self.game.play(treat(city, colour, cubes))
        elif roll < 0.87:
            role = rng.choice(list(self.pawns))
            self.pawns[role] = rng.choice(self.discards + self.deck[:3])
            self.game.play(pawn(role, self.pawns[role]))
        elif roll < 0.92:
            self.cured.add(colour := rng.choice(sorted(set(ORDINARY) - self.cured)))
            self.game.play(cure(colour))
        elif roll < 0.95:
            self.deck[:6] = rng.sample(self.deck[:6], 6)
            self.game.play(move("forecast", cities=self.deck[:6]))
        elif roll < 0.97 and self.discards:
            self.game.play(move("resilient-population", city=self.discards.pop()))
        elif roll > 0.97:
            self.quiet = True
            self.game.play(move("one-quiet-night"))
        for colour in self.cured:
            del self.cubes[self.pawns.get("medic"), colour]
        if len(self.cured) == 4:
            raise Over("won")

    def turn(self):
        for _action in range(self.actions):
            self.act()
        if len(self.cards) < 2:
            self.game.play(CARD)
            raise Over("lost")
        for _card in range(2):
            if not self.cards.pop(0):
                self.game.play(CARD)
                continue
            assert self.game["epidemic_odds"] > 0
            self.game.play(epidemic(self.deck[-1]))
            self.epidemics += 1
            self.infect(self.deck.pop(), 3)
            self.deck, self.discards = self.rng.sample(self.discards, len(self.discards)) + self.deck, []
        for left in range(0 if self.quiet else self.rate, 0, -1):
            odds = self.game["infection_odds"]
            assert odds.keys() >= set(self.deck[:left])
            assert sum(odds.values()) == pytest.approx(left)
            self.game.play(infect(self.deck[0]))
            self.infect(self.deck.pop(0), 1)
        self.quiet = False
        position = self.game.position
        assert (position.cubes, position.outbreaks, position.rate) == (+self.cubes, self.outbreaks, self.rate)

    def play(self):
        try:
            while True:
                self.turn()
        except Over as over:
            return over.args[0]


def test_both_accounts_agree_on_games_with_every_ending():
    causes = set()
    for seed in range(80):
        table = Table(Random(seed))
        assert table.play() == table.game["result"], seed
        causes.add(table.game["cause"])
    assert causes == {"cures", "outbreaks", "cubes", "cards"}


@pytest.mark.parametrize("seed", range(40))
def test_cubes_are_conserved_and_the_table_is_told_of_each_one_placed(seed):
    rng = Random(seed)
    position = PANDEMIC.start(PANDEMIC.random_setup(rng))
    while not position.ending:
        step = PANDEMIC.random_move(position, rng)
        before, position = position, PANDEMIC.apply(position, step)
        assert not list(PANDEMIC.miscounts(position))
        if isinstance(step, Draw):
            told = position.notes[len(before.notes) if before.drawn else 0 :]
            placed = Counter(
                note.city for note in told if note.kind == "place" for _cube in range(note.cubes)
            )
            gained = Counter(position.cubes) - Counter(before.cubes)
            assert Counter(city for city, _colour in gained.elements()) == placed
            taken = sum(before.supply(colour) - position.supply(colour) for colour in position.setup.colours)
            assert taken == placed.total() + len(position.out_of_game) - len(before.out_of_game)
