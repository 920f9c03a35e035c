"""The Score page: a form to fill in, or a sheet that was filled in elsewhere."""

from functools import partial

import streamlit as st

from assets.errors import in_file
from companion.app.language import language, plain, t
from companion.app.players import ask_players
from companion.app.score.uploads import ask_files
from companion.app.serving import served
from companion.app.site import open_game
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from scoring.blank import FORMATS, blank_sheet
from scoring.grids import LARGEST_FILE
from scoring.scorer import Scorer
from scoring.scorers import all_scorers, find_scorer
from scoring.sheet import read_sheet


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
    upload, download = st.columns([3, 2], gap="large")
    with download:
        _empty_sheets(scorer)
    with upload:
        _upload()


def _empty_sheets(scorer: Scorer) -> None:
    st.caption(t("An empty sheet, to fill in with a spreadsheet"))
    with st.container(horizontal=True):
        for ending in FORMATS:
            data = partial(blank_sheet, scorer, ending, language())
            st.download_button(
                ending.upper(), data, f"{scorer.game}-scores.{ending}", on_click="ignore", width="stretch"
            )


def _upload() -> None:
    files = ask_files(t("Or score a sheet: CSV, TSV or XLSX"), "sheet", LARGEST_FILE)
    if not files:
        return
    (file,) = files
    with in_file(file.name):
        sheet = read_sheet(file.getvalue(), all_scorers())
        for warning in sheet.warnings:
            st.warning(plain(warning))
        if sheet.warnings and not st.button(t("Score it all the same")):
            return
        players = Players(tuple(tally.name for tally in sheet.tallies))
        moves = [*entries(sheet.scorer, sheet.tallies), Settle()]
        game_id = served().store.create(score_only_id(sheet.scorer), players, moves)
    open_game(game_id)
