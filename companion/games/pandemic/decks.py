"""What the table can know about the two decks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

# Cards that lie together in unknown order. Sorted, and not a set, because there are two Mutation cards.
Group = tuple[str, ...]


class InfectionDeck(NamedTuple):
    groups: tuple[Group, ...]  # Top first
    discards: tuple[str, ...]
    removed: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return sum(map(len, self.groups))

    def next_cards(self, count: int, taken: Sequence[str] = (), *, bottom: bool = False) -> list[str]:
        """The cards that can be among the top (or bottom) `count`, along with those already `taken`."""
        unplaced = Counter(taken)
        possible: set[str] = set()
        for group in reversed(self.groups) if bottom else self.groups:
            rest = Counter(group)
            for _place in range(min(count, len(group))):
                card = next((card for card in unplaced if unplaced[card] and rest[card]), None)
                if card is None:
                    possible |= set(+rest)
                    break
                unplaced[card] -= 1
                rest[card] -= 1
            count -= len(group)
        return sorted(possible)

    def misplaced(self, cards: Sequence[str], *, bottom: bool = False) -> str | None:
        """The first of these that can't be there, if they are the top (or bottom) cards in any order."""
        for index, card in enumerate(cards):
            if card not in self.next_cards(len(cards), cards[:index], bottom=bottom):
                return card
        return None

    def without(self, cards: Iterable[str], *, bottom: bool = False) -> "InfectionDeck":
        """Take cards out from wherever they are, looking from the top (or bottom) first."""
        *groups, discards, removed = [list(cards) for cards in (*self.groups, self.discards, self.removed)]
        places = [*(reversed(groups) if bottom else groups), discards, removed]
        for card in cards:
            next(place for place in places if card in place).remove(card)
        return InfectionDeck(tuple(tuple(g) for g in groups if g), tuple(discards), tuple(removed))

    def discarding(self, *cards: str, bottom: bool = False) -> "InfectionDeck":
        deck = self.without(cards, bottom=bottom)
        return deck._replace(discards=(*deck.discards, *cards))

    def removing(self, card: str) -> "InfectionDeck":
        deck = self.without([card])
        return deck._replace(removed=(*deck.removed, card))

    def reshuffled(self) -> "InfectionDeck":
        return self._replace(groups=(tuple(sorted(self.discards)), *self.groups), discards=())

    def ordered(self, cards: Sequence[str]) -> "InfectionDeck":
        deck = self.without(cards)
        return deck._replace(groups=(*((card,) for card in cards), *deck.groups))


class Pile(NamedTuple):
    """What is left of one pile of player cards."""

    cards: int
    epidemics: int


def cards_in(piles: Sequence[Pile]) -> int:
    return sum(pile.cards for pile in piles)


def epidemics_in(piles: Sequence[Pile]) -> int:
    return sum(pile.epidemics for pile in piles)


def after_draw(piles: Sequence[Pile], *, epidemic: bool) -> tuple[Pile, ...]:
    """Take the top card. If the table drew what the top pile can't hold, a later pile makes up for it."""
    counts = [pile.epidemics for pile in piles]
    if epidemic and any(counts):
        counts[next(index for index, count in enumerate(counts) if count)] -= 1
    left, owed = [], 0
    for index, (pile, count) in enumerate(zip(piles, counts, strict=True)):
        cards = pile.cards - (index == 0)
        held = min(cards, count + owed)
        owed += count - held
        if cards:
            left.append(Pile(cards, held))
    return tuple(left)


def piles_left(piles: Sequence[Pile], cards: int, epidemics: int) -> tuple[Pile, ...]:
    """The lowest `cards` of the opening piles, with `epidemics` still in them, as low as they can lie."""
    left: list[Pile] = []
    for pile in reversed(piles):
        if size := min(pile.cards, cards - cards_in(left)):
            left.insert(0, Pile(size, int(len(left) < epidemics)))
    return tuple(left)


def possible_epidemics(piles: Sequence[Pile], cards: int) -> range:
    """How many can lie among the lowest `cards` of the opening piles. The top one's may have been drawn."""
    left = len(piles_left(piles, cards, 0))
    return range(max(0, left - 1), left + 1)
