"""Finding the headers in a grid, of counts or of totals, across the top or down the side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from assets.words import LANGUAGES
from scoring.scorer import Column, Scorer
from scoring.scorers import all_scorers
from scoring.sheets.grids import MOST_ROWS_OF_COUNTS, Grid
from scoring.sheets.headers import KIND_OF, count_keys, is_needed, plain

# A header of totals has one of these pairs.
TOTALS = (
    *(("player", result) for result in ("points", "winner", "rank")),
    *(("nth player", result) for result in ("nth points", "winner")),
    ("date", "winner"),
)
LONGEST_SPAN = 30
# Each known word of a line, with its place.
Words = Sequence[tuple[int, str]]


class Layout(NamedTuple):
    """A table read as lines: the grid's rows or, if `turned`, its columns."""

    # A table of totals has none.
    scorer: Scorer | None
    grid: Grid
    turned: bool
    lines: Sequence[Sequence[str]]
    header: int
    # Where each count's header, and each of `KINDS`, stands in its line.
    places: dict[str, list[int]]

    @property
    def counts(self) -> list[Column]:
        return [column for column in self.scorer.columns if column.key in self.places] if self.scorer else []

    @property
    def missing(self) -> list[Column]:
        return [one for one in self.scorer.columns if one.key not in self.places] if self.scorer else []

    def has(self, *kinds: str) -> bool:
        return all(kind in self.places for kind in kinds)

    @property
    def is_complete(self) -> bool:
        if self.scorer:
            return not any(map(is_needed, self.missing))
        return any(self.has(*pair) for pair in TOTALS)

    @property
    def is_export(self) -> bool:
        """Whether it is the header of Bedside's own `plays.csv`, perhaps with some columns deleted."""
        is_ours = self.has("id", "rank") or self.has("seat", "points")
        return is_ours and self.has("game", "player") and not self.scorer

    @property
    def size(self) -> int:
        return len(self.counts) + self.has("player") if self.scorer else len(self.places)

    @property
    def merit(self) -> tuple[bool, bool, int]:
        # The first column of any table may have "Player" at its top, and "Total" at its foot.
        return self.is_complete and bool(self.scorer), self.is_complete and not self.turned, self.size


def find_headers(grids: Sequence[Grid]) -> list[list[Layout]]:
    """List whatever may be a header in each grid. Tables that stand side by side get lines of their own."""
    found = [list(_candidates(grid, ("en",))) for grid in grids]
    # Translations may have to be compiled first, which takes a second. A plain English sheet does without.
    if any(map(_is_plain_english, found)):
        return found
    return [list(_candidates(grid, tuple(LANGUAGES))) for grid in grids]


def _is_plain_english(found: Sequence[Layout]) -> bool:
    if len(found) != 1 or found[0].grid.tab or not found[0].is_complete:
        return False
    (only,) = found
    wordy = sum(sum(cell[:1].isalpha() for cell in line) > len(line) / 2 > 1 for line in only.lines)
    return only.is_export or (wordy < 2 and len(only.places) == len(only.lines[only.header]))


def _candidates(grid: Grid, languages: Sequence[str]) -> Iterator[Layout]:
    known = set(KIND_OF).union(*(count_keys(scorer.game, languages) for scorer in all_scorers()))
    word_of = {cell: word for cell in set(chain.from_iterable(grid.rows)) if (word := plain(cell)) in known}
    top = grid.rows[:MOST_ROWS_OF_COUNTS]
    down = Counter(at for row in top for at, cell in enumerate(row) if cell in word_of)
    columns = list(zip_longest(*top, fillvalue="")) if max(down.values(), default=0) > 1 else []
    for turned, lines in ((False, grid.rows), (True, columns)):
        # A long sheet may repeat its header for every play.
        seen: dict[tuple[str, ...], list[Layout]] = {}
        for index, line in enumerate(map(tuple, lines)):
            words = [(at, word_of[cell]) for at, cell in enumerate(line) if cell in word_of]
            if len(words) > 1 and line not in seen:
                blank = Layout(None, grid, turned, lines, index, {})
                seen[line] = list(filter(_is_header, _side_by_side(blank, words, languages)))
            yield from (layout._replace(header=index) for layout in seen.get(line, ()))


def _is_header(layout: Layout) -> bool:
    if layout.scorer:
        return layout.size > 1
    line = layout.lines[layout.header]
    if layout.turned:
        # With names between them, "Player" and "Total" are the ends of an ordinary table.
        start = min(min(layout.places.values()))
        return layout.has("player", "points") and sum(map(bool, line[start:])) == layout.size
    # A play's own row may have "Team" and "Win", but it has a number or a date too.
    return not any(cell.strip()[:1].isdigit() for cell in line)


def _fitted(blank: Layout, words: Words, languages: Sequence[str]) -> Layout:
    """Read the words as the header of the game that they suit best, or as one of totals."""

    def as_header(scorer: Scorer | None) -> Layout:
        keys = count_keys(scorer.game, languages) if scorer else {}
        places: dict[str, list[int]] = {}
        for at, word in words:
            if key := keys.get(word) or KIND_OF.get(word):
                places.setdefault(key, []).append(at)
        return blank._replace(scorer=scorer, places=places)

    counted, totals = max(map(as_header, all_scorers()), key=lambda layout: layout.merit), as_header(None)
    # An export's points by source have the headers of counts.
    if totals.is_export and (totals.has("id", "seat", "rank") or not counted.is_complete):
        return totals
    return totals if totals.is_complete and len(counted.counts) < 2 else counted


def _side_by_side(blank: Layout, words: Words, languages: Sequence[str]) -> Iterator[Layout]:
    """Cut a line where a whole header is followed by another."""
    line, first, start = blank.lines[blank.header], 0, 0
    for at in range(1, len(words) - 1):
        if at - first > LONGEST_SPAN:
            break
        left = _fitted(blank, words[first:at], languages)
        if not left.is_complete:
            continue
        between = range(words[at - 1][0] + 1, words[at][0])
        gap = next((place for place in between if not line[place].strip()), None)
        right = _fitted(blank, words[at : at + LONGEST_SPAN], languages)
        if left.scorer and right.scorer:
            longer = _fitted(blank, words[first : at + 1], languages)
            # A date or a note beside the counts is theirs, unless an empty column parts them.
            is_theirs = gap is None and words[at][1] in KIND_OF and len(longer.places) > len(left.places)
            is_cut = right.size > 2 and longer.size == left.size and not is_theirs
        else:
            is_cut = gap is not None and left.has("player") and right.has("player") and right.is_complete
        if is_cut:
            stop = between.start if gap is None else gap
            yield _alone(left, start, stop)
            first, start = at, stop
    last = _fitted(blank, words[first:], languages)
    yield _alone(last, start, None) if start else last


def _alone(layout: Layout, start: int, stop: int | None) -> Layout:
    return layout._replace(lines=_Band(layout.lines, start, stop))


class _Band(Sequence[Sequence[str]]):
    """The lines with only some of their places filled. A grid may have many, so none is a copy."""

    def __init__(self, lines: Sequence[Sequence[str]], start: int, stop: int | None) -> None:
        self._lines, self._start, self._stop = lines, start, stop

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, index: int) -> Sequence[str]:  # type: ignore[override]
        return [*[""] * self._start, *self._lines[index][self._start : self._stop]]
