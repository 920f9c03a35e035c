"""Entering the cards that are drawn."""

from msgspec.structs import replace

from assets.pandemic.cards import MUTATION_EVENTS, ROLES, STRAIN_CARDS, MutationEvent
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, MUTATION
from assets.words import Phrase, _, labelled, n_
from companion.games.game import Move
from companion.games.pandemic import moves
from companion.games.pandemic.decks import Pile, cards_in
from companion.games.pandemic.draws import bottom_cards, strain_candidates, unseen_strain_cards
from companion.games.pandemic.position import Position
from companion.games.pandemic.turns import draws_left, infections_left, is_out_of_cards
from companion.table.pandemic.menu import Group, Menu, Option, Question, judged, leading_to, legal, pick_card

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


def _one_card(position: Position, label: object, *, leads: bool = False) -> list[Option]:
    primary = leads and position.step == "draw"
    plain = judged(position, Option(label, moves.PlayerCard(), primary=primary))
    epidemic = Option(_("Epidemic"), ask=Question("epidemic"), off=not position.piles[0].epidemics)
    if draws_left(position) == 2 and position.piles[0] == Pile(1, 0) and cards_in(position.piles) > 1:
        # Only the second card can be it, so the first needs no tap of its own.
        epidemic = replace(epidemic, move=moves.PlayerCard(), off=False)
    options = [plain, epidemic] if leads else [epidemic, plain]
    if _has_mutation_events(position):
        options.append(
            Option(_("Mutation event"), ask=Question("mutation-event"), off=position.drew_epidemic)
        )
    return options


def _has_mutation_events(position: Position) -> bool:
    return position.setup.has_purple and len(position.mutation_events) < len(MUTATION_EVENTS)


def _infection(position: Position) -> Menu:
    def step(card: str) -> Move | Question:
        if card != MUTATION:
            return moves.Infect(card)
        return Question("mutation") if bottom_cards(position) else moves.Mutation()

    cards = position.drawn + infections_left(position)
    title = _("Infection {n} of {cards}", n=position.drawn + 1, cards=cards)
    return pick_card(title, _("Tap the city on the card that you turn."), position.deck.next_cards(1), step)


def mutation(position: Position, _question: Question) -> Menu:
    deck = position.deck.without([MUTATION]) if position.setup.has_purple else position.deck
    return pick_card(_("Mutation card"), BOTTOM_CARD, deck.next_cards(1, bottom=True), moves.Mutation)


def epidemic(position: Position, question: Question) -> Menu:
    card, has_strain = question.strain_card, position.setup.has_strain
    if has_strain and not card and (unseen := unseen_strain_cards(position)):
        options = [Option(STRAIN_CARDS[c].name, ask=replace(question, strain_card=c)) for c in unseen]
        return Menu(_("Which epidemic card is it?"), [Group(options=options)])
    if question.city:
        options = [
            Option(COLOUR_NAMES[colour], moves.Epidemic(question.city, card, colour), colour=colour)
            for colour in strain_candidates(position, question.city)
        ]
        text = _("These colours tie for the most cubes on the board. Draw lots, and tap the winner.")
        return Menu(_("Virulent Strain"), [Group(options=options)], text)

    def step(city: str) -> Move | Question:
        is_tied = has_strain and not position.strain and len(strain_candidates(position, city)) > 1
        return replace(question, city=city) if is_tied and city != MUTATION else moves.Epidemic(city, card)

    text = BOTTOM_CARD
    if _has_mutation_events(position) and draws_left(position) == 2:
        text = _(
            "Tap the city on the bottom infection card. If you also drew a Mutation event, enter that first."
        )
    return pick_card(_("Epidemic"), text, position.deck.next_cards(1, bottom=True), step)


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
        MUTATION_EVENTS[event].name, text, allowed, lambda card: step(event, (*question.cards, card))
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
