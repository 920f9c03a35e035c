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
    """Names in seat order. A seat left empty is called by its number, so nobody has to type."""
    keys, names = [f"name-{seat}" for seat in range(count)], []
    with form.group("columns"):
        for seat, key in enumerate(keys, 1):
            unnamed = stand_in(seat, teams=teams).say(form.lang)
            names.append(form.words(key, unnamed, LONGEST_NAME, unnamed) or unnamed)
    try:
        check_namesakes(names)
    except Problem as problem:
        form.refuse(problem.phrase)
    if recent:
        form.suggest(_("Tap to seat:"), recent, keys)
    return names
