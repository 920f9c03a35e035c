"""The lists of finished and of deleted games."""

from collections.abc import Iterator
from functools import partial
from html import escape
from math import ceil

import streamlit as st
from babel.dates import format_date

from assets.words import say
from companion.app.history.address import go
from companion.app.history.details import edit_details
from companion.app.host import served
from companion.app.language import language, t, tn
from companion.app.navigation import open_game
from companion.games.reported import Total
from companion.history.plays import Play, Unreadable, count_games, list_games
from companion.history.statistics import why_left_out
from companion.opponent import LEVELS

PAGE_LENGTH = 10


def show_games(deleted: bool = False) -> None:
    store = served().store
    count = count_games(store, deleted=deleted)
    pages = max(1, ceil(count / PAGE_LENGTH))
    wanted = st.query_params.get("page", "")[:9]
    number = min(max(1, int(wanted)), pages) if wanted.isdecimal() else 1
    games = list_games(store, deleted=deleted, skip=(number - 1) * PAGE_LENGTH, most=PAGE_LENGTH)
    # A game just deleted keeps its place, so that the way back is under the finger and nothing shifts.
    place, gone = st.session_state.pop("just-deleted", (None, None))
    if gone and not deleted:
        games.insert(place, gone)
    if not games:
        st.info(t("No game has been deleted.") if deleted else t("Finished games will be listed here."))
        return
    with st.container(key="plays", gap="xsmall"):
        for place, game in enumerate(games[:PAGE_LENGTH]):
            if isinstance(game, Play) and not deleted and game.id == st.query_params.get("edit"):
                edit_details(game)
            else:
                _row(place, game, deleted or game is gone)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(tn("{n} game", "{n} games", count), width="stretch")
        if pages > 1:
            st.button(t("Newer"), on_click=partial(go, page=number - 1), disabled=number == 1)
            st.text(f"{number} / {pages}")
            st.button(t("Older"), on_click=partial(go, page=number + 1), disabled=number == pages)


def _row(place: int, game: Play | Unreadable, deleted: bool) -> None:
    store = served().store
    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        unreadable = escape(t("This game can't be read ({id}).", id=game.id))
        summary = _summary(game) if isinstance(game, Play) else unreadable
        st.html(f'<div class="play {"deleted" * deleted}">{summary}</div>')
        if deleted:
            # By a callback, since a game just deleted isn't drawn again on the run that its tap starts.
            st.button(
                t("Bring it back"), f"restore-{game.id}", on_click=store.set_deleted, args=(game.id, False)
            )
            return
        if st.button(t("Delete"), key=f"delete-{game.id}", type="tertiary"):
            store.set_deleted(game.id, True)
            st.session_state["just-deleted"] = place, game
            st.rerun()
        if isinstance(game, Play):
            st.button(t("Edit"), key=f"edit-{game.id}", on_click=partial(go, edit=game.id))
            if st.button(t("Open"), key=f"open-{game.id}"):
                open_game(game.id)


def _summary(play: Play) -> str:
    players = " ".join(_result(seat) for _number, seat in play.by_rank())
    marks = "".join(f" <mark>{escape(mark)}</mark>" for mark in _marks(play))
    note = f'<small class="note">{escape(play.note)}</small>' if play.note else ""
    return f"<p>{players}</p><small>{escape(' · '.join(_facts(play)))}</small>{marks}{note}"


def _facts(play: Play) -> Iterator[str]:
    yield format_date(play.ended, "medium", language())
    yield say(play.title, language())
    if play.won is not None:
        yield t("won together") if play.won else t("lost together")
    if not play.over:
        yield t("unfinished")
    elif play.minutes:
        yield t("{n} min", n=play.minutes)
    if levels := [say(name, language()) for level, name in LEVELS.items() if level in play.computers]:
        yield t("computer: {levels}", levels=", ".join(levels))
    if play.place:
        yield play.place


def _marks(play: Play) -> Iterator[str]:
    if why := why_left_out(play):
        yield t("Not in the statistics: {why}", why=why)
    elif play.copy_of:
        yield t("A copy")
    if play.is_being_corrected:
        yield t("Being corrected")


def _result(seat: Total) -> str:
    score = f"<bdi>{escape(seat.name)}</bdi>{'' if seat.points is None else f' {seat.points}'}"
    if seat.rank != 1:
        return f"<span>{score}</span>"
    badge = t("winner")
    return f'<span class="won">{score} <small>{badge}</small></span>'
