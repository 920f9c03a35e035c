"""Renaming a player in every game, merging two, and undoing that."""

from collections.abc import Mapping

import streamlit as st
from babel.dates import format_date

from assets.errors import Problem
from assets.names import name_key
from assets.words import Phrase
from companion.app.history.address import go, select
from companion.app.host import served
from companion.app.language import language, plain, t, tn
from companion.games.names import LONGEST_NAME
from companion.history.edits import rename, renamings, undo_renaming
from companion.history.players import Regular, misspellings, roster

MOST_UNDOS = 10
MOST_SUGGESTIONS = 5


def show_names() -> None:
    everyone = roster(served().store)
    if done := st.session_state.pop("renamed", None):
        st.success(plain(done))
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(t("Rename a player"), anchor=False)
        if everyone:
            _ask(everyone)
        st.caption(t("To change a name in one game only, such as “Player 2”, use Edit under Games."))
    with right:
        _suggest(everyone)
        _undos()


def _ask(everyone: Mapping[str, Regular]) -> None:
    key = select(t("Who"), "player", {key: _counted(player) for key, player in everyone.items()})
    with st.form("rename", border=False):
        new = st.text_input(t("New name"), everyone[key].name, LONGEST_NAME, key=f"new-name-{key}", width=320)
        st.caption(t("If that is another player's name, the two become one. It can be undone."))
        is_wanted = st.form_submit_button(t("Rename in every game"), type="primary")
    if is_wanted:
        _rename(everyone[key].name, new)


def _suggest(everyone: Mapping[str, Regular]) -> None:
    for rare, usual in misspellings(everyone, MOST_SUGGESTIONS):
        with st.container(border=True):
            question = t("Is {one} the same player as {other}?", one=_counted(rare), other=_counted(usual))
            st.markdown(plain(question))
            is_wanted = st.button(
                plain(t("Call both {name}", name=usual.name)), key=f"merge-{name_key(rare.name)}"
            )
        if is_wanted:
            _rename(rare.name, usual.name)


def _undos() -> None:
    store = served().store
    if latest := renamings(store, MOST_UNDOS):
        st.subheader(t("Latest changes"), anchor=False)
    for renaming in latest:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            day = format_date(renaming.made, "medium", language())
            st.markdown(f"{plain(renaming.told())} :small[{plain(day)}]", width="stretch")
            is_wanted = st.button(t("Undo"), key=f"undo-{renaming.id}")
        if is_wanted:
            try:
                _show(renaming.reversed(undo_renaming(store, renaming.id)).told(), renaming.old)
            except Problem as problem:
                st.error(plain(problem.phrase))


def _rename(old: str, new: str) -> None:
    try:
        renaming = rename(served().store, old, new)
    except Problem as problem:
        st.error(plain(problem.phrase))
        return
    if renaming.games:
        _show(renaming.told(), renaming.new)


def _show(done: Phrase, name: str) -> None:
    st.session_state["renamed"] = done
    go(player=name_key(name))
    st.rerun()


def _counted(player: Regular) -> str:
    games = tn("{n} game", "{n} games", len(player.games))
    return f"{player.name} ({games})"
