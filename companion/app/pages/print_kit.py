"""The Print page."""

from collections.abc import Mapping
from functools import partial
from io import BytesIO
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import streamlit as st

from assets.errors import Problem, in_file
from assets.tileset import DEFAULT_SET, TileSet, parse_tile_set
from assets.words import LANGUAGES, _, say
from companion.app.language import language, plain, t, tn
from tilegen.export import Job, job
from tilegen.kits import KITS, Kit, find_kit
from tilegen.order import BLEEDS, COPIES, DPI, DPIS, DUPLEX, OFFSETS, PLAYERS, TILE_SIZES, Order
from tilegen.png import to_png
from tilegen.style import PAPER_NAMES, Style
from tilegen.text import warnings

T = TypeVar("T")
USUAL = Order()
BACKS = {
    "none": _("No backs"),
    "long-edge": _("Long edge"),
    "short-edge": _("Short edge"),
    "fold": _("Fold over"),
}
FORMATS = {"pdf": "PDF", "svg": "SVG", "png": "PNG"}
LETTER_COUNTRIES = ("-US", "-CA", "-MX", "-PH")
PREVIEW_PIXELS = 1300
# The preview fits the screen, and stays in sight while the options scroll.
PREVIEW_STYLE = """<style>
div:has(> .st-key-print-preview) { position: sticky; top: 0.5rem; }
.st-key-print-preview img { max-height: calc(100vh - 10rem); object-fit: contain; }
</style>"""


def page() -> None:
    left, right = st.columns([6, 5], gap="large")
    with left:
        game = _pick(t("Game"), {game: find_kit(game).title for game in KITS}, "game")
        kit, download = find_kit(game), st.container()
        try:
            work = _ask(game, kit)
        except Problem as problem:
            download.warning(plain(problem.phrase))
            return
    with download:
        _offer(work)
    with right:
        _preview(work)


def _pick(label: str, options: Mapping[T, object], key: str, default: T | None = None, **more: Any) -> T:
    names = {option: say(name, language()) for option, name in options.items()}
    first = next(iter(names)) if default is None else default
    picked = st.segmented_control(
        label,
        names,
        default=first,
        required=True,
        format_func=names.__getitem__,
        key=f"print-{key}",
        wrap=True,
        **more,
    )
    return first if picked is None else picked


def _ask(game: str, kit: Kit) -> Job:
    # In a container of their own, so that what follows keeps its state as they come and go.
    with st.container():
        only = _ask_parts(game, kit)
    with st.container(horizontal=True, gap="medium"):
        letter = (st.context.locale or "").endswith(LETTER_COUNTRIES)
        paper = _pick(t("Paper"), PAPER_NAMES, "paper", "letter" if letter else "a4")
        lang = _pick(t("Language of the kit"), LANGUAGES, f"lang-{language()}", language())
    low_ink = st.toggle(t("Low ink, or black and white"), key="print-low-ink")
    order = Order(Style(paper, lang, low_ink), only or ())
    with st.expander(t("More options")):
        if kit.tiles:
            order = _ask_tiles(order)
        copies = st.number_input(t("Copies"), *COPIES, key="print-copies")
        form = _pick(
            t("Format"), FORMATS | ({"tts": "Tabletop Simulator"} if kit.tiles else {}), f"format-{game}"
        )
        dpi = st.number_input(t("Dots per inch"), *DPIS, DPI, 50, key="print-dpi") if form == "png" else DPI
        singly = bool(
            kit.tiles and form != "tts" and st.toggle(t("Single tiles, not sheets"), key="print-singly")
        )
        changes = _ask_set() if kit.tiles else None
    if only is None:
        raise Problem(_("Pick something to print."))
    return job(game, order._replace(copies=copies, changes=changes), form, dpi, singly)


