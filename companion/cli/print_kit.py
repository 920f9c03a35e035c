"""`bedside print`."""

import gc
from math import isnan
from pathlib import Path
from typing import Any

import click

from assets.errors import Problem, in_file
from assets.files import read_bytes, write_whole
from assets.tileset import LARGEST_FILE, TileSet, parse_tile_set
from assets.words import LANGUAGES, n_
from companion.cli.console import tell, warn
from tilegen.kits import KITS
from tilegen.order import BACKS, BLEEDS, COPIES, DPI, DPIS, FORMATS, OFFSETS, PLAYERS, TILE_SIZES, Order
from tilegen.style import ARTS, PAPERS, Style

USUAL = Order()


class Millimetres(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        length = super().convert(value, param, ctx)
        if isnan(length):
            self.fail(f"{value} is not a length.", param, ctx)
        return length


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


@click.command("print", context_settings={"show_default": True})
@click.option("--game", type=_choice(*KITS), default="quarantine", help="Whose kit to print.")
@click.option("--out", type=click.Path(path_type=Path), default="kit", metavar="DIR", help="Where to write.")
@click.option(
    "--format", "form", type=_choice(*FORMATS), default="pdf", help="tts is for Tabletop Simulator."
)
@click.option("--paper", type=_choice(*PAPERS), default=USUAL.style.paper, help="The size of the sheets.")
@click.option("--lang", type=_choice(*LANGUAGES), default=USUAL.style.lang, help="The kit's language.")
@click.option(
    "--only", multiple=True, metavar="PART,...", help="Parts or single tiles.  [default: every part]"
)
@click.option(
    "--players",
    type=click.IntRange(*PLAYERS),
    default=USUAL.players,
    metavar="N",
    help="Leave out what fewer don't use.",
)
@click.option(
    "--copies", type=click.IntRange(*COPIES), default=USUAL.copies, metavar="N", help="How many of each."
)
@click.option(
    "--tile-size", type=Millimetres(*TILE_SIZES), default=USUAL.tile_size, metavar="MM", help="A tile's side."
)
@click.option("--backs", type=_choice(*BACKS), default=USUAL.backs, help="How the tiles get their backs.")
@click.option(
    "--offset",
    type=Millimetres(*OFFSETS),
    nargs=2,
    metavar="X Y",
    help="Move the backs right and down, in mm.",
)
@click.option(
    "--bleed", type=Millimetres(*BLEEDS), default=USUAL.bleed, metavar="MM", help="Art past each tile's edge."
)
@click.option("--low-ink", is_flag=True, help="Outlines, which suit black and white too.")
@click.option("--art", type=_choice(*ARTS), default=USUAL.style.art, help="plain is release 1.0's tiles.")
@click.option(
    "--set",
    "set_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own tile set: see tile-set.",
)
@click.option("--single-tiles", is_flag=True, help="A page or file for each kind of tile, not sheets.")
@click.option(
    "--dpi", type=click.IntRange(*DPIS), default=DPI, metavar="N", help="The resolution of PNG files."
)
def command(
    game: str,
    out: Path,
    form: str,
    paper: str,
    lang: str,
    only: tuple[str, ...],
    offset: tuple[float, float] | None,
    low_ink: bool,
    art: str,
    set_file: Path | None,
    single_tiles: bool,
    dpi: int,
    **layout: Any,
) -> None:
    """Write a print-and-play kit, at true size.

    Quarantine's parts are start, calibration, tiles, tokens, market, mats, summary, rooms, layouts,
    score-pad and rules. "essentials" stands for tiles, market and summary. A tile's id, such as lab or
    red-start, prints one of that tile.

    Dice Hospital's parts are summary and score-pad. Pandemic's are summary, lab and score-pad.

    \b
    Examples:
      bedside print
      bedside print --paper letter --only essentials --players 2 --low-ink
      bedside print --only tiles --backs long-edge --offset 0 -1.5
      bedside print --only lab,red-start --format svg
    """
    if form == "pdf":
        # One short pass that makes no garbage: looking for some would take a tenth of the time.
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
    from tilegen.export import job
    from tilegen.text import warnings

    picks = tuple(name.strip().lower() for names in only for name in names.strip(", ").split(","))
    order = Order(Style(paper, lang, low_ink, art), picks, offset=offset or USUAL.offset, **layout)
    if any(order.offset) and not order.duplex:
        raise click.UsageError("--offset moves the backs, so it needs --backs long-edge or short-edge.")
    order = order._replace(changes=_read_set(set_file) if set_file else None)
    try:
        work = job(game, order, form, dpi, single_tiles)
    except Problem as problem:
        raise click.UsageError(str(problem)) from problem
    for warning in warnings(work.pages):
        warn(warning)
    for name, data in work.files():
        write_whole(out / name, data)
        tell(click.format_filename(out / name))
    if form == "pdf":
        advice = n_(
            "{n} page. Print it at 100%, not fitted to the page.",
            "{n} pages. Print them at 100%, not fitted to the page.",
            len(work.pages),
        )
        click.echo(advice)


def _read_set(path: Path) -> TileSet:
    with in_file(click.format_filename(path)):
        return parse_tile_set(read_bytes(path, LARGEST_FILE))
