"""The History page: past games, what they add up to, and moving them between computers."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from companion.app.history.address import pills
from companion.app.history.games import show_games
from companion.app.history.names import show_names
from companion.app.history.transfer import offer_backup, show_transfer
from companion.app.host import served
from companion.app.language import plain, t
from companion.app.navigation import STATIC
from companion.app.pages.history_statistics import show_players, show_rooms
from companion.storage.database import FolderRemoved


def page() -> None:
    st.html(f"<style>{(STATIC / 'history.css').read_text('utf-8')}</style>")
    try:
        served().store.database.check_present()
    except FolderRemoved as problem:
        st.error(plain(problem.phrase))
        offer_backup("rescue", urgent=True)
    tabs: dict[str, tuple[str, Callable[[], None]]] = {
        "games": (t("Games"), show_games),
        "players": (t("Players"), show_players),
        "rooms": (t("Rooms"), show_rooms),
        "names": (t("Names"), show_names),
        "transfer": (t("Export and import"), show_transfer),
        "deleted": (t("Deleted"), partial(show_games, deleted=True)),
    }
    # Not st.tabs, which would work out every tab on each visit.
    chosen = pills(t("History"), "tab", {tab: label for tab, (label, _show) in tabs.items()})
    if chosen != "transfer":
        st.session_state.pop("imported", None)
    tabs[chosen][1]()
