"""The Home page."""

from datetime import UTC, datetime
from pathlib import Path

import streamlit as st

import assets
from assets.words import Phrase, _, n_
from companion.app import site
from companion.app.host import served
from companion.app.language import plain, t, tn
from companion.games.shelf import GAMES, find_game
from companion.storage.record import read_record
from companion.storage.store import Unfinished

EXAMPLE = Path(assets.__file__).parent / "example-game.json"
SHOWN_AT_FIRST, SHOWN_AT_MOST = 3, 100


def page() -> None:
    st.title("Bedside", anchor=False)
    st.write(
        t("Print Quarantine, track it at the table, and get the winner."),
        t("Also for Dice Hospital and Pandemic."),
    )
    unfinished = [game for game in served().store.unfinished(SHOWN_AT_MOST) if game.kind in GAMES]
    for game in unfinished[:SHOWN_AT_FIRST]:
        _resume(game)
    with st.container(key="doors", horizontal=True):
        for address, title, note in (
            ("new", t("New game"), t("Track the bag, the market and every hospital.")),
            ("score", t("Score only"), t("Just count up at the end, tiebreaks included.")),
            ("print", t("Print"), t("The tiles, the market and all the rest.")),
        ):
            if st.button(f"**{title}** {note}", key=f"door-{address}", width="stretch"):
                st.switch_page(site.page(address))
        title, note = t("Example game"), t("Look around a game that is under way.")
        if st.button(f"**{title}** {note}", key="door-example", width="stretch"):
            site.open_game(served().store.add(read_record(EXAMPLE), example=True))
    if unfinished[SHOWN_AT_FIRST:]:
        with st.expander(t("Older unfinished games")):
            for game in unfinished[SHOWN_AT_FIRST:]:
                _resume(game)
    st.caption(t("Bedside is an unofficial aid. Quarantine was designed by Mark Klassen."))


def _resume(game: Unfinished) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        facts = [
            plain(find_game(game.kind).title),
            tn("{n} move", "{n} moves", game.length),
            plain(_ago(game)),
        ]
        st.markdown(f"**{plain(game.players)}**  \n{' · '.join(facts)}", width="stretch")
        if st.button(t("Put away"), key=f"delete-{game.id}", type="tertiary"):
            served().store.set_deleted(game.id, True)
            st.toast(t("The game is put away. You can bring it back on the History page."))
            st.rerun()
        if st.button(t("Resume"), key=f"resume-{game.id}", type="primary"):
            site.open_game(game.id)


def _ago(game: Unfinished) -> Phrase:
    minutes = int((datetime.now(UTC) - game.updated).total_seconds() // 60)
    if minutes < 1:
        return _("just now")
    if minutes < 60:
        return n_("{n} minute ago", "{n} minutes ago", minutes)
    if minutes < 24 * 60:
        return n_("{n} hour ago", "{n} hours ago", minutes // 60)
    return n_("{n} day ago", "{n} days ago", minutes // (24 * 60))
