"""How every scored game closes: a score form, filled in from the play, which the table confirms."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import AnyGame, Game, Move, Refusal
from scoring.scorer import Tally


class Finish(Move, frozen=True, tag="finish"):
    """Stop playing and open the score form."""


class Enter(Move, frozen=True, tag="enter"):
    seat: Annotated[int, msgspec.Meta(ge=0)]
    column: str
    value: Annotated[int, msgspec.Meta(ge=0)]


class Settle(Move, frozen=True, tag="settle"):
    """The form is right: name the winner."""


class Table(msgspec.Struct, frozen=True):
    """A game's own position, and its score form once that is open."""

    play: Any
    sheet: tuple[Tally, ...] | None = None
    settled: bool = False


class Closing(Game[Any, Table]):
    """A game's rules, with the moves of the score form added."""

    def __init__(self, rules: AnyGame) -> None:
        self.rules = rules
        self.id, self.title, self.setup_type, self.scorer = (
            rules.id,
            rules.title,
            rules.setup_type,
            rules.scorer,
        )
        self.move_types = (*rules.move_types, *((Finish, Enter, Settle) if rules.scorer else ()))

    def players(self, setup: Any) -> Sequence[str]:
        return self.rules.players(setup)

    def pinned(self, setup: Any) -> Any:
        return self.rules.pinned(setup)

    def start(self, setup: Any) -> Table:
        return Table(self.rules.start(setup))

    def is_scoring(self, position: Table) -> bool:
        """Whether the form is open: play was stopped, or has come to its end."""
        return position.sheet is not None or (self.scorer is not None and self.rules.is_over(position.play))

    def refusals(self, position: Table, move: Move) -> Iterator[Refusal]:
        if not isinstance(move, Finish | Enter | Settle):
            if position.sheet is not None:
                yield Refusal("game-over", _("The game is over."), impossible=True)
            yield from self.rules.refusals(position.play, move)
            return
        assert self.scorer
        if not isinstance(move, Finish) and not self.is_scoring(position):
            yield Refusal("not-scoring", _("The game isn't being scored yet."), impossible=True)
        tallies = self.tallies(position)
        if isinstance(move, Enter):
            column = next((column for column in self.scorer.columns if column.key == move.column), None)
            if column is None or move.seat >= len(tallies) or move.value > column.most:
                yield Refusal("bad-move", _("The score form has no such entry."), impossible=True)
        elif isinstance(move, Settle):
            for fault in self.scorer.faults(tallies):
                if not fault.warning:
                    yield Refusal("impossible-score", fault.message)

    def apply(self, position: Table, move: Move) -> Table:
        if not isinstance(move, Finish | Enter | Settle):
            return Table(self.rules.apply(position.play, move))
        sheet = list(self.tallies(position))
        if isinstance(move, Enter):
            name, counts = sheet[move.seat]
            sheet[move.seat] = Tally(name, {**counts, move.column: move.value})
        return replace(position, sheet=tuple(sheet), settled=isinstance(move, Settle))

    def describe(self, position: Table, move: Move) -> Phrase:
        if isinstance(move, Finish):
            return _("The score form is opened")
        if isinstance(move, Settle):
            return _("The winner is named")
        if isinstance(move, Enter):
            assert self.scorer
            label = next(column.label for column in self.scorer.columns if column.key == move.column)
            name = self.tallies(position)[move.seat].name
            return _("{name}: {column} {n}", name=name, column=label, n=move.value)
        return self.rules.describe(position.play, move)

    def turn(self, position: Table) -> int:
        return self.rules.turn(position.play)

    def is_over(self, position: Table) -> bool:
        return position.settled or (position.sheet is None and self.rules.is_over(position.play))

    def tallies(self, position: Table) -> Sequence[Tally]:
        return position.sheet or self.rules.tallies(position.play)

    def report(self, position: Table) -> dict[str, Any]:
        return self.rules.report(position.play)
