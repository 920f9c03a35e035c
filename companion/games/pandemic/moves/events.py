"""The events that are moves of their own. Airlift is a pawn's move, and Government Grant a station's."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from assets.pandemic.cards import EVENTS
from assets.pandemic.world import CARD_NAMES, MUTATION
from assets.words import Phrase, _, labelled
from companion.games.game import Refusal
from companion.games.pandemic import actions
from companion.games.pandemic.draws import reshuffle_note
from companion.games.pandemic.moves.actions import Action
from companion.games.pandemic.moves.kinds import FORECAST_CARDS, Index
from companion.games.pandemic.position import Note, Position


class _Event(Action, frozen=True):
    def keeps_notes(self, position: Position, /) -> bool:
        """It is played on seeing them."""
        return True

    def apply(self, position: Position, /) -> Position:
        return replace(
            position, events={**position.events, actions.event_of(self): self._ends_with(position)}
        )

    def _ends_with(self, position: Position) -> int | None:
        return None

    def describe(self, position: Position, /) -> Phrase:
        return EVENTS[actions.event_of(self)].name


class ResilientPopulation(_Event, frozen=True, tag="resilient-population"):
    city: str

    city_fields, names_cards = ("city",), True

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if self.city == MUTATION:
            yield Refusal("not-discarded", _("Resilient Population can't remove a Mutation card."))
        elif self.city not in actions.removable(position):
            text = _("{city} isn't in the infection discards.", city=CARD_NAMES[self.city])
            yield Refusal("not-discarded", text)

    def apply(self, position: Position, /) -> Position:
        notes, groups = list(position.notes), position.deck.groups
        removal = Note("other", _("{city}: its infection card leaves the game", city=CARD_NAMES[self.city]))
        shuffled = groups[0] if groups else ()
        shuffle = Note("other", reshuffle_note(len(shuffled)))
        # Played in the middle of an epidemic, it comes before the shuffle, which then has a card fewer.
        if shuffle in notes and self.city in shuffled:
            at, left = notes.index(shuffle), len(shuffled) - 1
            notes[at : at + 1] = [removal, Note("other", reshuffle_note(left))] if left else [removal]
        else:
            notes.append(removal)
        return replace(position, deck=position.deck.removing(self.city), notes=tuple(notes))

    def describe(self, position: Position, /) -> Phrase:
        return labelled(super().describe(position), CARD_NAMES[self.city])


class Forecast(_Event, frozen=True, tag="forecast"):
    cities: Annotated[tuple[str, ...], Meta(max_length=FORECAST_CARDS)]

    city_fields, names_cards = ("cities",), True

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if len(self.cities) != (due := actions.forecast_cards(position)):
            yield Refusal("forecast", _("The Forecast must list the top {n} infection cards.", n=due))
        if card := position.deck.misplaced(self.cities):
            yield actions.not_in_forecast(card)

    def apply(self, position: Position, /) -> Position:
        return replace(position, deck=position.deck.ordered(self.cities))

    def describe(self, position: Position, /) -> Phrase:
        return labelled(super().describe(position), [CARD_NAMES[city] for city in self.cities])


class OneQuietNight(_Event, frozen=True, tag="one-quiet-night"):
    pass


class SequencingBreakthrough(_Event, frozen=True, tag="sequencing-breakthrough"):
    pass


class _UntilNextTurn(_Event, frozen=True):
    seat: Index

    def _ends_with(self, position: Position) -> int:
        return position.setup.side_of(self.seat)

    def describe(self, position: Position, /) -> Phrase:
        return labelled(position.setup.players[self.seat].name, super().describe(position))


class InfectionZoneBan(_UntilNextTurn, frozen=True, tag="infection-zone-ban"):
    pass


class ImprovedSanitation(_UntilNextTurn, frozen=True, tag="improved-sanitation"):
    pass
