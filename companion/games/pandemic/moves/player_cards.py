"""Player cards: plain ones, epidemics and Mutation events."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from assets.pandemic.cards import MUTATION_EVENTS, STRAIN_CARDS, MutationEvent, StrainCard
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, Colour
from assets.words import Phrase, _, detailed, labelled, n_
from companion.games.game import Refusal
from companion.games.pandemic import draws
from companion.games.pandemic.decks import Pile, after_draw, cards_in
from companion.games.pandemic.endings import out_of_cards
from companion.games.pandemic.malformed import not_in_game
from companion.games.pandemic.moves.kinds import PandemicMove
from companion.games.pandemic.position import CITY_HOLDS, RATES, Position
from companion.games.pandemic.spread import infect
from companion.games.pandemic.strain import worsen
from companion.games.pandemic.turns import draws_left, infections_left, is_out_of_cards, next_turn


class Draw(PandemicMove, frozen=True):
    """A card is drawn, and the turn moves on."""

    def keeps_notes(self, position: Position, /) -> bool:
        """The notes of one step add up, so that a table can enter all its cards and then place cubes."""
        return position.drawn > 0


class _PlayerDraw(Draw, frozen=True):
    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if position.step == "infect":
            left = infections_left(position)
            text = n_("{n} infection card comes first.", "{n} infection cards come first.", left)
            yield Refusal("turn-order", text)
            position = next_turn(position)
        if is_out_of_cards(position):
            return
        cards = getattr(self, "cards", 1)
        if cards > cards_in(position.piles):
            yield Refusal("player-deck", _("The player deck doesn't have that many cards."), impossible=True)
        if cards > max(1, draws_left(position)):
            yield Refusal("turn-order", _("Only one player card is to be drawn now."))
        yield from self._judge_cards(position)

    def apply(self, position: Position, /) -> Position:
        if position.step == "infect":
            position = next_turn(position)
        if is_out_of_cards(position):
            return replace(position, ending=out_of_cards(position))
        return self._play_cards(position)

    def _judge_cards(self, position: Position) -> Iterator[Refusal]:
        raise NotImplementedError

    def _play_cards(self, position: Position) -> Position:
        raise NotImplementedError


class PlayerCard(_PlayerDraw, frozen=True, tag="player-card"):
    cards: Literal[1, 2] = 1

    def _judge_cards(self, position: Position) -> Iterator[Refusal]:
        return _plain_refusals(position.piles, self.cards)

    def _play_cards(self, position: Position) -> Position:
        return _drawn(position, self.cards)

    def describe(self, position: Position, /) -> Phrase:
        return n_("{n} player card, no epidemic", "{n} player cards, no epidemic", self.cards)


class Epidemic(_PlayerDraw, frozen=True, tag="epidemic"):
    city: str
    card: StrainCard | None = None
    # The lot's choice, where colours tie to become the strain.
    strain: Colour | None = None
    # With 2, a plain card came first.
    cards: Literal[1, 2] = 1

    city_fields, names_cards = ("city",), True

    def _judge_cards(self, position: Position) -> Iterator[Refusal]:
        yield from _plain_refusals(position.piles, self.cards - 1)
        if not _drawn(position, self.cards - 1).piles[0].epidemics:
            yield Refusal("pile", _("This pile's epidemic has already been drawn."))
        yield from draws.bottom_refusals(position, [self.city])
        if position.setup.has_strain:
            yield from self._judge_strain(position)
        elif self.card or self.strain:
            yield not_in_game()

    def _judge_strain(self, position: Position) -> Iterator[Refusal]:
        if self.card is None:
            yield Refusal("strain-card", _("Say which Virulent Strain epidemic card it is."))
        elif self.card in position.strain_cards:
            yield Refusal("strain-card", _already_drawn(STRAIN_CARDS[self.card].name))
        elif self.card not in draws.unseen_strain_cards(position):
            yield Refusal("strain-card", _("The team game is played without Hidden Pocket."))
        if self.strain and self.strain not in position.setup.colours:
            yield not_in_game()
        candidates = self._candidates(position)
        if self.strain not in candidates and (self.strain or len(candidates) > 1):
            names = [name for colour, name in COLOUR_NAMES.items() if colour in candidates]
            yield Refusal("strain", _("The Virulent Strain must be one of these: {colours}.", colours=names))

    def _candidates(self, position: Position) -> Sequence[Colour]:
        return [position.strain] if position.strain else draws.strain_candidates(position, self.city)

    def _play_cards(self, position: Position) -> Position:
        position = _drawn(_drawn(position, self.cards - 1), epidemic=True)
        space = min(position.rate_space + 1, len(RATES) - 1)
        if space > position.rate_space:
            position = position.noting(
                _("Move the infection rate marker on: the rate is {n}", n=RATES[space])
            )
        position = replace(position, rate_space=space, deck=position.deck.discarding(self.city, bottom=True))
        position = draws.epidemic_infection(position, self.city)
        if self.card and not position.ending:
            position = worsen(position, self.card, self.strain)
        if position.ending:
            return position
        text = draws.reshuffle_note(len(position.deck.discards))
        return replace(position, deck=position.deck.reshuffled(), just_reshuffled=True).noting(text)

    def describe(self, position: Position, /) -> Phrase:
        epidemic = _("Epidemic: {city}", city=CARD_NAMES[self.city])
        epidemic = detailed(epidemic, STRAIN_CARDS[self.card].name) if self.card else epidemic
        return epidemic if self.cards == 1 else _("{epidemic}, after one other card", epidemic=epidemic)

    def refit(self, then: Position, now: Position, /) -> "Epidemic":
        """No lots are drawn without a tie."""
        is_tied = not self.strain or len(self._candidates(now)) > 1 or len(self._candidates(then)) == 1
        return self if is_tied else replace(self, strain=None)


class DrawMutationEvent(_PlayerDraw, frozen=True, tag="mutation-event"):
    card: MutationEvent
    cities: Annotated[tuple[str, ...], Meta(max_length=3)] = ()

    city_fields, names_cards = ("cities",), True

    def _judge_cards(self, position: Position) -> Iterator[Refusal]:
        if not position.setup.has_purple:
            yield not_in_game()
        if self.card in position.mutation_events:
            yield Refusal("mutation-event", _already_drawn(MUTATION_EVENTS[self.card].name))
        if position.drew_epidemic:
            text = _("A Mutation event comes before an epidemic drawn with it: undo the epidemic first.")
            yield Refusal("turn-order", text)
        yield from draws.bottom_refusals(position, self.cities, draws.bottom_cards(position, self.card))
        yield from _plain_refusals(position.piles[_epidemic_waits(position) :], 1)

    def _play_cards(self, position: Position) -> Position:
        waiting = position.piles[: _epidemic_waits(position)]
        position = _drawn(replace(position, piles=position.piles[len(waiting) :]))
        position = replace(
            position,
            piles=waiting + position.piles,
            deck=position.deck.discarding(*self.cities, bottom=True),
            mutation_events=(*position.mutation_events, self.card),
        )
        for city in position.cities_with("purple", cubes=2) if self.card == "intensifies" else self.cities:
            if city in CITIES:
                position = infect(position, city, "purple", CITY_HOLDS if self.card == "threatens" else 1)
        return position

    def describe(self, position: Position, /) -> Phrase:
        name = MUTATION_EVENTS[self.card].name
        return labelled(name, [CARD_NAMES[city] for city in self.cities]) if self.cities else name

    def refit(self, then: Position, now: Position, /) -> "DrawMutationEvent":
        due = draws.bottom_cards(now, self.card)
        return replace(self, cities=self.cities[:due]) if due < draws.bottom_cards(then, self.card) else self


def _already_drawn(card: Phrase) -> Phrase:
    return _("{card} has already been drawn.", card=card)


def _plain_refusals(piles: Sequence[Pile], cards: int) -> Iterator[Refusal]:
    for _card in range(cards):
        if piles[0].cards == piles[0].epidemics:
            yield Refusal("pile", _("This pile can't end without its epidemic."))
        piles = after_draw(piles, epidemic=False)


def _drawn(position: Position, cards: int = 1, *, epidemic: bool = False) -> Position:
    piles = position.piles
    for _card in range(cards):
        piles = after_draw(piles, epidemic=epidemic)
    drew_epidemic = position.drew_epidemic or epidemic
    return replace(position, piles=piles, drawn=position.drawn + cards, drew_epidemic=drew_epidemic)


def _epidemic_waits(position: Position) -> bool:
    """A Mutation event is resolved first, even if the epidemic lay above it, at the end of a pile."""
    return draws_left(position) == 2 and position.piles[0] == Pile(1, 1)
