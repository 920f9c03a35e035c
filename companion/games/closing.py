"""How every scored game closes: a score form, filled in from the play, which the table confirms."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import AnyGame, Game, Move, Purchase, Refusal, game_over, malformed
from scoring.faults import faults, questions
from scoring.scorer import Plan, Scorer, Tally

SKETCH_SIDE = 16
Coordinate = Annotated[int, msgspec.Meta(ge=0, lt=SKETCH_SIDE)]


class Finish(Move, frozen=True, tag="finish"):
    """Stop playing and open the score form."""


class SeatEntry(Move, frozen=True):
    seat: Annotated[int, msgspec.Meta(ge=0)]

    @property
    def own_seat(self) -> int:
        return self.seat


class Enter(SeatEntry, frozen=True, tag="enter"):
    column: str
    value: Annotated[int, msgspec.Meta(ge=0)]


class Sketch(SeatEntry, frozen=True, tag="sketch"):
    """Put a kind of room on a cell of a player's sketch, or with no `room`, clear the cell."""

    at: tuple[Coordinate, Coordinate]
    room: str | None = None


class Settle(Move, frozen=True, tag="settle"):
    """The form is right: name the winner."""


FormMove = Finish | Enter | Sketch | Settle


class Table(msgspec.Struct, frozen=True):
    """A game's own position, and its score form once that is open."""

    play: Any
    sheet: tuple[Tally, ...] | None = None
    settled: bool = False
    # By seat. A sketch lasts until a count that it gave is entered by hand.
    sketches: Mapping[int, Plan] = {}


class Closing(Game[Any, Table]):
    """A game's rules, with the moves of the score form added."""

    def __init__(self, rules: AnyGame) -> None:
        self.rules = rules
        self.id, self.title = rules.id, rules.title
        self.setup_type, self.scorer = rules.setup_type, rules.scorer
        self.move_types = (*rules.move_types, *((Finish, Enter, Sketch, Settle) if rules.scorer else ()))

    def players(self, setup: Any) -> Sequence[str]:
        return self.rules.players(setup)

    def pinned(self, setup: Any) -> Any:
        return self.rules.pinned(setup)

    def start(self, setup: Any) -> Table:
        table = Table(self.rules.start(setup))
        # A game with no moves of its own opens at the form.
        return table if self.rules.move_types else self.apply(table, Finish())

    def is_scoring(self, position: Table) -> bool:
        """Whether the form is open: play was stopped, or has come to its end."""
        return position.sheet is not None or (self.scorer is not None and self.rules.is_over(position.play))

    def refusals(self, position: Table, move: Move) -> Iterator[Refusal]:
        if not isinstance(move, FormMove):
            if position.sheet is not None:
                yield game_over(impossible=True)
            yield from self.rules.refusals(position.play, move)
            return
        assert self.scorer
        if not isinstance(move, Finish) and not self.is_scoring(position):
            yield Refusal("not-scoring", _("The game isn't being scored yet."), impossible=True)
        tallies = self.tallies(position)
        if isinstance(move, Enter | Sketch) and not (move.seat < len(tallies) and _fits(self.scorer, move)):
            yield malformed(_("The score form has no such entry."))
        elif isinstance(move, Settle):
            for fault in faults(self.scorer, tallies):
                if not fault.warning:
                    yield Refusal("impossible-score", fault.message)
            for question in questions(self.scorer, tallies):
                yield Refusal("tiebreak-needed", question.message)

    def apply(self, position: Table, move: Move) -> Table:
        if not isinstance(move, FormMove):
            return Table(self.rules.apply(position.play, move))
        assert self.scorer
        sheet, sketches = list(self.tallies(position)), dict(position.sketches)
        sketching = self.scorer.sketching
        if isinstance(move, Enter):
            name, counts = sheet[move.seat]
            sheet[move.seat] = Tally(name, {**counts, move.column: move.value})
            if sketching and move.column in sketching.counts({}):
                sketches.pop(move.seat, None)
        elif isinstance(move, Sketch):
            assert sketching
            name, counts = sheet[move.seat]
            rooms = {**sketches.get(move.seat, {}), move.at: move.room}
            plan = sketches[move.seat] = {cell: room for cell, room in rooms.items() if room}
            drawn = sketching.counts(plan)
            # A sketch that has been wiped says nothing, rather than that there are no tiles.
            kept = {key: n for key, n in counts.items() if key not in drawn}
            sheet[move.seat] = self.scorer.filled(Tally(name, {**kept, **drawn} if plan else kept))
        return replace(position, sheet=tuple(sheet), sketches=sketches, settled=isinstance(move, Settle))

    def describe(self, position: Table, move: Move) -> Phrase:
        if isinstance(move, Finish):
            return _("The score form is opened")
        if isinstance(move, Settle):
            return _("The winner is named")
        if isinstance(move, Sketch):
            return _("{name}: the sketch is changed", name=self.tallies(position)[move.seat].name)
        if isinstance(move, Enter):
            column = self.scorer and self.scorer.column(move.column)
            assert column
            value = (_("yes") if move.value else _("no")) if column.flag else move.value
            name = self.tallies(position)[move.seat].name
            return _("{name}: {column} → {value}", name=name, column=column.label, value=value)
        return self.rules.describe(position.play, move)

    def turn(self, position: Table) -> int:
        return self.rules.turn(position.play)

    def is_over(self, position: Table) -> bool:
        return position.settled or (position.sheet is None and self.rules.is_over(position.play))

    def refit(self, then: Table, now: Table, move: Move) -> Move:
        return move if isinstance(move, FormMove) else self.rules.refit(then.play, now.play, move)

    def is_won(self, position: Table) -> bool | None:
        return self.rules.is_won(position.play)

    def tallies(self, position: Table) -> Sequence[Tally]:
        if position.sheet is not None or self.scorer is None:
            return position.sheet or ()
        return [self.scorer.filled(tally) for tally in self.rules.tallies(position.play)]

    def purchases(self, position: Table, move: Move) -> Sequence[Purchase]:
        return () if isinstance(move, FormMove) else self.rules.purchases(position.play, move)

    def item_name(self, item: str) -> object:
        return self.rules.item_name(item)

    def report(self, position: Table) -> dict[str, Any]:
        return self.rules.report(position.play)


def _fits(scorer: Scorer, move: Enter | Sketch) -> bool:
    if isinstance(move, Sketch):
        return scorer.sketching is not None and move.room in (None, *scorer.sketching.rooms)
    column = scorer.column(move.column)
    return column is not None and move.value <= column.most
