"""What the table component needs from a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.game import Move
from companion.storage.record import parse_json
from companion.table.form import Answers, Form
from companion.table.wire import View
from tilegen.drawing.shapes import Art
from tilegen.drawing.style import Style

P = TypeVar("P")
Data = dict[str, Any]


class Reveal(NamedTuple):
    """Chance has shown something, and the table must choose before it becomes a move."""

    shown: View | Data


class Wish(msgspec.Struct, Generic[P], forbid_unknown_fields=True, tag_field="do"):
    """A tap that only the server can make into a move: it needs chance, or the very latest position."""

    def granted(self, position: P, secret: str) -> Move | list[Move] | Reveal:
        """Of several moves, all are made or none. `anyway` goes with the last."""
        raise NotImplementedError


class Question(msgspec.Struct, Generic[P], frozen=True, forbid_unknown_fields=True):
    """Asks for something that changes nothing, such as the next step of a long move. Tagged in `type`."""

    def answered(self, position: P) -> msgspec.Struct:
        raise NotImplementedError


class Sequel(NamedTuple):
    """A game of another kind that this one leads to, such as a score form of its own."""

    kind: str
    setup: msgspec.Struct
    moves: Sequence[Move]


class Computer(ABC, Generic[P]):
    """A game's computer player. It is asked outside any transaction, so it may take its time."""

    @abstractmethod
    def is_seated(self, setup: Any) -> bool: ...

    @abstractmethod
    def characters(self, setup: Any) -> Sequence[str | None]:
        """For each seat, the character whose face it has there."""

    @abstractmethod
    def makes(self, position: P, move: Move) -> bool:
        """Whether such a move is the computer's to make there."""

    @abstractmethod
    def step(self, position: P, secret: str, drawn: str | None) -> Sequence[Move]:
        """The moves that it makes next, at one go. `drawn` is what a person drew for it.

        Raises `Problem` if it has none.
        """

    @abstractmethod
    def told(self, made: Sequence[tuple[P, Move]]) -> Sequence[tuple[int, View]]:
        """Group its moves, each with the position before it, into steps. Each has its length and words."""

    @abstractmethod
    def review(self, setup: Any, made: Sequence[Move]) -> View:
        """What the players could have done better. It works a little further at each call."""


class Screen(ABC, Generic[P]):
    # The folder under `static/` with the game's `table.js` and `table.css`.
    folder: str
    seats: Sequence[int] = (2, 3, 4)
    wishes: ClassVar[Sequence[type[Wish[Any]]]] = ()
    questions: ClassVar[Sequence[type[Question[Any]]]] = ()
    computer: Computer[P] | None = None

    def set_up(self, form: Form, players: Sequence[str]) -> msgspec.Struct | None:
        """Ask for all but the names. With None, the form has been told why there is no set-up.

        The form is still in its first step. `players.ask_starter` is the next, and keeps the chosen emblems.
        """
        raise NotImplementedError

    def rematch(self, setup: Any) -> Any:
        """The set-up for another game, which the next player starts. None leads to the form."""
        return None

    def prefill(self, setup: Any) -> Answers:
        """Where `rematch` gives None: the answers to `set_up` that carry over from an earlier game."""
        return {}

    def sequel(self, position: P) -> Sequel | None:
        return None

    def fixed(self, position: P, lang: str) -> View | Data:
        """What stays the same all game, such as artwork. Sent once."""
        return {}

    def noted(self, fixed: Any, position: P, notes: Mapping[str, str], lang: str) -> Any:
        """`fixed`, with whatever follows from the table's notes on its own copy of the game."""
        return fixed

    @abstractmethod
    def view(self, position: P) -> View | Data:
        """The position, the legal choices and the reasons against the others. Sent after every move."""

    def portraits(self, position: P, style: Style) -> Sequence[Art]:
        """A drawing of what each player built, for the printed result."""
        return ()

    def ask(self, position: P, question: msgspec.Raw) -> msgspec.Struct | Data:
        if not self.questions:
            raise Problem(_("This game answers no questions."))
        asked: Question[P] = parse_json(question, reduce(or_, self.questions))
        return asked.answered(position)

    def resolve(self, position: P, wish: msgspec.Raw, secret: str) -> Move | list[Move] | Reveal:
        if not self.wishes:
            raise Problem(_("This game takes no wishes."))
        wished: Wish[P] = parse_json(wish, reduce(or_, self.wishes), "wish")
        return wished.granted(position, secret)
