"""The choices before a game of Quarantine."""

from collections.abc import Mapping, Sequence
from secrets import SystemRandom
from typing import TypeVar

import streamlit as st

from assets.errors import Problem
from assets.quarantine import MARKET_KINDS
from assets.tileset import SPECIAL_ROOMS, Tile, parse_tile_set, tile_set
from companion.app.language import plain, t
from companion.games.quarantine.setup import Options, Setup

T = TypeVar("T")


def random_market() -> tuple[str, ...]:
    return tuple(sorted(SystemRandom().sample(SPECIAL_ROOMS, MARKET_KINDS)))


def ask_setup(players: Sequence[str]) -> Setup | None:
    left, right = st.columns(2)
    with left:
        is_light = _either(t("Tracking"), "tracking", {False: t("Every move"), True: t("Light")})
        st.caption(
            t("Only the market and the hospitals' tiles, then the score. A few taps a round.")
            if is_light
            else t("Turns, patients, cubes and running scores, with every rule checked.")
        )
    with right:
        is_virtual = not is_light and _either(t("Bag"), "bag", {False: t("Real"), True: t("Virtual")})
        if not is_light:
            st.caption(t("The app draws the cubes.") if is_virtual else t("You draw, and tap the colour."))
    market_place = st.container()
    with st.expander(t("House rules and your own tiles")):
        options = _ask_options()
        tiles = _ask_tiles()
    with market_place:
        market = _ask_market(tiles or {})
    if market is None or tiles is None:
        return None
    return Setup(
        tuple(players),
        market,
        options,
        bag="virtual" if is_virtual else "real",
        tracking="light" if is_light else "full",
        tiles=tiles,
    )


def _either(label: str, key: str, choices: Mapping[T, str]) -> T:
    usual = next(iter(choices))
    chosen = st.segmented_control(
        label, list(choices), format_func=choices.__getitem__, default=usual, required=True, key=key
    )
    return usual if chosen is None else chosen


def _ask_market(changes: Mapping[str, Tile]) -> tuple[str, ...] | None:
    def deal() -> None:
        st.session_state.market = list(random_market())

    if "market" not in st.session_state:
        deal()
    names = {kind: plain(tile.name) for kind, tile in tile_set(changes).items()}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        market = st.pills(
            t("Market: dealt at random. Tap rooms to pick your own."),
            SPECIAL_ROOMS,
            selection_mode="multi",
            format_func=names.__getitem__,
            key="market",
            width="stretch",
            wrap=True,
        )
        st.button(t("Deal again"), on_click=deal)
    if len(market) == MARKET_KINDS:
        return tuple(sorted(market))
    st.warning(t("Pick {needed} rooms. You have {n}.", needed=MARKET_KINDS, n=len(market)))
    return None


def _ask_options() -> Options:
    return Options(
        doors="any"
        if st.toggle(t("We own the published game: we tap each tile's doors as we lay it"))
        else "printed",
        duplicates="once-a-turn" if st.toggle(t("A player may own two of a special room")) else "never",
        spread="adjacent" if st.toggle(t("Disease never spreads diagonally")) else "station",
        bag_end="last-patient"
        if st.toggle(t("The last patient ends the game, not the last cube"))
        else "last-cube",
        quarantined_rooms_score=not st.toggle(t("Quarantined special rooms score nothing")),
    )


def _ask_tiles() -> dict[str, Tile] | None:
    file = st.file_uploader(
        t("The tile set that you printed, if you changed it"), type="toml", max_upload_size=1
    )
    try:
        changes = parse_tile_set(file.getvalue()) if file else {}
    except Problem as problem:
        st.error(plain(problem.phrase))
        return None
    if file:
        st.success(t("Your tile set is in use."))
    return changes
