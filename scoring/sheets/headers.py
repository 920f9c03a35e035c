"""Finding a score sheet's header, across the top or down the side, in any of our languages."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from assets.words import LANGUAGES, _
from scoring.scorer import Column, Scorer
from scoring.sheets.grids import Grid

PLAYER = Column(
    "player",
    _("Player"),
    0,
    aliases=(
        *("players", "name", "names", "player name", "player's name", "who", "team", "team name"),
        *("Όνομα", "Παίκτες", "Ποιος", "Ομάδα", "Név", "Játékosok", "Csapat"),
    ),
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
        return not any(map(is_needed, self.missing))

    @property
    def strangers(self) -> list[str]:
        """The headers that mean nothing to us."""
        known = {place for places in self.places.values() for place in places}
        return [cell for at, cell in enumerate(self.lines[self.header]) if at not in known and plain(cell)]


def is_needed(column: Column) -> bool:
    return not (column.optional or column.ties_only)


def header_of(column: Column, lang: str) -> str:
    """As an empty sheet has it."""
    return column.key if lang == "en" else column.label.say(lang)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the letters and digits, with no case, accents or bracketed remark."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_HEADER]).casefold().partition("(")[0]
    return "".join(filter(str.isalnum, letters))


Headers = Sequence[tuple[Scorer, dict[str, str]]]


def find_layouts(scorers: Sequence[Scorer], grids: Sequence[Grid]) -> list[Layout]:
    """The likeliest header of each grid that has one, the best first."""
    best = [max(found, key=merit) for found in find_headers(scorers, grids) if found]
    return sorted(best, key=merit, reverse=True)


def merit(layout: Layout) -> tuple[bool, int]:
    return layout.is_complete, len(layout.places)


def find_headers(scorers: Sequence[Scorer], grids: Sequence[Grid]) -> list[list[Layout]]:
    """For each grid, whatever may be a header. Tables that stand side by side get lines of their own."""
    found = _search(scorers, grids, ["en"])
    # Translations may have to be compiled first, so a plain English sheet does without.
    if any(map(_is_plain_english, found)):
        return found
    return _search(scorers, grids, list(LANGUAGES))


def _is_plain_english(found: Sequence[Layout]) -> bool:
    if len(found) != 1 or found[0].grid.tab:
        return False
    (only,) = found
    wordy = [line for line in only.lines if sum(cell[:1].isalpha() for cell in line) > len(line) / 2 > 1]
    return (
        only.is_complete
        and PLAYER.key in only.places
        and not (only.missing and only.strangers)
        and len(wordy) < 2
    )


def _search(scorers: Sequence[Scorer], grids: Sequence[Grid], languages: Sequence[str]) -> list[list[Layout]]:
    headers = [(scorer, _headers(scorer, languages)) for scorer in scorers]
    return [list(_candidates(grid, headers)) for grid in grids]


def _headers(scorer: Scorer, languages: Sequence[str]) -> dict[str, str]:
    return {
        plain(header): column.key
        for column in (PLAYER, *scorer.columns)
        for header in (column.key, *column.aliases, *map(column.label.say, languages))
    }


def _candidates(grid: Grid, headers: Headers) -> Iterator[Layout]:
    known = {word for _scorer, keys in headers for word in keys}
    columns = list(zip_longest(*grid.rows, fillvalue=""))
    for turned, lines in ((False, grid.rows), (True, columns)):
        for index, line in enumerate(lines):
            words = [(at, word) for at, cell in enumerate(line) if cell and (word := plain(cell)) in known]
            if len(words) > 1:
                blank = Layout(headers[0][0], grid, turned, lines, index, {})
                yield from (found for found in _side_by_side(blank, words, headers) if len(found.places) > 1)


def _fitted(blank: Layout, words: Sequence[tuple[int, str]], headers: Headers) -> Layout:
    """As the header of the game that the words suit best."""
    layouts = []
    for scorer, keys in headers:
        places: dict[str, list[int]] = {}
        for at, word in words:
            if word in keys:
                places.setdefault(keys[word], []).append(at)
        layouts.append(blank._replace(scorer=scorer, places=places))
    return max(layouts, key=merit)


def _side_by_side(blank: Layout, words: Sequence[tuple[int, str]], headers: Headers) -> Iterator[Layout]:
    """A second table starts at the first word that a whole header has already, or has no use for."""
    line, first, start = blank.lines[blank.header], 0, 0
    longest = max(len(scorer.columns) for scorer, _keys in headers) + 1
    for at in range(1, len(words)):
        if at - first > longest:
            break
        left = _fitted(blank, words[first:at], headers)
        if not left.is_complete:
            continue
        is_one_table = merit(_fitted(blank, words[first : at + 1], headers)) > merit(left)
        if is_one_table or len(_fitted(blank, words[at : at + longest], headers).places) < 3:
            continue
        between = range(words[at - 1][0] + 1, words[at][0])
        stop = next((place for place in between if not line[place].strip()), between.start)
        yield _alone(left, start, stop)
        first, start = at, stop
    last = _fitted(blank, words[first:], headers)
    yield _alone(last, start, None) if start else last


def _alone(layout: Layout, start: int, stop: int | None) -> Layout:
    return layout._replace(lines=[[*[""] * start, *line[start:stop]] for line in layout.lines])
