"""`bedside import`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from assets.errors import Problem
from assets.files import read_bytes
from assets.words import _
from companion.cli.options import data_option
from companion.storage.archive import LARGEST_ARCHIVE, import_games
from companion.storage.store import Store


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@data_option
def command(files: Sequence[Path], data: Path | None) -> None:
    """Add games from records, or from a ZIP file that `bedside export` wrote.

    A game that is here already is passed over. If any file is refused, nothing is imported.

    \b
    Examples:
      bedside import games.zip
      bedside import friday.json saturday.json --data club
    """
    with closing(Store(data)) as store:
        imported = import_games(store, map(_read, files))
    click.echo(" ".join(map(str, imported.summary())))


def _read(file: Path) -> tuple[str, bytes]:
    try:
        return str(file), read_bytes(file, LARGEST_ARCHIVE)
    except Problem as problem:
        raise Problem(
            _("{file}: {cause} Nothing was imported.", file=file, cause=problem.phrase)
        ) from problem
