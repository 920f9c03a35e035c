"""Reading one table of a score sheet into plays."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.names import name_key
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.faults import faults, questions
from scoring.scorer import Fault, Scorer, Tally
from scoring.sheets.cells import as_number, is_blank, read_count, read_name
from scoring.sheets.extras import Extras, find_extras
from scoring.sheets.grouping import FULL_DATE, Seat, group
from scoring.sheets.table import Said, Table, called
from scoring.standings import standings


class SheetPlay(NamedTuple):
    scorer: Scorer
    tallies: list[Tally]
    date: datetime.date | None = None
    place: str = ""
    note: str = ""
    # What the sheet calls it: its cell in the `play` column, its caption or its tab.
    label: str = ""

    def heading(self, number: int) -> Phrase:
        """As the play with that number among a sheet's."""
        label = "" if as_number(self.label) == number else quoted(self.label)
        facts = [_("Play {n}", n=number), self.scorer.title, label, self.date, quoted(self.place)]
        known = {f"fact{at}": fact for at, fact in enumerate(facts) if fact}
        return Phrase(" · ".join(f"{{{name}}}" for name in known), known)


def plays_of(table: Table, said: Said) -> Iterator[SheetPlay]:
    extras = find_extras(table, said)
    titles = [text for line in table.above for text in table.texts(line) if not text.startswith("sep=")]
    if titles:
        said.remarks.append(table.in_tab(_("“{text}” is taken for a title.", text=quoted(" ".join(titles)))))
    for seats in group(table, extras, said):
        tallies = [_tally(table, extras, seat.line) for seat in seats]
        _check(table, [seat.line for seat in seats], tallies, said)
        said.warnings.extend(_other_points(table, extras, seats, tallies))
        first = seats[0]
        caption = "" if first.caption is None else " ".join(table.texts(first.caption))
        notes = [table.cell(seat.line, place) for seat in seats for place in extras.places.get("note", ())]
        yield SheetPlay(
            table.scorer,
            tallies,
            _date(table, extras, first, [caption, *titles, table.layout.grid.tab], said),
            _tidy(_key(extras, first, "place")),
            "; ".join(dict.fromkeys(filter(None, map(_tidy, notes)))),
            _tidy(_key(extras, first, "play") or caption or table.tab),
        )


def _key(extras: Extras, seat: Seat, kind: str) -> str:
    return " ".join(seat.keys[place] for place in extras.places.get(kind, ()))


def _tidy(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _tally(table: Table, extras: Extras, line: int) -> Tally:
    layout = table.layout
    cells, separator = layout.lines[line], layout.grid.separator
    if separator == "," and any(cell.strip() for cell in cells[len(layout.lines[layout.header]) :]):
        cause = _("there are more cells than headers. Put a name or number that has a comma in quotes.")
        raise Problem(table.at_line(line, cause))
    if separator and any(cell.partition("\n")[2].count(separator) >= len(table.counts) for cell in cells):
        raise Problem(
            table.at_line(line, _("a quotation mark isn't closed, and swallows the rows after it."))
        )
    with table.reading(line, extras.names) as cell:
        name = read_name(cell)
    for place in extras.places.get("play", ()):
        with table.reading(line, place, name):
            pass
    counts = {}
    for column in table.scorer.columns:
        if column.key in table.counts:
            with table.reading(line, table.counts[column.key], name) as cell:
                if not (column.ties_only and is_blank(cell)):
                    counts[column.key] = read_count(column, cell)
    return table.scorer.filled(Tally(name, counts))


def _check(table: Table, lines: Sequence[int], tallies: Sequence[Tally], said: Said) -> None:
    scorer = table.scorer
    if not scorer.fewest_players <= len(lines) <= scorer.most_players:
        count = _(
            "The game is for {fewest} to {most} players, not {n}.",
            fewest=scorer.fewest_players,
            most=scorer.most_players,
            n=len(lines),
        )
        if len(lines) > scorer.most_players:
            advice = _("To tell plays apart, number them in a column called “play”.")
            raise Problem(table.at_lines(lines, _("{cause} {advice}", cause=count, advice=advice)))
        said.warnings.append(table.at_lines(lines, count))
    for fault in faults(scorer, tallies):
        if not fault.warning:
            raise Problem(_placed(table, lines, fault))
        said.warnings.append(_placed(table, lines, fault))
    for question in questions(scorer, tallies):
        column = scorer.column(question.column or "")
        if column and column.key not in table.counts:
            advice = _("Add a column called {column}.", column=called(column))
            raise Problem(table.at_lines(lines, _("{cause} {advice}", cause=question.message, advice=advice)))
        raise Problem(_placed(table, lines, question))
    keys = [name_key(tally.name) for tally in tallies]
    for seat, key in enumerate(keys):
        if keys[:seat].count(key) == 1:
            cause = _(
                "two players are called {name}. Give each a name of their own.", name=tallies[seat].name
            )
            said.warnings.append(table.at_line(lines[seat], cause))


def _placed(table: Table, lines: Sequence[int], fault: Fault) -> Phrase:
    if fault.seat is None:
        return table.at_lines(lines, fault.message)
    if fault.column in table.counts:
        return table.at_cell(lines[fault.seat], table.counts[fault.column], fault.message)
    return table.at_line(lines[fault.seat], fault.message)


def _other_points(
    table: Table, extras: Extras, seats: Sequence[Seat], tallies: Sequence[Tally]
) -> Iterator[Phrase]:
    """A sheet's own total that isn't ours is a slip in adding up, or a column that means something else."""
    if (place := extras.place("points")) is None:
        return
    for player in standings(table.scorer, tallies):
        line = seats[player.seat].line
        if as_number(theirs := table.cell(line, place)) not in (None, player.points):
            cause = _(
                "{name}: the sheet says {theirs}, but the counts give {ours}, which is used.",
                name=player.name,
                theirs=quoted(theirs),
                ours=player.points,
            )
            yield table.at_cell(line, place, cause)


def _date(
    table: Table, extras: Extras, seat: Seat, titles: Sequence[str], said: Said
) -> datetime.date | None:
    """A date that can't be read costs the play its date, not its score."""
    place = extras.place("date")
    text = "" if place is None else seat.keys[place]
    in_titles = [found[0] for title in titles if (found := FULL_DATE.search(title[:200]))]
    if is_blank(text) and not in_titles:
        return None
    from scoring.sheets.dates import read_date

    try:
        if is_blank(text):
            return read_date(in_titles[0])
        return read_date(text, [table.cell(line, place) for line in table.body])
    except Problem as problem:
        cause = _("{cause} The play is left without a date.", cause=problem.phrase)
        said.warnings.append(table.at_line(seat.line, cause))
        return None
