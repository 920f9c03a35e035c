"""Sorting a table's seats by the columns and captions that tell plays apart, and naming their game."""

from collections.abc import Sequence

import msgspec

from assets.names import name_key
from assets.words import _
from scoring.scorers import SCORERS
from scoring.sheets.cells import as_number
from scoring.sheets.dates import in_cell, read_time, year_last
from scoring.sheets.labels import subject_of
from scoring.sheets.play import game_title
from scoring.sheets.seats import KEYS, Seat, find_seats
from scoring.sheets.spellings import GameCalled, settle_spellings
from scoring.sheets.table import Table

OTHER = "other"


class Block(msgspec.Struct, eq=False):
    """Seats that belong together. In the end each block is one play."""

    table: Table
    seats: list[Seat]
    # A key of `SCORERS`, or `OTHER`. It is empty while the question is open.
    game: str = ""
    is_in_doubt: bool = False

    @property
    def lines(self) -> list[int]:
        return [seat.line for seat in self.seats]

    @property
    def is_settled(self) -> bool:
        return bool(self.game) and not self.is_in_doubt and not any(seat.is_in_doubt for seat in self.seats)


def find_blocks(table: Table, game_called: GameCalled) -> list[Block]:
    seats = list(find_seats(table))
    exported = [seat for seat in seats if seat.is_exported]
    typed = [seat for seat in seats if not seat.is_exported]
    settle_spellings(table, typed, game_called)
    groups = sorted([*_by_id(table, exported), *_by_keys(typed)], key=lambda group: group[0].line)
    return [Block(table, group, _game(table, group[0], game_called)) for group in groups]


def _by_keys(seats: Sequence[Seat]) -> list[list[Seat]]:
    # A column that has another value for every player numbers the rows or the seats, not the plays.
    telling = [kind for kind in KEYS if len({seat.keys.get(kind) for seat in seats}) < len(seats)]
    groups: dict[object, list[Seat]] = {}
    for seat in seats:
        days = tuple(year_last(in_cell(day := seat.keys.get("date", ""))).values())
        keys = [
            read_time(day) if kind == "date" and days else _spelled(seat.keys.get(kind, ""))
            for kind in telling
        ]
        key = seat.line if seat.is_folded else (seat.caption.line, days, _title(seat), *keys)
        group = groups.setdefault(key, [])
        # Rows with other plays between them are as far apart as rows with an empty one.
        seat.after_gap |= bool(group) and seat.line - group[-1].line > 1 and not seat.after_summary
        group.append(seat)
    return list(groups.values())


def _by_id(table: Table, seats: Sequence[Seat]) -> list[list[Seat]]:
    """A spreadsheet may have sorted an export's rows, or copied some to make another play."""
    groups: dict[object, list[Seat]] = {}
    for seat in seats:
        group, whole = groups.setdefault(seat.keys["id"], []), tuple(seat.keys.values())
        if group and not _agree(seat.keys, group[0].keys):
            if whole in groups or any(name_key(other.name) == name_key(seat.name) for other in group[:50]):
                seat.keys = seat.keys | {"id": ""}
                group = groups.setdefault(whole, [])
            else:
                table.warn(
                    [seat.line], _("its date or game differs from its play's first row, which is used.")
                )
        group.append(seat)
    return list(groups.values())


def _agree(keys: dict[str, str], others: dict[str, str]) -> bool:
    return keys == others or all(
        _spelled(keys.get(kind, "")) == _spelled(others.get(kind, "")) for kind in ("date", "game")
    )


def _spelled(key: str) -> object:
    """Case, a full stop or a decimal point makes no other play."""
    return name_key(key).strip(".!") if (number := as_number(key)) is None else number


def _title(seat: Seat) -> str:
    """Return what its `game` cell calls the game. "2", "B" and "Game 2" only number the play."""
    subject = subject_of(seat.keys.get("game", ""))
    return subject if len(subject) > 1 else ""


def _game(table: Table, seat: Seat, game_called: GameCalled) -> str:
    if table.scorer:
        return table.scorer.game
    if title := _title(seat):
        return game_called(seat.keys["game"]) or game_called(title) or OTHER
    tab = table.layout.grid.tab
    for text in (seat.caption.text, *reversed(table.titles), tab):
        if (subject := subject_of(text)) and (game := game_called(subject)):
            return game
    choices = {game: game_title(game) for game in SCORERS} | {OTHER: _("Another game: leave them out")}
    question = table.at_lines([seat.line], _("which game are these totals from?"))
    # Tabs that differ only by a number or a date are of one game.
    about = "" if in_cell(tab) else subject_of(table.tab)
    return table.findings.asker.ask(f"game:{about}" if about else "game", question, choices) or ""
