"""How a table has fared in a game that it wins or loses together."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from assets.pandemic.cards import LEVELS, ROLES
from assets.words import detailed, say
from companion.app.language import language, t, tn
from companion.app.statistics.figures import MOST_ROWS, rate, table
from companion.history.plays import Play
from companion.history.statistics import Missions, cooperation


def show_cooperation(plays: Sequence[Play]) -> None:
    found, won = cooperation(plays), sum(bool(play.won) for play in plays)
    st.markdown(
        tn("Won together: {won} of {n} play.", "Won together: {won} of {n} plays.", len(plays), won=won)
    )
    role_names = {str(role): card.name for role, card in ROLES.items()}
    left, right = st.columns(2, gap="large")
    with left:
        levels = [(detailed(LEVELS.get(n, "?"), n), tally) for n, tally in found.by_epidemics.items()]
        _missions(t("Difficulty"), levels)
        _missions(t("Number of players"), list(found.by_table_size.items()))
        _missions(t("Player"), list(found.by_player.items()))
    with right:
        _missions(t("Role"), [(role_names.get(role, role), tally) for role, tally in found.by_role.items()])
    if any(play.epidemics is None for play in plays):
        st.caption(t("An imported play counts only under what is known of it."))


def _missions(heading: str, groups: Sequence[tuple[object, Missions]]) -> None:
    rows = [
        [escape(say(label, language())), tally.played, tally.won, rate(tally.won, tally.played)]
        for label, tally in groups[:MOST_ROWS]
    ]
    if rows:
        st.html(table([heading, t("Plays"), t("Wins"), t("Win rate")], rows, "missions"))
