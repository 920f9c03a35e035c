"""What the table shows of a position."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from assets.pandemic.cards import EVENTS, ROLES, STRAIN_CARDS, award_name
from assets.pandemic.summary import GOALS
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, Colour, cubes_of
from assets.words import Phrase, _, detailed, labelled
from companion.games.pandemic import odds
from companion.games.pandemic.awards import awards_held, goal_figures
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import LAST_OUTBREAK, NoteKind, Position
from companion.games.pandemic.spread import quarantined
from companion.games.pandemic.strain import standing_cards
from companion.games.pandemic.turns import draws_left
from companion.table.pandemic.card_menus import coming_infections, step_menu
from companion.table.pandemic.lab_menus import LabView, cards_due, lab_view
from companion.table.pandemic.menu import Menu, Option, Question
from companion.table.pandemic.odds_view import OddsView, odds_view
from companion.table.wire import View

PAWN_LETTERS = {"medic": "+", "quarantine-specialist": "Q"}


class NoteView(View, frozen=True):
    kind: NoteKind
    text: Phrase
    city: str | None
    cubes: int


class CityView(View, frozen=True):
    cubes: Mapping[Colour, int]
    station: bool
    # Whose own station is here, counting from 1.
    team: int | None
    pawns: Sequence[str]
    protected: bool
    # All of that in words, for a screen reader.
    facts: Sequence[Phrase]


class DiseaseView(View, frozen=True):
    colour: Colour
    supply: int
    cured: bool
    state: Phrase
    ask: Question


class TeamView(View, frozen=True):
    names: Sequence[str]
    station: Phrase
    awards: Sequence[Phrase]


class TeamsView(View, frozen=True):
    awards: Sequence[TeamView]
    goals: Sequence[tuple[Phrase, int]]


class EndingView(View, frozen=True):
    result: Literal["won", "lost"]
    cause: str
    text: Phrase


class PandemicView(View, frozen=True):
    # The seats whose turn it is: one, or a team's two.
    side: Sequence[int]
    roles: Sequence[Phrase]
    step: Menu | None
    # So that a turn's cards can be tapped in before the earlier ones are answered.
    draws_left: int
    coming_infections: Sequence[Menu]
    due: Sequence[Option]
    notes: Sequence[NoteView]
    earlier_notes: int
    cities: Mapping[str, CityView]
    diseases: Sequence[DiseaseView]
    outbreaks: int
    last_outbreak: int
    rate: int
    player_cards: int
    turns_left: int
    reminders: Sequence[tuple[Phrase, Phrase]]
    odds: OddsView | None
    lab: LabView | None
    teams: TeamsView | None
    ending: EndingView | None
    in_play: Sequence[tuple[Phrase, Phrase]]


def view(position: Position) -> PandemicView:
    setup, ending = position.setup, position.ending
    return PandemicView(
        side=list(setup.sides[position.side]),
        roles=[ROLES[role].name for role in position.roles_in_turn],
        step=None if ending else step_menu(position),
        draws_left=draws_left(position),
        coming_infections=[] if ending else coming_infections(position),
        due=[] if ending else cards_due(position),
        notes=[NoteView(*note) for note in position.notes],
        earlier_notes=position.earlier_notes,
        cities={city: _city(position, city) for city in CITIES},
        diseases=[_disease(position, colour) for colour in setup.colours],
        outbreaks=position.outbreaks,
        last_outbreak=LAST_OUTBREAK,
        rate=position.rate,
        player_cards=cards_in(position.piles),
        turns_left=odds.turns_left(position),
        reminders=list(_reminders(position)),
        odds=None if ending else odds_view(position),
        lab=lab_view(position) if setup.has_lab else None,
        teams=_teams(position) if setup.has_teams else None,
        ending=EndingView(*ending) if ending else None,
        in_play=[
            (labelled(player.name, ROLES[role].name), ROLES[role].text)
            for player, role in zip(setup.players, position.roles, strict=True)
        ],
    )


def _city(position: Position, city: str) -> CityView:
    setup = position.setup
    cubes = {colour: n for colour in setup.colours if (n := position.held(city, colour))}
    pawns = [role for role, place in position.pawns.items() if place == city]
    team = setup.team_stations.index(city) if city in setup.team_stations else None
    is_quarantined = city in quarantined(position)
    facts: list[Phrase] = [cubes_of(colour, n) for colour, n in cubes.items()]
    facts += [_("Station")] * (city in position.stations)
    facts += [] if team is None else [labelled(_("Team station"), setup.names(team))]
    facts += [ROLES[role].name for role in pawns] + [_("protected")] * is_quarantined
    return CityView(
        cubes=cubes,
        station=city in position.stations,
        team=None if team is None else team + 1,
        pawns=[PAWN_LETTERS[role] for role in pawns],
        protected=is_quarantined,
        facts=facts,
    )


def _disease(position: Position, colour: Colour) -> DiseaseView:
    state = _("Not cured")
    if colour in position.cured:
        state = _("Eradicated") if colour in position.eradicated else _("Cured")
    ask = Question("disease", colour=colour)
    return DiseaseView(colour, position.supply(colour), colour in position.cured, state, ask)


def _reminders(position: Position) -> Iterator[tuple[Phrase, Phrase]]:
    for event, side in position.events.items():
        name = EVENTS[event].name
        owned = name if side is None else detailed(name, position.setup.names(side))
        yield owned, EVENTS[event].text
    if position.strain:
        yield _("Virulent Strain"), COLOUR_NAMES[position.strain]
        yield from ((STRAIN_CARDS[card].name, STRAIN_CARDS[card].text) for card in standing_cards(position))


def _teams(position: Position) -> TeamsView:
    teams = []
    for team, city in enumerate(position.setup.team_stations):
        awards = [award_name(award.feat, award.card) for award in awards_held(position) if award.team == team]
        awards += [_("Last purple cube")] * (position.last_purple == team)
        teams.append(TeamView(position.setup.names(team), CARD_NAMES[city], awards))
    return TeamsView(teams, list(zip(GOALS, goal_figures(position), strict=True)))
