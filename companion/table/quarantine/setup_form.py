"""The choices before a game of Quarantine."""

from collections.abc import Mapping, Sequence
from secrets import SystemRandom

from msgspec import UNSET

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile, special_rooms, tile_set
from assets.words import Phrase, _, say
from companion.games.quarantine.setup import Options, Setup, Tracking
from companion.table.fields import Option
from companion.table.form import Form
from companion.table.kit.sets import ask_saved_set, ask_set_files
from companion.table.quarantine.seating import ask_levels, dealt_characters, with_computers_named
from tilegen.order import Order
from tilegen.quarantine.rulebook.preparing import checklist

WAYS: dict[Tracking, tuple[Phrase, Phrase]] = {
    "bag": (_("Bag only"), _("The cubes and whose turn it is, then the score. Four taps a turn.")),
    "light": (_("Light"), _("The bag, the market and the hospitals' tiles, then the score.")),
    "full": (_("Every move"), _("Turns, patients, cubes and running scores, with every rule checked.")),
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
    characters = dealt_characters(levels)
    players = with_computers_named(form, players, characters)
    # The computer has to know the whole position.
    ways: Sequence[Tracking] = ["full"] if any(levels) else list(WAYS)
    tracking = form.choose(
        "tracking", _("Tracking"), {way: Option(way, *WAYS[way]) for way in ways}, look="cards"
    )
    bags = {
        True: Option(True, _("Virtual"), _("The app draws the cubes.")),
        False: Option(False, _("Real"), _("You draw, and tap the colour.")),
    }
    is_virtual = form.choose("virtual", _("Bag"), bags, usual=tracking == "bag", look="cards")
    saved = ask_saved_set(form)
    above = form.later()
    with form.group("fold", _("House rules and your own tiles")):
        options = ask_house_rules(form)
        label = _("The tile set that you printed, if you changed it")
        tiles = ask_set_files(form, label) if saved is None else saved
    market = () if tracking == "bag" else above(lambda: _ask_market(form, tiles))
    with form.group("fold", _("Set-up checklist")):
        order = Order(changes=tiles, market=market if len(market) == MARKET_KINDS else ())
        form.steps(checklist(order, len(players), virtual_bag=is_virtual))
    if form.fault:
        return None
    return Setup(
        tuple(players),
        market,
        options,
        bag="virtual" if is_virtual else "real",
        tracking=tracking,
        tiles=tiles,
        computers=levels if any(levels) else UNSET,
        characters=characters if any(levels) else UNSET,
    )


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


def ask_house_rules(form: Form) -> Options:
    any_doors = form.switch("doors", _("We own the published game: we tap each tile's doors as we lay it"))
    duplicates = form.switch("duplicates", _("A player may own two of a special room"))
    adjacent = form.switch("spread", _("Disease never spreads diagonally"))
    last_patient = form.switch("bag-end", _("The last patient ends the game, not the last cube"))
    score_nothing = form.switch("quarantined-rooms", _("Quarantined special rooms score nothing"))
    return Options(
        doors="any" if any_doors else "printed",
        duplicates="once-a-turn" if duplicates else "never",
        spread="adjacent" if adjacent else "station",
        bag_end="last-patient" if last_patient else "last-cube",
        quarantined_rooms_score=not score_nothing,
    )
