"""Which seats the computer plays, and which seat starts."""

from collections.abc import Sequence
from itertools import cycle, islice
from secrets import randbelow

from msgspec import UNSET
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import Phrase, _
from companion.games.names import check_namesakes, stand_in
from companion.games.quarantine.setup import Character, Level, Setup
from companion.opponent import CHARACTERS, LEVELS
from companion.table.form import Form
from companion.table.players import started_by


def ask_levels(form: Form, players: Sequence[str]) -> tuple[Level | None, ...]:
    options: dict[str, Phrase] = {"person": _("A person"), **{level: LEVELS[level] for level in LEVELS}}
    with form.group("fold", _("Play against the computer")):
        chosen = [form.choose(f"level-{seat}", name, options) for seat, name in enumerate(players)]
    levels = tuple(next((level for level in LEVELS if level == one), None) for one in chosen)
    if all(levels):
        form.refuse(_("Leave one seat for a person."))
    return levels


def dealt_characters(form: Form, levels: Sequence[Level | None]) -> tuple[Character | None, ...]:
    """A character of its own for each seat that the computer plays."""
    form.deal("character", randbelow(len(CHARACTERS)))
    characters = islice(cycle(CHARACTERS), (form.answer("character", int) or 0) % len(CHARACTERS), None)
    return tuple(next(characters) if level else None for level in levels)


def with_computers_named(
    form: Form, players: Sequence[str], characters: Sequence[Character | None]
) -> list[str]:
    """A name that was typed stays."""
    names = [
        CHARACTERS[character].name.say(form.lang)
        if character and name == stand_in(seat).say(form.lang)
        else name
        for seat, (name, character) in enumerate(zip(players, characters, strict=True), 1)
    ]
    try:
        if names != list(players):
            check_namesakes(names)
    except Problem as problem:
        form.refuse(problem.phrase)
    return names


def turned(setup: Setup, first: int) -> Setup:
    """The same table, with this seat starting."""
    return replace(
        setup,
        players=started_by(first, setup.players),
        computers=UNSET if setup.computers is UNSET else started_by(first, setup.computers),
        characters=UNSET if setup.characters is UNSET else started_by(first, setup.characters),
    )
