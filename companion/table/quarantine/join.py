"""The sheet for a game that is under way: what it starts from, and what it adds up to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from assets.errors import Problem
from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import COLOURS, EXTRA_ROOMS, Colour
from assets.words import Phrase, _
from companion.games.quarantine import accounts, bag_turns, turns
from companion.games.quarantine.cubes import NO_CUBES, Cube
from companion.games.quarantine.moves.join import Join, SeenPlayer, SeenStack, SeenTile
from companion.games.quarantine.position import Board, Player, Position
from companion.table.screen import Question
from companion.table.wire import View


class Fault(View, frozen=True):
    # The part of the sheet to mend it in: a seat's number, "market" or "cubes".
    part: str
    message: Phrase
    # A table may have allowed it.
    is_warning: bool = False


class Totals(View, frozen=True):
    bag: Mapping[Cube, int]
    box: Mapping[Cube, int]
    # With the players, on the stacks and in the grey supply.
    elsewhere: Mapping[Cube, int]
    markers: int
    tiles_left: Mapping[str, int]
    # The bag or the market has run out, so the sheet asks in whose turn.
    is_ending: bool
    faults: Sequence[Fault]


class Known(View, frozen=True):
    sheet: Join
    # The parts that have been tracked all along. The others must be looked at.
    parts: Sequence[str]


class BeginSheet(Question[Board], frozen=True, tag="begin-sheet"):
    tracking: Literal["full", "light"]

    def answered(self, position: Board) -> Known:
        turn = bag_turns.untracked(position).bag_turn
        full = position if isinstance(position, Position) else None
        has_begun = any(len(hospital.rooms) > 1 for hospital in position.hospitals)
        is_drawn_here = position.is_bag_only or position.setup.bag == "virtual" or bool(turn.recent)
        is_counted = full.phase != "setup" if full else is_drawn_here
        stacks = position.market.items()
        sheet = Join(
            self.tracking,
            tuple(_player(position, seat) for seat in range(len(position.names))),
            tuple(
                SeenStack(kind, _patients(s.price), s.holder) for kind, s in stacks if kind not in EXTRA_ROOMS
            ),
            turn.seat,
            bag=dict(position.bag) if is_counted or self.tracking == "light" else None,
            box=None if is_counted or self.tracking == "light" else dict(NO_CUBES),
            grey_supply=full.grey_supply if full else 0,
            draws=min(turn.draws, turns.DRAWS),
            actions=full.turn.actions if full else 0,
            first_round=turn.first_round and is_counted,
            ended_by=turn.ended_by,
        )
        parts = []
        if has_begun and not position.is_bag_only:
            parts.append("market")
        if full and full.phase != "setup":
            parts += [*map(str, range(len(position.names))), "cubes", "turn"]
        if position.is_bag_only and self.tracking == "light":
            parts += ["cubes", "turn"]
        return Known(sheet, parts)


def _player(board: Board, seat: int) -> SeenPlayer:
    hospital = board.hospitals[seat]
    player = board.players[seat] if isinstance(board, Position) else Player()
    tiles = tuple(
        SeenTile(room.kind, cell, room.doors, room.quarantined, _patients(player.patients.get(cell, ())))
        for cell, room in hospital.rooms.items()
    )
    return SeenPlayer(tiles, hospital.aside, _patients(player.line), dict(player.cubes), player.markers)


def _patients(cubes: Sequence[Cube]) -> tuple[Colour, ...]:
    return tuple(colour for cube in cubes for colour in COLOURS if colour == cube)


class AddUp(Question[Board], frozen=True, tag="add-up"):
    sheet: Join

    def answered(self, position: Board) -> Totals:
        if refusal := next(self.sheet.form_refusals(position), None):
            raise Problem(refusal.message)
        after = self.sheet.apply(position)
        full = after if isinstance(after, Position) else None
        counted = accounts.census(full) if full else after.bag
        box = full.box if full else NO_CUBES
        return Totals(
            bag=after.bag,
            box=box,
            elsewhere={cube: count - after.bag[cube] - box[cube] for cube, count in counted.items()},
            markers=full.markers if full else 0,
            tiles_left={kind: stack.tiles for kind, stack in after.market.items()},
            is_ending=turns.is_end_triggered(after),
            faults=list(self._faults(position, after)),
        )

    def _faults(self, board: Board, after: Board) -> Iterator[Fault]:
        for seat, hospital in enumerate(after.hospitals):
            name = board.names[seat]
            if hospital.unlaid:
                tiles = [board.tile_name(kind) for kind in hospital.unlaid]
                yield Fault(str(seat), _("{name} still lacks: {tiles}.", name=name, tiles=tiles))
            lost = [after.name_at(seat, cell) for cell in hospital.rooms if cell not in hospital.chained]
            if lost and not hospital.kind_with("helipad"):
                why = _("No path of doors leads to {tiles}. Is every tile turned right?", tiles=lost)
                yield Fault(str(seat), why, is_warning=True)
        if (n := len(self.sheet.market)) != MARKET_KINDS:
            yield Fault("market", _("Pick {needed} rooms. You have {n}.", needed=MARKET_KINDS, n=n))
        elif refusal := next(self.sheet.market_refusals(board), None):
            yield Fault("market", refusal.message)
        yield from (Fault("cubes", refusal.message) for refusal in self.sheet.count_refusals(board))
