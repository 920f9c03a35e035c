"""What storage, undo, sync and history need to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic, TypeVar

import msgspec

from assets.words import Phrase, _
from scoring.scorer import Scorer, Tally


class Move(
    msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="do"
):
    """One entry of a record. Subclasses give their `do` as `tag=`."""

    # The table allowed the move although a rule refuses it.
    anyway: bool = False

    @property
    def is_correction(self) -> bool:
        return self.anyway

    @property
    def own_seat(self) -> int | None:
        """Where players work side by side: the one seat that the move concerns, whatever the others do."""
        return None


def moves_of(kind: type[Move]) -> tuple[type[Move], ...]:
    """A game's moves: every class below its base kind that has a `tag`. Its `moves` package imports them."""
    found = [move for subclass in kind.__subclasses__() for move in moves_of(subclass)]
    return (kind, *found) if kind.__struct_config__.tag != kind.__qualname__ else tuple(found)


class Refusal(msgspec.Struct, frozen=True):
    rule: str
    message: Phrase
    # The move can't be carried out at all (no such cube, no such tile), so no table can allow it.
    impossible: bool = False


def malformed(why: Phrase) -> Refusal:
    return Refusal("bad-move", why, impossible=True)


def no_such_player() -> Refusal:
    return malformed(_("The game has no such player."))


def game_over(*, impossible: bool = False) -> Refusal:
    return Refusal("game-over", _("The game is over."), impossible)


class Purchase(msgspec.Struct, frozen=True, array_like=True, gc=False):
    seat: int
    item: str
    # None where the table didn't track it.
    price: int | None


S = TypeVar("S", bound=msgspec.Struct)
P = TypeVar("P")


class RuledMove(Move, Generic[P], frozen=True):
    """A move that carries its own rules. `Game.refusals`, `apply` and `describe` come down to these."""

    def refusals(self, position: P, /) -> Iterator[Refusal]:
        raise NotImplementedError

    def apply(self, position: P, /) -> P:
        raise NotImplementedError

    def describe(self, position: P, /) -> Phrase:
        raise NotImplementedError


class Game(ABC, Generic[S, P]):
    """A game's rules, over its set-up `S` and its immutable position `P`."""

    id: str
    title: Phrase
    setup_type: type[S]
    move_types: Sequence[type[Move]]
    scorer: Scorer | None = None
    # The score form's columns that others follow from: see `rework`.
    reworked_columns: Sequence[str] = ()

    @abstractmethod
    def players(self, setup: S) -> Sequence[str]: ...

    def pinned(self, setup: S) -> S:
        """The set-up with every default spelled out, so that a stored game outlives a change of defaults."""
        return setup

    @abstractmethod
    def start(self, setup: S) -> P:
        """The opening position. Raises `Problem` if the rules forbid the set-up."""

    @abstractmethod
    def refusals(self, position: P, move: Move) -> Iterator[Refusal]:
        """Every rule that the move breaks. Nobody reads on past an impossible one."""

    @abstractmethod
    def apply(self, position: P, move: Move) -> P:
        """The next position. Judges nothing, and copes with any move that is not impossible."""

    @abstractmethod
    def describe(self, position: P, move: Move) -> Phrase:
        """The move about to be applied, as a short sentence for the history and the Undo button."""

    @abstractmethod
    def turn(self, position: P) -> int:
        """A number that grows whenever play passes on. A tap made in another turn is stale."""

    @abstractmethod
    def is_over(self, position: P) -> bool: ...

    def follow(self, then: P, now: P, move: Move) -> Move | Refusal:
        """The move with the pieces that it named at `then`, wherever an earlier correction has put them.

        If one of them is gone, this gives the reason, so that the move doesn't fall on another piece.
        """
        return move

    def refit(self, then: P, now: P, move: Move) -> Move:
        """The move as it was meant at `then`, for the position that an earlier correction has made of it.

        What the player chose stays, and what followed from the old position is worked out again. If the move
        still passes as it is, the new one replaces it unasked. If not, the table is offered it.
        """
        return move

    def up_to_date(self, move: Move) -> Move:
        """The move as a table makes it today.

        Where a move's meaning has changed, a flag on it chooses the new one. Every tap gets the flag here,
        and a stored move that lacks it replays as it always did.
        """
        return move

    def concerns(self, move: Move) -> set[str] | None:
        """The parts of the position that a move rests on or changes, or None for all of it.

        Moves from two devices that cross on their way both count if they have no part in common.
        """
        return None if move.own_seat is None else {f"seat {move.own_seat}"}

    def is_won(self, position: P) -> bool | None:
        """In a game that the whole table wins or loses: which, once it is over."""
        return None

    def tallies(self, position: P) -> Sequence[Tally]:
        """What `scorer` needs, as if the game ended now."""
        return ()

    def untracked(self, position: P) -> Sequence[str]:
        """The columns that this way of tracking leaves out. `tallies` has 0, and the score form asks."""
        return ()

    def rework(self, position: P, seat: int, column: str, value: int, *, keep: bool) -> P:
        """Correct a tracked count from the score form, and work out again what followed from it.

        With `keep`, whatever the tracker saw for itself stays.
        """
        return position

    def scorer_at(self, position: P) -> Scorer:
        """`scorer`, in this table's own words."""
        assert self.scorer
        return self.scorer

    def purchases(self, position: P, move: Move) -> Sequence[Purchase]:
        """What the move about to be applied buys, for the history's statistics."""
        return ()

    def item_name(self, item: str) -> object:
        """A purchase's item, ready for `assets.words.say`."""
        return item

    @abstractmethod
    def report(self, position: P) -> dict[str, Any]:
        """The `position` that `bedside replay --json` prints."""

    def check(self, position: P, move: Move, *, lenient: bool = False) -> Refusal | None:
        """Why the move is refused, if it is. A lenient check asks only whether it can be carried out."""
        for refusal in self.refusals(position, move):
            if refusal.impossible or not (lenient or move.anyway):
                return refusal
        return None


class Playable(Game[S, P]):
    """A game that can play itself, which is what the shared random-playout checks need."""

    @abstractmethod
    def random_setup(self, rng: Random) -> S: ...

    @abstractmethod
    def random_move(self, position: P, rng: Random) -> Move:
        """A legal move, chosen so that games come to an end."""

    @abstractmethod
    def legal_moves(self, position: P) -> Iterator[Move]:
        """The legal moves. Where one kind has too many to list, its simplest forms."""

    @abstractmethod
    def miscounts(self, position: P) -> Iterator[str]:
        """Components that are not accounted for. There never are any."""


AnyGame = Game[Any, Any]
