"""The set-up guide."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

import streamlit as st
from msgspec.structs import replace

from assets.errors import Problem
from assets.pandemic.cards import CHALLENGES, ROLES, Box, Role
from assets.pandemic.world import CARD_NAMES, CITIES, COLOURS, cities_by_name, cubes_of
from assets.words import Phrase, _, labelled
from companion.app.language import language, plain, t, tn
from companion.app.site import STATIC
from companion.games.pandemic.setup import (
    OPENING_CUBES,
    SOLO_DISCARDS,
    Player,
    Setup,
    check_setup,
    deal_roles,
    mix_faults,
    role_faults,
    station_faults,
)

LEVELS = {4: _("Introductory"), 5: _("Standard"), 6: _("Heroic"), 7: _("Legendary")}
# The same shapes as on the map.
SIGNS = {"blue": ":blue[●]", "yellow": ":yellow[◆]", "black": "■", "red": ":red[⬢]"}
STYLES = STATIC / "pandemic" / "guide.css"
SPREAD_OUT = ("Bogota", "Cairo", "Hong Kong")


def prefill(setup: Setup) -> None:
    st.session_state["pandemic-level"] = setup.epidemics
    st.session_state["pandemic-challenges"] = list(setup.challenges)
    st.session_state["pandemic-expansion"] = setup.event_cards == setup.expansion_events


def ask_setup(names: Sequence[str]) -> Setup | None:
    setup, boxes = _ask_mix(names)
    if _refused(mix_faults(setup)):
        return None
    setup = _ask_roles(setup, boxes)
    if setup.has_teams:
        setup = _ask_stations(setup)
    # The guide goes on all the same, or the cities already tapped would be forgotten.
    _refused(chain(role_faults(setup), station_faults(setup)))
    st.subheader(t("Prepare the cards"), anchor=False)
    st.markdown("\n".join(f"{n}. {plain(step)}" for n, step in enumerate(preparations(setup), 1)))
    setup = _ask_infections(_ask_starter(setup))
    if len(setup.infections) < len(OPENING_CUBES):
        return None
    try:
        check_setup(setup)
    except Problem as problem:
        st.error(plain(problem.phrase))
        return None
    return setup


def preparations(setup: Setup) -> Iterator[Phrase]:
    if setup.is_solo:
        yield _(
            "Shuffle the city cards and put {n} of them back in the box. If more than 6 of those share a "
            "colour, do it again.",
            n=SOLO_DISCARDS[setup.epidemics],
        )
        yield _("Shuffle in {n} events, but not Special Orders.", n=setup.event_cards)
        yield _("Deal {n} cards to yourself, and {n} face up to the CDC.", n=setup.hand)
    else:
        yield _(
            "Shuffle {events} events into the city cards, and deal {n} cards to each player.",
            events=setup.event_cards,
            n=setup.hand,
        )
    if setup.has_purple:
        yield _("Shuffle the three Mutation events into the rest.")
    yield _("Split the deck into {n} piles: {sizes} cards.", n=setup.epidemics, sizes=setup.shares())
    epidemic = _("one Virulent Strain epidemic") if setup.has_strain else _("one epidemic")
    added = [epidemic, _("one bonus card")] if setup.has_teams else [epidemic]
    yield _("Shuffle into each pile: {cards}. Stack the piles with the larger ones on top.", cards=added)
    if setup.has_teams and setup.has_strain:
        yield _("The team game is played without Hidden Pocket.")
    if setup.has_purple:
        cubes = cubes_of("purple", setup.cubes("purple"))
        yield _(
            "Put the two Mutation cards in the infection discards. Add to the supply: {cubes}.", cubes=cubes
        )
    if setup.has_teams:
        yield _(
            "Deal each team a secret goal card. Put a station in Atlanta, and each team's pawns at its own."
        )
        yield _("The infection rate marker starts on its third space.")
    else:
        yield _("The pawns and the first station start in Atlanta.")
    if setup.has_lab:
        yield _("Put a sequence card on the first research line. You enter it when the game starts.")


def _refused(faults: Iterator[Phrase]) -> bool:
    fault = next(faults, None)
    if fault:
        st.error(plain(fault))
    return fault is not None


def _ask_mix(names: Sequence[str]) -> tuple[Setup, list[Box]]:
    lang = language()
    st.session_state.setdefault("pandemic-level", 5)
    epidemics = st.segmented_control(
        t("Difficulty, and the number of epidemics"),
        LEVELS,
        format_func=lambda n: f"{LEVELS[n].say(lang)} · {n}",
        required=True,
        key="pandemic-level",
    )
    chosen = st.pills(
        t("Challenges"),
        CHALLENGES,
        format_func=lambda challenge: CHALLENGES[challenge].name.say(lang),
        selection_mode="multi",
        key="pandemic-challenges",
    )
    for challenge in chosen:
        st.caption(plain(labelled(*CHALLENGES[challenge][:2])))
    players = tuple(Player(name, "other") for name in names)
    setup = Setup(players, epidemics or 5, (), tuple(c for c in CHALLENGES if c in chosen))
    if (
        chosen
        or setup.is_solo
        or st.toggle(t("With the expansions' roles and events"), key="pandemic-expansion")
    ):
        return replace(setup, events=setup.expansion_events), ["base", "in-the-lab"]
    return setup, ["base"]


def _ask_roles(setup: Setup, boxes: list[Box]) -> Setup:
    lang = language()
    keys = [f"pandemic-role-{seat}" for seat in range(len(setup.players))]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(t("Roles"), anchor=False, width="content")
        again = st.button(t("Deal again"))
        st.caption(t("Dealt at random. Change any that you dealt yourselves."))
    # Roles are kept through a change of challenges, and dealt afresh for a different number of players.
    if again or st.session_state.get("pandemic-dealt") != keys or keys[-1] not in st.session_state:
        st.session_state.update(dict(zip(keys, deal_roles(setup, boxes, Random()), strict=True)))
        st.session_state["pandemic-dealt"] = keys
    players = []
    columns = st.columns(3 if len(keys) > 4 else len(keys))
    for seat, player in enumerate(setup.players):
        column = columns[setup.side_of(seat) if len(keys) > 4 else seat]
        role: Role = column.selectbox(
            plain(player.name),
            ROLES,
            format_func=lambda role: ROLES[role].name.say(lang),
            key=keys[seat],
            filter_mode=None,
        )
        column.caption(plain(ROLES[role].text))
        players.append(Player(player.name, role))
    return replace(setup, players=tuple(players))


def _ask_stations(setup: Setup) -> Setup:
    lang = language()
    cities = cities_by_name(lang)
    stations = [
        column.selectbox(
            plain(labelled(_("Team station"), setup.names(team))),
            cities,
            index=cities.index(SPREAD_OUT[team]),
            format_func=lambda city: CARD_NAMES[city].say(lang),
            key=f"pandemic-station-{team}",
            filter_mode=None,
        )
        for team, column in enumerate(st.columns(len(setup.sides)))
    ]
    return replace(setup, team_stations=tuple(stations))


def _ask_starter(setup: Setup) -> Setup:
    """The record's first seat starts, so the seats turn until the starter is in it."""
    if setup.is_solo:
        return setup
    # Unseen word joiners keep two players of one name apart.
    labels = [plain(setup.names(side)) + "\u2060" * side for side in range(len(setup.sides))]
    side = (
        st.segmented_control(
            t("Who starts?"), range(len(labels)), format_func=labels.__getitem__, default=0, required=True
        )
        or 0
    )
    seat, stations = setup.sides[side][0], setup.team_stations
    players = setup.players[seat:] + setup.players[:seat]
    return replace(setup, players=players, team_stations=stations[side:] + stations[:side])


def _ask_infections(setup: Setup) -> Setup:
    lang = language()
    st.subheader(t("Infect nine cities"), anchor=False)
    st.html(STYLES)
    chosen = st.pills(
        t("Turn nine infection cards, and tap them in the order drawn. Tap one again to take it back."),
        sorted(cities_by_name(lang), key=lambda city: COLOURS.index(CITIES[city].colour)),
        format_func=lambda city: f"{SIGNS[CITIES[city].colour]} {CARD_NAMES[city].say(lang)}",
        selection_mode="multi",
        key="pandemic-infections",
    )
    setup = replace(setup, infections=tuple(chosen))
    cubes = setup.opening_cubes()
    lines = [
        f"{n}\\. **{plain(CARD_NAMES[city])}**: "
        + plain([cubes_of(colour, count) for (place, colour), count in cubes.items() if place == city])
        for n, city in enumerate(setup.infections[: len(OPENING_CUBES)], 1)
    ]
    for first, column in zip((0, 3, 6), st.columns(3), strict=True):
        column.markdown("  \n".join(lines[first : first + 3]))
    if (left := len(OPENING_CUBES) - len(chosen)) > 0:
        st.caption(tn("{n} more city to tap.", "{n} more cities to tap.", left))
    return setup
