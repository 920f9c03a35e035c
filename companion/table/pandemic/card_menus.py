"""Entering the cards that are drawn."""

from typing import Literal

from msgspec.structs import replace

from assets.pandemic.cards import MUTATION_EVENTS, ROLES, STRAIN_CARDS, MutationEvent
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, FIRST_STATION, MUTATION
from assets.words import Phrase, _, labelled, n_
from companion.games.game import Move, Refusal
from companion.games.pandemic import moves
from companion.games.pandemic.decks import Pile, cards_in
from companion.games.pandemic.draws import (
    bottom_cards,
    not_at_bottom,
    strain_candidates,
    unseen_strain_cards,
)
from companion.games.pandemic.game import PANDEMIC
from companion.games.pandemic.malformed import named_twice
from companion.games.pandemic.position import Position
from companion.games.pandemic.turns import draws_left, infections_left, is_out_of_cards
from companion.table.pandemic.menu import Group, Menu, Option, Question, judged, leading_to, legal, pick_card

TOP_CARD = _("Tap the city on the card that you turn.")
BOTTOM_CARD = _("Tap the city on the bottom infection card.")


def step_menu(position: Position) -> Menu:
    """What the turn is waiting for."""
    if position.step == "infect":
        return _infection(position)
    if position.step == "cdc":
        done = Option(_("The CDC has acted"), moves.CdcDone(), primary=True)
        drawing = _one_card(position, _("It drew a card: no epidemic"), leads=True) if position.piles else []
        swap = Option(_("Swap the role"), ask=Question("swap-role"))
        text = _("One action: it moves you, swaps a card or your role, draws a card, or cures.")
        if position.setup.has_lab:
            text = _("One action: it moves you, swaps a card or your role, draws a card, or uses the lab.")
        return Menu(_("The CDC's action"), [Group(options=[done]), Group(options=[*drawing, swap])], text)
    if is_out_of_cards(position):
        draw = Option(_("Draw, and end the game"), moves.PlayerCard())
        text = _("These are the last actions: too few player cards are left.")
        return Menu(_("Actions"), [Group(options=[draw])], text)
    if position.drawn:
        return Menu(
            _("The second player card"), [Group(options=_one_card(position, _("No epidemic"), leads=True))]
        )
    label = _("Two ordinary cards") if position.setup.has_purple else _("Two cards, no epidemic")
    both = judged(position, Option(label, moves.PlayerCard(2), primary=True))
    title = _("6 actions, then 1 card each") if position.setup.has_teams else _("Act, then draw 2 cards")
    options = [both, *_one_card(position, _("One card"))]
    return Menu(title, [Group(options=options)], _pawn_reminder(position))


def _pawn_reminder(position: Position) -> Phrase | None:
    """A pawn left behind on the map would protect the wrong cities. The Medic protects none before a cure."""
    places = [
        labelled(ROLES[role].name, CARD_NAMES[position.pawns[role]])
        for role in position.roles_in_turn
        if role in position.pawns and (role != "medic" or position.cured)
    ]
    return _("{pawns}. If a pawn moves, tap its new city.", pawns=places) if places else None


def _one_card(position: Position, label: Phrase, *, leads: bool = False) -> list[Option]:
    primary = leads and position.step == "draw"
    plain = judged(position, Option(label, moves.PlayerCard(), primary=primary))
    any_epidemic = moves.Epidemic(FIRST_STATION, cards=_cards_to_epidemic(position))
    epidemic = _opening(_("Epidemic"), Question("epidemic"), _broken(position, any_epidemic, "pile"))
    options = [plain, epidemic] if leads else [epidemic, plain]
    if _has_mutation_events(position):
        too_late = _broken(position, moves.DrawMutationEvent("intensifies"), "turn-order")
        options.append(_opening(_("Mutation event"), Question("mutation-event"), too_late))
    return options


def _opening(label: Phrase, question: Question, refusal: Refusal | None) -> Option:
    return Option(label, ask=question, off=refusal is not None, refusal=refusal)


def _broken(position: Position, move: Move, rule: str) -> Refusal | None:
    return next((refusal for refusal in PANDEMIC.refusals(position, move) if refusal.rule == rule), None)


def _cards_to_epidemic(position: Position) -> Literal[1, 2]:
    """Where only the second card can be it, the first needs no tap of its own."""
    is_second = draws_left(position) == 2 and cards_in(position.piles) > 1 and position.piles[0] == Pile(1, 0)
    return 2 if is_second else 1


