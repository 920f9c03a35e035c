"""The forms that change a game's names, its date, place and note, or an imported play's totals."""

from collections.abc import Callable
from datetime import date
from typing import Any, Literal

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.registry import TEAM_GAMES
from companion.games.reported import MOST_POINTS, Amend, Reported, Totals
from companion.history.edits import edit_play
from companion.storage.dates import on_day
from companion.storage.details import LONGEST
from companion.storage.log import Log
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.fields import FormView
from companion.table.form import Answers, Form
from companion.table.players import ask_names, seated

Save = Callable[[], None]


class _Filled(msgspec.Struct):
    form: Literal["names", "occasion", "totals"]
    # Only those that were touched, so that what another device has changed meanwhile stays.
    answers: dict[str, Any]
    save: bool = False


def edit(store: Store, call: Call) -> FormView:
    filled = parse_json(call.body, _Filled)
    with store.open(call.game, write=filled.save) as log:
        form = Form({**_as_stored(log), **filled.answers}, call.query.lang)
        save = _FORMS[filled.form](form, store, log)
        if filled.save and not form.fault:
            save()
    return form.view()


def _as_stored(log: Log) -> Answers:
    ended, place, note, _corrected_from = log.details()
    day = ended and ended.date().isoformat()
    return {**seated(log.game.players(log.setup)), "day": day, "place": place, "note": note}


def _ask_names(form: Form, store: Store, log: Log) -> Save:
    names = ask_names(form, len(log.game.players(log.setup)), (), teams=log.game.id in TEAM_GAMES)
    form.note(_("This changes only this game. Past games can rename a player everywhere."))
    return lambda: edit_play(store, log.id, names=dict(enumerate(names)))


def _ask_occasion(form: Form, store: Store, log: Log) -> Save:
    with form.group("columns"):
        day = _ask_day(form) if log.details().ended else None
        place = form.words("place", _("Place"), LONGEST["place"])
    form.words("note", _("Note"), LONGEST["note"], look="lines")
    return lambda: edit_play(store, log.id, day=day, place=place, note=form.answer("note", str))


def _ask_day(form: Form) -> date | None:
    try:
        return on_day(date.fromisoformat(form.words("day", _("Date"), 10, look="date"))).date()
    except ValueError:
        form.lack(_("Give the day on which it was played."))
    except Problem as problem:
        form.lack(problem.phrase)
    return None


def _ask_totals(form: Form, _store: Store, log: Log) -> Save:
    game, totals = log.game.rules, log.position().play
    if not (isinstance(game, Reported) and isinstance(totals, Totals)):
        raise Problem(_("This game is corrected on its score form."))
    together = game.is_cooperative and form.switch("won", _("Everybody won."), bool(game.is_won(totals)))
    moves = []
    for seat, old in enumerate(totals.players):
        points, won, key = old.points, together, "won" if game.is_cooperative else f"won-{seat}"
        if not game.is_cooperative:
            with form.group("row"):
                typed = form.number(
                    f"points-{seat}", old.name, -MOST_POINTS, MOST_POINTS, points, optional=True
                )
                points = None if typed is None else int(typed)
                won = form.switch(key, _("{name} won", name=old.name), bool(old.won))
        move = Amend(seat, points, old.won if form.answer(key, bool) is None else won)
        if (move.points, move.won) != (old.points, old.won):
            moves.append(move)
    return lambda: log.append(moves, device="") if moves else None


_FORMS = {"names": _ask_names, "occasion": _ask_occasion, "totals": _ask_totals}
