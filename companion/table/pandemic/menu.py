"""Choices as data. The browser draws a menu, and sends back the move or the question that was tapped."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from assets.pandemic.cards import MutationEvent, Role, StrainCard
from assets.pandemic.world import CARD_NAMES, CITIES, MUTATION, Colour
from assets.words import Phrase
from companion.games.game import Move, Refusal
from companion.games.pandemic.bench import SequenceCard, counted
from companion.games.pandemic.game import PANDEMIC
from companion.games.pandemic.moves import FORECAST_CARDS, LineIndex
from companion.games.pandemic.position import Position
from companion.table import screen
from companion.table.wire import Text, View

Topic = Literal[
    "city", "disease", "events", "pawn", "station", "forecast", "resilient-population", "epidemic",
    "mutation", "mutation-event", "swap-role", "sequence", "test", "correct", "correct-city", "correct-lab",
]  # fmt: skip
DeckCount = Literal["cards", "epidemics"]


class Question(screen.Question[Position], frozen=True, tag="Question", omit_defaults=True):
    """A request for a menu, with the answers given so far."""

    topic: Topic
    city: str | None = None
    cards: Annotated[tuple[str, ...], msgspec.Meta(max_length=FORECAST_CARDS - 1)] = ()
    colour: Colour = "blue"
    role: Role | None = None
    event: MutationEvent | None = None
    strain_card: StrainCard | None = None
    sequence: SequenceCard | None = None
    line: LineIndex | None = None


class Option(View, frozen=True, rename=None):
    """A button. With both a move and a question, the move is made first."""

    label: Text
    move: Move | None = None
    ask: Question | None = None
    detail: Text | None = None
    # What is drawn with it: a place on the map, a disease's sign, a sequence card.
    city: str | None = None
    colour: Colour | None = None
    card: SequenceCard | None = None
    # Cubes to draw, and the same in words for a screen reader.
    cubes: Sequence[Colour] = ()
    cubes_said: Phrase | None = None
    primary: bool = False
    # The rules refuse it. A tap says why, and offers to allow it.
    off: bool = False
    on: bool | None = None
    # Why it is off, where it is only one step of a move, which the rules would judge too late.
    refusal: Refusal | None = None


class Dial(View, frozen=True):
    """A number to correct, with a move for each value from `least` up."""

    label: Phrase
    value: int
    moves: Sequence[Move]
    least: int = 0
    colour: Colour | None = None
    # Its moves hold another dial's figure too, so it is wished for instead: see `Recount`.
    recounts: DeckCount | None = None


class Group(View, frozen=True):
    title: Text | None = None
    options: Sequence[Option] = ()
    dials: Sequence[Dial] = ()


class Menu(View, frozen=True, rename=None):
    title: Text
    groups: Sequence[Group] = ()
    text: Text | None = None
    # Choices to be tapped on the map, in place of a dialog.
    cities: Sequence[Option] = ()
    # Which of them are offered tells what the deck holds, so it is hidden with the odds.
    is_secret: bool = False
    # The question that takes a sequence card entered by hand.
    by_hand: Question | None = None


def judged(position: Position, option: Option) -> Option:
    return replace(option, off=True) if option.move and PANDEMIC.check(position, option.move) else option


def legal(position: Position, options: Iterable[Option]) -> list[Option]:
    return [option for option in options if not judged(position, option).off]


def showing(option: Option, cubes: Sequence[Colour]) -> Option:
    return replace(option, cubes=cubes, cubes_said=counted(cubes))


def leading_to(label: Text, step: Move | Question) -> Option:
    return Option(label, ask=step) if isinstance(step, Question) else Option(label, step)


def pick(
    title: Text,
    text: Text,
    allowed: Collection[str],
    step: Callable[[str], Move | Question],
    why_not: Callable[[str], Refusal] | None = None,
) -> Menu:
    """Choose a city or a card. The others can be tapped too, since the table may know better.

    With `why_not` they are refused at their own tap, however many steps the move has yet to go.
    """
    options = [
        replace(
            leading_to(CARD_NAMES[card], step(card)),
            city=card,
            colour=CITIES[card].colour if card in CITIES else "purple",
            off=card not in allowed,
            refusal=why_not(card) if why_not and card not in allowed else None,
        )
        for card in CARD_NAMES
        if card != MUTATION or card in allowed
    ]
    return Menu(title, text=text, cities=options)


def pick_card(
    title: Text,
    text: Text,
    allowed: Collection[str],
    step: Callable[[str], Move | Question],
    why_not: Callable[[str], Refusal] | None = None,
) -> Menu:
    return replace(pick(title, text, allowed, step, why_not), is_secret=True)
