"""Reading a score sheet, as people save one, into tallies."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.words import Phrase, _
from scoring.scorer import Scorer, Tally
from scoring.sheets.grids import read_book
from scoring.sheets.headers import PLAYER, is_needed
from scoring.sheets.plays import SheetPlay, plays_of
from scoring.sheets.table import Said, called, in_quotes
from scoring.sheets.table_finder import find_tables, no_players


class NoHeader(Problem):
    """The file is no score sheet at all."""


class Sheet(NamedTuple):
    scorer: Scorer
    tallies: list[Tally]
    warnings: list[Phrase]


class Reading(NamedTuple):
    plays: list[SheetPlay]
    # Doubts that could change a result.
    warnings: list[Phrase]
    # Only if it was guessed.
    code_page: str | None
    # What was safely passed over.
    remarks: list[Phrase]


def read_plays(data: bytes, scorers: Sequence[Scorer], encoding: str | None = None) -> Reading:
    """Every play of those games, in the sheet's order. One impossible play refuses the sheet."""
    book, said = read_book(data, encoding), Said([], [])
    try:
        tables = find_tables(book, scorers, said)
        plays = [play for table in tables for play in plays_of(table, said)]
    except Problem as problem:
        raise Problem(_with_guess(problem.phrase, book.source.warnings)) from problem
    if not tables:
        needed = [called(column) for column in (PLAYER, *scorers[0].columns) if is_needed(column)]
        cause = _("No header was found. A score sheet needs the columns {columns}.", columns=needed)
        raise NoHeader(_with_guess(cause, book.source.warnings))
    if not plays:
        raise Problem(no_players())
    return Reading(plays, book.source.warnings + said.warnings, book.source.code_page, said.remarks)


def read_sheet(data: bytes, scorers: Sequence[Scorer], encoding: str | None = None) -> Sheet:
    """Read a sheet of one play, of whichever of the games it has the columns for."""
    (play, *others), warnings, *_rest = read_plays(data, scorers, encoding)
    if others:
        labels = [each.label or str(number) for number, each in enumerate((play, *others), 1)]
        raise Problem(
            _("The plays {plays} all hold scores. Save the one to score on its own.", plays=in_quotes(labels))
        )
    return Sheet(play.scorer, play.tallies, warnings)


def _with_guess(cause: Phrase, guesses: Sequence[Phrase]) -> Phrase:
    """A wrong code page may be why a header or a yes wasn't understood."""
    return _("{cause} {advice}", cause=cause, advice=guesses[0]) if guesses else cause
