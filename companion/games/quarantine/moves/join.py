"""Joining a game that is under way: everything on the table, as one move."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec.structs import asdict, replace

from assets.errors import Problem
from assets.quarantine.components import COPIES, MARKERS, special_stack
from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, STARTING_ROOMS, in_order
from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import accounts, placement
from companion.games.quarantine.cubes import ALL_CUBES, CUBE_NAMES, NO_CUBES, Cube, Heap
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.moves.bag import Draws
from companion.games.quarantine.moves.corrections import too_few
from companion.games.quarantine.moves.kinds import (
    LONGEST_LIST,
    BoardMove,
    Count,
    Patients,
    Seat,
    seat_refusals,
)
from companion.games.quarantine.placement import At, Doors
from companion.games.quarantine.position import BagTurn, Board, Player, Position, Stack, Turn, opening

_SHORT = msgspec.Meta(max_length=LONGEST_LIST)


class SeenTile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tile: str
    at: At
    doors: Doors
    quarantined: bool = False
    patients: Patients = ()


class SeenPlayer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tiles: Annotated[tuple[SeenTile, ...], _SHORT]
    aside: Annotated[tuple[str, ...], _SHORT] = ()
    line: Patients = ()
    cubes: dict[Cube, Count] = {}
    markers: Count = 0

    @property
    def owned(self) -> list[str]:
        return [*(each.tile for each in self.tiles), *self.aside]


class SeenStack(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tile: str
    price: Patients = ()
    holder: Seat | None = None


class Join(BoardMove, frozen=True, tag="join"):
    """The stacks hold what the players don't. So does the bag or the box, if it is left out."""

    tracking: Literal["full", "light"]
    players: Annotated[tuple[SeenPlayer, ...], _SHORT]
    market: Annotated[tuple[SeenStack, ...], _SHORT]
    seat: Seat
    bag: dict[Cube, Count] | None = None
    box: dict[Cube, Count] | None = None
    grey_supply: Count = 0
    draws: Draws = 0
    actions: Count = 0
    first_round: bool = False
    ended_by: Seat | None = None

    @property
    def is_correction(self) -> bool:
        return True

    def refusals(self, board: Board) -> Iterator[Refusal]:
        yield from self.form_refusals(board)
        yield from self.market_refusals(board)
        yield from self.count_refusals(board)

    def form_refusals(self, board: Board) -> Iterator[Refusal]:
        if len(self.players) != len(board.names):
            yield malformed(_("The table must be entered for each of its players."))
        if self.bag is None and (self.box is None or self.tracking == "light"):
            yield malformed(_("The cubes in the bag must be counted or, in full tracking, those in the box."))
        for seat in (self.seat, self.ended_by, *(stack.holder for stack in self.market)):
            yield from seat_refusals(board, seat)
        for name, player in zip(board.names, self.players, strict=True):
            owned = Counter(player.owned)
            if owned.keys() - board.tiles.keys():
                yield placement.unknown_tile("no-such-component")
            if owned[LOBBY] != 1 or LOBBY in player.aside or any(owned[kind] > 1 for kind in STARTING_ROOMS):
                yield too_few(_("{name} has one lobby, and one starting room of each colour.", name=name))
            if len({each.at for each in player.tiles}) < len(player.tiles):
                yield Refusal("cell-taken", _("Two tiles lie on one cell."), impossible=True)
            for each in player.tiles:
                if not each.doors:
                    yield from placement.layout_refusals(board, each.tile, each.doors)

    def market_refusals(self, board: Board) -> Iterator[Refusal]:
        kinds = tuple(stack.tile for stack in self.market)
        try:
            opening(replace(board.setup, market=kinds, tracking="light"))
        except Problem as problem:
            yield malformed(problem.phrase)
        for kind, count in self._taken().items():
            tile = board.tile_name(kind)
            if kind not in (*kinds, *EXTRA_ROOMS):
                yield too_few(_("A player has {tile}, so it must be among the market's rooms.", tile=tile))
            elif count > COPIES:
                yield too_few(_("The game has only two of {tile}: take one from a player first.", tile=tile))

    def count_refusals(self, board: Board) -> Iterator[Refusal]:
        after = self.apply(board)
        for cube, count in (accounts.census(after) if isinstance(after, Position) else after.bag).items():
            if count > ALL_CUBES[cube] or (count < ALL_CUBES[cube] and isinstance(after, Position)):
                why = _(
                    "The {colour} cubes add up to {n}, and the game has {most}.",
                    colour=CUBE_NAMES[cube],
                    n=count,
                    most=ALL_CUBES[cube],
                )
                yield too_few(why)
        if isinstance(after, Position) and after.markers < 0:
            yield too_few(_("The game has only 8 markers: take some from another player first."))

    def apply(self, board: Board) -> Board:
        light = Board(
            setup=board.setup,
            tiles=board.tiles,
            bag=NO_CUBES if self.bag is None else {**NO_CUBES, **self.bag},
            market=self._stacks(board),
            hospitals=tuple(_hospital(seen, board.hospitals[0]) for seen in self.players),
            passes=board.passes + 1,
            drawn=board.drawn,
            bag_turn=BagTurn(self.seat, self.draws, self.first_round, self.ended_by),
        )
        return light if self.tracking == "light" else self._with_the_rest(self._tracked(light))

    def describe(self, board: Board) -> Phrase:
        if self.tracking == "light":
            return _("The table is entered as it stands, for light tracking")
        return _("The table is entered as it stands, for tracking every move")

    def _taken(self) -> Counter[str]:
        owned = (kind for player in self.players for kind in player.owned)
        return Counter(kind for kind in owned if kind not in (LOBBY, *STARTING_ROOMS))

    def _stacks(self, board: Board) -> dict[str, Stack]:
        taken, stacks = self._taken(), {}
        for seen in (*self.market, *map(SeenStack, EXTRA_ROOMS)):
            size = COPIES if seen.tile in EXTRA_ROOMS else special_stack(len(board.names))
            left = max(0, size - taken[seen.tile])
            terms = (tuple(sorted(seen.price)), seen.holder) if left else ((), None)
            stacks[seen.tile] = Stack(left, *terms, unused=COPIES - left - taken[seen.tile])
        return stacks

    def _tracked(self, light: Board) -> Position:
        return Position(
            **asdict(replace(light, bag_turn=BagTurn())),
            players=tuple(map(_player, self.players)),
            box={**NO_CUBES, **(self.box or {})},
            grey_supply=self.grey_supply,
            markers=MARKERS - sum(player.markers for player in self.players),
            phase="play",
            turn=Turn(self.seat, self.draws, self.actions, has_moved=bool(self.draws or self.actions)),
            first_round=self.first_round,
            ended_by=self.ended_by,
        )

    def _with_the_rest(self, position: Position) -> Position:
        seen = accounts.census(position)
        rest: Heap = {cube: max(0, total - seen[cube]) for cube, total in ALL_CUBES.items()}
        if self.bag is None:
            return replace(position, bag=rest)
        return replace(position, box=rest) if self.box is None else position


def _hospital(seen: SeenPlayer, like: Hospital) -> Hospital:
    rooms = {each.at: Room(each.tile, in_order(each.doors), each.quarantined) for each in seen.tiles}
    unlaid = tuple(kind for kind in STARTING_ROOMS if kind not in seen.owned)
    return replace(like, rooms=rooms, aside=tuple(sorted(seen.aside)), unlaid=unlaid)


def _player(seen: SeenPlayer) -> Player:
    patients = {each.at: each.patients for each in seen.tiles if each.patients}
    return Player(seen.line, {**NO_CUBES, **seen.cubes}, seen.markers, patients)
