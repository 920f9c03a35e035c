"""Release 1.0's functions that asked for a set-up with Streamlit's widgets."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import streamlit as st

from companion.app.language import language, plain
from companion.table import fields
from companion.table.form import Form
from companion.table.pandemic import setup_form as pandemic
from companion.table.players import ask_count, ask_names, seated
from companion.table.quarantine import setup_form as quarantine

T = TypeVar("T")


def seat_players(seats: Sequence[int], names: Sequence[str]) -> None:
    st.session_state.update(dict(seated(names)))


def ask_players(seats: Sequence[int], count_place: Any = None, *, teams: bool = False) -> list[str]:
    with count_place or st.container():
        count = _asked(lambda form: ask_count(form, seats, teams=teams))
    return _asked(lambda form: ask_names(form, count, (), teams=teams))


def ask_quarantine(players: Sequence[str]) -> object:
    return _asked(lambda form: quarantine.ask(form, players))


def ask_pandemic(names: Sequence[str]) -> object:
    return _asked(lambda form: pandemic.ask(form, names))


def prefill_pandemic(setup: Any) -> None:
    st.session_state.update(dict(pandemic.prefill(setup)))


def _asked(ask: Callable[[Form], T]) -> T:
    form = Form({str(key): value for key, value in st.session_state.items()}, language())
    answer = ask(form)
    for field in form.view().fields:
        _draw(field)
    return answer


def _draw(field: fields.AnyField) -> None:
    match field:
        case fields.Group():
            for inner in field.fields:
                _draw(inner)
        case fields.Note():
            st.caption(plain(field.text))
        case fields.Switch() | fields.Words():
            st.session_state[field.key] = field.value
            (st.toggle if isinstance(field, fields.Switch) else st.text_input)(
                plain(field.label), key=field.key
            )
        case fields.Choice() | fields.Picks():
            st.session_state[field.key] = field.value
            names = {option.value: plain(option.label) for option in field.options}
            widget: Any = st.radio if isinstance(field, fields.Choice) else st.multiselect
            widget(plain(field.label), list(names), format_func=names.__getitem__, key=field.key)