def _ask_parts(game: str, kit: Kit) -> tuple[str, ...] | None:
    """None while nothing is picked."""
    presets = {key: preset.title for key, preset in kit.presets.items()}
    choice = _pick(
        t("What to print"), {"all": _("Everything"), **presets, "some": _("Pick parts")}, f"parts-{game}"
    )
    if choice != "some":
        return () if choice == "all" else (choice,)
    titles = {key: say(title, language()) for key, title in kit.titles.items()}
    picks = st.pills(
        t("Parts"),
        titles,
        selection_mode="multi",
        wrap=True,
        format_func=titles.__getitem__,
        key=f"print-some-{game}",
    )
    if kit.tiles:
        names = {kind: say(name, language()) for kind, name in kit.tiles.names().items()}
        picks += st.multiselect(
            t("Single tiles, to replace lost ones"),
            names,
            format_func=names.__getitem__,
            placeholder="",
            filter_mode=None,
            key="print-singles",
        )
    return tuple(picks) or None


def _ask_tiles(order: Order) -> Order:
    counts = {count: count for count in range(PLAYERS[0], PLAYERS[1] + 1)}
    players = _pick(t("Players"), counts, "players", USUAL.players)
    hint = t("Long edge and short edge are the two ways that a printer turns the paper over.")
    backs = _pick(t("Tile backs"), BACKS, "backs", help=hint)
    x, y = USUAL.offset
    if backs in DUPLEX:
        with st.container(horizontal=True):
            x = _millimetres(t("Offset x (mm)"), OFFSETS, x, "x")
            y = _millimetres(t("Offset y (mm)"), OFFSETS, y, "y")
        st.caption(t("The printer check page measures the offset."))
    with st.container(horizontal=True):
        size = _millimetres(t("Tile size (mm)"), TILE_SIZES, USUAL.tile_size, "size", 1.0)
        bleed = _millimetres(t("Bleed (mm)"), BLEEDS, USUAL.bleed, "bleed")
    return order._replace(players=players, backs=backs, offset=(x, y), tile_size=size, bleed=bleed)


def _millimetres(label: str, limits: tuple[float, float], usual: float, key: str, step: float = 0.5) -> float:
    return st.number_input(label, *limits, usual, step, format="%.1f", key=f"print-{key}")


def _ask_set() -> TileSet | None:
    file = st.file_uploader(t("Your own tile set"), max_upload_size=1, key="print-set")
    st.download_button(
        t("Get the standard set to edit"), DEFAULT_SET.read_bytes, "my-tiles.toml", on_click="ignore"
    )
    if not file:
        return None
    with in_file(file.name):
        return parse_tile_set(file.getvalue())


def _offer(work: Job) -> None:
    suffix, mime = ("pdf", "application/pdf") if work.format == "pdf" else ("zip", "application/zip")
    st.download_button(
        tn("Download {n} page", "Download {n} pages", len(work.pages)),
        partial(_download, work),
        f"{work.game}-kit.{suffix}",
        mime,
        type="primary",
        width="stretch",
        on_click="ignore",
    )
    st.caption(t("Print at “Actual size” or 100%, never “Fit to page”."))
    for warning in warnings(work.pages):
        st.warning(plain(warning))


def _download(work: Job) -> bytes:
    if work.format == "pdf":
        return next(work.files())[1]
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in work.files():
            # With no date, so that the same kit gives the same bytes.
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _preview(work: Job) -> None:
    pages = work.pages
    st.html(PREVIEW_STYLE)
    with st.container(key="print-preview", horizontal_alignment="center"):
        with st.container(horizontal=True, horizontal_alignment="center"):
            number = st.pagination(len(pages), max_visible_pages=5, key="print-page")
        shown = pages[number - 1]
        dpi = PREVIEW_PIXELS * 25.4 / max(shown.art.width, shown.art.height)
        caption = shown.art.name if shown.art.shapes else t("A blank back")
        st.image(to_png(shown, dpi), plain(caption) or None, width="stretch", output_format="PNG")
