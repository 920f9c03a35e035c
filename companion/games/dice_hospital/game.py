"""Dice Hospital, as storage and the commands see it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from assets.words import Phrase
from companion.games.dice_hospital import legal, moves, report
from companion.games.dice_hospital.hospital import Hospital
from companion.games.dice_hospital.moves.kinds import TableMove
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.rewinding import following, remembering
from companion.games.dice_hospital.rework import reworked, with_fatalities
from companion.games.dice_hospital.setup import Setup
from companion.games.game import Move, Playable, Refusal
from companion.games.names import check_names
from scoring.games.dice_hospital import DICE_HOSPITAL as SCORER
from scoring.games.dice_hospital import ROUND_KEYS
from scoring.scorer import Scorer, Tally


class DiceHospital(Playable[Setup, Position]):
    id = SCORER.game
    title = SCORER.title
    setup_type = Setup
    move_types = moves.MOVE_TYPES
    scorer: Scorer = SCORER
    reworked_columns = (*ROUND_KEYS, "fatalities")

    def players(self, setup: Setup) -> Sequence[str]:
        return setup.players

    def start(self, setup: Setup) -> Position:
        check_names(setup.players, SCORER.fewest_players, SCORER.most_players)
        return Position(setup.options, tuple(Hospital(name) for name in setup.players))

    def refusals(self, position: Position, move: Move) -> Iterator[Refusal]:
        return cast(TableMove, move).refusals(position)

    def apply(self, position: Position, move: Move) -> Position:
        after = cast(TableMove, move).apply(position)
        # A joining sheet replaces all that the app knew.
        after = following(None, after) if isinstance(move, moves.Join) else remembering(position, after)
        return replace(after, corrected=True) if move.is_correction else after

    def describe(self, position: Position, move: Move) -> Phrase:
        return cast(TableMove, move).describe(position)

    def up_to_date(self, move: Move) -> Move:
        if isinstance(move, moves.SetRound):
            return replace(move, rewind=True)
        return replace(move, keep=True) if isinstance(move, moves.Recount) else move

    def follow(self, then: Position, now: Position, move: Move) -> Move | Refusal:
        return cast(TableMove, move).follow(then, now)

    def refit(self, then: Position, now: Position, move: Move) -> Move:
        return cast(TableMove, move).refit(then, now)

    def turn(self, position: Position) -> int:
        return position.passes

    def is_over(self, position: Position) -> bool:
        return position.phase == "over"

    def tallies(self, position: Position) -> Sequence[Tally]:
        return [report.tally(position, seat) for seat in position.seats]

    def untracked(self, position: Position) -> Sequence[str]:
        played = ROUND_KEYS[: position.round - (not position.has_reached("activation"))]
        return [
            key
            for round_, key in enumerate(played, 1)
            if not all(report.is_told(position, seat, round_) for seat in position.seats)
        ]

    def rework(self, position: Position, seat: int, column: str, value: int, *, keep: bool) -> Position:
        if column == "fatalities":
            return with_fatalities(position, seat, value, keep=keep)
        round_ = ROUND_KEYS.index(column) + 1
        if round_ > position.round:
            return position
        return reworked(position, seat, round_, "discharged", value, keep=keep)

    def report(self, position: Position) -> dict[str, Any]:
        return report.report(position)

    def random_setup(self, rng: Random) -> Setup:
        return legal.random_setup(rng)

    def random_move(self, position: Position, rng: Random) -> Move:
        return legal.random_move(position, rng)

    def legal_moves(self, position: Position) -> Iterator[Move]:
        return legal.legal_moves(position)

    def miscounts(self, position: Position) -> Iterator[str]:
        return legal.miscounts(position)


DICE_HOSPITAL = DiceHospital()
