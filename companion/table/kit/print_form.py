"""What to print. An option that doesn't apply is neither shown nor used, and keeps its answer."""

from typing import NamedTuple

from msgspec.structs import replace

from assets.players import LOOKS
from assets.quarantine.components import Doors
from assets.quarantine.tileset import special_rooms
from assets.words import LANGUAGES, Phrase, _, say
from companion.table.form import Form
from companion.table.kit.sets import ask_saved_set, ask_set_files
from companion.table.quarantine.own_copy import COPIES
from companion.table.quarantine.setup_form import ask_house_rules
from companion.table.wire import Text
from tilegen import order as limits
from tilegen.drawing.style import PAPER_NAMES, Style, usual_paper
from tilegen.kit import RULES, Kit, Tiles
from tilegen.kits import KITS, find_kit
from tilegen.order import Order

USUAL = Order()
BACKS = {
    "none": _("No backs"),
    "long-edge": _("Long edge"),
    "short-edge": _("Short edge"),
    "fold": _("Fold over"),
}
SIDES = {"both": _("Both"), "fronts": _("Only the fronts"), "backs": _("Only the backs")}
ARTS = {"rooms": _("Illustrated"), "plain": _("Plain, as in release 1.0")}
FORMATS = {"pdf": "PDF", "svg": "SVG", "png": "PNG"}
LONGEST_ADDRESS = 300


class Wanted(NamedTuple):
    """The arguments of `tilegen.output.export.job`."""

    game: str
    order: Order
    format: str = "pdf"
    dpi: float = limits.DPI
    single_tiles: bool = False
    tts_url: str = ""

    @property
    def has_sheets(self) -> bool:
        return self.format != "tts" and not self.single_tiles


def ask_print(form: Form) -> Wanted | None:
    game = form.choose("game", _("Game"), {game: find_kit(game).title for game in KITS}, look="segments")
    kit, parts = find_kit(game), form.later()
    order = Order(_ask_style(form))
    if kit.tiles:
        with form.group("row"):
            counts = {count: str(count) for count in range(limits.PLAYERS[0], limits.PLAYERS[1] + 1)}
            order = order._replace(players=form.choose("players", _("Players"), counts, USUAL.players))
            form.slot("design")
        saved = ask_saved_set(form)
        with form.group("fold", _("Tiles, cubes and the box")):
            order = _ask_pieces(form, order)
            changes = ask_set_files(form, _("A tile set from a file")) if saved is None else saved
        order = order._replace(changes=changes or None)
    printer = form.later()
    if kit.tiles:
        with form.group("fold", _("House rules and the room guide")):
            order = _ask_rules(form, kit.tiles, order)
    order = parts(lambda: _ask_parts(form, game, kit, order))
    with form.group("fold", _("Copies and file format")):
        wanted = _ask_files(form, kit, Wanted(game, order))
    order = printer(lambda: _ask_printer(form, kit, wanted))
    return None if form.fault else wanted._replace(order=order)


def _ask_style(form: Form) -> Style:
    usual = usual_paper(form.answer("locale", str) or "")
    with form.group("row"):
        paper = form.choose("paper", _("Paper"), PAPER_NAMES, usual)
        lang = form.choose("lang", _("Language of the kit"), LANGUAGES, form.lang)
    return Style(paper, lang, form.switch("low-ink", _("Low ink, or black and white")))


def _ask_parts(form: Form, game: str, kit: Kit, order: Order) -> Order:
    presets = {key: preset.title for key, preset in kit.presets.items()}
    folded = {"booklet": _("The rules, to fold and staple")} if RULES in kit.parts else {}
    usual = _("The usual kit") if kit.tiles else _("Everything")
    amounts = {"all": usual, **presets, **folded, "some": _("Pick parts")}
    amount = form.choose(f"amount {game}", _("What to print"), amounts)
    if amount != "some":
        return order._replace(only=(amount,) if amount in presets else (), booklet=amount in folded)
    picks = form.pick(f"parts {game}", _("Parts"), kit.titles)
    if kit.tiles:
        with form.group("fold", _("Single tiles, to replace lost ones")):
            picks += form.pick("singles", _("Tiles"), _tile_names(form, kit.tiles, order))
    if not picks:
        form.lack(_("Pick something to print."))
    return order._replace(only=tuple(picks))


def _tile_names(form: Form, tiles: Tiles, order: Order) -> dict[str, Text]:
    return {kind: say(name, form.lang) for kind, name in tiles.names(order.changes).items()}


def _ask_pieces(form: Form, order: Order) -> Order:
    style = order.style._replace(art=form.choose("art", _("Artwork"), ARTS))
    with form.group("row"):
        size = _length(form, "tile-size", _("Tile size (mm)"), limits.TILE_SIZES, USUAL.tile_size, 1.0)
        label = _("A finished tile's thickness (mm)")
        thickness = _length(form, "thickness", label, limits.THICKNESSES, USUAL.thickness, 0.1)
    form.note(_("The box is made to fit both."))
    looks = form.pick("looks", _("Emblems for the mats"), {key: look.name for key, look in LOOKS.items()})
    order = order._replace(style=style, tile_size=size, thickness=thickness, looks=tuple(looks))
    if not form.switch("own-cubes", _("Cubes of another size than the tiles' places")):
        return order
    return order._replace(
        cube_size=_length(form, "cube-size", _("Cube size (mm)"), limits.CUBE_SIZES, order.cube, 1.0)
    )


