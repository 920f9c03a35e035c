"""`bedside photo`."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import click

from assets.errors import Problem
from assets.files import read_bytes
from assets.quarantine.tileset import TileSet, tile_set
from assets.words import say
from companion.cli.console import tell
from companion.cli.sets import read_set
from companion.photo import LARGEST_PHOTO
from companion.photo.reading import DOUBTS, Reading


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option(
    "--set",
    "set_file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The tile set that the tiles were printed from.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[str, ...], set_file: Path | None, as_json: bool) -> None:
    """Read a hospital from each photo: its tiles, their doors and their cubes.

    The lobby is at 0,0 with its arrow to the north. The exit status is 1 if any photo is refused.

    \b
    Examples:
      bedside photo hospital.jpg
      bedside photo ana.heic ben.heic --set my.toml --json
    """
    # The matrices are small: more threads would only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from companion.photo.reader import read_photo

    changes = read_set(set_file) if set_file else {}
    refused = False
    for file in files:
        shown = click.format_filename(file)
        try:
            reading = read_photo(read_bytes(Path(file), LARGEST_PHOTO), changes)
        except Problem as problem:
            refused = True
            tell(f"Error: {shown}: {problem}", err=True)
            summary, lines = {"ok": False, "message": str(problem)}, []
        else:
            summary, lines = {"ok": True, **reading.report()}, list(_described(reading, tile_set(changes)))
        if as_json:
            click.echo(json.dumps({"file": file, **summary}))
        elif lines:
            tell(f"{shown}: " + "\n  ".join(lines))
    if refused:
        raise click.exceptions.Exit(1)


def _described(reading: Reading, tiles: TileSet) -> Iterator[str]:
    yield f"Tiles: {len(reading.tiles)}. " + ("Sure of all." if reading.sure else "Look at those marked ?.")
    for tile in reading.tiles:
        cubes = ["quarantined"] * tile.quarantined + [f"{colour} patient" for colour in tile.patients]
        facts = ", ".join([say(tiles[tile.kind].name), f"doors {tile.doors}", *cubes])
        yield _line(tile.at, f"{facts}.", [say(DOUBTS[doubt]) for doubt in tile.doubts])
    for cell in reading.doubtful_cells:
        yield _line(cell.at, "Taken for empty.", [say(cell.why)])


def _line(cell: tuple[int, int], facts: str, doubts: list[str]) -> str:
    return " ".join([f"{'?' if doubts else ' '} {cell[0]:2},{cell[1]:2} ", facts, *doubts])
