"""The choices before a game of Pandemic, and how to prepare the cards."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from assets.pandemic.cards import CHALLENGES, LEVELS, ROLES, Box, Challenge
from assets.pandemic.world import CARD_NAMES, CITIES, COLOURS, cities_by_name, cubes_of
from assets.words import Phrase, _, labelled, listed, n_
from companion.games.pandemic.setup import (
    OPENING_CUBES,
    SOLO_DISCARDS,
    Player,
    Setup,
    deal_roles,
    mix_faults,
    role_faults,
    station_faults,
)
from companion.table.fields import Option
from companion.table.form import Answers, Form
from companion.table.players import ask_starter, keep_emblems, started_by

MOST_WITHOUT_TEAMS = 4
SPREAD_OUT = ("Bogota", "Cairo", "Hong Kong")


def prefill(setup: Setup) -> Answers:
    expansion = setup.event_cards == setup.expansion_events
    starter = setup.sides[1 % len(setup.sides)][0]
    return {
        "level": setup.epidemics,
        "challenges": setup.challenges,
        "expansion": expansion,
        "starter": starter,
    }


def ask(form: Form, names: Sequence[str]) -> Setup | None:
    form.step(_("Which game?"))
    setup, boxes = _ask_mix(form, names)
    setup = _ask_roles(form, setup, boxes)
    if setup.has_teams:
        setup = _ask_stations(form, setup)
    _refused(form, chain(role_faults(setup), station_faults(setup)))
    form.step(_("Prepare the cards"))
    form.steps(list(preparations(setup)))
    setup = _ask_infections(form, _ask_starter(form, setup))
    return None if form.fault else setup


def preparations(setup: Setup) -> Iterator[Phrase]:
    if setup.is_solo:
        yield _(
            "Shuffle the city cards and put {n} of them on the player discard pile. If more than 6 of those "
            "share a colour, do it again.",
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


def _refused(form: Form, faults: Iterator[Phrase]) -> bool:
    fault = next(faults, None)
    if fault:
        form.refuse(fault)
    return fault is not None


def _ask_mix(form: Form, names: Sequence[str]) -> tuple[Setup, list[Box]]:
    levels = {n: f"{level.say(form.lang)} · {n}" for n, level in LEVELS.items()}
    epidemics = form.choose("level", _("Difficulty, and the number of epidemics"), levels, 5)
    chosen = form.pick("challenges", _("Challenges"), {key: one.name for key, one in CHALLENGES.items()})
    for challenge in chosen:
        form.note(labelled(*CHALLENGES[challenge][:2]))
    setup = Setup(tuple(Player(name, "other") for name in names), epidemics, ())
    if _refused(form, mix_faults(_with_challenges(setup, chosen))):
        setup = _allowed_part(setup, chosen)
    else:
        setup = _with_challenges(setup, chosen)
    if setup.has_expansion or form.switch("expansion", _("With the expansions' roles and events")):
        return replace(setup, events=setup.expansion_events), ["base", "in-the-lab"]
    return setup, ["base"]


def _with_challenges(setup: Setup, chosen: Sequence[Challenge]) -> Setup:
    return replace(setup, challenges=tuple(challenge for challenge in CHALLENGES if challenge in chosen))


def _allowed_part(setup: Setup, chosen: Sequence[Challenge]) -> Setup:
    """The rest of the form goes on as if the refused choice hadn't been tapped."""
    for challenge in chosen:
        more, known = _with_challenges(setup, [*setup.challenges, challenge]), list(mix_faults(setup))
        if all(fault in known for fault in mix_faults(more)):
            setup = more
    return setup if setup.has_teams else replace(setup, players=setup.players[:MOST_WITHOUT_TEAMS])


def _ask_roles(form: Form, setup: Setup, boxes: list[Box]) -> Setup:
    # Roles are kept through a change of challenges, and dealt afresh for a different number of players.
    keys = [f"role-{seat}-of-{len(setup.players)}" for seat in range(len(setup.players))]
    form.step(_("Roles"))
    with form.group("row"):
        form.again(_("Deal again"), keys)
        form.note(_("Dealt at random. Change any that you dealt yourselves."))
    roles, players = {role: card.name for role, card in ROLES.items()}, []
    with form.group("columns"):
        for key, player, dealt in zip(keys, setup.players, deal_roles(setup, boxes, Random()), strict=True):
            form.deal(key, dealt)
            with form.group("stack"):
                role = form.choose(key, player.name, roles, look="list")
                form.note(ROLES[role].text)
            players.append(Player(player.name, role))
    return replace(setup, players=tuple(players))


def _ask_stations(form: Form, setup: Setup) -> Setup:
    cities = {city: CARD_NAMES[city] for city in cities_by_name(form.lang)}
    with form.group("columns"):
        stations = [
            form.choose(
                f"station-{team}", labelled(_("Team station"), setup.names(team)), cities, usual, "list"
            )
            for team, usual in enumerate(SPREAD_OUT[: len(setup.sides)])
        ]
    return replace(setup, team_stations=tuple(stations))


def _ask_starter(form: Form, setup: Setup) -> Setup:
    names = [player.name for player in setup.players]
    if setup.is_solo:
        keep_emblems(form, names)
        return setup
    sides = {seats[0]: listed(setup.names(side)) for side, seats in enumerate(setup.sides)}
    seat = ask_starter(form, names, sides)
    stations = started_by(list(sides).index(seat), setup.team_stations)
    return replace(setup, players=started_by(seat, setup.players), team_stations=stations)


def _ask_infections(form: Form, setup: Setup) -> Setup:
    form.step(_("Infect nine cities"))
    cities = sorted(cities_by_name(form.lang), key=lambda city: COLOURS.index(CITIES[city].colour))
    chosen = form.pick(
        "infections",
        _("Turn nine infection cards, and tap them in the order drawn. Tap one again to take it back."),
        {city: Option(city, CARD_NAMES[city], look=f"city {CITIES[city].colour}") for city in cities},
        numbered=True,
    )
    setup = replace(setup, infections=tuple(chosen))
    cubes = setup.opening_cubes()
    form.steps(
        [
            labelled(
                CARD_NAMES[city], [cubes_of(colour, n) for (at, colour), n in cubes.items() if at == city]
            )
            for city in setup.infections[: len(OPENING_CUBES)]
        ]
    )
    if (left := len(OPENING_CUBES) - len(chosen)) > 0:
        form.lack(n_("{n} more city to tap.", "{n} more cities to tap.", left))
    return setup
