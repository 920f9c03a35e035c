"""A position, in two layers. Light tracking keeps the `Board`; full tracking adds the rest of `Position`."""

from collections.abc import Mapping
from typing import Any, Literal, Self

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.printable import quoted
from assets.quarantine.components import (
    COPIES,
    FEWEST_PLAYERS,
    MARKERS,
    MARKET_KINDS,
    MOST_PLAYERS,
    special_stack,
)
from assets.quarantine.tileset import (
    EXTRA_ROOMS,
    LOBBY,
    SIDES,
    STARTING_ROOMS,
    TileSet,
    Wording,
    in_order,
    special_rooms,
    tile_set,
)
from assets.words import _
from companion.games.names import check_names
from companion.games.quarantine.cubes import ALL_CUBES, LETTERS, NO_CUBES, Cube, Heap, minus
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.hospital import Hospital, Room
from companion.games.quarantine.setup import Level, Options, Setup, Tracking

Pool = Literal["bag", "box", "grey-supply"]


class Stack(msgspec.Struct, frozen=True):
    tiles: int
    price: tuple[Cube, ...] = ()
    holder: int | None = None
    # Copies that are out of the game, like the second of each special room with two players.
    unused: int = 0


class Drawn(msgspec.Struct, frozen=True):
    seat: int
    cube: Cube
    # A grey cube in a first turn, which isn't one of the four.
    is_free: bool


class BagTurn(msgspec.Struct, frozen=True):
    """Who has the bag, where turns aren't tracked."""

    seat: int = 0
    draws: int = 0
    first_round: bool = True
    ended_by: int | None = None
    # The table has said that the market is empty.
    sold_out: bool = False
    # Each player's latest turn's cubes, oldest first.
    recent: tuple[Drawn, ...] = ()


class Board(msgspec.Struct, frozen=True, kw_only=True):
    """The bag, the market and the hospitals' tiles."""

    setup: Setup
    tiles: TileSet
    bag: Heap
    market: Mapping[str, Stack]
    hospitals: tuple[Hospital, ...]
    # How often play has passed on.
    passes: int
    # The cubes that have been drawn, a letter each. The virtual bag's next cube follows from them.
    drawn: str = ""
    bag_turn: BagTurn = BagTurn()
    # The market and the hospitals are only as they were last known.
    is_bag_only: bool = False

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def tracking(self) -> Tracking:
        """The way that the table plays now. The set-up has the way that it began."""
        return "full" if isinstance(self, Position) else "bag" if self.is_bag_only else "light"

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.players

    def tile_name(self, kind: str) -> Wording:
        return self.tiles[kind].name

    def ability_name(self, seat: int, ability: str) -> Wording:
        """The name of the room that gives a seat this ability, or else of one in this game that would."""
        hospital = self.hospitals[seat]
        offered = (kind for kind in self.market if hospital.ability(kind) == ability)
        return self.tile_name(hospital.kind_with(ability) or next(offered, ability))

    def name_at(self, seat: int, cell: Cell) -> Wording:
        return self.tile_name(self.hospitals[seat].rooms[cell].kind)

    def with_drawn(self, cube: Cube) -> Self:
        return replace(self, bag=minus(self.bag, [cube]), drawn=self.drawn + LETTERS[cube])

    def with_hospital(self, seat: int, hospital: Hospital) -> Self:
        return replace(self, hospitals=(*self.hospitals[:seat], hospital, *self.hospitals[seat + 1 :]))

    def with_stack(self, kind: str, stack: Stack) -> Self:
        """An empty stack has no price and no holder."""
        kept = stack if stack.tiles else Stack(0, unused=stack.unused)
        return replace(self, market={**self.market, kind: kept})


class Player(msgspec.Struct, frozen=True):
    line: tuple[Cube, ...] = ()
    cubes: Heap = msgspec.field(default_factory=lambda: NO_CUBES)
    markers: int = 0
    # The patients on each tile that has any.
    patients: Mapping[Cell, tuple[Cube, ...]] = {}