def _ask_rules(form: Form, tiles: Tiles, order: Order) -> Order:
    doors: dict[Doors, Text] = {copy: option.label for copy, option in COPIES.items()}
    copy = form.choose("copy", _("Which tiles are on your table?"), doors)
    rules, names = replace(ask_house_rules(form), doors=copy), _tile_names(form, tiles, order)
    rooms = {kind: names[kind] for kind in special_rooms(order.changes or {})}
    market = form.pick("market", _("Only these rooms in the room guide"), rooms)
    return order._replace(house_rules=rules, market=tuple(market))


def _ask_files(form: Form, kit: Kit, wanted: Wanted) -> Wanted:
    has_tiles = kit.tiles and not wanted.order.booklet
    formats = FORMATS | ({"tts": "Tabletop Simulator"} if has_tiles else {})
    if form.store and form.store.host == "tablet":
        # The tablet edition has nothing to render pictures with.
        formats = {key: FORMATS[key] for key in ("pdf", "svg")}
    wanted = wanted._replace(format=form.choose("format", _("Format"), formats))
    if wanted.format == "tts":
        label = _("The folder or web address where you will put the pictures")
        address = form.words("tts-url", label, LONGEST_ADDRESS, "file:///C:/Bedside")
        if not address:
            form.note(_("Without it, Tabletop Simulator won't find them."), "warning")
        return wanted._replace(tts_url=address)
    if has_tiles:
        wanted = wanted._replace(single_tiles=form.switch("singly", _("Single tiles, not sheets")))
    with form.group("row"):
        if wanted.has_sheets:
            copies = form.number("copies", _("Copies"), *limits.COPIES, USUAL.copies)
            wanted = wanted._replace(order=wanted.order._replace(copies=int(copies or USUAL.copies)))
        if wanted.format == "png":
            dpi = form.number("dpi", _("Dots per inch"), *limits.DPIS, limits.DPI, 50)
            wanted = wanted._replace(dpi=dpi or limits.DPI)
    return wanted


def _ask_printer(form: Form, kit: Kit, wanted: Wanted) -> Order:
    order, style = wanted.order, wanted.order.style
    if wanted.format == "tts":
        return order
    if order.booklet:
        return _ask_folding(form, order)
    with form.group("fold", _("Backs, margins and cutting") if kit.tiles else _("Margins")):
        if kit.tiles:
            order = order._replace(backs=form.choose("backs", _("Tile backs"), BACKS))
            form.note(_("Long edge and short edge are the two ways that a printer turns the paper over."))
        if order.duplex and wanted.has_sheets:
            order = _ask_duplex(form, order)
        with form.group("row"):
            if wanted.has_sheets:
                margin = _length(form, "margin", _("Margin (mm)"), limits.MARGINS, style.margin, 1.0)
                style = style._replace(margin=margin)
            if kit.tiles:
                order = order._replace(bleed=_length(form, "bleed", _("Bleed (mm)"), limits.BLEEDS, 0.0))
        if kit.tiles and wanted.has_sheets:
            marks = form.switch("registration", _("Registration marks, for a cutting machine"))
            four = marks and form.switch(
                "four-marks", _("An L in each of the four corners, for newer machines")
            )
            style = style._replace(registration=marks, four_marks=four)
    return order._replace(style=style)


def _ask_folding(form: Form, order: Order) -> Order:
    with form.group("fold", _("Margins and sides")):
        flips = {edge: BACKS[edge] for edge in reversed(limits.DUPLEX)}
        backs = form.choose("flip", _("The edge that the printer flips on"), flips)
        sides = form.choose("sides", _("Sides, if you turn the stack by hand"), SIDES)
        margin = _length(form, "margin", _("Margin (mm)"), limits.MARGINS, order.style.margin, 1.0)
    return order._replace(style=order.style._replace(margin=margin), backs=backs, sides=sides)


def _ask_duplex(form: Form, order: Order) -> Order:
    sides = form.choose("sides", _("Sides, if you turn the stack by hand"), SIDES)
    with form.group("row"):
        x = _length(form, "offset-x", _("Offset x (mm)"), limits.OFFSETS, 0.0)
        y = _length(form, "offset-y", _("Offset y (mm)"), limits.OFFSETS, 0.0)
    form.note(_("The printer check page measures the offset."))
    return order._replace(sides=sides, offset=(x, y))


def _length(
    form: Form, key: str, label: Phrase, span: tuple[float, float], usual: float, step: float = 0.5
) -> float:
    """`usual` stands in for a wrong answer, whose fault keeps anything from being printed."""
    length = form.number(key, label, *span, usual, step)
    return usual if length is None else length
