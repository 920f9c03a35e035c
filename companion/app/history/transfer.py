"""Export, import and the automatic backups."""

from collections.abc import Sequence
from datetime import date
from time import monotonic

import streamlit as st

from assets.errors import Problem
from assets.words import Phrase
from companion.app.files import ask_files
from companion.app.host import served
from companion.app.language import plain, t
from companion.app.score.encodings import ask_encoding, needs_encoding
from companion.app.score.messages import listed
from companion.history.plays import Unreadable, finished_plays, list_games, plays_csv
from companion.transfer.archive import LARGEST_ARCHIVE, export_games, import_files, kept_games
from companion.transfer.report import Report

SECONDS_BETWEEN_UPDATES = 0.2


def show_transfer() -> None:
    out, into = st.columns(2, gap="large")
    with into:
        st.subheader(t("Import"), anchor=False)
        _import()
    with out, st.container(key="exports"):
        st.subheader(t("Export"), anchor=False)
        _export()


def offer_backup(key: str, *, urgent: bool = False) -> None:
    store = served().store
    st.download_button(
        t("Every game, for a backup or another computer") + " (ZIP)",
        lambda: export_games(store, kept_games(store))[0],
        f"bedside-{date.today()}.zip",
        key=key,
        on_click="ignore",
        type="primary" if urgent else "secondary",
        disabled=not kept_games(store),
        width="stretch",
    )


def _export() -> None:
    store = served().store
    games = list_games(store)
    if damaged := [game.id for game in games if isinstance(game, Unreadable)]:
        st.warning(plain(t("These games can't be read, and may be left out: {ids}.", ids=damaged[:10])))
    offer_backup("backup")
    st.download_button(
        t("The results, for a spreadsheet") + " (CSV)",
        lambda: plays_csv(finished_plays(store)),
        f"bedside-{date.today()}.csv",
        on_click="ignore",
        disabled=not games,
        width="stretch",
    )
    st.caption(t("To export one game, open it and download the record from its menu."))


def _import() -> None:
    # A new key empties the uploader, so that its files are imported only once.
    batch = st.session_state.get("imports", 0)
    label = t("Bedside's exports and backups, score sheets, BoardGameGeek's plays (XML) or BG Stats' files")
    chosen = ask_files(label, f"import-{batch}", LARGEST_ARCHIVE, several=True)
    files = [(file.name, file.getvalue()) for file in chosen]
    if not files:
        if report := st.session_state.get("imported"):
            _tell(report)
        return
    encoding = ask_encoding("import-encoding") if any(needs_encoding(data) for _name, data in files) else None
    if st.button(t("Import these games"), type="primary"):
        st.session_state["imported"] = report = _import_with_bar(files, encoding)
        if report:
            st.session_state["imports"] = batch + 1
            st.rerun()


def _import_with_bar(files: Sequence[tuple[str, bytes]], encoding: str | None) -> Report | None:
    bar, shown = st.empty(), 0.0

    def progress(step: Phrase, done: int, total: int) -> None:
        nonlocal shown
        if monotonic() - shown > SECONDS_BETWEEN_UPDATES:
            stay = t("Leaving this tab stops the import, and nothing is added.")
            bar.progress(done / total, f"{plain(step)} ({done} / {total}). {stay}")
            shown = monotonic()

    try:
        return import_files(served().store, files, encoding=encoding, progress=progress)
    except Problem as problem:
        bar.error(plain(problem.phrase))
        return None


def _tell(report: Report) -> None:
    st.success(" ".join(map(plain, report.summary())))
    if report.warnings:
        st.warning(listed(report.warnings))
    if report.remarks:
        st.info(listed(report.remarks))
