"""The form for one play's names, date, place and note."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from assets.errors import Problem
from companion.app._history.address import go
from companion.app.host import served
from companion.app.language import plain, t
from companion.games.names import LONGEST_NAME
from companion.games.reported import Amend, Reported
from companion.games.shelf import find_game
from companion.storage.details import LONGEST
from companion.storage.editing import edit_play
from companion.storage.history import Play
from scoring.dates import read_date


def edit_details(play: Play) -> None:
    rules = find_game(play.kind).rules
    with st.form(f"details-{play.id}", enter_to_submit=False):
        with st.container(horizontal=True):
            seats = [st.container(width=210, gap="xsmall") for _seat in play.seats]
        names = {
            seat: box.text_input(t("Player {seat}", seat=seat + 1), was.name, LONGEST_NAME)
            for seat, (box, was) in enumerate(zip(seats, play.seats, strict=True))
        }
        # A game that was played or scored here is corrected on its table.
        results = _ask_results(play, rules, seats) if isinstance(rules, Reported) and seats else []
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
        changed = [
            amend
            for amend, was in zip(results, play.seats, strict=False)
            if (amend.points, amend.won) != (was.points, was.won)
        ]
        edit_play(
            served().store, play.id, names=names, day=read_date(day), place=place, note=note, results=changed
        )
    except Problem as problem:
        trouble.error(plain(problem.phrase))
        return
    go(edit=None)
    st.rerun()


def _ask_results(play: Play, rules: Reported, seats: Sequence[DeltaGenerator]) -> list[Amend]:
    if rules.is_cooperative:
        outcomes = {True: t("won together"), False: t("lost together")}
        won = st.pills(t("Result"), outcomes, format_func=outcomes.__getitem__, default=play.won)
        return [Amend(seat, was.points, won) for seat, was in enumerate(play.seats) if won != play.won]
    results = []
    for seat, (box, was) in enumerate(zip(seats, play.seats, strict=True)):
        points = box.number_input(t("Points"), value=was.points, step=1, key=f"points-{play.id}-{seat}")
        is_marked = box.checkbox(t("winner"), bool(was.won), key=f"won-{play.id}-{seat}")
        results.append(Amend(seat, points, was.won if is_marked == bool(was.won) else is_marked))
    st.caption(t("If nobody is marked as the winner, the highest score wins."))
    return results
