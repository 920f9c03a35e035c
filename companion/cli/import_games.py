"""`bedside import`."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.printable import defused
from assets.words import _
from companion.cli.backups import opened_store
from companion.cli.console import tell, warn
from companion.cli.options import answer_options, data_option
from companion.transfer.formats.reader import LARGEST_FILE, largest
from companion.transfer.importing import File, Progress, import_files
from companion.transfer.report import Report, in_a_line, what_changes
from companion.transfer.sorting import EVERY_DOUBT, Decision, Outcome, Sorted
from companion.transfer.undoing import latest_import, undo_import
from scoring.scorers import SCORERS

HEADINGS: Mapping[Outcome, str] = {"new": "New", "known": "Known", "changed": "Changed", "doubt": "In doubt"}
MOST_NEW_LISTED = 20


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--dry-run", is_flag=True, help="Say what is new, known, changed and in doubt, and store nothing."
)
@click.option(
    "--doubts",
    type=click.Choice(["add", "replace", "keep"]),
    help="Settle the plays in doubt: add them as other plays, let them replace those here, "
    "or keep those here. Without it they are named and left out.",
)
@click.option("--undo", is_flag=True, help="Take back the latest import.")
@click.option("--game", type=click.Choice([*SCORERS, "other"]), help="The game of totals that name none.")
@answer_options
@data_option
def command(
    files: Sequence[Path],
    dry_run: bool,
    doubts: Decision | None,
    undo: bool,
    game: str | None,
    answers: Mapping[str, str],
    data: Path | None,
) -> None:
    """Add games from a backup, from score sheets, or from BoardGameGeek or BG Stats.

    It takes whatever `bedside export` writes, the automatic backups, score sheets with one play or many,
    BoardGameGeek's plays XML, and BG Stats' exports and .bgsplay files. Every play counts once, however often
    it comes. If any file is refused, nothing is imported.

    \b
    Examples:
      bedside import games.zip
      bedside import BGStatsExport.json plays.xml --dry-run
      bedside import season.csv --dates dmy --doubts replace
      bedside import --undo
    """
    if undo == bool(files) or (undo and dry_run):
        raise click.UsageError("Give the files to import, or only --undo.")
    if undo:
        _undo(data)
        return
    read = [_read(file, {**answers, **({"game": game} if game else {})}) for file in files]
    with opened_store(data) as store, _progress() as progress:
        report = import_files(
            store, read, doubts and {EVERY_DOUBT: doubts}, dry_run=dry_run, progress=progress
        )
    for warning in report.warnings:
        warn(warning)
    for remark in report.remarks:
        tell(f"Note: {remark}", err=True)
    if dry_run:
        _preview(report)
        return
    for play in report.those("doubt"):
        tell(f"In doubt: {_described(play)}", err=True)
    click.echo(defused(" ".join(map(str, report.summary()))))
    if report.those("doubt"):
        tell("Import again with --doubts add if they are other plays, or with --doubts replace.", err=True)


def _undo(data: Path | None) -> None:
    with opened_store(data) as store:
        if not (latest := latest_import(store)):
            raise Problem(_("There is no import to undo."))
        tell(" ".join(map(str, undo_import(store, latest.id))))


def _preview(report: Report) -> None:
    for outcome, heading in HEADINGS.items():
        plays = report.those(outcome)
        tell(f"{heading}: {len(plays)}")
        shown = {"known": [], "new": plays[:MOST_NEW_LISTED]}.get(outcome, plays)
        for play in shown:
            tell(f"  {_described(play)}")
        if 0 < len(shown) < len(plays):
            tell(f"  and {len(plays) - len(shown)} more")
    tell(" ".join(map(str, [*report.besides(), _("Nothing was stored.")])))


def _described(play: Sorted) -> str:
    assert play.after
    if play.outcome == "doubt":
        assert play.before
        here = "under Deleted" if play.is_deleted else "here"
        return f"{in_a_line(play.after)}\n    may be this one, {here}: {in_a_line(play.before)}"
    return (
        f"{in_a_line(play.after)}\n    What changes: {what_changes(play)}"
        if play.differences
        else str(in_a_line(play.after))
    )


@contextmanager
def _progress() -> Iterator[Callable[[Progress], None]]:
    """A bar on a terminal. A log gets a line for every few hundred games."""
    if not sys.stderr.isatty():
        yield _log_line
        return
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
    with progress.Progress(
        *columns, progress.MofNCompleteColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda now: bar.update(
            task, description=defused(str(now.step)), completed=now.done, total=now.total
        )


def _log_line(now: Progress) -> None:
    if now.done % 200 == 0:
        tell(f"{now.step}: {now.done}/{now.total}", err=True)


def _read(path: Path, answers: Mapping[str, str]) -> File:
    file = File(str(path), b"", answers)
    with file.refusing():
        try:
            with path.open("rb") as opened:
                limit, size = largest(opened.peek()), path.stat().st_size
                if size > limit:
                    raise Problem(
                        _("The file is larger than the limit of {size} MB.", size=limit // MEGABYTE)
                    )
                # A pipe has no size.
                file.data = opened.read(size or LARGEST_FILE + 1)
        except OSError as error:
            raise Problem(_("The file can't be read: {cause}.", cause=error.strerror)) from error
    return file
