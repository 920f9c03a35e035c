"""Leaving out the rows that sum up the players above them, and asking where one could be a player."""

from collections.abc import Sequence, Set
from enum import Enum

from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from scoring.sheets import arithmetic
from scoring.sheets.arithmetic import EXACT_FITS, Fit, Rows
from scoring.sheets.blocks import Block
from scoring.sheets.headers import words
from scoring.sheets.labels import TOTAL_WORDS, is_total, words_of
from scoring.sheets.seats import Seat, tell_of_summary
from scoring.sheets.table import Table
from scoring.sheets.winners import names_in, says_outcome

# Somebody may be called these.
NAMES: dict[str, Fit] = {
    **dict.fromkeys(words("sum all both together σ suma soma"), arithmetic.is_sum),
    **dict.fromkeys(words("mean media ø"), arithmetic.is_rounded_mean),
    **dict.fromkeys(words("max high most"), arithmetic.is_highest),
    **dict.fromkeys(words("min low least"), arithmetic.is_lowest),
    **dict.fromkeys(words("best worst top record"), arithmetic.is_within),
}
# Fewer columns than this agree by chance too often.
TELLING = 3


class Kind(Enum):
    PLAYER = "a player"
    SUMMARY = "a summary"
    EITHER = "either"
    # Its name has played in this play already, so other rows say nothing of it.
    EITHER_AGAIN = "either, with a name that is taken"


def drop_summary_rows(blocks: Sequence[Block]) -> None:
    """Take the summaries out of the blocks. A name is asked about once, and not if it plays elsewhere."""
    typed = [block for block in blocks if not block.seats[0].is_exported]
    kinds = _kinds(typed)
    players = {name_key(seat.name) for seat, kind in kinds.items() if kind is Kind.PLAYER}
    answers: dict[object, str | None] = {}
    for block in typed:
        kept: list[Seat] = []
        after_summary = False
        for seat in block.seats:
            kind, key = kinds.get(seat, Kind.PLAYER), name_key(seat.name)
            if kind is Kind.EITHER_AGAIN or (kind is Kind.EITHER and key not in players):
                if (kind, key) not in answers:
                    answers[kind, key] = _ask(block.table, seat)
                seat.is_in_doubt |= answers[kind, key] is None
                kind = Kind.SUMMARY if answers[kind, key] == "summary" else Kind.PLAYER
            if kind is Kind.SUMMARY:
                tell_of_summary(block.table, [seat.line], _label(block.table, seat))
            else:
                seat.after_summary |= after_summary
                kept.append(seat)
            after_summary = kind is Kind.SUMMARY and not seat.is_folded
        block.seats = kept


def _ask(table: Table, seat: Seat) -> str | None:
    question = _("is “{text}” a player, or a summary of the others?", text=quoted(seat.name))
    return table.ask(
        [seat.line], question, {"player": _("A player"), "summary": _("A summary: leave it out")}
    )


def _kinds(blocks: Sequence[Block]) -> dict[Seat, Kind]:
    labels = [set(words_of(name)) for name in {seat.name for block in blocks for seat in block.seats}]
    names = set[str]().union(*(label for label in labels if not label & TOTAL_WORDS))
    kinds: dict[Seat, Kind] = {}
    wholes: dict[Table, Rows] = {}
    for block in blocks:
        table, run, seated, is_closed = block.table, Rows(), set[str](), False
        whole, seats = wholes.setdefault(table, Rows()), [seat for seat in block.seats if not seat.is_empty]
        for seat, after in zip(seats, [*seats[1:], None], strict=False):
            key = name_key(seat.name)
            above = [rows for rows in ((run,) if seat.own and seat.name else (run, whole)) if rows.count > 1]
            is_full = table.scorer is not None and run.count == table.scorer.most_players
            # Under a total or a full table, and with no player after it, a row would be a play by itself.
            is_followed = after is not None and not after.after_gap and not _has_summary_word(after.name)
            is_alone = (is_closed or seat.after_summary or is_full) and not is_followed
            kind = _kind(table, seat, above, names, is_alone=is_alone)
            # "Winner: Wes" only repeats his row.
            if seat.is_marked_winner and key in seated and (not seat.numbers or run.has(seat.numbers)):
                kind = Kind.SUMMARY
            kinds[seat] = Kind.EITHER_AGAIN if kind is Kind.EITHER and key in seated else kind
            if kind is Kind.PLAYER:
                if key in seated or is_closed or (seat.after_gap and run.count > 1):
                    run, seated = Rows(), set()
                run.add(seat.numbers)
                whole.add(seat.numbers)
                seated.add(key)
            is_closed = kind is Kind.SUMMARY
    return kinds


def _has_summary_word(label: str) -> bool:
    return any(word in NAMES or word in TOTAL_WORDS for word in words_of(label))


def _kind(table: Table, seat: Seat, above: Sequence[Rows], names: Set[str], *, is_alone: bool) -> Kind:
    """Judge a row by two signs: its label, and whether its numbers are what a summary's would be."""
    label, numbers = _label(table, seat), seat.numbers
    if is_total(label, names):
        return Kind.SUMMARY
    if seat.name and _is_placed(table, seat):
        return Kind.PLAYER
    said = words_of(label)
    # A team may well be called Total Recall.
    says_total = bool(TOTAL_WORDS.intersection(said)) and not (table.scorer and table.scorer.has_teams)
    as_named = any(rows.fit(numbers, [NAMES[word] for word in said if word in NAMES]) for rows in above)
    fitting = [rows for rows in above if rows.fit(numbers, EXACT_FITS)]
    # Players do tie, so a copy of another row says nothing.
    adds_up = any(rows.telling(numbers) >= TELLING and not rows.has(numbers) for rows in fitting)
    if not seat.name or (table.scorer and not all(number.is_integer() for number in numbers.values())):
        return Kind.SUMMARY if fitting or _has_summary_word(label) else Kind.PLAYER
    if (says_total and adds_up) or (as_named and is_alone):
        return Kind.SUMMARY
    return Kind.EITHER if says_total or as_named or adds_up else Kind.PLAYER


def _is_placed(table: Table, seat: Seat) -> bool:
    """Nobody ranks a summary, or says whether it won."""
    winner = table.of_kind(seat.line, "winner")
    if seat.is_marked_winner or name_key(seat.name) in names_in(winner):
        return True
    return not seat.is_folded and bool(table.of_kind(seat.line, "rank") or says_outcome(winner))


def _label(table: Table, seat: Seat) -> str:
    return seat.name or next((text for text in table.texts(seat.line) if text[0].isalpha()), "")
