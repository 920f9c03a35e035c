"""What the table component needs from a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.game import Move
from tilegen.shapes import Art
from tilegen.style import Style

P = TypeVar("P")
# Plain data for the browser. It may hold structs, and phrases, which are worded as they are sent.
Data = dict[str, Any]

SCREENS = {
    "quarantine": "companion.app.quarantine.screen:SCREEN",
    "dice-hospital": "companion.app.dice_hospital.screen:SCREEN",
    "pandemic": "companion.app.pandemic.screen:SCREEN",
}


class Reveal(NamedTuple):
    """Chance has shown something, and the table must choose before it becomes a move."""

    shown: Data


class Sequel(NamedTuple):
    """A game of another kind that this one leads to, such as a score form of its own."""

    kind: str
    setup: msgspec.Struct
    moves: Sequence[Move]


class Screen(ABC, Generic[P]):
    # The folder under `static/` with the game's `table.js` and `table.css`.
    folder: str
    seats: Sequence[int] = (2, 3, 4)

    @abstractmethod
    def new_game(self, players: Sequence[str]) -> msgspec.Struct | None:
        """Draw the Streamlit widgets for everything but the names. Returns the set-up that they describe."""

    def rematch(self, setup: Any) -> Any:
        """The set-up for another game at the same table, or None if the table must set it up again."""
        return setup

    def prefill(self, setup: Any) -> None:
        """Where `rematch` gives None: put an earlier game's options into `new_game`'s widgets."""
        return

    def sequel(self, position: P) -> Sequel | None:
        return None

    def fixed(self, position: P, lang: str) -> Data:
        """What stays the same all game, such as artwork. Sent once."""
        return {}

    @abstractmethod
    def view(self, position: P) -> Data:
        """The position, the legal choices and the reasons against the others. Sent after every move."""

    def portraits(self, position: P, style: Style) -> Sequence[Art]:
        """A drawing of what each player built, for the printed result."""
        return ()

    def ask(self, position: P, question: msgspec.Raw) -> Data:
        """Answer a question that changes nothing, such as the next step of a long move."""
        raise Problem(_("This game answers no questions."))

    def resolve(self, position: P, wish: msgspec.Raw, secret: str) -> Move | Reveal:
        """Turn a wish that depends on chance or on the latest position ("draw a cube") into a move."""
        raise Problem(_("This game takes no wishes."))


@cache
def find_screen(game_id: str) -> Screen[Any] | None:
    """A game that is only scored has no screen of its own."""
    return resolve_name(SCREENS[game_id]) if game_id in SCREENS else None
