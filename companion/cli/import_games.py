"""`bedside import`."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import click

from assets.errors import Problem
from assets.files import read_bytes
from assets.printable import defused
from assets.words import Phrase, _
from companion.cli.console import tell, warn
from companion.cli.options import data_option, encoding_option
from companion.storage.store import Store
from companion.transfer.archive import LARGEST_ARCHIVE, import_files


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@data_option
@encoding_option
def command(files: Sequence[Path], data: Path | None, encoding: str | None = None) -> None:
    """Add games from a backup, from score sheets, or from BoardGameGeek or BG Stats.

    It takes whatever `bedside export` writes, the automatic backups, score sheets with one play or many,
    BoardGameGeek's plays XML, and BG Stats' exports and .bgsplay files. A game that is here already is passed
    over. If any file is refused, nothing is imported.

    \b
    Examples:
      bedside import games.zip
      bedside import friday.json saturday.json --data club
      bedside import BGStatsExport.json plays.xml
      bedside import season.csv --encoding cp1252
    """
    with closing(Store(data)) as store, _progress() as progress:
        report = import_files(store, map(_read, files), encoding=encoding, progress=progress)
    for warning in report.warnings:
        warn(warning)
    for remark in report.remarks:
        tell(f"Note: {remark}", err=True)
    click.echo(" ".join(map(str, report.summary())))


@contextmanager
def _progress() -> Iterator[Callable[[Phrase, int, int], None]]:
    """A bar on a terminal. A log gets a line for every few hundred games."""
    if not sys.stderr.isatty():
        yield _log_line
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda step, done, total: bar.update(
            task, description=defused(str(step)), completed=done, total=total
        )


def _log_line(step: Phrase, done: int, total: int) -> None:
    if done % 200 == 0:
        tell(f"{step}: {done}/{total}", err=True)


def _read(file: Path) -> tuple[str, bytes]:
    try:
        return str(file), read_bytes(file, LARGEST_ARCHIVE)
    except Problem as problem:
        raise Problem(
            _("{file}: {cause} Nothing was imported.", file=file, cause=problem.phrase)
        ) from problem
