"""Correcting the table."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from assets.pandemic.cards import EVENTS, STRAIN_CARDS, Feat, award_name
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, MUTATION
from assets.words import _, labelled, listed
from companion.games.game import Move
from companion.games.pandemic import moves
from companion.games.pandemic.awards import deeds_standing
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES
from companion.games.pandemic.decks import cards_in, epidemics_in, possible_epidemics
from companion.games.pandemic.labels import PLACE_NAMES, STEP_NAMES
from companion.games.pandemic.position import CITY_HOLDS, LAST_OUTBREAK, RATES, Position
from companion.games.pandemic.strain import strain_colours
from companion.table.pandemic.menu import Dial, Group, Menu, Option, Question, legal, pick
from companion.table.wire import Text


def _switch(label: Text, move: Move, is_on: bool, question: Question) -> Option:
    """The editor comes back after each change."""
    return Option(label, move, question, on=is_on)


def _one_of(label: Text, move: Move, is_chosen: bool, question: Question) -> Option:
    """The option that is chosen already makes no move."""
    return Option(label, None if is_chosen else move, question, on=is_chosen)


def correct(position: Position, question: Question) -> Menu:
    setup = position.setup
    more = [Option(_("A city, or its infection card"), ask=Question("correct-city"))]
    if setup.has_purple:
        more.append(Option(_("Mutation card"), ask=Question("correct-city", cards=(MUTATION,))))
    if setup.has_lab:
        more.append(Option(_("Lab"), ask=Question("correct-lab")))
    cures = [
        replace(
            _switch(
                COLOUR_NAMES[c], moves.SetCure(c, c not in position.cured), c in position.cured, question
            ),
            colour=c,
        )
        for c in setup.colours
    ]
    sides = [
        _one_of(
            listed(setup.names(side)), moves.SetTurn(seats[0], position.step), side == position.side, question
        )
        for side, seats in enumerate(setup.sides)
    ]
    steps = [
        _one_of(name, moves.SetTurn(setup.sides[position.side][0], step), step == position.step, question)
        for step, name in STEP_NAMES.items()
    ]
    ended = [
        Option(EVENTS[event].name, moves.EndEvent(event), question)
        for event in get_args(moves.LastingEvent)
        if event in position.events
    ]
    groups = [
        Group(options=more),
        Group(dials=list(_counters(position))),
        Group(_("Cured"), cures),
        *_awards(position, question),
        Group(_("Whose turn"), sides),
        Group(_("Step"), [one for one in steps if setup.is_solo or one.label != STEP_NAMES["cdc"]]),
        Group(_("End an event"), ended),
        *_strain(position, question),
    ]
    return Menu(_("Correct the table"), groups, _("Each change is marked in the history, and can be undone."))


def _awards(position: Position, question: Question, *, only_supposed: bool = False) -> Iterator[Group]:
    """Ask whose each cure and eradication was, and which came first."""
    for feat in get_args(Feat):
        deeds = [deed for deed in deeds_standing(position) if deed.feat == feat]
        asked = [deed for deed in deeds if deed.is_supposed or not only_supposed]
        for deed in asked:
            teams = [
                _one_of(
                    listed(position.setup.names(team)),
                    moves.SetAward(feat, deed.colour, team),
                    team == deed.team and not deed.is_supposed,
                    question,
                )
                for team in range(len(position.setup.sides))
            ]
            name = award_name(feat, deed.colour)
            yield Group(_("Who earned “{award}”?", award=name) if deed.is_supposed else name, teams)
        if asked and len(deeds) > 1:
            firsts = []
            for deed in deeds:
                move = moves.SetAward(feat, deed.colour, deed.team, first=True)
                first = _one_of(COLOUR_NAMES[deed.colour], move, deed is deeds[0], question)
                firsts.append(replace(first, colour=deed.colour))
            yield Group(award_name(feat, "first"), firsts)


def _counters(position: Position) -> Iterator[Dial]:
    yield Dial(_("Outbreaks"), position.outbreaks, [moves.SetOutbreaks(n) for n in range(LAST_OUTBREAK + 1)])
    spaces = [moves.SetRate(space) for space in range(len(RATES))]
    yield Dial(_("The rate marker's space"), position.rate_space + 1, spaces, least=1)
    opening = position.setup.piles()
    cards, epidemics = cards_in(position.piles), epidemics_in(position.piles)
    decks = [moves.SetPlayerDeck.nearest(position, n, epidemics) for n in range(cards_in(opening) + 1)]
    yield Dial(_("Player cards left"), cards, decks, recounts="cards")
    counts = possible_epidemics(opening, cards)
    decks = [moves.SetPlayerDeck(cards, n) for n in counts]
    yield Dial(_("Epidemics among them"), epidemics, decks, counts[0], recounts="epidemics")


def _strain(position: Position, question: Question) -> Iterator[Group]:
    if not position.setup.has_strain:
        return
    strain, drawn = position.strain, position.strain_cards
    colours = [
        replace(_one_of(COLOUR_NAMES[c], moves.SetStrain(c, drawn), c == strain, question), colour=c)
        for c in strain_colours(position)
    ]
    yield Group(_("Virulent Strain"), colours)
    if strain:
        cards = []
        for name, card in STRAIN_CARDS.items():
            toggled = tuple(other for other in STRAIN_CARDS if (other in drawn) != (other == name))
            cards.append(_switch(card.name, moves.SetStrain(strain, toggled), name in drawn, question))
        yield Group(_("Epidemic cards drawn"), cards)


def correct_city(position: Position, question: Question) -> Menu:
    card = question.city or next(iter(question.cards), None)
    if card is None:
        cities = CARD_NAMES.keys() - {MUTATION}
        return pick(
            _("Correct the table"), _("Tap the city."), cities, lambda city: replace(question, city=city)
        )
    deck = position.deck
    places = {
        "discards": deck.discards,
        "removed": deck.removed,
        "top-group": deck.groups[0] if deck.groups else (),
        "bottom-group": deck.groups[-1] if deck.groups else (),
    }
    # There are two Mutation cards, so the second may join the first.
    option = _switch if card == MUTATION else _one_of
    options = [
        option(name, moves.SetCard(card, place), card in places.get(place, ()), question)
        for place, name in PLACE_NAMES.items()
    ]
    groups = [Group(_("Its infection card is"), options)]
    if card != MUTATION:
        dials = []
        for colour in position.setup.colours:
            counts = [moves.SetCubes(card, colour, n) for n in range(CITY_HOLDS + 1)]
            dials.append(Dial(COLOUR_NAMES[colour], position.held(card, colour), counts, colour=colour))
        is_built = card in position.stations
        built = _switch(_("Station"), moves.SetStation(card, not is_built), is_built, question)
        groups.insert(0, Group(_("Cubes"), [built], dials))
        groups[1:1] = _awards(position, question, only_supposed=True)
    return Menu(labelled(_("Correction"), CARD_NAMES[card]), groups)


def correct_lab(position: Position, question: Question) -> Menu:
    groups = []
    for dish, name in DISH_NAMES.items():
        dials = []
        for colour in position.setup.colours:
            held = position.bench.dishes[dish].count(colour)
            counts = [moves.SetDish(dish, colour, n) for n in range(held + position.supply(colour) + 1)]
            dials.append(Dial(COLOUR_NAMES[colour], held, counts, colour=colour))
        groups.append(Group(name, dials=dials))
    for index, name in enumerate(LINE_NAMES):
        card = Option(_("Another sequence card"), ask=Question("sequence", line=index))
        groups.append(Group(name, [card, *legal(position, _line_switches(position, index, question))]))
    return Menu(labelled(_("Correction"), _("Lab")), groups)


def _line_switches(position: Position, index: int, question: Question) -> Iterator[Option]:
    line = position.bench.lines[index]
    same = moves.SetLine(index, line.colour, line.tested, line.cubes)
    for colour in position.setup.colours:
        is_on = colour == line.colour
        move = replace(same, colour=None if is_on else colour)
        yield replace(_switch(COLOUR_NAMES[colour], move, is_on, question), colour=colour)
    yield _switch(_("tested"), replace(same, tested=not line.tested), line.tested, question)
    for spot, cube in enumerate(line.cubes):
        cubes = (*line.cubes[:spot], None if cube else line.wants(spot), *line.cubes[spot + 1 :])
        switch = _switch(_("Spot {n}", n=spot + 1), replace(same, cubes=cubes), cube is not None, question)
        yield replace(switch, colour=cube or line.wants(spot))