class Loan(msgspec.Struct, frozen=True):
    pool: Pool
    cube: Cube
    count: int


class Turn(msgspec.Struct, frozen=True):
    """Whose turn it is, and what they have done in it."""

    seat: int
    draws: int = 0
    actions: int = 0
    markers_taken: int = 0
    has_moved: bool = False
    renovated: bool = False
    used_pathology: bool = False
    contracted: tuple[str, ...] = ()
    acquired: tuple[str, ...] = ()
    # What corrections since the last move have taken from the pools or, below zero, given to them.
    loans: tuple[Loan, ...] = ()


class Position(Board, frozen=True, kw_only=True):
    """The board, with turns, lines, patients, own cubes and markers."""

    players: tuple[Player, ...]
    box: Heap
    grey_supply: int = 0
    markers: int = MARKERS
    phase: Literal["setup", "play", "over"] = "setup"
    turn: Turn = Turn(0)
    first_round: bool = True
    # The seat in whose turn the end was triggered.
    ended_by: int | None = None

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def name(self) -> str:
        return self.setup.players[self.turn.seat]

    @property
    def level(self) -> Level | None:
        """The computer's, if the turn is its."""
        return self.setup.levels[self.turn.seat]

    @property
    def player(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def hospital(self) -> Hospital:
        return self.hospitals[self.turn.seat]

    def with_player(self, seat: int, **changes: Any) -> Self:
        player = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_patients(self, seat: int, changes: Mapping[Cell, tuple[Cube, ...]]) -> Self:
        patients = {**self.players[seat].patients, **changes}
        return self.with_player(seat, patients={cell: cubes for cell, cubes in patients.items() if cubes})

    def with_turn(self, **changes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **changes))

    def board(self) -> Board:
        return Board(
            setup=self.setup,
            tiles=self.tiles,
            bag=self.bag,
            market=self.market,
            hospitals=self.hospitals,
            passes=self.passes,
            drawn=self.drawn,
        )


def opening(setup: Setup) -> Board:
    check_names(setup.players, FEWEST_PLAYERS, MOST_PLAYERS)
    tiles, seats = tile_set(setup.tiles), len(setup.players)
    if setup.options.doors == "ignored":
        tiles = {kind: replace(tile, doors=SIDES) for kind, tile in tiles.items()}
    if len(setup.levels) != seats:
        raise Problem(_("“computers” needs a level, or null, for each of the {n} players.", n=seats))
    if setup.characters is not msgspec.UNSET and len(setup.characters) != seats:
        raise Problem(_("“characters” needs a character, or null, for each of the {n} players.", n=seats))
    if setup.market or setup.tracking != "bag":
        _check_market(setup.market, special_rooms(tiles))
    likes = {kind: tile.like for kind, tile in tiles.items() if tile.like}
    special = Stack(special_stack(seats), unused=COPIES - special_stack(seats))
    lobby = Room(LOBBY, SIDES if setup.options.doors == "any" else in_order(tiles[LOBBY].doors))
    position = Position(
        setup=setup,
        tiles=tiles,
        bag=ALL_CUBES,
        market=dict.fromkeys(setup.market, special) | dict.fromkeys(EXTRA_ROOMS, Stack(COPIES)),
        hospitals=(Hospital({(0, 0): lobby}, unlaid=STARTING_ROOMS, likes=likes),) * seats,
        passes=0,
        players=(Player(),) * seats,
        box=NO_CUBES,
    )
    if setup.tracking == "full":
        return position
    return replace(position.board(), is_bag_only=setup.tracking == "bag")


def _check_market(market: tuple[str, ...], known: tuple[str, ...]) -> None:
    for kind in market:
        if kind not in known:
            raise Problem(
                _(
                    "The market has “{tile}”, which is not one of the special rooms: {known}.",
                    tile=quoted(kind),
                    known=known,
                )
            )
    if not len(market) == len(set(market)) == MARKET_KINDS:
        raise Problem(_("The market needs {n} different special rooms.", n=MARKET_KINDS))
