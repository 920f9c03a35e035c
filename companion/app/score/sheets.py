"""The Score page's sheet: one that was filled in elsewhere is shown as it was read, then scored."""

import streamlit as st

from assets.errors import in_file
from assets.names import name_key
from companion.app.files import ask_files
from companion.app.host import served
from companion.app.language import language, plain, t, tn
from companion.app.navigation import STATIC, open_game, page
from companion.app.score.encodings import ask_encoding, needs_encoding
from companion.app.score.messages import listed
from companion.app.score.preview import play_table
from companion.games.names import LONGEST_NAME, check_namesakes
from companion.transfer.archive import keep_sheet
from scoring.scorer import Tally
from scoring.scorers import all_scorers
from scoring.sheets.grids import LARGEST_FILE
from scoring.sheets.plays import SheetPlay
from scoring.sheets.reader import read_plays

# The answer to an upload starts below the edge of a tablet's screen. It runs again only for another file.
_COME_INTO_VIEW = """<script>/* FILE */
setTimeout(() => document.querySelector(".st-key-sheet")?.scrollIntoView({ behavior: "smooth" }), 300)
</script>"""


def sheets() -> None:
    for file in ask_files(t("Or score a sheet: CSV, TSV or XLSX"), "sheet", LARGEST_FILE):
        st.html(f"<style>{(STATIC / 'sheet.css').read_text('utf-8')}</style>")
        with st.container(key="unseen-script"):
            st.html(_COME_INTO_VIEW.replace("FILE", file.file_id), unsafe_allow_javascript=True)
        with in_file(file.name):
            _check_and_score(file.getvalue(), file.file_id)


def _check_and_score(data: bytes, key: str) -> None:
    encoding = ask_encoding(f"encoding-{key}") if needs_encoding(data) else None
    reading = read_plays(data, all_scorers(), encoding)
    if reading.warnings:
        st.warning(listed(reading.warnings))
    plays = [_told_apart(play, number, f"{key}-{encoding}") for number, play in enumerate(reading.plays, 1)]
    tables = [play_table(play, play.heading(number), language()) for number, play in enumerate(plays, 1)]
    st.html(f"<div class='sheet'>{''.join(tables)}</div>")
    if reading.remarks:
        st.caption(listed(reading.remarks))
    label = t("Score it") if len(plays) == 1 else tn("Score {n} play", "Score {n} plays", len(plays))
    if not st.button(label, key="score-sheet", type="primary", width="stretch"):
        return
    for number, play in enumerate(plays, 1):
        with in_file(play.heading(number)):
            check_namesakes([tally.name for tally in play.tallies])
    first, *others = keep_sheet(served().store, plays)
    if others:
        st.switch_page(page("history"))
    open_game(first)


def _told_apart(play: SheetPlay, number: int, key: str) -> SheetPlay:
    """Two players of one name get fields to mend it in, since a tablet may have no spreadsheet."""
    keys = [name_key(tally.name) for tally in play.tallies]
    if len(set(keys)) == len(keys):
        return play
    st.caption(plain(play.heading(number)))
    tallies, key = [], f"{key}-{number}"
    columns = st.columns(len(keys))
    for seat, (column, (name, counts)) in enumerate(zip(columns, play.tallies, strict=True), 1):
        typed = column.text_input(t("Player {seat}", seat=seat), name, LONGEST_NAME, key=f"name-{key}-{seat}")
        tallies.append(Tally(typed.strip() or name, counts))
    return play._replace(tallies=tallies)
