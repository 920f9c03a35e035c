"""Asking who is playing."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from assets.words import Phrase, _
from companion.app.language import language, plain, t
from companion.app.serving import served
from companion.games.names import LONGEST_NAME

RECENT_NAMES = 10


def seat_players(seats: Sequence[int], names: Sequence[str]) -> None:
    """Fill in the widgets of `ask_players`, before they are drawn."""
    st.session_state[f"seats-{seats}"] = len(names)
    st.session_state.update({f"name-{seat}": name for seat, name in enumerate(names)})


def ask_players(
    seats: Sequence[int], count_place: DeltaGenerator | None = None, *, teams: bool = False
) -> list[str]:
    """Names in seat order. A seat left empty is called by its number, so nobody has to type."""
    st.session_state.setdefault(f"seats-{seats}", 2)
    label = t("Teams") if teams else t("Players")
    count = (count_place or st).segmented_control(label, seats, required=True, key=f"seats-{seats}")
    keys = [f"name-{seat}" for seat in range(count or seats[0])]
    names = []
    for seat, (key, column) in enumerate(zip(keys, st.columns(len(keys)), strict=True), 1):
        unnamed = _stand_in(seat, teams).say(language())
        typed = column.text_input(
            unnamed, key=key, placeholder=unnamed, max_chars=LONGEST_NAME, label_visibility="collapsed"
        )
        names.append(" ".join(typed.split()) or unnamed)

    def seat_player(name: str) -> None:
        st.session_state[next((key for key in keys if not st.session_state[key].strip()), keys[-1])] = name

    recent = [name for name in served().store.recent_players(RECENT_NAMES) if not _is_stand_in(name)]
    if recent:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            st.caption(t("Tap to seat:"), width="content")
            for index, name in enumerate(recent):
                st.button(
                    plain(name),
                    key=f"recent-{index}",
                    on_click=seat_player,
                    args=[name],
                    disabled=name in names,
                )
    return names


def _stand_in(seat: int, teams: bool) -> Phrase:
    return _("Team {n}", n=seat) if teams else _("Player {seat}", seat=seat)


def _is_stand_in(name: str) -> bool:
    return any(
        name == _stand_in(int(digit), teams).say(language())
        for digit in filter(str.isdecimal, name)
        for teams in (False, True)
    )
