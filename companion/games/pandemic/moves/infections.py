"""The cards of the infection step."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.world import CARD_NAMES, CITIES, MUTATION
from assets.words import Phrase, _, labelled, n_
from companion.games.game import Refusal
from companion.games.pandemic import draws
from companion.games.pandemic.malformed import not_in_game
from companion.games.pandemic.moves.player_cards import Draw
from companion.games.pandemic.position import Position
from companion.games.pandemic.turns import draws_left


class Infect(Draw, frozen=True, tag="infect"):
    city: str

    city_fields = ("city",)

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        return _top_card_refusals(position, self.city)

    def apply(self, position: Position, /) -> Position:
        return draws.city_infected(_turned(position, self.city), self.city)

    def describe(self, position: Position, /) -> Phrase:
        return _("Infection: {city}", city=CARD_NAMES[self.city])


class Mutation(Draw, frozen=True, tag="mutation"):
    """A Mutation card in the infection step. `city` is the bottom card, unless purple is eradicated."""

    city: str | None = None

    city_fields, names_cards = ("city",), True

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if not position.setup.has_purple:
            yield not_in_game()
        yield from _top_card_refusals(position, MUTATION)
        rest = replace(position, deck=position.deck.without([MUTATION]))
        yield from draws.bottom_refusals(rest, [self.city] if self.city else [], draws.bottom_cards(position))

    def apply(self, position: Position, /) -> Position:
        position = _turned(position, MUTATION)
        if not self.city:
            return position
        position = replace(position, deck=position.deck.discarding(self.city, bottom=True))
        return draws.city_mutated(position, self.city) if self.city in CITIES else position

    def describe(self, position: Position, /) -> Phrase:
        return labelled(_("Mutation card"), CARD_NAMES[self.city]) if self.city else _("Mutation card")

    def refit(self, then: Position, now: Position, /) -> "Mutation":
        return replace(self, city=None) if draws.bottom_cards(now) < draws.bottom_cards(then) else self


def _top_card_refusals(position: Position, card: str) -> Iterator[Refusal]:
    if position.step == "draw":
        left = draws_left(position)
        yield Refusal("turn-order", n_("{n} player card comes first.", "{n} player cards come first.", left))
    if position.step == "cdc":
        yield Refusal("turn-order", _("The CDC acts first."))
    if card not in position.deck.next_cards(1):
        yield Refusal("top-card", _("{city} can't be the top infection card.", city=CARD_NAMES[card]))


def _turned(position: Position, card: str) -> Position:
    position = replace(position, deck=position.deck.discarding(card))
    # Out of its step, which only the table can allow, the card is an extra one.
    if position.step != "infect":
        return position
    drew_strain = position.drew_strain or draws.is_strain_card(position, card)
    return replace(position, drawn=position.drawn + 1, drew_strain=drew_strain)