def _has_mutation_events(position: Position) -> bool:
    return position.setup.has_purple and len(position.mutation_events) < len(MUTATION_EVENTS)


def _infection(position: Position) -> Menu:
    def step(card: str) -> Move | Question:
        if card != MUTATION:
            return moves.Infect(card)
        return Question("mutation") if bottom_cards(position) else moves.Mutation()

    return pick_card(_infection_title(position, 0), TOP_CARD, position.deck.next_cards(1), step)


def _infection_title(position: Position, later: int) -> Phrase:
    drawn = position.drawn if position.step == "infect" else 0
    return _("Infection {n} of {cards}", n=drawn + later + 1, cards=drawn + infections_left(position))


def coming_infections(position: Position) -> list[Menu]:
    """What this turn's infections will ask if it has no epidemic, but for the cards that can come up."""
    cards = 0 if position.step == "cdc" or is_out_of_cards(position) else infections_left(position)
    return [Menu(_infection_title(position, later), text=TOP_CARD) for later in range(cards)]


def mutation(position: Position, _question: Question) -> Menu:
    deck = position.deck.without([MUTATION]) if position.setup.has_purple else position.deck
    return pick_card(_("Mutation card"), BOTTOM_CARD, deck.next_cards(1, bottom=True), moves.Mutation)


def epidemic(position: Position, question: Question) -> Menu:
    card, has_strain = question.strain_card, position.setup.has_strain
    cards = _cards_to_epidemic(position)
    if has_strain and not card and (unseen := unseen_strain_cards(position)):
        options = [Option(STRAIN_CARDS[c].name, ask=replace(question, strain_card=c)) for c in unseen]
        return Menu(_("Which epidemic card is it?"), [Group(options=options)])
    if question.city:
        options = [
            Option(COLOUR_NAMES[colour], moves.Epidemic(question.city, card, colour, cards), colour=colour)
            for colour in strain_candidates(position, question.city)
        ]
        text = _("These colours tie for the most cubes on the board. Draw lots, and tap the winner.")
        return Menu(_("Virulent Strain"), [Group(options=options)], text)

    def step(city: str) -> Move | Question:
        is_tied = has_strain and not position.strain and len(strain_candidates(position, city)) > 1
        if is_tied and city != MUTATION:
            return replace(question, city=city)
        return moves.Epidemic(city, card, cards=cards)

    text = BOTTOM_CARD
    if _has_mutation_events(position) and draws_left(position) == 2:
        text = _(
            "Tap the city on the bottom infection card. If you also drew a Mutation event, enter that first."
        )
    return pick_card(_("Epidemic"), text, position.deck.next_cards(1, bottom=True), step, not_at_bottom)


def mutation_event(position: Position, question: Question) -> Menu:
    def step(event: MutationEvent, cards: tuple[str, ...]) -> Move | Question:
        is_whole = len(cards) >= bottom_cards(position, event)
        return (
            moves.DrawMutationEvent(event, cards) if is_whole else replace(question, event=event, cards=cards)
        )

    if (event := question.event) is None:
        options = [
            replace(leading_to(card.name, step(event, ())), detail=card.text)
            for event, card in MUTATION_EVENTS.items()
            if event not in position.mutation_events
        ]
        return Menu(
            _("Mutation event"), [Group(options=options)], _("Enter it before an epidemic drawn with it.")
        )
    due = bottom_cards(position, event)
    left = due - len(question.cards)
    text = n_("Tap {n} card from the bottom of the deck.", "Tap {n} cards from the bottom of the deck.", left)
    allowed = position.deck.next_cards(due, question.cards, bottom=True)
    return pick_card(
        MUTATION_EVENTS[event].name,
        text,
        allowed,
        lambda card: step(event, (*question.cards, card)),
        lambda card: named_twice(card) if card in question.cards else not_at_bottom(card),
    )


def swap_role(position: Position, question: Question) -> Menu:
    if question.role:
        options = [
            Option(CARD_NAMES[city], moves.SwapRole(question.role, city)) for city in position.stations
        ]
        return Menu(_("At which station are you?"), [Group(options=options)])
    options = []
    for role, card in ROLES.items():
        swaps = legal(position, (Option(card.name, moves.SwapRole(role, city)) for city in position.stations))
        if swaps:
            options.append(Option(card.name, ask=replace(question, role=role)) if swaps[1:] else swaps[0])
    return Menu(_("Swap the role"), [Group(options=options)], _("The old role leaves the game."))
