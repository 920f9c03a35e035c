"""Entering actions and events."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.cards import EVENTS, ROLES
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, Colour, cubes_of
from assets.words import Phrase, _, detailed, labelled, n_
from companion.games.game import Move
from companion.games.pandemic import actions, moves
from companion.games.pandemic.bench import DISH_NAMES, SAMPLES
from companion.games.pandemic.game import PANDEMIC
from companion.games.pandemic.malformed import named_twice
from companion.games.pandemic.position import MOST_STATIONS, Position
from companion.table.pandemic.menu import (
    Group,
    Menu,
    Option,
    Question,
    judged,
    leading_to,
    legal,
    pick,
    pick_card,
    showing,
)


def city(position: Position, question: Question) -> Menu:
    if (name := question.city) is None:
        return pick(_("Missed action"), _("Tap the city."), CITIES, lambda city: replace(question, city=city))
    held = [colour for colour in position.setup.colours if position.held(name, colour)]
    groups = [
        Group(cubes_of(colour, position.held(name, colour)), list(_treatments(position, name, colour)))
        for colour in held
    ]
    others = []
    for role in (role for role, city in position.pawns.items() if city != name):
        move = moves.Pawn(role, name)
        # The Medic comes to treat, so the menu stays.
        stays = role == "medic" and not position.cured.issuperset(held)
        label = _("{role} moves here", role=ROLES[role].name)
        others += _with_teams(position, Option(label, move, question if stays else None))
    if name not in position.stations:
        others.append(leading_to(_("Build a station"), _building(position, name)))
    others.append(Option(_("Correct this city"), ask=Question("correct-city", name)))
    text = _("Links: {cities}", cities=[CARD_NAMES[link] for link in CITIES[name].links])
    return Menu(CARD_NAMES[name], [*groups, Group(options=others)], text)


def _treatments(position: Position, city: str, colour: Colour) -> Iterator[Option]:
    usual = actions.usual_treatment(position, city, colour)
    for cubes in range(1, position.held(city, colour) + 1):
        move = moves.Treat(city, colour, cubes)
        option = Option(_("Remove {n}", n=cubes), move, colour=colour, primary=cubes == usual)
        if not position.setup.has_lab:
            yield from _with_teams(position, option)
            continue
        for dish in SAMPLES:
            sampled = replace(option, move=replace(move, dish=dish), detail=DISH_NAMES[dish])
            yield showing(sampled, position.bench.dishes[dish])
        yield replace(option, detail=_("No sample"))


def _with_teams(position: Position, option: Option) -> list[Option]:
    """A move that earns an award may have been another team's event."""
    move = option.move
    assert isinstance(move, moves.Treat | moves.Pawn)
    after = PANDEMIC.apply(position, move)
    if after.awards == position.awards and after.last_purple is None:
        return [option]
    others = [team for team in range(len(position.setup.sides)) if team != position.side]
    return [option] + [
        Option(
            option.label, replace(move, team=team), detail=labelled(_("Event"), position.setup.names(team))
        )
        for team in others
    ]


def _building(position: Position, city: str) -> Move | Question:
    return Question("station", city) if len(position.stations) >= MOST_STATIONS else moves.Station(city)


def station(position: Position, question: Question) -> Menu:
    if (new := question.city) is None:
        free = CITIES.keys() - position.stations
        return pick(
            _("Build a station"),
            _("Tap its city."),
            free,
            lambda city: _building(position, city),
            actions.second_station,
        )
    text = _("All six stations are built. Tap the one that moves.")
    return pick(_("Build a station"), text, position.stations, lambda old: moves.Station(new, old))


def pawn(position: Position, question: Question) -> Menu:
    role = question.role or "medic"
    return pick(ROLES[role].name, _("Tap where the pawn goes."), CITIES, lambda city: moves.Pawn(role, city))


def cure_option(position: Position, colour: Colour) -> Option:
    cards = actions.cure_cards(position, colour)
    cost: Phrase = n_("{n} card", "{n} cards", cards)
    if "scientist" in position.roles:
        cost = detailed(cost, labelled(ROLES["scientist"].name, cards - 1))
    if colour == "purple" and (cities := actions.purple_cities_needed(position)):
        cost = _("{cards}; cities that hold purple among them: {n}", cards=cost, n=cities)
    return Option(_("Discover a cure"), moves.Cure(colour), detail=cost, colour=colour, primary=True)


def disease(position: Position, question: Question) -> Menu:
    colour = question.colour
    text = _(
        "Cubes in the supply: {supply}. On the board: {board}.",
        supply=position.supply(colour),
        board=position.on_board(colour),
    )
    if colour in position.cured:
        option = Option(_("Correct: it isn't cured"), moves.SetCure(colour, False))
    else:
        option = judged(position, cure_option(position, colour))
    options = [option]
    # A cure clears the Medic's city at once, and until the first one the pawn needn't have been followed.
    if colour not in position.cured and (place := position.pawns.get("medic")):
        where = labelled(ROLES["medic"].name, CARD_NAMES[place])
        options.append(
            Option(where, ask=Question("pawn", role="medic"), detail=_("Elsewhere? Move the pawn first"))
        )
    return Menu(labelled(_("Disease"), COLOUR_NAMES[colour]), [Group(options=options)], text)


def events(position: Position, _question: Question) -> Menu:
    def event(name: str, step: Move | Question) -> Option:
        return leading_to(EVENTS[name].name, step)

    options = [
        event("one-quiet-night", moves.OneQuietNight()),
        event("forecast", Question("forecast")),
        event("resilient-population", Question("resilient-population")),
        event("government-grant", Question("station")),
        *(
            Option(EVENTS["airlift"].name, ask=Question("pawn", role=role), detail=ROLES[role].name)
            for role in position.pawns
        ),
    ]
    if not position.setup.has_expansion:
        return Menu(_("Play an event"), [Group(options=options)])
    options.append(event("sequencing-breakthrough", moves.SequencingBreakthrough()))
    lasting = []
    for name, kind in (
        ("infection-zone-ban", moves.InfectionZoneBan),
        ("improved-sanitation", moves.ImprovedSanitation),
    ):
        players = (Option(player.name, kind(seat)) for seat, player in enumerate(position.setup.players))
        lasting.append(Group(_("{event}, played by", event=EVENTS[name].name), legal(position, players)))
    return Menu(_("Play an event"), [Group(options=options), *lasting])


def forecast(position: Position, question: Question) -> Menu:
    due, chosen = actions.forecast_cards(position), question.cards

    def step(card: str) -> Move | Question:
        cards = (*chosen, card)
        return moves.Forecast(cards) if len(cards) >= due else replace(question, cards=cards)

    title = _("Forecast: card {n} of {cards}", n=len(chosen) + 1, cards=due)
    text = _("Tap the cards in their new order, the top one first.")
    if chosen:
        text = _("So far: {cards}", cards=[CARD_NAMES[card] for card in chosen])
    return pick_card(
        title,
        text,
        position.deck.next_cards(due, chosen),
        step,
        lambda card: named_twice(card) if card in chosen else actions.not_in_forecast(card),
    )


def resilient_population(position: Position, _question: Question) -> Menu:
    title, text = EVENTS["resilient-population"].name, _("Tap the city whose card leaves the game.")
    return pick(title, text, actions.removable(position), moves.ResilientPopulation)
