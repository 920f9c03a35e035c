"""Asking who is playing."""

from collections.abc import Sequence

from assets.errors import Problem
from assets.words import _
from companion.games.names import LONGEST_NAME, check_namesakes, stand_in
from companion.table.form import Answers, Form

RECENT_NAMES = 10


def seated(names: Sequence[str]) -> Answers:
    return {"seats": len(names), **{f"name-{seat}": name for seat, name in enumerate(names)}}


def ask_count(form: Form, seats: Sequence[int], *, teams: bool = False) -> int:
    return form.choose("seats", _("Teams") if teams else _("Players"), {n: str(n) for n in seats}, 2)


def ask_names(form: Form, count: int, recent: Sequence[str], *, teams: bool = False) -> list[str]:
    """Ask for a new game's names, no two alike, and offer the recent players."""
    names = name_fields(form, count, teams=teams)
    try:
        check_namesakes(names)
    except Problem as problem:
        form.refuse(problem.phrase)
    if recent:
        form.suggest(_("Tap to seat:"), recent, [f"name-{seat}" for seat in range(count)])
    return names


def name_fields(form: Form, count: int, *, teams: bool = False) -> list[str]:
    """Ask for names in seat order. A seat left empty is called by its number, so nobody has to type."""
    unnamed = [stand_in(seat + 1, teams=teams).say(form.lang) for seat in range(count)]
    with form.group("columns"):
        return [form.words(f"name-{seat}", one, LONGEST_NAME, one) or one for seat, one in enumerate(unnamed)]
