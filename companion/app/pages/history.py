"""The History page. The component has its tabs and most of their screens, and Streamlit the statistics."""

from collections.abc import Callable

import streamlit as st

from companion.app.component import STATIC, mount
from companion.app.host import served
from companion.app.language import plain, t
from companion.app.statistics.tabs import show_players, show_rooms
from companion.storage.database import FolderRemoved

# As `static/history/tabs.js` names them.
TABS = ("games", "players", "rooms", "names", "transfer", "deleted", "backups")
OWN_TABS: dict[str, Callable[[], None]] = {
    "players": show_players,
    "rooms": show_rooms,
}


def page() -> None:
    st.html(f"<style>{(STATIC / 'statistics.css').read_text('utf-8')}</style>")
    # Always there, since a component that moves down the page starts afresh.
    with st.container():
        _offer_rescue()
    tab = st.query_params.get("tab", "games")
    # With the address, so that the component hears when Streamlit changes it.
    mount("history", tabs=TABS, address=st.query_params.to_dict())
    if tab in OWN_TABS:
        with st.container(key="statistics"):
            OWN_TABS[tab]()


def _offer_rescue() -> None:
    try:
        served().store.database.check_present()
    except FolderRemoved as problem:
        st.error(plain(problem.phrase))
        st.link_button(t("Export all games"), "/bedside/export", type="primary")
