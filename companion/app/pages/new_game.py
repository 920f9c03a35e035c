"""The New game page."""

import streamlit as st

from assets.words import say
from companion.app.language import language, t
from companion.app.players import ask_players, seat_players
from companion.app.screen import SCREENS, find_screen
from companion.app.serving import served
from companion.app.site import open_game
from companion.games.shelf import find_game


def page() -> None:
    if earlier := st.query_params.pop("like", None):
        _prefill(earlier)
    titles = {kind: say(find_game(kind).title, language()) for kind in SCREENS}
    st.session_state.setdefault("kind", next(iter(titles)))
    left, right = st.columns(2)
    kind = left.segmented_control(
        t("Game"),
        titles,
        format_func=titles.__getitem__,
        required=True,
        key="kind",
    )
    screen = find_screen(kind or "")
    assert kind
    assert screen
    setup = screen.new_game(ask_players(screen.seats, right))
    if (
        st.button(t("Start the game"), key="start", type="primary", disabled=setup is None, width="stretch")
        and setup
    ):
        open_game(served().store.create(kind, setup))


def _prefill(game_id: str) -> None:
    with served().store.open(game_id) as log:
        if screen := find_screen(log.game.id):
            st.session_state.kind = log.game.id
            seat_players(screen.seats, log.game.players(log.setup))
            screen.prefill(log.setup)
