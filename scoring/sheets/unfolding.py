"""Tables of totals that have a whole play in each row, and the players in such a row."""

from collections.abc import Callable
from typing import NamedTuple

from assets.errors import Problem
from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from scoring.sheets.cells import ABSENT, as_number, is_blank
from scoring.sheets.headers import ONE_PLAYER, PLAYER, SEVERAL_PLAYERS, called, plain
from scoring.sheets.labels import is_total
from scoring.sheets.table import Table
from scoring.sheets.winners import names_in, split_list


class Person(NamedTuple):
    name: str
    points: str


Unfold = Callable[[int], list[Person]]


def unfolder(table: Table) -> Unfold | None:
    """Return what lists a line's players, or None if the table has a line for each player."""
    if table.scorer or table.layout.is_export:
        return None
    if "nth player" in table.places:
        return _numbered(table)
    if "player" in table.places:
        return _listed(table) if _has_lists(table) else None
    return _under_names(table)


def _numbered(table: Table) -> Unfold:
    """The columns are "Player 1", "Score 1", "Player 2" and so on."""
    points = {plain(table.header(place))[-1]: place for place in table.places.get("nth points", ())}
    pairs = [(place, points.get(plain(table.header(place))[-1])) for place in table.places["nth player"]]
    return lambda line: [
        Person(table.cell(line, name), table.cell(line, score))
        for name, score in pairs
        if not is_blank(table.cell(line, name)) or as_number(table.cell(line, score))
    ]


def _has_lists(table: Table) -> bool:
    """Whether "Ana, Ben" is two players. It may also be a team, or a surname before a first name."""
    lines = [line for line in table.body if len(table.texts(line)) > 1]
    line = next((line for line in lines if len(split_list(table.of_kind(line, "player"))) > 1), None)
    if line is None:
        return False
    header, has_points = plain(table.header(table.places["player"][0])), any(map(table.has_counts, lines))
    if header in SEVERAL_PLAYERS and not has_points:
        return True
    if has_points and header not in SEVERAL_PLAYERS and as_number(table.of_kind(line, "points")) is not None:
        return False
    question = _("is “{text}” one player, or several?", text=quoted(table.of_kind(line, "player")))
    choices = {"one-player": _("One player or team"), "players": _("Several players")}
    answer = table.ask([line], question, choices)
    return answer == "players" if answer else header not in ONE_PLAYER


def _listed(table: Table) -> Unfold:
    def unfold(line: int) -> list[Person]:
        cell, scores = table.of_kind(line, "player"), table.of_kind(line, "points")
        names = split_list(cell)
        # A line with one cell is a caption or a remark.
        if len(table.texts(line)) < 2:
            return []
        points = split_list(scores) if len(names) > 1 else [scores]
        if len(points) != len(names):
            if not is_blank(scores):
                table.warn([line], _("the points aren't one for each player, and are left out."))
            points = [""] * len(names)
        return list(map(Person, names, points))

    return unfold


def _under_names(table: Table) -> Unfold:
    """Each player has a column of points. The winners' names show that it is so."""
    winners = {name for line in table.body for name in names_in(table.of_kind(line, "winner"))}
    names = {
        place: name
        for place in table.unknown
        if (name := table.header(place))
        and not is_total(name)
        and (
            name_key(name) in winners
            or any(as_number(table.cell(line, place)) is not None for line in table.body)
        )
    }
    if winners.isdisjoint(map(name_key, names.values())):
        cause = _("the header lacks {columns}.", columns=[called(PLAYER)])
        raise Problem(table.at_lines([table.layout.header], cause))

    def unfold(line: int) -> list[Person]:
        won = names_in(table.of_kind(line, "winner"))
        people = [Person(name, table.cell(line, place)) for place, name in names.items()]
        return [
            person
            for person in people
            if not (is_blank(person.points) or plain(person.points) in ABSENT) or name_key(person.name) in won
        ]

    return unfold
