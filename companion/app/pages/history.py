"""The History page: past games, what they add up to, and moving them between computers."""

from collections.abc import Callable
from datetime import date
from functools import partial
from html import escape
from math import ceil

import streamlit as st
from babel.dates import format_date

from assets.errors import Problem
from assets.words import say
from companion.app.host import served
from companion.app.language import language, plain, t, tn
from companion.app.pages.history_statistics import show_players, show_rooms
from companion.app.score.uploads import ask_files
from companion.app.site import STATIC, open_game
from companion.storage.archive import LARGEST_ARCHIVE, export_games, import_games, kept_games
from companion.storage.history import Play, Unreadable, count_games, finished_plays, list_games, plays_csv
from scoring.standings import Standing

PAGE_LENGTH = 10


def page() -> None:
    st.html(f"<style>{(STATIC / 'history.css').read_text('utf-8')}</style>")
    tabs: dict[str, tuple[str, Callable[[], None]]] = {
        "games": (t("Games"), _games),
        "players": (t("Players"), show_players),
        "rooms": (t("Rooms"), show_rooms),
        "transfer": (t("Export and import"), _transfer),
        "deleted": (t("Deleted"), partial(_games, deleted=True)),
    }
    # Not st.tabs, which would work out every tab on each visit.
    chosen = st.pills(
        t("History"),
        tabs,
        format_func=lambda tab: tabs[tab][0],
        default="games",
        required=True,
        key="history-tab",
        label_visibility="collapsed",
    )
    tabs[chosen or "games"][1]()


def _games(deleted: bool = False) -> None:
    store, key = served().store, f"history-page-{deleted}"
    count = count_games(store, deleted=deleted)
    pages = max(1, ceil(count / PAGE_LENGTH))
    number = min(st.session_state.get(key, 0), pages - 1)
    games = list_games(store, deleted=deleted, skip=number * PAGE_LENGTH, most=PAGE_LENGTH)
    # A game just deleted keeps its place, so that the way back is under the finger and nothing shifts.
    place, gone = st.session_state.pop("just-deleted", (None, None))
    if gone:
        games.insert(place, gone)
    if not games:
        st.info(t("No game has been deleted.") if deleted else t("Finished games will be listed here."))
        return
    with st.container(key="plays", gap="xsmall"):
        for place, game in enumerate(games[:PAGE_LENGTH]):
            _row(place, game, deleted or game is gone)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(tn("{n} game", "{n} games", count), width="stretch")
        if pages > 1:
            turn = st.session_state.__setitem__
            st.button(t("Newer"), on_click=turn, args=[key, number - 1], disabled=number == 0)
            st.text(f"{number + 1} / {pages}")
            st.button(t("Older"), on_click=turn, args=[key, number + 1], disabled=number == pages - 1)


def _row(place: int, game: Play | Unreadable, deleted: bool) -> None:
    store = served().store

    def delete() -> None:
        store.set_deleted(game.id, True)
        st.session_state["just-deleted"] = place, game

    with st.container(border=True, horizontal=True, vertical_alignment="center", gap="xsmall"):
        unreadable = escape(t("This game can't be read ({id}).", id=game.id))
        summary = _summary(game) if isinstance(game, Play) else unreadable
        st.html(f'<div class="play {"deleted" * deleted}">{summary}</div>')
        if deleted:
            restore = partial(store.set_deleted, game.id, False)
            st.button(t("Bring it back"), key=f"restore-{game.id}", on_click=restore)
            return
        st.button(t("Delete"), key=f"delete-{game.id}", type="tertiary", on_click=delete)
        if isinstance(game, Play) and st.button(t("Open"), key=f"open-{game.id}"):
            open_game(game.id)


def _summary(play: Play) -> str:
    lang = language()
    facts = [format_date(play.ended, "medium", lang), say(play.title, lang)]
    if play.won is not None:
        facts.append(t("won together") if play.won else t("lost together"))
    if not play.over:
        facts.append(t("unfinished"))
    elif play.minutes:
        facts.append(t("{n} min", n=play.minutes))
    players = [_standing(player) for player in play.standings] or [
        f"<span>{escape(name)}</span>" for name in play.players
    ]
    return f"<p>{' '.join(players)}</p><small>{escape(' · '.join(facts))}</small>"


def _standing(player: Standing) -> str:
    score = f"<bdi>{escape(player.name)}</bdi> {player.points}"
    if player.rank > 1:
        return f"<span>{score}</span>"
    badge = t("winner")
    return f'<span class="won">{score} <small>{badge}</small></span>'


def _transfer() -> None:
    store = served().store
    out, into = st.columns(2, gap="large")
    with into:
        st.subheader(t("Import"), anchor=False)
        _import()
    with out, st.container(key="exports"):
        st.subheader(t("Export"), anchor=False)
        games = kept_games(store)
        if damaged := [game.id for game in list_games(store) if isinstance(game, Unreadable)]:
            st.warning(plain(t("These games can't be read, and may be left out: {ids}.", ids=damaged[:10])))
        for label, data, ending in (
            (t("Every game, for a backup or another computer"), lambda: export_games(store, games)[0], "zip"),
            (t("The results, for a spreadsheet"), lambda: plays_csv(finished_plays(store)), "csv"),
        ):
            name = f"bedside-{date.today()}.{ending}"
            label = f"{label} ({ending.upper()})"
            st.download_button(label, data, name, on_click="ignore", disabled=not games, width="stretch")
        st.caption(t("To export one game, open it and download the record from its menu."))


def _import() -> None:
    # A new key empties the uploader, so that its files are imported only once.
    batch = st.session_state.get("imports", 0)
    label = t("Game records (JSON), or an export (ZIP)")
    files = ask_files(label, f"import-{batch}", LARGEST_ARCHIVE, several=True)
    if summary := st.session_state.pop("imported", None):
        st.success(" ".join(map(plain, summary)))
    if files and st.button(t("Import these games"), type="primary"):
        try:
            imported = import_games(served().store, ((file.name, file.getvalue()) for file in files))
        except Problem as problem:
            st.error(plain(problem.phrase))
            return
        st.session_state.update(imports=batch + 1, imported=imported.summary())
        st.rerun()
