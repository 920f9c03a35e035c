"""Pandemic, as storage and the app see it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from assets.pandemic.world import COLOUR_NAMES
from assets.words import Phrase, _
from companion.games.game import Move, Playable, Refusal, game_over
from companion.games.pandemic import legal, malformed, moves
from companion.games.pandemic.awards import hand_out, with_deeds
from companion.games.pandemic.endings import ending_on_board
from companion.games.pandemic.moves.kinds import ruled
from companion.games.pandemic.position import Position, opening
from companion.games.pandemic.report import report
from companion.games.pandemic.setup import Setup, check_setup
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
        if position.ending and not isinstance(move, moves.SetAward):
            yield game_over()
        yield from ruled(move).refusals(position)

    def apply(self, position: Position, move: Move) -> Position:
        kept = position.notes if ruled(move).keeps_notes(position) else ()
        # A table that plays on after the end has overruled it.
        before = replace(position, notes=kept, earlier_notes=len(kept), just_reshuffled=False, ending=None)
        return _settled(position, ruled(move).apply(before), move)

    def describe(self, position: Position, move: Move) -> Phrase:
        return ruled(move).describe(position)

    def refit(self, then: Position, now: Position, move: Move) -> Move:
        return ruled(move).refit(then, now)

    def up_to_date(self, move: Move) -> Move:
        return replace(move, rework=True) if isinstance(move, moves.Correction) else move

    def turn(self, position: Position) -> int:
        return position.turn

    def is_over(self, position: Position) -> bool:
        return position.ending is not None

    def is_won(self, position: Position) -> bool | None:
        return None if position.ending is None else position.is_won

    def report(self, position: Position) -> dict[str, Any]:
        return report(position)

    def random_setup(self, rng: Random) -> Setup:
        return legal.random_setup(rng)

    def random_move(self, position: Position, rng: Random) -> Move:
        return legal.random_move(position, rng, self.check)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        return legal.legal_moves(position, self.check)

    def miscounts(self, position: Position) -> Iterator[str]:
        return legal.miscounts(position)


def _settled(before: Position, after: Position, move: Move) -> Position:
    """What follows from any move: eradications, the end of the game, awards, and the next step."""
    for colour, name in COLOUR_NAMES.items() if after.cured else ():
        if colour in after.eradicated - before.eradicated:
            after = after.noting(_("Eradicated: {colour}", colour=name))
        elif colour in (before.eradicated & after.cured) - after.eradicated:
            after = after.noting(_("No longer eradicated, only cured: {colour}", colour=name))
    after = replace(after, ending=after.ending or ending_on_board(after))
    if after.setup.has_teams:
        named = getattr(move, "team", None)
        team, is_correction = before.side if named is None else named, isinstance(move, moves.Correction)
        after = with_deeds(before, after, team, is_correction=is_correction)
        rework = isinstance(move, moves.SetAward) or getattr(move, "rework", False)
        after = hand_out(before, after, team, rework=rework)
    return after if after.ending else moved_on(after)


PANDEMIC = Pandemic()
