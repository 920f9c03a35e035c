"""What the table shows of a position."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from assets.pandemic.cards import EVENTS, ROLES, STRAIN_CARDS, award_name
from assets.pandemic.summary import GOALS
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, Colour, cubes_of
from assets.words import Phrase, _, detailed, labelled
from companion.games.pandemic import odds
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import LAST_OUTBREAK, Position
from companion.games.pandemic.spread import quarantined
from companion.games.pandemic.strain import standing_cards
from companion.table.pandemic.card_menus import step_menu
from companion.table.pandemic.lab_menus import cards_due, lab_view
from companion.table.pandemic.menu import Question
from companion.table.screen import Data

PAWN_LETTERS = {"medic": "+", "quarantine-specialist": "Q"}


def view(position: Position) -> Data:
    setup, ending = position.setup, position.ending
    return {
        "who": setup.names(position.side),
        "roles": [ROLES[role].name for role in position.roles_in_turn],
        "step": None if ending else step_menu(position),
        "due": [] if ending else cards_due(position),
        "notes": [note._asdict() for note in position.notes],
        "earlierNotes": position.earlier_notes,
        "cities": {city: _city(position, city) for city in CITIES},
        "diseases": [_disease(position, colour) for colour in setup.colours],
        "outbreaks": position.outbreaks,
        "lastOutbreak": LAST_OUTBREAK,
        "rate": position.rate,
        "playerCards": cards_in(position.piles),
        "turnsLeft": odds.turns_left(position),
        "reminders": list(_reminders(position)),
        "odds": None if ending else _odds(position),
        "lab": lab_view(position) if setup.has_lab else None,
        "teams": _teams(position) if setup.has_teams else None,
        "ending": ending and ending._asdict(),
        "inPlay": [
            [labelled(player.name, ROLES[role].name), ROLES[role].text]
            for player, role in zip(setup.players, position.roles, strict=True)
        ],
    }


def _city(position: Position, city: str) -> Data:
    setup = position.setup
    cubes = {colour: n for colour in setup.colours if (n := position.held(city, colour))}
    pawns = [role for role, place in position.pawns.items() if place == city]
    team = setup.team_stations.index(city) if city in setup.team_stations else None
    is_quarantined = city in quarantined(position)
    facts: list[Phrase] = [cubes_of(colour, n) for colour, n in cubes.items()]
    facts += [_("Station")] * (city in position.stations)
    facts += [] if team is None else [labelled(_("Team station"), setup.names(team))]
    facts += [ROLES[role].name for role in pawns] + [_("protected")] * is_quarantined
    return {
        "cubes": cubes,
        "station": city in position.stations,
        "team": None if team is None else team + 1,
        "pawns": [PAWN_LETTERS[role] for role in pawns],
        "protected": is_quarantined,
        "facts": facts,
    }


def _disease(position: Position, colour: Colour) -> Data:
    state = _("Not cured")
    if colour in position.cured:
        state = _("Eradicated") if colour in position.eradicated else _("Cured")
    return {
        "colour": colour,
        "supply": position.supply(colour),
        "cured": colour in position.cured,
        "state": state,
        "ask": Question("disease", colour=colour),
    }


def _reminders(position: Position) -> Iterator[tuple[Phrase, Phrase]]:
    for event, side in position.events.items():
        name = EVENTS[event].name
        owned = name if side is None else detailed(name, position.setup.names(side))
        yield owned, EVENTS[event].text
    if position.strain:
        yield _("Virulent Strain"), COLOUR_NAMES[position.strain]
        yield from ((STRAIN_CARDS[card].name, STRAIN_CARDS[card].text) for card in standing_cards(position))


def _odds(position: Position) -> Data:
    infection, deck = odds.infection_odds(position), position.deck
    epidemics = [(_("Epidemic next turn"), odds.epidemic_next_turn(position))]
    if position.step == "draw":
        epidemics.insert(0, (_("Epidemic this turn"), odds.epidemic_this_turn(position)))
    if position.step == "cdc":
        epidemics.insert(0, (_("Epidemic if the CDC draws"), odds.epidemic_chance(position.piles, 0, 1)))
    if position.setup.has_purple:
        epidemics.append((_("Mutation card"), infection.mutation))
    return {
        "figures": [(label, _exact(chance)) for label, chance in epidemics],
        "top": {city: _exact(chance) for city, chance in infection.top.items()},
        "bottom": {city: _exact(chance) for city, chance in infection.bottom.items()},
        "threats": [
            {**threat._asdict(), "chance": _exact(threat.chance)}
            for threat in odds.threats(position, infection)
        ],
        "groups": deck.groups,
        "discards": deck.discards,
        "removed": deck.removed,
        "piles": [pile._asdict() for pile in position.piles],
    }


def _exact(chance: Fraction) -> tuple[int, int]:
    return chance.numerator, chance.denominator


def _teams(position: Position) -> Data:
    teams = []
    for team, city in enumerate(position.setup.team_stations):
        awards = [award_name(award.feat, award.card) for award in position.awards if award.team == team]
        awards += [_("Last purple cube")] * (position.last_purple == team)
        teams.append({"names": position.setup.names(team), "station": CARD_NAMES[city], "awards": awards})
    fives = ceil(cards_in(position.piles) / 5)
    counts = len(position.cured), len(position.eradicated), len(position.stations), position.outbreaks, fives
    return {"awards": teams, "goals": list(zip(GOALS, counts, strict=True))}
