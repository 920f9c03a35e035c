"""Asking who is playing, what each wears, and who starts."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from assets.errors import Problem
from assets.players import LOOKS, Look, deal_looks
from assets.words import _
from companion.games.names import LONGEST_NAME, check_namesakes, stand_in
from companion.storage.looks import looks_of, wear
from companion.table.fields import Option
from companion.table.form import Answers, Form
from companion.table.looks import look_view
from companion.table.wire import Text

T = TypeVar("T")
RECENT_NAMES = 10


def seated(names: Sequence[str]) -> Answers:
    return {"seats": len(names), **{f"name-{seat}": name for seat, name in enumerate(names)}}


def started_by(seat: int, seats: Sequence[T]) -> tuple[T, ...]:
    """A record's first seat starts, so the seats turn until this one is first."""
    return (*seats[seat:], *seats[:seat])


def ask_players(form: Form, counts: Sequence[int], *, teams: bool = False) -> list[str]:
    """Ask for a new game's names, no two alike, and offer the recent players."""
    form.step(_("Who plays?"))
    recent = form.store.recent_players(RECENT_NAMES) if form.store else []
    with form.group("row"):
        label = _("Teams") if teams else _("Players")
        count = form.choose("seats", label, {n: str(n) for n in counts}, 2, "segments")
        if recent:
            keys = [f"name-{seat}" for seat in range(max(counts))]
            form.suggest(_("Tap to seat:"), recent, keys, counts, count)
    names = _typed(form, count, teams=teams)
    emblems = {look.id: Option(look.id, look.name, badge=look_view(look)) for look in LOOKS.values()}
    with form.group("columns"):
        for seat, look in enumerate(_worn(form, names)):
            with form.group("player"):
                label = _("{name}: colour and emblem", name=names[seat])
                form.show_choice(f"look-{seat}", label, emblems, look.id, "emblem")
                _ask_name(form, seat, teams=teams)
    try:
        check_namesakes(names)
    except Problem as problem:
        form.refuse(problem.phrase)
    return names


def name_fields(form: Form, count: int, *, teams: bool = False) -> list[str]:
    """Ask for names in seat order."""
    with form.group("columns"):
        return [_ask_name(form, seat, teams=teams) for seat in range(count)]


def ask_starter(form: Form, names: Sequence[str], sides: Mapping[int, Text] | None = None) -> int:
    """Return the seat that starts. `sides` names the teams, by their first seats, where teams take turns."""
    form.step(_("Who starts?"))
    worn = _worn(form, _typed(form, len(names)))
    options = {
        seat: Option(seat, label, badge=look_view(worn[seat]))
        for seat, label in (sides or dict(enumerate(names))).items()
    }
    first = form.choose("starter", _("Who starts?"), options, look="lots")
    _wear_when_used(form, started_by(first, names), started_by(first, worn))
    return first


def keep_emblems(form: Form, names: Sequence[str]) -> None:
    """For a form that doesn't ask who starts."""
    _wear_when_used(form, names, _worn(form, names))


def _ask_name(form: Form, seat: int, *, teams: bool) -> str:
    """A seat left empty is called by its number, so nobody has to type."""
    unnamed = stand_in(seat + 1, teams=teams).say(form.lang)
    return form.words(f"name-{seat}", unnamed, LONGEST_NAME, unnamed) or unnamed


def _typed(form: Form, count: int, *, teams: bool = False) -> list[str]:
    """The names, ahead of their questions."""
    return name_fields(Form(form.answers, form.lang), count, teams=teams)


def _worn(form: Form, names: Sequence[str]) -> list[Look]:
    """Each player's own look, unless one was chosen here. Who loses theirs to that gets the chooser's."""
    worn = looks_of(form.store.database, names) if form.store else deal_looks(names, {})
    for seat in range(len(names)):
        if chosen := LOOKS.get(form.answer(f"look-{seat}", str) or ""):
            if chosen in worn:
                worn[worn.index(chosen)] = worn[seat]
            worn[seat] = chosen
    return worn


def _wear_when_used(form: Form, names: Sequence[str], worn: Sequence[Look]) -> None:
    if store := form.store:
        form.when_used(lambda: wear(store.database, names, worn))
