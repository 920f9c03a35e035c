"""Asking which seats the computer plays."""

from collections.abc import Sequence

from assets.errors import Problem
from assets.words import Phrase, _
from companion.games.names import check_namesakes, stand_in
from companion.games.quarantine.setup import Level
from companion.opponent import LEVELS
from companion.table.form import Form


def ask_levels(form: Form, players: Sequence[str]) -> tuple[Level | None, ...]:
    options: dict[str, Phrase] = {"person": _("A person"), **{level: LEVELS[level] for level in LEVELS}}
    with form.group("fold", _("Play against the computer")):
        chosen = [form.choose(f"level-{seat}", name, options) for seat, name in enumerate(players)]
    levels = tuple(next((level for level in LEVELS if level == one), None) for one in chosen)
    if all(levels):
        form.refuse(_("Leave one seat for a person."))
    return levels


def with_computers_named(form: Form, players: Sequence[str], levels: Sequence[Level | None]) -> list[str]:
    """A name that was typed stays."""
    names = list(players)
    unnamed = [n for n, level in enumerate(levels) if level and names[n] == stand_in(n + 1).say(form.lang)]
    for count, seat in enumerate(unnamed, 1):
        names[seat] = (_("Computer {n}", n=count) if len(unnamed) > 1 else _("Computer")).say(form.lang)
    try:
        if unnamed:
            check_namesakes(names)
    except Problem as problem:
        form.refuse(problem.phrase)
    return names
