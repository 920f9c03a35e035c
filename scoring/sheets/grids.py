"""The cells of a file as text, and the limits on them."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from assets.files import MEGABYTE
from assets.text import Text
from assets.words import Phrase, _

LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 5 * MEGABYTE
MOST_TABS = 20
MOST_COLUMNS = 100
MOST_ROWS = 100_000
# Every count of a play is stored as a move, so a table of counts is kept shorter.
MOST_ROWS_OF_COUNTS = 500


class Grid(NamedTuple):
    rows: list[list[str]]
    # A workbook's tab has a name; a text file has a separator.
    tab: str = ""
    separator: str = ""
    # Both are counted from 0.
    hidden_rows: Set[int] = frozenset()
    hidden_columns: Set[int] = frozenset()
    # Whether there is more than was read.
    is_too_long: bool = False
    is_too_wide: bool = False

    def excess(self, most_rows: int) -> Phrase | None:
        """Name the limit that the grid goes past, if there is one."""
        if self.is_too_long or any("".join(row).strip() for row in self.rows[most_rows:]):
            return _("The sheet has more than {n} rows, which is the limit. Split it.", n=most_rows)
        if self.is_too_wide:
            return _("The sheet has more than {n} columns, which is the limit. Split it.", n=MOST_COLUMNS)
        return None


class Unsaved(str):
    """A workbook's formula that was never worked out."""


class Book(NamedTuple):
    # One for each tab of a workbook, or for each separator that a text file may be using.
    grids: list[Grid]
    hidden_tabs: Sequence[Grid] = ()
    source: Text = Text("")
