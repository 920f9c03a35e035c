"""Finding a score sheet's header, across the top or down the side, in any of our languages."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from assets.words import LANGUAGES, _
from scoring.grids import Grid
from scoring.scorer import Column, Scorer

PLAYER = Column(
    "player",
    _("Player"),
    0,
    aliases=("players", "name", "player name", "Όνομα", "Név", "team", "Ομάδα", "Csapat"),
)
LONGEST_HEADER = 80


class Layout(NamedTuple):
    """A table read as lines, one to a player: the grid's rows or, if `turned`, its columns."""

    scorer: Scorer
    grid: Grid
    turned: bool
    lines: Sequence[Sequence[str]]
    header: int
    # Where each column's header stands in its line. More than one place is a fault.
    places: dict[str, list[int]]

    @property
    def missing(self) -> list[Column]:
        return [column for column in self.scorer.columns if column.key not in self.places]

    @property
    def is_complete(self) -> bool:
        return all(column.optional for column in self.missing)

    @property
    def strangers(self) -> list[str]:
        """The headers that mean nothing to us."""
        known = {place for places in self.places.values() for place in places}
        return [cell for at, cell in enumerate(self.lines[self.header]) if at not in known and plain(cell)]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the letters and digits, with no case, accents or bracketed remark."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_HEADER]).casefold().partition("(")[0]
    return "".join(filter(str.isalnum, letters))


def find_layouts(scorers: Sequence[Scorer], grids: Sequence[Grid]) -> list[Layout]:
    """The likeliest header of each grid that has one, the best first."""
    found = _search(scorers, grids, ["en"])
    # Translations may have to be compiled first, so a plain English sheet does without.
    best = found[0] if found else None
    if best and best.is_complete and PLAYER.key in best.places and not (best.missing and best.strangers):
        return found
    return _search(scorers, grids, list(LANGUAGES))


def _search(scorers: Sequence[Scorer], grids: Sequence[Grid], languages: Sequence[str]) -> list[Layout]:
    def merit(layout: Layout) -> tuple[bool, int]:
        return layout.is_complete, len(layout.places)

    headers = [(scorer, _headers(scorer, languages)) for scorer in scorers]
    best = [max(_candidates(grid, headers), key=merit, default=None) for grid in grids]
    return sorted(filter(None, best), key=merit, reverse=True)


def _headers(scorer: Scorer, languages: Sequence[str]) -> dict[str, str]:
    return {
        plain(header): column.key
        for column in (PLAYER, *scorer.columns)
        for header in (column.key, *column.aliases, *map(column.label.say, languages))
    }


def _candidates(grid: Grid, headers: Sequence[tuple[Scorer, dict[str, str]]]) -> Iterator[Layout]:
    columns = list(zip_longest(*grid.rows, fillvalue=""))
    for turned, lines in ((False, grid.rows), (True, columns)):
        for index, line in enumerate(lines):
            words = [(at, plain(cell)) for at, cell in enumerate(line) if cell]
            for scorer, keys in headers:
                places: dict[str, list[int]] = {}
                for at, word in words:
                    if word in keys:
                        places.setdefault(keys[word], []).append(at)
                if len(places) > 1:
                    yield Layout(scorer, grid, turned, lines, index, places)
