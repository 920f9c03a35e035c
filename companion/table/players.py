"""Asking who is playing."""

from collections.abc import Sequence

from assets.words import LANGUAGES, Phrase, _
from companion.games.names import LONGEST_NAME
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
            unnamed = _stand_in(seat, teams).say(form.lang)
            names.append(form.words(key, unnamed, LONGEST_NAME, unnamed) or unnamed)
    if recent := [name for name in recent if not _is_stand_in(name)]:
        form.suggest(_("Tap to seat:"), recent, keys)
    return names


def _stand_in(seat: int, teams: bool) -> Phrase:
    return _("Team {n}", n=seat) if teams else _("Player {seat}", seat=seat)


def _is_stand_in(name: str) -> bool:
    return any(
        name == _stand_in(int(digit), teams).say(lang)
        for digit in filter(str.isdecimal, name)
        for teams in (False, True)
        for lang in LANGUAGES
    )
