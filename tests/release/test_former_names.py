"""Release 1.0's names in `companion.app` still do what they did."""

import json

from streamlit.testing.v1 import AppTest

from harness.games import whole_game


def test_the_route_handlers_answer_from_the_served_store(store, monkeypatch):
    from companion.app import routes, serving, state
    from companion.app.score.downloads import result_pdf

    monkeypatch.setattr("companion.app.host._host", [])
    serving.serve(serving.Serving(store, "127.0.0.1", 0))
    game = store.create("quarantine-score", *whole_game("quarantine-score"))
    call = routes.Call(game, routes.Query(), b"")
    assert json.loads(routes.get_record(call).body)["id"] == game
    assert result_pdf(game, "en").headers["Content-Disposition"].endswith('.pdf"')
    with store.open(game) as log:
        assert routes.get_state(call)["head"] == state.history(log)["moves"][-1]["node"] == log.head.id


def test_a_page_of_its_own_can_still_ask_for_a_set_up():
    def page():
        import streamlit as st

        from companion.app.players import ask_players
        from companion.app.quarantine.new_game import ask_setup

        st.session_state.setup = ask_setup(ask_players((2, 3, 4)))

    app = AppTest.from_function(page, default_timeout=60).run()
    market = app.session_state.setup.market
    app.text_input[0].set_value("Ana").run()
    assert (app.session_state.setup.players, app.session_state.setup.market) == (("Ana", "Player 2"), market)
