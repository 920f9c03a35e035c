"""The Score page's sheets: an empty one to fill in, and a filled one to score."""

import streamlit as st

from assets.errors import in_file
from companion.app.host import served
from companion.app.language import plain, t
from companion.app.score.uploads import ask_files
from companion.app.site import open_game
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from scoring.grids import LARGEST_FILE
from scoring.scorers import all_scorers
from scoring.sheet import read_sheet


def sheets() -> None:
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
