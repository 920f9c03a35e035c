"""Quarantine, as storage and the commands see it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from assets.quarantine.tileset import Tile, tile_set
from assets.words import Phrase
from companion.games.game import Move, Playable, Purchase, Refusal
from companion.games.quarantine import accounts, bag_turns, legal, moves, refit, report, turns
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.position import Board, Position, opening
from companion.games.quarantine.setup import Setup
from scoring.games import quarantine as scoring
from scoring.games.quarantine import with_lab_called
from scoring.scorer import Scorer, Tally

# The corrections that put cubes on the table, or take them off it.
MOVING_CUBES = (
    moves.SetLine,
    moves.SetPatients,
    moves.SetCubes,
    moves.SetStack,
    moves.SetQuarantine,
    moves.SetHospital,
    moves.RemoveTile,
)


class Quarantine(Playable[Setup, Board]):
    id = "quarantine"
    title = scoring.QUARANTINE.title
    setup_type = Setup
    move_types = moves.MOVE_TYPES
    scorer = scoring.QUARANTINE

    def players(self, setup: Setup) -> Sequence[str]:
        return setup.players

    def pinned(self, setup: Setup) -> Setup:
        return setup.pinned()

    def start(self, setup: Setup) -> Board:
        return opening(setup)

    def refusals(self, position: Board, move: Move) -> Iterator[Refusal]:
        return cast(BoardMove, move).refusals(position)

    def apply(self, position: Board, move: Move) -> Board:
        after = cast(BoardMove, move).apply(position)
        return turns.moved_on(after) if isinstance(after, Position) else bag_turns.moved_on(after)

    def describe(self, position: Board, move: Move) -> Phrase:
        return cast(BoardMove, move).describe(position)

    def turn(self, position: Board) -> int:
        return position.passes

    def is_over(self, position: Board) -> bool:
        return isinstance(position, Position) and position.phase == "over"

    def refit(self, then: Board, now: Board, move: Move) -> Move:
        return refit.refit(then, now, cast(BoardMove, move))

    def up_to_date(self, move: Move) -> Move:
        return replace(move, net=True) if isinstance(move, MOVING_CUBES) else move

    def concerns(self, move: Move) -> set[str] | None:
        match move:
            case moves.CountCube() | moves.SetBagTurn() | moves.SetPool() | moves.EmptyBag():
                return {"bag"}
            case moves.Price() | moves.SetStack():
                return {f"stack {move.tile}"}
            case moves.Build() | moves.AddTile() | moves.Layout(seat=int()):
                return {f"tiles {move.seat}"}
            case moves.Mark() | moves.SetQuarantine():
                return {f"quarantine {move.seat}"}
            case moves.Rebuild() | moves.MoveTile() | moves.RemoveTile() | moves.SetHospital():
                return {f"tiles {move.seat}", f"quarantine {move.seat}"}
        return super().concerns(move)

    def tallies(self, position: Board) -> Sequence[Tally]:
        return [report.tally(position, seat) for seat in range(len(position.hospitals))]

    def untracked(self, position: Board) -> Sequence[str]:
        if position.is_bag_only:
            return tuple(report.tally(position, 0).counts)
        return () if isinstance(position, Position) else ("cubes", "waiting", "grey cubes")

    def scorer_at(self, position: Board) -> Scorer:
        name = position.ability_name(0, "lab")
        return self.scorer if name == tile_set()["lab"].name else with_lab_called(name)

    def purchases(self, position: Board, move: Move) -> Sequence[Purchase]:
        purchase = cast(BoardMove, move).purchase(position)
        return [purchase] if purchase else []

    def item_name(self, item: str) -> object:
        return tile_set().get(item, Tile(name=item)).name

    def report(self, position: Board) -> dict[str, Any]:
        return report.report(position)

    def random_setup(self, rng: Random) -> Setup:
        return legal.random_variant(rng)

    def random_move(self, position: Board, rng: Random) -> Move:
        return legal.random_move(position, rng)

    def legal_moves(self, position: Board) -> Iterator[Move]:
        return legal.legal_moves(position)

    def miscounts(self, position: Board) -> Iterator[str]:
        return accounts.miscounts(position)


QUARANTINE = Quarantine()
