"""The New game page."""

import streamlit as st

from assets.words import say
from companion.app.language import language, t
from companion.app.players import ask_players
from companion.app.screen import SCREENS, find_screen
from companion.app.serving import served
from companion.app.site import open_game
from companion.games.shelf import find_game


def page() -> None:
    titles = {kind: say(find_game(kind).title, language()) for kind in SCREENS}
    kind = st.segmented_control(
        t("Game"),
        titles,
        format_func=titles.__getitem__,
        default=next(iter(titles)),
        required=True,
        key="kind",
    )
    screen = find_screen(kind or "")
    assert kind
    assert screen
    setup = screen.new_game(ask_players(screen.seats))
    if st.button(t("Start the game"), type="primary", disabled=setup is None, width="stretch") and setup:
        open_game(served().store.create(kind, setup))
