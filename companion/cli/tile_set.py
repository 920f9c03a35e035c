"""`bedside tile-set`."""

from os.path import lexists
from pathlib import Path

import click

from assets.errors import Problem
from assets.files import write_whole
from assets.tileset import DEFAULT_SET
from assets.words import _


@click.command("tile-set")
@click.argument("file", type=click.Path(path_type=Path), default="my-tiles.toml")
def command(file: Path) -> None:
    """Write out the tile set, to start your own from.

    FILE is my-tiles.toml unless you name another. One that exists is never overwritten.

    \b
    Examples:
      bedside tile-set my.toml
      bedside print --set my.toml
    """
    name = click.format_filename(file)
    if lexists(file):
        raise Problem(_("{file} already exists. Choose another name.", file=name))
    write_whole(file, DEFAULT_SET.read_bytes())
    click.echo(name)
