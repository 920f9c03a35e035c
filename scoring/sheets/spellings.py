"""Noticing that one play's rows spell its game in two ways, which would part its players."""

import re
from collections.abc import Callable, Sequence

from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from scoring.sheets.headers import plain
from scoring.sheets.seats import Seat
from scoring.sheets.table import Table

# Gives the key in `SCORERS` of the game with a title.
GameCalled = Callable[[str], str | None]
LEAST_LIKENESS = 0.7


def settle_spellings(table: Table, seats: Sequence[Seat], game_called: GameCalled) -> None:
    """Ask where only a near miss in the `game` column ends a play, and give one play's rows one title."""
    run: list[Seat] = []
    names: set[str] = set()
    for seat in () if table.scorer else seats:
        if not run or name_key(seat.name) in names or not _goes_on(table, run, seat, game_called):
            run, names = [], set()
        run.append(seat)
        names.add(name_key(seat.name))


def _goes_on(table: Table, run: Sequence[Seat], seat: Seat, game_called: GameCalled) -> bool:
    last = run[-1]
    old, new = last.keys.get("game", ""), seat.keys.get("game", "")
    if seat.is_folded or seat.after_gap or last.keys | {"game": new} != seat.keys | {"game": new}:
        return False
    if name_key(old) == name_key(new):
        return True
    if not _are_alike(old, new, game_called):
        return False
    question = _(
        "is “{name}” in the same play as “{other}” above?", name=quoted(seat.name), other=quoted(last.name)
    )
    cause = _("the game is spelled in two ways: {question}", question=question)
    choices = {"same-play": _("The same play"), "new-play": _("A new play")}
    answer = table.ask([last.line, seat.line], cause, choices)
    if answer == "new-play":
        return False
    seat.is_in_doubt |= answer is None
    if game_called(old):
        seat.keys = seat.keys | {"game": old}
    else:
        for earlier in run:
            earlier.keys = earlier.keys | {"game": new}
    return True


def _are_alike(old: str, new: str, game_called: GameCalled) -> bool:
    """Titles with other numbers count the plays, and two games that Bedside knows are no slip."""
    from difflib import SequenceMatcher

    games = {game_called(old), game_called(new)}
    if len(games - {None}) != 1 or re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    one, other = plain(old), plain(new)
    is_within = bool(one and other) and (one in other or other in one)
    return len(games) == 1 or is_within or SequenceMatcher(None, one, other).ratio() >= LEAST_LIKENESS
