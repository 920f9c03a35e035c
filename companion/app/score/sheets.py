"""The Score page's sheets: an empty one to fill in, and a filled one to score."""

from functools import partial

import streamlit as st

from assets.errors import in_file
from companion.app.language import language, plain, t
from companion.app.score.uploads import ask_files
from companion.app.serving import served
from companion.app.site import open_game
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from scoring.blank import FORMATS, blank_sheet
from scoring.grids import LARGEST_FILE
from scoring.scorer import Scorer
from scoring.scorers import all_scorers
from scoring.sheet import read_sheet


def sheets(scorer: Scorer) -> None:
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
