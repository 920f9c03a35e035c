"""The tile set that `--set` names."""

from pathlib import Path

import click

from assets.errors import in_file
from assets.files import read_bytes
from assets.quarantine.tile_names import namesakes
from assets.quarantine.tileset import Tile
from assets.quarantine.tileset_files import LARGEST_ZIP, guesses, read_tile_set
from companion.cli.console import warn


def read_set(path: Path) -> dict[str, Tile]:
    name = click.format_filename(path)
    with in_file(name):
        tiles = read_tile_set(path)
        # A pipe can't be read twice.
        guessed = guesses({path.name: read_bytes(path, LARGEST_ZIP)}) if path.is_file() else ()
    for warning in (*guessed, *namesakes(tiles)):
        warn(f"{name}: {warning}")
    return tiles
