"""The form for joining a game that is under way: what it starts from, and what it adds up to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from assets.errors import Problem
from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import COLOURS, EXTRA_ROOMS, Colour
from assets.words import Phrase, _
from companion.games.quarantine import accounts, bag_turns, turns
from companion.games.quarantine.cubes import ALL_CUBES, NO_CUBES, PATIENTS, Cube
from companion.games.quarantine.moves.join import Join, SeenPlayer, SeenStack, SeenTile
from companion.games.quarantine.position import Board, Player, Position
from companion.table.screen import Question
from companion.table.wire import View


class Fault(View, frozen=True):
    # The part of the form to mend it in: a seat's number, "market" or "cubes".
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
    # The bag or the market has run out, so the form asks in whose turn.
    is_ending: bool
    # So few patients have left the bag that it may be this player's first turn.
    may_be_first_turn: bool
    faults: Sequence[Fault]


class Known(View, frozen=True):
    """What the form starts from."""

    join: Join
    # The parts that have been tracked all along. The others must be looked at.
    parts: Sequence[str]
    # These have no answer until the table gives one.
    unknown: Sequence[Literal["seat", "first_round"]]


class OpenJoin(Question[Board], frozen=True, tag="open-join"):
    tracking: Literal["full", "light"]

    def answered(self, position: Board) -> Known:
        join, is_light = last_known(position, self.tracking), self.tracking == "light"
        # Whoever joins the way that they already play says that the app has fallen behind.
        is_going_up = position.tracking not in (self.tracking, "full")
        is_drawing = is_going_up and bag_turns.is_counted(position) and bool(position.drawn)
        has_begun = bool(position.drawn) or any(
            stack.price or any(kind in hospital.owned for hospital in position.hospitals)
            for kind, stack in position.market.items()
        )
        parts = ["cubes", "turn"] if is_drawing and is_light else []
        if is_going_up and has_begun and not position.is_bag_only:
            parts.append("market")
        unknown: list[Literal["seat", "first_round"]] = []
        # The bag passes on with the fourth cube, when its drawer may still have actions.
        if not is_drawing or not (is_light or join.draws):
            unknown.append("seat")
        if join.first_round and not is_drawing:
            unknown.append("first_round")
        return Known(replace(join, first_round=join.first_round and is_drawing), parts, unknown)


def last_known(board: Board, tracking: Literal["full", "light"]) -> Join:
    """The move that would join the game as the app has it."""
    full = board if isinstance(board, Position) else None
    turn = bag_turns.untracked(board).bag_turn
    # Nobody has counted a bag that is still full, and the box is quicker to count.
    has_bag = tracking == "light" or board.bag != ALL_CUBES
    stacks = board.market.items()
    return Join(
        tracking,
        tuple(_player(board, seat) for seat in range(len(board.names))),
        tuple(SeenStack(kind, _patients(s.price), s.holder) for kind, s in stacks if kind not in EXTRA_ROOMS),
        turn.seat,
        bag=dict(board.bag) if has_bag else None,
        box=None if has_bag else dict(NO_CUBES),
        grey_supply=full.grey_supply if full else 0,
        draws=min(turn.draws, turns.DRAWS),
        actions=full.turn.actions if full else 0,
        first_round=turn.first_round,
        ended_by=turn.ended_by,
    )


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
    join: Join

    def answered(self, position: Board) -> Totals:
        if refusal := next(self.join.form_refusals(position), None):
            raise Problem(refusal.message)
        after = self.join.apply(position)
        full = after if isinstance(after, Position) else None
        counted = accounts.census(full) if full else after.bag
        box = full.box if full else NO_CUBES
        patients = sum(ALL_CUBES[cube] - after.bag[cube] for cube in PATIENTS)
        return Totals(
            bag=after.bag,
            box=box,
            elsewhere={cube: count - after.bag[cube] - box[cube] for cube, count in counted.items()},
            markers=full.markers if full else 0,
            tiles_left={kind: stack.tiles for kind, stack in after.market.items()},
            is_ending=turns.is_end_triggered(after),
            may_be_first_turn=patients <= turns.DRAWS * (self.join.seat + 1),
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
        if (n := len(self.join.market)) != MARKET_KINDS:
            yield Fault("market", _("Pick {needed} rooms. You have {n}.", needed=MARKET_KINDS, n=n))
        elif refusal := next(self.join.market_refusals(board), None):
            yield Fault("market", refusal.message)
        yield from (Fault("cubes", refusal.message) for refusal in self.join.count_refusals(board))
