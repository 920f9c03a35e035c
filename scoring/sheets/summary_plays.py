"""Leaving out what looks like a play, but is each player's totals over the others."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from assets.names import name_key
from assets.words import _
from scoring.sheets.arithmetic import EXACT_FITS, Rows, is_rounded_mean
from scoring.sheets.blocks import Block
from scoring.sheets.labels import TOTAL_WORDS, words_of
from scoring.sheets.summary_rows import NAMES

PERIODS = {"season", "year", "league", "σεζον", "szezon"}


def without_summary_plays(blocks: Sequence[Block]) -> list[Block]:
    """A label and the arithmetic together leave a block out. Either of them alone is a question."""
    suspects = [block for block in blocks if not _is_dated_or_numbered(block)]
    if not suspects:
        return list(blocks)
    labelled = set(filter(_is_labelled, suspects))
    seasons = defaultdict[str, Rows](Rows)
    for block in blocks:
        for seat in () if block in labelled else block.seats:
            seasons[name_key(seat.name)].add(seat.numbers)
    left_out = {block for block in suspects if _is_summary(block, seasons, is_labelled=block in labelled)}
    for block in suspects:
        if block in left_out:
            block.table.remark(block.lines, _("these sum up each player's other plays, and are left out."))
    return [block for block in blocks if block not in left_out]


def _is_dated_or_numbered(block: Block) -> bool:
    if block.seats[0].is_exported:
        return True
    cells = [cell for seat in block.seats for kind, cell in seat.own.items() if kind != "place"]
    return any(map(str.isdigit, "".join(cells))) and not _says_so(" ".join(cells))


def _says_so(key: str) -> bool:
    return any(word in TOTAL_WORDS or word in NAMES or word in PERIODS for word in words_of(key))


def _is_labelled(block: Block) -> bool:
    table, first = block.table, block.seats[0]
    # In a table with a row for each play, a row with neither a date nor a winner is marked enough.
    if first.is_folded and "date" in table.places and "winner" in table.places:
        return not table.of_kind(first.line, "winner")
    titles = (first.caption.text, *table.titles[-1:], table.layout.grid.tab)
    keys = [cell for kind, cell in first.own.items() if kind != "place"]
    return any(map(_says_so, keys)) or any(TOTAL_WORDS.intersection(words_of(title)) for title in titles)


def _is_summary(block: Block, seasons: Mapping[str, Rows], *, is_labelled: bool) -> bool:
    pairs = [(seat.numbers, seasons.get(name_key(seat.name))) for seat in block.seats if seat.numbers]
    known = [(numbers, season) for numbers, season in pairs if season]
    if not known:
        return False
    if is_labelled:
        fits = (*EXACT_FITS, is_rounded_mean)
        if all(season.fit(numbers, fits) for numbers, season in known) and len(known) > 1:
            return True
    # The block is part of its players' seasons, so as their sum it is half of each.
    elif not (
        len(known) > 1
        and any(season.count > 2 and any(numbers.values()) for numbers, season in known)
        and all(season.fit(numbers, [lambda n, spread: 2 * n == spread.total]) for numbers, season in known)
    ):
        return False
    question = _("is this a play, or each player's totals?")
    answer = block.table.ask(
        block.lines, question, {"play": _("A play"), "totals": _("Totals: leave them out")}
    )
    block.is_in_doubt |= answer is None
    return answer == "totals"
