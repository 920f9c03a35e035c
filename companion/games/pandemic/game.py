"""Pandemic, as storage and the app see it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from typing import Any

from msgspec.structs import replace

from assets.pandemic.cards import Challenge
from assets.pandemic.world import CITIES, COLOUR_NAMES, MUTATION
from assets.words import Phrase, _
from companion.games.game import Move, Playable, Refusal
from companion.games.pandemic import actions, candidates, corrections, draws, lab, malformed, moves
from companion.games.pandemic.awards import hand_out
from companion.games.pandemic.endings import ending_on_board
from companion.games.pandemic.history import describe
from companion.games.pandemic.position import CITY_HOLDS, Position, opening
from companion.games.pandemic.report import report
from companion.games.pandemic.setup import EPIDEMICS, OPENING_CUBES, Player, Setup, check_setup, deal_roles
from companion.games.pandemic.turns import moved_on


class Pandemic(Playable[Setup, Position]):
    id = "pandemic"
    title = _("Pandemic")
    setup_type = Setup
    move_types = moves.MOVE_TYPES

    def players(self, setup: Setup) -> Sequence[str]:
        return [player.name for player in setup.players]

    def pinned(self, setup: Setup) -> Setup:
        return replace(setup, events=setup.event_cards)

    def start(self, setup: Setup) -> Position:
        check_setup(setup)
        return opening(self.pinned(setup))

    def refusals(self, position: Position, move: Move) -> Iterator[Refusal]:
        yield from malformed.refusals(position.setup, move)
        if position.ending:
            yield Refusal("game-over", _("The game is over."))
        match move:
            case moves.Draw():
                yield from draws.refusals(position, move)
            case moves.Action():
                yield from actions.refusals(position, move)
            case moves.LabAction():
                yield from lab.refusals(position, move)
            case moves.Correction():
                yield from corrections.refusals(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        # The notes of one infection step add up, so that a table can turn all its cards and then place cubes.
        in_step = position.step == "infect" and position.drawn and isinstance(move, moves.Draw)
        # A table that plays on after the end has overruled it.
        after = replace(position, notes=position.notes if in_step else (), just_reshuffled=False, ending=None)
        match move:
            case moves.Draw():
                after = draws.apply(after, move)
            case moves.Action():
                after = actions.apply(after, move)
            case moves.LabAction():
                after = lab.apply(after, move)
            case moves.Correction():
                after = corrections.apply(after, move)
        return _settled(position, after, getattr(move, "team", None))

    def describe(self, position: Position, move: Move) -> Phrase:
        return describe(position, move)

    def turn(self, position: Position) -> int:
        return position.turn

    def is_over(self, position: Position) -> bool:
        return position.ending is not None

    def is_won(self, position: Position) -> bool | None:
        return None if position.ending is None else position.is_won

    def report(self, position: Position) -> dict[str, Any]:
        return report(position)

    def random_setup(self, rng: Random) -> Setup:
        seats = rng.choice((1, 2, 2, 3, 3, 4, 4, 6))
        has_teams = seats == 6 or (seats == 4 and rng.random() < 0.5)
        options: list[list[Challenge | None]] = [
            ["team"] if has_teams else [None, "lab"],
            [None, None, "mutation", "worldwide-panic"],
            [None, None, "virulent-strain"],
        ]
        setup = Setup(
            players=(Player("", "other"),) * seats,
            epidemics=rng.choice(EPIDEMICS),
            infections=tuple(rng.sample(list(CITIES), len(OPENING_CUBES))),
            challenges=tuple(filter(None, map(rng.choice, options))),
            team_stations=("Lima", "Cairo", "Tokyo")[: seats // 2] if has_teams else (),
        )
        roles = deal_roles(setup, ("base", "in-the-lab"), rng)
        return replace(setup, players=tuple(Player(f"P{n}", role) for n, role in enumerate(roles, 1)))

    def random_move(self, position: Position, rng: Random) -> Move:
        while True:
            kinds = self._candidates(position, rng)
            offered = list(rng.choices(list(kinds), list(kinds.values()))[0])
            # By type first, or the many epidemics would crowd out the one plain card.
            kind = rng.choice(list(dict.fromkeys(map(type, offered)))) if offered else None
            for move in rng.sample(offered, len(offered)):
                if type(move) is kind and not self.check(position, move):
                    return move

    def legal_moves(self, position: Position) -> Iterator[Move]:
        offered = chain.from_iterable(self._candidates(position, Random(0)))
        return (move for move in offered if not self.check(position, move))

    def miscounts(self, position: Position) -> Iterator[str]:
        for colour in position.setup.colours:
            if position.supply(colour) < 0:
                yield f"more {colour} cubes are in use than the game has"
        for (city, colour), cubes in position.cubes.items():
            if not 0 < cubes <= CITY_HOLDS or colour not in position.setup.colours:
                yield f"{city} holds {cubes} {colour} cubes"
        deck = position.deck
        cards = Counter(chain(*deck.groups, deck.discards, deck.removed))
        if cards != Counter(chain(CITIES, [MUTATION] * 2 * position.setup.has_purple)):
            yield "the infection cards are not all there, once each"

    def _candidates(self, position: Position, rng: Random) -> dict[Iterator[Move], float]:
        """Each kind of move, with a weight under which random games reach every ending."""
        return {
            candidates.draws(position, rng): 30,
            candidates.treatments(position): 15,
            candidates.lab_actions(position, rng): 30,
            candidates.cdc_actions(position): 20,
            candidates.travels(position): 6,
            candidates.events(position, rng): 3,
            candidates.cures(position): 2,
        }


def _settled(before: Position, after: Position, team: int | None) -> Position:
    """What follows from any move: eradications, the end of the game, awards, and the next step."""
    for colour, name in COLOUR_NAMES.items() if after.cured else ():
        if colour in after.eradicated - before.eradicated:
            after = after.noting(_("Eradicated: {colour}", colour=name))
        elif colour in (before.eradicated & after.cured) - after.eradicated:
            after = after.noting(_("No longer eradicated, only cured: {colour}", colour=name))
    after = replace(after, ending=after.ending or ending_on_board(after))
    if after.setup.has_teams:
        after = hand_out(before, after, before.side if team is None else team)
    return after if after.ending else moved_on(after)


PANDEMIC = Pandemic()
