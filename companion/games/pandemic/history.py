"""Each move as a short sentence."""

from assets.pandemic.cards import EVENTS, MUTATION_EVENTS, ROLES, STRAIN_CARDS
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, cubes_of
from assets.words import Phrase, _, detailed, labelled, n_
from companion.games.game import Move
from companion.games.pandemic import moves
from companion.games.pandemic.actions import event_of
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES, Dish
from companion.games.pandemic.position import RATES, Position, Step

STEP_NAMES: dict[Step, Phrase] = {
    "draw": _("Actions and player cards"),
    "infect": _("Infections"),
    "cdc": _("The CDC's action"),
}
PLACE_NAMES: dict[moves.Place, Phrase] = {
    "discards": _("In the discards"),
    "top": _("The very top card"),
    "top-group": _("In the top group"),
    "bottom-group": _("In the bottom group"),
    "removed": _("Out of the game"),
}


def lab_place(place: Dish | int) -> Phrase:
    return LINE_NAMES[place] if isinstance(place, int) else DISH_NAMES[place]


def describe(position: Position, move: Move) -> Phrase:
    match move:
        case moves.Draw():
            return _draw(move)
        case moves.Action():
            return _action(position, move)
        case moves.LabAction():
            return _lab_action(move)
    return _correction(position, move)


def _draw(move: moves.Draw) -> Phrase:
    match move:
        case moves.PlayerCard(cards):
            return n_("{n} player card, no epidemic", "{n} player cards, no epidemic", cards)
        case moves.Epidemic(city, card):
            epidemic = _("Epidemic: {city}", city=CARD_NAMES[city])
            return detailed(epidemic, STRAIN_CARDS[card].name) if card else epidemic
        case moves.DrawMutationEvent(event, cities):
            name = MUTATION_EVENTS[event].name
            return labelled(name, [CARD_NAMES[city] for city in cities]) if cities else name
        case moves.Infect(city):
            return _("Infection: {city}", city=CARD_NAMES[city])
        case moves.Mutation(bottom) if bottom:
            return labelled(_("Mutation card"), CARD_NAMES[bottom])
    return _("Mutation card")


def _action(position: Position, move: moves.Action) -> Phrase:
    match move:
        case moves.Treat(city, colour, cubes, dish):
            treated = _("Treated in {city}: {cubes}", city=CARD_NAMES[city], cubes=cubes_of(colour, cubes))
            return detailed(treated, DISH_NAMES[dish]) if dish else treated
        case moves.Cure(colour):
            return _("Cure discovered: {colour}", colour=COLOUR_NAMES[colour])
        case moves.Pawn(role, city):
            return _("{role} moves to {city}", role=ROLES[role].name, city=CARD_NAMES[city])
        case moves.Station(city, source) if source:
            return _(
                "Station moved from {source} to {city}", source=CARD_NAMES[source], city=CARD_NAMES[city]
            )
        case moves.Station(city):
            return _("Station built: {city}", city=CARD_NAMES[city])
        case moves.CdcDone():
            return _("The CDC has acted")
        case moves.SwapRole(role):
            return _("New role: {role}", role=ROLES[role].name)
    event = EVENTS[event_of(move)].name
    match move:
        case moves.ResilientPopulation(city):
            return labelled(event, CARD_NAMES[city])
        case moves.Forecast(cities):
            return labelled(event, [CARD_NAMES[city] for city in cities])
        case moves.InfectionZoneBan(seat) | moves.ImprovedSanitation(seat):
            return labelled(position.setup.players[seat].name, event)
    return event


def _lab_action(move: moves.LabAction) -> Phrase:
    match move:
        case moves.Process(source, to):
            return _("Processed from {source} to {target}", source=lab_place(source), target=lab_place(to))
        case moves.Characterize(line, colour):
            return _("{line}: characterized as {colour}", line=LINE_NAMES[line], colour=COLOUR_NAMES[colour])
        case moves.TryCure(line, city):
            tested = _("{line}: tested", line=LINE_NAMES[line])
            return detailed(tested, CARD_NAMES[city]) if city else tested
        case moves.DrawSequence(line=index) if index is not None:
            return _("{line}: a new sequence card", line=LINE_NAMES[index])
    return _("A sequence card is drawn and discarded")


def _correction(position: Position, move: Move) -> Phrase:
    match move:
        case moves.SetCubes(city, colour, cubes):
            return labelled(CARD_NAMES[city], cubes_of(colour, cubes))
        case moves.SetOutbreaks(outbreaks):
            return labelled(_("Outbreaks"), outbreaks)
        case moves.SetRate(space):
            return _("Infection rate {rate}, on space {n}", rate=RATES[space], n=space + 1)
        case moves.SetCure(colour, cured):
            return labelled(_("Cured") if cured else _("Not cured"), COLOUR_NAMES[colour])
        case moves.SetStation(city, built):
            return labelled(CARD_NAMES[city], _("Station") if built else _("No station"))
        case moves.SetTurn(seat, step):
            return labelled(position.setup.names(position.setup.side_of(seat)), STEP_NAMES[step])
        case moves.SetPlayerDeck(cards, epidemics):
            return _("Player cards left: {cards}, epidemics among them: {n}", cards=cards, n=epidemics)
        case moves.SetCard(city, place):
            return labelled(CARD_NAMES[city], PLACE_NAMES[place])
        case moves.SetStrain(colour, strain_cards):
            return labelled(
                _("Virulent Strain"), [COLOUR_NAMES[colour], *(STRAIN_CARDS[c].name for c in strain_cards)]
            )
        case moves.EndEvent(event):
            return _("{event} has ended", event=EVENTS[event].name)
        case moves.SetDish(dish, colour, cubes):
            return labelled(DISH_NAMES[dish], cubes_of(colour, cubes))
    assert isinstance(move, moves.SetLine)
    return _("{line}: set to match the table", line=LINE_NAMES[move.line])
