"""The Score page: a form to fill in, or a sheet that was filled in elsewhere."""

import streamlit as st

from companion.app.language import plain, t
from companion.app.players import ask_players
from companion.app.score.sheets import sheets
from companion.app.serving import served
from companion.app.site import open_game
from companion.games.score_only import Players, score_only_id
from scoring.scorers import all_scorers, find_scorer


def page() -> None:
    titles = {scorer.game: plain(scorer.title) for scorer in all_scorers()}
    first = next(iter(titles))
    game = st.segmented_control(
        t("Game"), titles, format_func=titles.__getitem__, default=first, required=True, key="scored-game"
    )
    scorer = find_scorer(game or first)
    names = ask_players(tuple(range(scorer.fewest_players, scorer.most_players + 1)), teams=scorer.has_teams)
    if st.button(t("Open the score form"), type="primary", width="stretch"):
        open_game(served().store.create(score_only_id(scorer), Players(tuple(names))))
    st.space("xxsmall")
    sheets(scorer)
