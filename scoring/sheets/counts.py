"""Reading and checking the counts of one play."""

from collections.abc import Sequence
from contextlib import suppress

from assets.errors import Problem
from assets.names import name_key
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.faults import faults, questions
from scoring.scorer import Fault, Scorer, Tally
from scoring.sheets.blocks import Block
from scoring.sheets.cells import as_number, is_blank, read_count, read_name
from scoring.sheets.headers import called
from scoring.sheets.play import SheetPlayer
from scoring.sheets.seats import Seat
from scoring.sheets.splitting import advice
from scoring.sheets.table import Table
from scoring.standings import standings


def read_counts(block: Block, scorer: Scorer) -> list[SheetPlayer]:
    """While the play is in doubt, a fault may be in a row that is no player's, so none is raised."""
    table, tallies = block.table, []
    for seat in block.seats:
        with suppress(*(() if block.is_settled else (Problem,))):
            tallies.append(Tally(quoted(seat.name), {}))
            tallies[-1] = _tally(table, scorer, seat)
    if block.is_settled:
        _check(table, scorer, block.lines, tallies)
        _compare(table, scorer, block.seats, tallies)
    return [
        SheetPlayer(name, counts, is_hidden=table.is_hidden(seat.line))
        for seat, (name, counts) in zip(block.seats, tallies, strict=True)
    ]


def _tally(table: Table, scorer: Scorer, seat: Seat) -> Tally:
    with table.reading(seat.line, table.places["player"][0]):
        name = read_name(seat.name)
    counts, places = {}, table.counts
    for column in scorer.columns:
        if column.key in places:
            with table.reading(seat.line, places[column.key], name) as cell:
                if not (column.ties_only and is_blank(cell)):
                    counts[column.key] = read_count(column, cell)
    return scorer.filled(Tally(name, counts))


def _check(table: Table, scorer: Scorer, lines: Sequence[int], tallies: Sequence[Tally]) -> None:
    if not scorer.fewest_players <= len(lines) <= scorer.most_players:
        count = _(
            "The game is for {fewest} to {most} players, not {n}.",
            fewest=scorer.fewest_players,
            most=scorer.most_players,
            n=len(lines),
        )
        if len(lines) > scorer.most_players:
            raise Problem(table.at_lines(lines, _("{cause} {advice}", cause=count, advice=advice())))
        table.warn(lines, count)
    for fault in faults(scorer, tallies):
        if not fault.warning:
            raise Problem(_placed(table, lines, fault))
        table.findings.warnings.append(_placed(table, lines, fault))
    for question in questions(scorer, tallies):
        column = scorer.column(question.column or "")
        if column and column.key not in table.counts:
            add = _("Add a column called {column}.", column=called(column))
            raise Problem(table.at_lines(lines, _("{cause} {advice}", cause=question.message, advice=add)))
        raise Problem(_placed(table, lines, question))
    keys = [name_key(tally.name) for tally in tallies]
    for seat, key in enumerate(keys):
        if keys[:seat].count(key) == 1:
            cause = _(
                "two players are called {name}. Give each a name of their own.", name=tallies[seat].name
            )
            table.warn([lines[seat]], cause)


def _placed(table: Table, lines: Sequence[int], fault: Fault) -> Phrase:
    if fault.seat is None:
        return table.at_lines(lines, fault.message)
    if fault.column in table.counts:
        return table.at_cell(lines[fault.seat], table.counts[fault.column], fault.message)
    return table.at_lines([lines[fault.seat]], fault.message)


def _compare(table: Table, scorer: Scorer, seats: Sequence[Seat], tallies: Sequence[Tally]) -> None:
    """A sheet's own total or winner that isn't ours is a slip, or a column that means something else."""
    place = table.place("points")
    for player in standings(scorer, tallies):
        seat = seats[player.seat]
        if place is not None and as_number(theirs := table.cell(seat.line, place)) not in (
            None,
            player.points,
        ):
            cause = _(
                "{name}: the sheet says {theirs}, but the counts give {ours}, which is used.",
                name=player.name,
                theirs=quoted(theirs),
                ours=player.points,
            )
            table.findings.warnings.append(table.at_cell(seat.line, place, cause))
        if seat.is_marked_winner and player.rank > 1:
            cause = _("{name} is marked as the winner, but the counts say otherwise.", name=player.name)
            table.warn([seat.line], cause)
