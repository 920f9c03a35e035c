"""Making the turn, the decks and the cards in effect match the table."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from assets.pandemic.cards import EVENTS, STRAIN_CARDS, StrainCard
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, Colour
from assets.words import Phrase, _, labelled
from companion.games.game import Refusal
from companion.games.pandemic.decks import (
    InfectionDeck,
    cards_in,
    epidemics_in,
    piles_left,
    possible_epidemics,
)
from companion.games.pandemic.labels import PLACE_NAMES, STEP_NAMES
from companion.games.pandemic.moves.board_corrections import Correction, carried
from companion.games.pandemic.moves.kinds import Index, LastingEvent, Place
from companion.games.pandemic.position import Position, Step
from companion.games.pandemic.setup import Setup
from companion.games.pandemic.turns import at_step


class SetTurn(Correction, frozen=True, tag="set-turn"):
    seat: Index
    step: Step

    def belongs(self, setup: Setup, /) -> bool:
        return setup.is_solo or self.step != "cdc"

    def apply(self, position: Position, /) -> Position:
        side = position.setup.side_of(self.seat)
        goes_on = self.rework and self.step == position.step
        return replace(
            position if goes_on else at_step(position, self.step), turn=position.turn + 1, side=side
        )

    def describe(self, position: Position, /) -> Phrase:
        return labelled(position.setup.names(position.setup.side_of(self.seat)), STEP_NAMES[self.step])


class SetPlayerDeck(Correction, frozen=True, tag="set-player-deck"):
    cards: Index
    epidemics: Index

    @classmethod
    def nearest(cls, position: Position, cards: int, epidemics: int) -> "SetPlayerDeck":
        """That many cards, with as near to that many epidemics as the piles allow."""
        possible = possible_epidemics(position.setup.piles(), cards)
        return cls(cards, min(possible, key=lambda left: abs(left - epidemics)))

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        opening = position.setup.piles()
        if self.cards > cards_in(opening) or self.epidemics not in possible_epidemics(opening, self.cards):
            text = _("The piles can't leave that many cards with that many epidemics.")
            yield Refusal("pile", text, impossible=True)

    def apply(self, position: Position, /) -> Position:
        return replace(position, piles=piles_left(position.setup.piles(), self.cards, self.epidemics))

    def describe(self, position: Position, /) -> Phrase:
        return _("Player cards left: {cards}, epidemics among them: {n}", cards=self.cards, n=self.epidemics)

    def refit(self, then: Position, now: Position, /) -> "SetPlayerDeck":
        cards = carried(self.cards, cards_in(then.piles), cards_in(now.piles))
        suggested = self.nearest(then, self.cards, epidemics_in(then.piles)).epidemics
        fitted = self.nearest(now, cards, carried(self.epidemics, suggested, epidemics_in(now.piles)))
        return replace(fitted, anyway=self.anyway, rework=self.rework)


class SetCard(Correction, frozen=True, tag="set-card"):
    """`top` is a group of its own; `top-group` and `bottom-group` are joined."""

    city: str
    place: Place

    city_fields, names_cards = ("city",), True

    def apply(self, position: Position, /) -> Position:
        return replace(position, deck=self._moved(position.deck))

    def _moved(self, deck: InfectionDeck) -> InfectionDeck:
        if self.place == "discards":
            return deck.discarding(self.city)
        if self.place == "removed":
            return deck.removing(self.city)
        if self.place == "top":
            return deck.ordered([self.city])
        deck = deck.without([self.city])
        groups = list(deck.groups) or [()]
        end = 0 if self.place == "top-group" else -1
        groups[end] = tuple(sorted((*groups[end], self.city)))
        return deck._replace(groups=tuple(groups))

    def describe(self, position: Position, /) -> Phrase:
        return labelled(CARD_NAMES[self.city], PLACE_NAMES[self.place])


class SetStrain(Correction, frozen=True, tag="set-strain"):
    colour: Colour
    cards: Annotated[tuple[StrainCard, ...], Meta(max_length=10)]

    def belongs(self, setup: Setup, /) -> bool:
        return setup.has_strain

    def apply(self, position: Position, /) -> Position:
        return replace(position, strain=self.colour, strain_cards=tuple(dict.fromkeys(self.cards)))

    def describe(self, position: Position, /) -> Phrase:
        cards = (STRAIN_CARDS[card].name for card in self.cards)
        return labelled(_("Virulent Strain"), [COLOUR_NAMES[self.colour], *cards])

    def refit(self, then: Position, now: Position, /) -> "SetStrain":
        cards = tuple(
            card
            for card in dict.fromkeys((*self.cards, *now.strain_cards))
            if carried(card in self.cards, card in then.strain_cards, card in now.strain_cards)
        )
        return replace(self, colour=carried(self.colour, then.strain, now.strain) or self.colour, cards=cards)


class EndEvent(Correction, frozen=True, tag="end-event"):
    event: LastingEvent

    def apply(self, position: Position, /) -> Position:
        return position.without_event(self.event)

    def describe(self, position: Position, /) -> Phrase:
        return _("{event} has ended", event=EVENTS[self.event].name)
