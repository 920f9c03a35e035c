"""The choices before a game of Quarantine."""

from collections.abc import Mapping, Sequence
from secrets import SystemRandom

from msgspec import UNSET
from msgspec.structs import replace

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import (
    EXTRA_ROOMS,
    SPECIAL_ROOMS,
    STARTING_ROOMS,
    Tile,
    special_rooms,
    tile_set,
)
from assets.words import Phrase, _, say
from companion.games.quarantine.setup import Options, Setup, Tracking
from companion.table.fields import Option
from companion.table.form import Form
from companion.table.kit.sets import ask_saved_set, ask_set_files
from companion.table.players import ask_starter
from companion.table.quarantine.own_copy import ask_copy, with_doors
from companion.table.quarantine.seating import ask_levels, dealt_characters, turned, with_computers_named
from tilegen.order import Order
from tilegen.quarantine.rulebook.preparing import checklist

WAYS: dict[Tracking, tuple[Phrase, Phrase]] = {
    "bag": (_("Know the odds"), _("Bag only: what is left, and whose turn it is. Four taps a turn.")),
    "light": (_("See where tiles fit"), _("Light: also the market and the hospitals, with their points.")),
    "full": (_("Never miss a rule"), _("Every move: each is checked, and the score is always there.")),
}
BAGS = {
    True: Option(True, _("The app draws"), _("A virtual bag: the cubes lie in heaps.")),
    False: Option(False, _("We draw"), _("The real bag: you tap the colour drawn.")),
}


def random_market(changes: Mapping[str, Tile] = {}, *, own_first: bool = False) -> tuple[str, ...]:
    """`own_first` deals the rooms that the set adds, then those that it changes, before any others."""
    rooms = list(special_rooms(changes))
    SystemRandom().shuffle(rooms)
    if own_first:
        rooms.sort(key=lambda kind: (kind in SPECIAL_ROOMS, kind not in changes))
    return tuple(sorted(rooms[:MARKET_KINDS]))


def ask(form: Form, players: Sequence[str]) -> Setup | None:
    levels = ask_levels(form, players)
    characters = dealt_characters(form, levels)
    players = with_computers_named(form, players, characters)
    first = ask_starter(form, players)
    form.step(_("What should the app do?"))
    # The computer has to know the whole position.
    ways: Sequence[Tracking] = ["full"] if any(levels) else list(WAYS)
    offered = {way: Option(way, *WAYS[way], look=f"way {way}") for way in ways}
    tracking = form.choose("tracking", _("Tracking"), offered, look="cards")
    is_virtual = form.choose("virtual", _("Who draws the cubes?"), BAGS, look="cards")
    form.keep("tracking", "virtual")
    form.step(None)
    copy, doors = ask_copy(form, has_tiles=tracking != "bag")
    saved = ask_saved_set(form)
    above = form.later()
    with form.group("fold", _("House rules and your own tiles")):
        options = replace(ask_house_rules(form), doors=copy)
        label = _("The tile set that you printed, if you changed it")
        tiles = ask_set_files(form, label) if saved is None else saved
    market = () if tracking == "bag" else above(lambda: _ask_market(form, tiles))
    if any(levels) and copy == "any":
        _require_doors(form, doors)
    with form.group("fold", _("Set-up checklist")):
        order = Order(changes=tiles, market=market if len(market) == MARKET_KINDS else ())
        form.steps(checklist(order, len(players), virtual_bag=is_virtual))
    if form.fault:
        return None
    setup = Setup(
        tuple(players),
        market,
        options,
        bag="virtual" if is_virtual else "real",
        tracking=tracking,
        # The computer lays tiles by the set's doors.
        tiles=with_doors(tiles, doors),
        computers=levels if any(levels) else UNSET,
        characters=characters if any(levels) else UNSET,
    )
    return turned(setup, first)


def _ask_market(form: Form, changes: Mapping[str, Tile]) -> tuple[str, ...]:
    tiles = tile_set(changes)
    form.deal("market", random_market(changes, own_first=form.has("own-rooms-first")))
    names = {kind: say(tiles[kind].name, form.lang) for kind in special_rooms(changes)}
    with form.group("row"):
        market = form.pick("market", _("Market: dealt at random. Tap rooms to pick your own."), names)
        form.again(_("Deal again"), ["market"])
    if len(market) != MARKET_KINDS:
        form.lack(_("Pick {needed} rooms. You have {n}.", needed=MARKET_KINDS, n=len(market)))
    return tuple(sorted(market))


def _require_doors(form: Form, doors: Mapping[str, str]) -> None:
    """The computer can't look at a tile, and with our doors it would lay one where it doesn't fit."""
    # All of them, since Rematch deals another market.
    if left := len({*STARTING_ROOMS, *EXTRA_ROOMS, *SPECIAL_ROOMS} - {*doors}):
        form.lack(_("The computer needs all your tiles' doors. Still to enter: {n}.", n=left))


def ask_house_rules(form: Form) -> Options:
    duplicates = form.switch("duplicates", _("A player may own two of a special room"))
    adjacent = form.switch("spread", _("Disease never spreads diagonally"))
    last_patient = form.switch("bag-end", _("The last patient ends the game, not the last cube"))
    score_nothing = form.switch("quarantined-rooms", _("Quarantined special rooms score nothing"))
    return Options(
        duplicates="once-a-turn" if duplicates else "never",
        spread="adjacent" if adjacent else "station",
        bag_end="last-patient" if last_patient else "last-cube",
        quarantined_rooms_score=not score_nothing,
    )
