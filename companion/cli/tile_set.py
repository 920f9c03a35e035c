"""`bedside tile-set`."""

from pathlib import Path

import click

from assets.files import write_new
from assets.quarantine.tileset import DEFAULT_SET
from companion.cli.console import tell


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
    write_new(file, DEFAULT_SET.read_bytes())
    tell(click.format_filename(file))
