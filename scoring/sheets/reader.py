"""Reading the plays in a spreadsheet, as people save one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.questions import Asker
from assets.text import Text, ask_encoding
from assets.words import Phrase, _
from scoring.scorers import SCORERS, find_scorer
from scoring.sheets.blocks import OTHER, find_blocks
from scoring.sheets.book import OLD_OFFICE, ZIP, read_book
from scoring.sheets.cells import NO, YES
from scoring.sheets.columns import settle_columns
from scoring.sheets.grids import LARGEST_FILE, Book
from scoring.sheets.headers import PLAYER, called, is_needed, plain
from scoring.sheets.play import SheetPlay
from scoring.sheets.plays import plays_of
from scoring.sheets.spellings import GameCalled
from scoring.sheets.splitting import at_names, split
from scoring.sheets.summary_plays import without_summary_plays
from scoring.sheets.summary_rows import drop_summary_rows
from scoring.sheets.table import Findings, Table
from scoring.sheets.table_finder import find_tables, no_players


class Reading(NamedTuple):
    plays: list[SheetPlay]
    # Faults in the sheet, which its author may want to mend.
    warnings: list[Phrase]
    # What was safely passed over.
    remarks: list[Phrase]
    # The plays of games that Bedside doesn't know.
    others: int
    # A text file, with its code page if that was guessed.
    source: Text


def read_plays(
    data: bytes, asker: Asker, game_called: GameCalled | None = None, games: Collection[str] = SCORERS
) -> Reading:
    """Read every play of those games, in the sheet's order. One impossible play refuses the sheet.

    Tables of totals are read only with `game_called`. While the asker has an open question, the plays
    are only fit to be shown.
    """
    chosen, book = asker.answers.get("encoding"), None
    try:
        book = read_book(data, chosen)
        return _read(book, Findings(asker, [], []), game_called, games)
    except Problem as problem:
        # A wrong code page may be why a header or a yes wasn't understood.
        is_text = len(data) <= LARGEST_FILE and not data.startswith((ZIP, OLD_OFFICE))
        if is_text and (chosen or not book or book.source.code_page):
            ask_encoding(data, asker)
        if book and book.source.code_page:
            advice = _(
                "The cause may be the file's encoding, which is a guess: {name}.", name=book.source.code_page
            )
            raise Problem(_("{cause} {advice}", cause=problem.phrase, advice=advice)) from problem
        raise


def _read(book: Book, findings: Findings, game_called: GameCalled | None, games: Collection[str]) -> Reading:
    tables = find_tables(book, findings, games, totals=game_called is not None)
    if not tables:
        raise Problem(_no_header(next(iter(games)), totals=game_called is not None))
    for table in tables:
        if table.scorer:
            settle_columns(table)
    blocks = [block for table in tables for block in find_blocks(table, game_called or (lambda _title: None))]
    others = sum(len(at_names(block.seats)) for block in blocks if block.game == OTHER)
    blocks = [block for block in blocks if block.game != OTHER]
    drop_summary_rows(blocks)
    blocks = without_summary_plays([play for block in blocks for play in split(block)])
    plays = list(plays_of(blocks, findings.asker))
    if not (plays or others or findings.asker.questions):
        raise Problem(no_players())
    _ask_about_letters(book, tables, findings.asker)
    return Reading(plays, findings.warnings, findings.remarks, others, book.source)


def _no_header(game: str, *, totals: bool) -> Phrase:
    needed = [called(column) for column in (PLAYER, *find_scorer(game).columns) if is_needed(column)]
    cause = _("No header was found. A score sheet needs the columns {columns}.", columns=needed)
    if totals:
        advice = _("A sheet of totals needs only “player” and “points”.")
    else:
        advice = _("A sheet of totals has nothing to score, and is for `bedside import`.")
    return _("{cause} {advice}", cause=cause, advice=advice)


def _ask_about_letters(book: Book, tables: Sequence[Table], asker: Asker) -> None:
    """A code page needs no question if all that it spells is headers, yeses and noes that were understood."""
    encoding = book.source.code_page or asker.answers.get("encoding")
    if not (encoding and book.source.text):
        return
    known = {
        table.header(place) for table in tables for places in table.layout.places.values() for place in places
    }
    cells = dict.fromkeys(
        cell.strip() for row in tables[0].layout.grid.rows for cell in row if not cell.isascii()
    )
    unread = [cell for cell in cells if cell not in known and plain(cell) not in YES | NO]
    ask_encoding(" ".join(unread).encode(encoding, "replace"), asker)
