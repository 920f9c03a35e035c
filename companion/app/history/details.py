"""The form for one play's names, date, place and note."""

from functools import partial

import streamlit as st

from assets.errors import Problem
from companion.app.history.address import go
from companion.app.host import served
from companion.app.language import plain, t
from companion.games.names import LONGEST_NAME
from companion.history.edits import edit_play
from companion.history.plays import Play
from companion.storage.details import LONGEST
from scoring.sheets.dates import read_date


def edit_details(play: Play) -> None:
    with st.form(f"details-{play.id}", enter_to_submit=False):
        with st.container(horizontal=True):
            names = {
                seat: st.text_input(t("Player {seat}", seat=seat + 1), name, LONGEST_NAME, width=210)
                for seat, name in enumerate(play.players)
            }
        with st.container(horizontal=True):
            # Not Streamlit's calendar, which has words of its own, and drops a date that it can't read.
            day = st.text_input(t("Date"), f"{play.ended:%Y-%m-%d}", 40, width=210)
            place = st.text_input(t("Place"), play.place, LONGEST["place"])
        note = st.text_area(t("Note"), play.note, 68, LONGEST["note"])
        trouble = st.empty()
        with st.container(horizontal=True):
            is_saved = st.form_submit_button(t("Save"), type="primary")
            st.form_submit_button(t("Cancel"), on_click=partial(go, edit=None))
    if not is_saved:
        return
    try:
        edit_play(served().store, play.id, names=names, day=read_date(day), place=place, note=note)
    except Problem as problem:
        trouble.error(plain(problem.phrase))
        return
    go(edit=None)
    st.rerun()
