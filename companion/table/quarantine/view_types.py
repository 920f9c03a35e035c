"""What Quarantine's scripts are sent. An offer is a `Refusal` that says why not, or None where it is open."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Literal

from companion.games.game import Refusal
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.placement import Lay
from companion.table.quarantine.bag_view import BagTurnView
from companion.table.wire import Text, View

Counts = Mapping[Cube, int]


class TileKind(View, frozen=True):
    name: str
    text: str
    doors: str
    # Tiles of one shape fit in the same places.
    shape: str
    special: bool
    starting: bool
    # For a special room: whether using it costs an action, as its tile says.
    use: Text | None


class ReadyLayout(View, frozen=True):
    name: str
    lay: Sequence[Lay]


class Fixed(View, frozen=True):
    sprites: str
    tiles: Mapping[str, TileKind]
    colours: Mapping[Cube, Text]
    lowest_prices: Sequence[Sequence[Cube]]
    any_doors: bool
    virtual_bag: bool
    layouts: Sequence[ReadyLayout]
    # For any doors, each way that they can lie, turning clockwise.
    rotations: Mapping[str, Sequence[str]]
    # The seats that the computer plays.
    computers: Sequence[int] = ()
    # The day whose deal this is.
    deal: date | None = None
    # Whether a photo can set a hospital.
    photos: bool = False


class Room(View, frozen=True):
    at: Cell
    tile: str
    doors: str
    quarantined: bool
    patients: Sequence[Cube]


class CellOffer(View, frozen=True):
    at: Cell
    refusal: Refusal | None


class GreyTarget(CellOffer, frozen=True):
    spread: Sequence[Cell]


class Spot(CellOffer, frozen=True):
    """As `offers.Spot`."""

    doors: Sequence[str]
    stations: Sequence[Cell]
    pending: Sequence[str]


class Area(View, frozen=True):
    at: Cell
    cleans: int


class Tiles(View, frozen=True):
    rooms: Sequence[Room]
    aside: Sequence[str]
    unlaid: Sequence[str]


class Hospital(Tiles, frozen=True):
    # By shape.
    spots: Mapping[str, Sequence[Spot]]
    # The north-west cell of each nurses' station.
    stations: Sequence[Cell]
    dead_end: bool


class Player(Hospital, frozen=True):
    line: Sequence[Cube]
    cubes: Counts
    markers: int
    points: int
    emergencies: Sequence[Cell]
    grey_targets: Sequence[GreyTarget]
    areas: Sequence[Area]
    # The player's own room for each ability that works.
    abilities: Mapping[str, str]


class Stack(View, frozen=True):
    tile: str
    tiles: int
    price: Sequence[Cube]
    holder: int | None
    offer: Literal["contract", "buy", "collect", "price", "build"]
    refusal: Refusal | None = None
    # The likeliest price or payment.
    cubes: Sequence[Cube] = ()
    payments: Sequence[Sequence[Cube]] = ()
    # The waiting players who could take a tile or make the contract, if their turn began now.
    open_to: Sequence[int] = ()


class BoardView(View, frozen=True):
    """All that light tracking has."""

    light: bool
    bag: Counts
    odds: Mapping[Cube, float]
    players: Sequence[Hospital]
    market: Sequence[Stack]
    # None in full tracking, which has turns of its own.
    bag_turn: BagTurnView | None
    # Who drew the latest cube, if that is known.
    last_drawer: int | None


class Refusals(View, frozen=True):
    """Why a move can't be made, whatever is chosen for it."""

    action: Refusal | None
    marker: Refusal | None
    pharmacy: Refusal | None
    pathology: Refusal | None
    renovate: Refusal | None
    admit: Refusal | None
    reorder: Refusal | None


class NextTurn(View, frozen=True):
    seat: int
    cafeteria: Sequence[int | None]
    # The player before has no move left: no marker to spend, and nothing that is free.
    is_due: bool


class TurnView(BoardView, frozen=True):
    players: Sequence[Player]
    phase: Literal["setup", "play", "over"]
    seat: int
    draws_left: int
    actions_left: int
    drawn: int
    acted: int
    first_round: bool
    ended_by: int | None
    box: Counts
    grey_supply: int
    markers: int
    working: Sequence[str]
    grey_to_supply: bool
    due: Sequence[str]
    # Who may give the marker. None is the supply.
    cafeteria: Sequence[int | None]
    to_clean: Cell | None
    admits: int
    cures: Counts
    refusals: Refusals
    gifts: Mapping[Cube, Refusal | None]
    reorders_freely: bool
    may_keep_grey: bool
    pays_with: Sequence[Cube]
    # Once this turn is used up: the one that a draw would start.
    next: NextTurn | None
    # The name of the computer's level, if the turn is its.
    computer: Text | None = None


class BedOffers(View, frozen=True):
    beds: Sequence[CellOffer]


class PriceOffer(View, frozen=True):
    cubes: Sequence[Cube]
    refusal: Refusal | None
    # The rivals who could buy at this price with the cubes that they have now.
    payers: Sequence[int]


class PriceOffers(View, frozen=True):
    prices: Sequence[PriceOffer]


class RenovationSteps(Tiles, frozen=True):
    lifts: Sequence[CellOffer]
    # By kind of tile.
    spots: Mapping[str, Sequence[Spot]]
    refusal: Refusal | None


class Shown(View, frozen=True):
    """The virtual bag's cube, before the table has said where it lands."""

    colour: Cube
