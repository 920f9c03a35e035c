"""`bedside print`."""

import atexit
import gc
from math import isnan
from pathlib import Path
from typing import Any

import click
import msgspec

from assets.errors import Problem
from assets.files import write_whole
from assets.players import LOOKS
from assets.quarantine.components import Options
from assets.quarantine.tileset import TileSet
from assets.words import LANGUAGES
from companion.cli.console import tell, warn
from tilegen.drawing.style import ARTS, PAPERS, Style
from tilegen.kits import KITS
from tilegen.order import (
    BACKS,
    BLEEDS,
    COPIES,
    CUBE_SIZES,
    DPI,
    DPIS,
    FORMATS,
    MARGINS,
    OFFSETS,
    PLAYERS,
    SIDES,
    THICKNESSES,
    TILE_SIZES,
    Order,
)

USUAL = Order()
# A run of more files than this says how far it has come.
LONG_RUN = 40
HOUSE_RULES = (
    "doors=any or ignored, duplicates=once-a-turn, spread=adjacent, bag_end=last-patient and "
    "quarantined_rooms_score=false"
)


class Millimetres(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        length = super().convert(value, param, ctx)
        if isnan(length):
            self.fail(f"{value} is not a length.", param, ctx)
        return length


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


def _names(_ctx: click.Context, _param: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.strip().lower() for names in given for name in names.strip(", ").split(","))


def _house_rules(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> Options:
    rules = dict(rule.partition("=")[::2] for rule in _names(ctx, param, given))
    try:
        return msgspec.convert(rules, Options, strict=False)
    except msgspec.ValidationError as error:
        raise click.BadParameter(f"{error}. The house rules are {HOUSE_RULES}.") from error


@click.command("print", context_settings={"show_default": True})
@click.option("--game", type=_choice(*KITS), default="quarantine", help="Whose kit to print.")
@click.option("--out", type=click.Path(path_type=Path), default="kit", metavar="DIR", help="Where to write.")
@click.option(
    "--format", "form", type=_choice(*FORMATS), default="pdf", help="tts is for Tabletop Simulator."
)
@click.option("--paper", type=_choice(*PAPERS), default=USUAL.style.paper, help="The size of the sheets.")
@click.option("--lang", type=_choice(*LANGUAGES), default=USUAL.style.lang, help="The kit's language.")
@click.option(
    "--only",
    multiple=True,
    callback=_names,
    metavar="PART,...",
    help="Parts or single tiles.  [default: the usual kit]",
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
@click.option("--sides", type=_choice(*SIDES), default=USUAL.sides, help="For turning the stack by hand.")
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
@click.option(
    "--margin",
    type=Millimetres(*MARGINS),
    default=USUAL.style.margin,
    metavar="MM",
    help="Keep this far from the paper's edge.",
)
@click.option(
    "--registration", is_flag=True, help="A cutting machine's marks, with the pieces clear of them."
)
@click.option("--four-marks", is_flag=True, help="The same, with an L in each corner, for newer machines.")
@click.option(
    "--cube-size",
    type=Millimetres(*CUBE_SIZES),
    metavar="MM",
    help="A cut-out cube's side.  [default: to fit the tiles]",
)
@click.option(
    "--thickness",
    type=Millimetres(*THICKNESSES),
    default=USUAL.thickness,
    metavar="MM",
    help="Of a finished tile, for the box.",
)
@click.option(
    "--house-rules",
    multiple=True,
    callback=_house_rules,
    metavar="RULE,...",
    help=f"Word the rules for any of {HOUSE_RULES}.",
)
@click.option(
    "--market",
    multiple=True,
    callback=_names,
    metavar="ROOM,...",
    help="The rooms for the room guide.  [default: all]",
)
@click.option(
    "--looks",
    multiple=True,
    callback=_names,
    metavar="LOOK,...",
    help=f"The mats' emblems, of {', '.join(LOOKS)}.  [default: the first ones]",
)
@click.option("--booklet", is_flag=True, help="Only the rules, in the order for folding and stapling.")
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
@click.option(
    "--tts-url", metavar="URL", help="Where Tabletop Simulator finds the pictures.  [default: in DIR]"
)
def command(
    game: str,
    out: Path,
    form: str,
    paper: str,
    lang: str,
    offset: tuple[float, float] | None,
    low_ink: bool,
    art: str,
    margin: float,
    registration: bool,
    four_marks: bool,
    set_file: Path | None,
    single_tiles: bool,
    dpi: int,
    tts_url: str | None,
    **layout: Any,
) -> None:
    """Write a print-and-play kit, at true size.

    Quarantine's parts are start, tiles, tokens, market, mats, aids, score-pad and rules, and on request
    calibration, summary, rooms, layouts, box and blanks. "essentials" stands for tiles, tokens, market,
    summary and rooms. A tile's id, such as lab or red-start, prints one of that tile.

    Dice Hospital's parts are summary and score-pad. Pandemic's are summary, lab and score-pad.

    \b
    Examples:
      bedside print
      bedside print --paper letter --only essentials --players 2 --low-ink
      bedside print --only tiles --backs long-edge --offset 0 -1.5
      bedside print --booklet
      bedside print --only lab,red-start --format svg
    """
    # A kit is a great many small tuples with no cycles, which the collector would only keep searching,
    # now and again at exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from tilegen.drawing.text import warnings
    from tilegen.output.export import job

    order = Order(
        Style(paper, lang, low_ink, art, margin, registration or four_marks, four_marks),
        offset=offset or USUAL.offset,
        **layout,
    )
    if any(order.offset) and not order.duplex:
        raise click.UsageError("--offset moves the backs, so it needs --backs long-edge or short-edge.")
    order = order._replace(changes=_read_set(set_file) if set_file else None)
    # Tabletop Simulator takes a local path as it is, not percent-encoded.
    tts_url = tts_url or f"file:///{click.format_filename(out.absolute().as_posix()).lstrip('/')}"
    try:
        work = job(game, order, form, dpi, single_tiles, tts_url)
    except Problem as problem:
        raise click.UsageError(str(problem)) from problem
    for warning in warnings(work.pages):
        warn(warning)
    total = work.file_count
    for done, (name, data) in enumerate(work.files(), 1):
        write_whole(out / name, data)
        tell(click.format_filename(out / name))
        if total > LONG_RUN and (done % (total // 10) == 0 or done == total):
            tell(f"{done} of {total} files written", err=True)
    if form in ("pdf", "tts"):
        click.echo(work.advice)


def _read_set(path: Path) -> TileSet:
    from companion.cli.sets import read_set

    return read_set(path)
