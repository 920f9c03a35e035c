"""Telling a row that sums up the players from a player, by its label and its arithmetic."""

import re
from collections.abc import Callable, Sequence
from enum import Enum
from math import isfinite

from scoring.sheets.cells import as_number
from scoring.sheets.extras import words
from scoring.sheets.headers import plain
from scoring.sheets.table import Table

Numbers = Sequence[float]
Fit = Callable[[float, Numbers], bool]


class Kind(Enum):
    PLAYER = "a player"
    ODD_PLAYER = "a player whose counts are just what a summary's would be"
    LIKELY_SUMMARY = "a summary by its label alone, or by its arithmetic alone"
    SUMMARY = "a summary by both"


def _is_sum(value: float, parts: Numbers) -> bool:
    return value == sum(parts)


def _is_mean(value: float, parts: Numbers) -> bool:
    """Rounded to a decimal place or more, if it isn't whole."""
    return abs(value - sum(parts) / len(parts)) <= (0 if value.is_integer() else 0.051)


def _is_rounded_mean(value: float, parts: Numbers) -> bool:
    return abs(value - sum(parts) / len(parts)) <= 0.5


def _is_highest(value: float, parts: Numbers) -> bool:
    return value == max(parts)


def _is_lowest(value: float, parts: Numbers) -> bool:
    return value == min(parts)


def _is_one_of(value: float, parts: Numbers) -> bool:
    return value in parts


# Nobody is called these.
LABELS = words(
    "total totals subtotal subtotals sums average averages avg median maximum minimum highest lowest overall "
    "summary difference diff stdev winner combined altogether "
    "σύνολο σύνολα υποσύνολο άθροισμα μέσος μ.ο. μέγιστο ελάχιστο καλύτερο καλύτερος διαφορά νικητής "
    "összesen összeg összes végösszeg részösszeg mindösszesen átlag legjobb legtöbb legkevesebb "
    "különbség győztes "
    "gesamt summe durchschnitt mittelwert totale totaal moyenne promedio celkem součet průměr razem średnia"
)
# Somebody may be called these, so the arithmetic must agree.
NAMES: dict[str, Fit] = {
    **dict.fromkeys(words("sum all both together σ suma soma"), _is_sum),
    **dict.fromkeys(words("mean media ø"), _is_rounded_mean),
    **dict.fromkeys(words("max high most"), _is_highest),
    **dict.fromkeys(words("min low least"), _is_lowest),
    **dict.fromkeys(words("best worst top record"), _is_one_of),
}
FITS = (_is_sum, _is_mean, _is_highest, _is_lowest)
# Fewer columns than these agree by chance too often.
SUSPICIOUS, CONVINCING = 3, 4


def kind_of(table: Table, line: int, label: str, groups: Sequence[Sequence[int]], *, is_apart: bool) -> Kind:
    """`groups` are the sets of players above the line that it might sum up."""
    said = [plain(word) for word in re.findall(r"[^\s\-_/():]+", label[:80])]
    comparisons = [found for group in groups if len(group) > 1 and (found := _compared(table, line, group))]

    def fitting(*fits: Fit) -> list[list[tuple[float, Numbers]]]:
        return [found for found in comparisons if any(all(fit(*pair) for pair in found) for fit in fits)]

    if LABELS.intersection(said):
        if fitting(*FITS, _is_rounded_mean, _is_one_of) or not table.has_counts(line):
            return Kind.SUMMARY
        # A team may well be called Total Recall.
        if len(said) == 1 or not table.scorer.has_teams:
            return Kind.LIKELY_SUMMARY
    stands_out = is_apart or not label or _lacks_an_answer(table, line, groups[0])
    for found in fitting(*(NAMES[word] for word in said if word in NAMES)):
        return (
            Kind.ODD_PLAYER
            if _is_copy(found) and not stands_out and "best" not in said
            else Kind.LIKELY_SUMMARY
        )
    if any(not value.is_integer() for found in fitting(_is_mean) for value, _parts in found):
        return Kind.LIKELY_SUMMARY
    if any(sum(value > max(parts) for value, parts in found) >= CONVINCING for found in fitting(_is_sum)):
        return Kind.LIKELY_SUMMARY
    for found in fitting(*FITS):
        if sum({value} != set(parts) for value, parts in found) >= SUSPICIOUS and not _is_copy(found):
            return Kind.LIKELY_SUMMARY if stands_out else Kind.ODD_PLAYER
    return Kind.PLAYER


def _compared(table: Table, line: int, group: Sequence[int]) -> list[tuple[float, Numbers]]:
    """Each of the line's numbers, with those that the group has in that column."""
    return [
        (value, [as_number(table.cell(other, place)) or 0 for other in group])
        for column in table.scorer.columns
        if not column.flag
        and (value := as_number(table.cell(line, place := table.counts.get(column.key)))) is not None
        and isfinite(value)
    ]


def _is_copy(compared: Sequence[tuple[float, Numbers]]) -> bool:
    """Players do tie."""
    return any(all(value == parts[at] for value, parts in compared) for at in range(len(compared[0][1])))


def _lacks_an_answer(table: Table, line: int, group: Sequence[int]) -> bool:
    """Nobody adds up a column of yes and no."""
    return bool(group) and any(
        not table.cell(line, place) and all(table.cell(other, place) for other in group)
        for place in table.counts.values()
    )
