"""The forms that change a game's names, its date, place and note, or an imported play's totals."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, Literal, NamedTuple
from zlib import crc32

import msgspec

from assets.errors import Problem
from assets.names import name_key
from assets.words import _
from companion.games.names import check_namesakes
from companion.games.registry import TEAM_GAMES
from companion.history.edits import edit_play
from companion.history.plays import find_play
from companion.storage.dates import on_day
from companion.storage.details import LONGEST
from companion.storage.log import Log
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.fields import FormView
from companion.table.form import Form
from companion.table.history.totals import ask_totals, totals_as_stored
from companion.table.players import name_fields

Save = Callable[[], None]


class _Filled(msgspec.Struct):
    form: Literal["names", "occasion", "details", "totals"]
    # Only those that were touched, so that what another device has changed meanwhile stays.
    # Beside each, "was KEY" is what the field showed before.
    answers: dict[str, Any]
    save: bool = False


class EditView(FormView, frozen=True):
    # What the game has now, by the fields' keys.
    stored: Mapping[str, str]


class _Editing(NamedTuple):
    store: Store
    log: Log
    touched: Mapping[str, object]


def edit(store: Store, call: Call) -> EditView:
    filled = parse_json(call.body, _Filled)
    with store.open(call.game, write=filled.save) as log:
        stored = _as_stored(log)
        form = Form({**stored, **filled.answers}, call.query.lang)
        saves = [ask(form, _Editing(store, log, filled.answers)) for ask in _FORMS[filled.form]]
        if filled.form == "totals":
            stored = totals_as_stored(log, call.query.lang)
        _warn_of_rivals(form, stored, filled.save)
        if filled.save and not form.fault:
            for save in saves:
                save()
    view = form.view()
    return EditView(view.fields, view.dealt, view.fault, stored)


def _as_stored(log: Log) -> dict[str, str]:
    details = log.details()
    names = {f"name-{seat}": name for seat, name in enumerate(log.game.players(log.setup))}
    day = details.ended.date().isoformat() if details.ended else ""
    return {**names, "day": day, "place": details.place, "note": details.note}


def _warn_of_rivals(form: Form, stored: Mapping[str, str], is_saving: bool) -> None:
    """What is typed always stays. It replaces another device's change only once that has been shown."""
    warned = set()
    for key, theirs in stored.items():
        was, ours = form.answer(f"was {key}", str), form.answer(key, str)
        if was is None or not theirs or theirs in (was, ours):
            continue
        why = _(
            "Meanwhile, another device has saved “{theirs}”. Save puts yours in its place.", theirs=theirs
        )
        if theirs not in warned:
            form.note(why, "warning")
        warned.add(theirs)
        shown = f"shown {key} {crc32(theirs.encode())}"
        if is_saving and not form.has(shown):
            form.lack(why)
        form.deal(shown, True)


def _ask_names(form: Form, editing: _Editing) -> Save:
    store, log, touched = editing
    old = log.game.players(log.setup)
    names = name_fields(form, len(old), teams=log.game.id in TEAM_GAMES)
    changed = {
        seat: name for seat, name in enumerate(names) if f"name-{seat}" in touched and name != old[seat]
    }
    keys = [name_key(name) for name in names]
    # Namesakes that the game already has needn't be told apart to change something else.
    if any(keys.count(keys[seat]) > 1 for seat in changed):
        try:
            check_namesakes(names)
        except Problem as problem:
            form.refuse(problem.phrase)
    form.note(_("A name changes in this game only. History's Names tab renames a player in every game."))
    return lambda: edit_play(store, log.id, names=changed)


def _ask_occasion(form: Form, editing: _Editing) -> Save:
    store, log, touched = editing
    with form.group("columns"):
        day = _ask_day(form, play.ended is None) if (play := find_play(store, log.id)) else None
        form.words("place", _("Place"), LONGEST["place"])
    form.words("note", _("Note"), LONGEST["note"], look="lines")
    place, note = (form.answer(key, str) if key in touched else None for key in ("place", "note"))
    return lambda: edit_play(store, log.id, day=day, place=place, note=note)


def _ask_day(form: Form, is_unknown: bool) -> date | Literal[""] | None:
    with form.group("stack"):
        typed = form.words("day", _("Date"), 10, look="date")
        # A date that is half typed arrives empty too, so an empty field alone doesn't give one up.
        if not typed and form.switch("undated", _("Date unknown"), is_unknown):
            return ""
    try:
        return on_day(date.fromisoformat(typed)).date()
    except ValueError:
        form.lack(_("Give the day on which it was played."))
    except Problem as problem:
        form.lack(problem.phrase)
    return None


def _ask_totals(form: Form, editing: _Editing) -> Save:
    moves = ask_totals(form, editing.log)
    return lambda: editing.log.append(moves, device="") if moves else None


_FORMS = {
    "names": [_ask_names],
    "occasion": [_ask_occasion],
    "details": [_ask_names, _ask_occasion],
    "totals": [_ask_totals],
}
