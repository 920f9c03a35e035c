"""How every scored game closes: a score form, filled in from the play, which the table confirms."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import AnyGame, Game, Move, Purchase, Refusal, game_over, malformed
from scoring.faults import faults, questions, unknowns
from scoring.scorer import Fault, Plan, Scorer, Tally

SKETCH_SIDE = 16
# A sketch starts at 0, 0 and grows in any direction.
Coordinate = Annotated[int, msgspec.Meta(gt=-SKETCH_SIDE, lt=SKETCH_SIDE)]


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
    # The counts that the tracker derived from this one change too, unless the table has entered them.
    rework: bool = False


class Sketch(SeatEntry, frozen=True, tag="sketch"):
    """Put a kind of room on a cell of a player's sketch, or with no `room`, clear the cell."""

    at: tuple[Coordinate, Coordinate]
    room: str | None = None


class PicturedTile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    at: tuple[Coordinate, Coordinate]
    # As in a sketch. The rest is only for drawing it.
    room: str
    tile: Annotated[str, msgspec.Meta(max_length=100)]
    doors: Annotated[str, msgspec.Meta(pattern=r"^N?E?S?W?\Z")]
    quarantined: bool = False


class Pictured(SeatEntry, frozen=True, tag="pictured"):
    """A player's whole sketch at once, as a photo showed it, with any other counts that it gave."""

    tiles: Annotated[tuple[PicturedTile, ...], msgspec.Meta(min_length=1, max_length=SKETCH_SIDE**2)]
    counts: Mapping[str, Annotated[int, msgspec.Meta(ge=0)]] = {}
    # The saved tile set to draw it with.
    set: Annotated[str, msgspec.Meta(max_length=200)] = ""

    def entries(self) -> list[Enter | Sketch]:
        return [
            *(Enter(self.seat, column, value) for column, value in self.counts.items()),
            *(Sketch(self.seat, tile.at, tile.room) for tile in self.tiles),
        ]


class Settle(Move, frozen=True, tag="settle"):
    """The form is right: name the winner."""


FormMove = Finish | Enter | Sketch | Pictured | Settle


class ClosingPosition(msgspec.Struct, frozen=True):
    """A game's own position, and its score form once that is open."""

    play: Any
    sheet: tuple[Tally, ...] | None = None
    settled: bool = False
    # By seat. A sketch lasts until a count that it gave is entered by hand.
    sketches: Mapping[int, Plan] = {}
    # The seats and columns that the table has filled in.
    given: frozenset[tuple[int, str]] = frozenset()
    # By seat. Each lasts as long as the sketch that it made is left alone.
    pictures: Mapping[int, Pictured] = {}


class Closing(Game[Any, ClosingPosition]):
    """A game's rules, with the moves of the score form added."""

    def __init__(self, rules: AnyGame) -> None:
        self.rules = rules
        self.id, self.title = rules.id, rules.title
        self.setup_type, self.scorer = rules.setup_type, rules.scorer
        self.move_types = (*rules.move_types, *((Finish, Enter, Sketch, Settle) if rules.scorer else ()))
        if rules.scorer and rules.scorer.sketching:
            self.move_types = (*self.move_types, Pictured)

    def players(self, setup: Any) -> Sequence[str]:
        return self.rules.players(setup)

    def pinned(self, setup: Any) -> Any:
        return self.rules.pinned(setup)

    def start(self, setup: Any) -> ClosingPosition:
        opening = ClosingPosition(self.rules.start(setup))
        # A game with no moves of its own opens at the form.
        return opening if self.rules.move_types else self.apply(opening, Finish())

    def is_scoring(self, position: ClosingPosition) -> bool:
        """Whether the form is open: play was stopped, or has come to its end."""
        return position.sheet is not None or (self.scorer is not None and self.rules.is_over(position.play))

    def refusals(self, position: ClosingPosition, move: Move) -> Iterator[Refusal]:
        if not isinstance(move, FormMove):
            if position.sheet is not None:
                yield game_over(impossible=True)
            yield from self.rules.refusals(position.play, move)
            return
        if not isinstance(move, Finish) and not self.is_scoring(position):
            yield Refusal("not-scoring", _("The game isn't being scored yet."), impossible=True)
        scorer, tallies = self.scorer_at(position), self.tallies(position)
        if isinstance(move, SeatEntry) and not (move.seat < len(tallies) and _fits(scorer, move)):
            yield malformed(_("The score form has no such entry."))
        elif isinstance(move, Settle):
            for fault in faults(scorer, tallies):
                if not fault.warning:
                    yield Refusal("impossible-score", fault.message)
            for question in questions(scorer, tallies):
                yield Refusal("tiebreak-needed", question.message)

    def apply(self, position: ClosingPosition, move: Move) -> ClosingPosition:
        if not isinstance(move, FormMove):
            return ClosingPosition(self.rules.apply(position.play, move))
        if isinstance(move, Pictured):
            others = {seat: plan for seat, plan in position.sketches.items() if seat != move.seat}
            after = reduce(self.apply, move.entries(), replace(position, sketches=others))
            return replace(after, pictures={**after.pictures, move.seat: move})
        assert self.scorer
        sheet, sketches = list(self.tallies(position)), dict(position.sketches)
        sketching, given, play = self.scorer.sketching, position.given, position.play
        if isinstance(move, Enter):
            name, counts = sheet[move.seat]
            if move.rework and move.column in self.rules.reworked_columns:
                play = self.rules.rework(play, move.seat, move.column, move.value)
                entered = {key: n for key, n in counts.items() if (move.seat, key) in given}
                counts = {**self.tallies(ClosingPosition(play))[move.seat].counts, **entered}
            sheet[move.seat] = Tally(name, {**counts, move.column: move.value})
            given |= {(move.seat, move.column)}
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
            counted = {(move.seat, key) for key in drawn}
            given = given | counted if plan else given - counted
        pictures = {
            seat: picture
            for seat, picture in position.pictures.items()
            if sketches.get(seat) == position.sketches.get(seat)
        }
        return ClosingPosition(play, tuple(sheet), isinstance(move, Settle), sketches, given, pictures)

    def describe(self, position: ClosingPosition, move: Move) -> Phrase:
        if isinstance(move, Finish):
            return _("The score form is opened")
        if isinstance(move, Settle):
            return _("The winner is named")
        if isinstance(move, Sketch):
            return _("{name}: the sketch is changed", name=self.tallies(position)[move.seat].name)
        if isinstance(move, Pictured):
            return _("{name}: the hospital is read from a photo", name=self.tallies(position)[move.seat].name)
        if isinstance(move, Enter):
            column = self.scorer_at(position).column(move.column)
            assert column
            value = (_("yes") if move.value else _("no")) if column.flag else move.value
            name = self.tallies(position)[move.seat].name
            return _("{name}: {column} → {value}", name=name, column=column.label, value=value)
        return self.rules.describe(position.play, move)

    def turn(self, position: ClosingPosition) -> int:
        return self.rules.turn(position.play)

    def is_over(self, position: ClosingPosition) -> bool:
        return position.settled or (position.sheet is None and self.rules.is_over(position.play))

    def refit(self, then: ClosingPosition, now: ClosingPosition, move: Move) -> Move:
        return move if isinstance(move, FormMove) else self.rules.refit(then.play, now.play, move)

    def is_won(self, position: ClosingPosition) -> bool | None:
        return self.rules.is_won(position.play)

    def tallies(self, position: ClosingPosition) -> Sequence[Tally]:
        if position.sheet is not None or self.scorer is None:
            return position.sheet or ()
        return [self.scorer.filled(tally) for tally in self.rules.tallies(position.play)]

    def scorer_at(self, position: ClosingPosition) -> Scorer:
        return self.rules.scorer_at(position.play)

    def known_tallies(self, position: ClosingPosition) -> list[Tally]:
        """Without the zeros that stand for what was neither tracked nor filled in."""
        untracked = self.rules.untracked(position.play)
        return [
            Tally(
                name,
                {k: n for k, n in counts.items() if n or k not in untracked or (seat, k) in position.given},
            )
            for seat, (name, counts) in enumerate(self.tallies(position))
        ]

    def lacking(self, position: ClosingPosition) -> list[Fault]:
        """The unknown counts that somebody's points depend on.

        The table asks for them before it names a winner. `refusals` doesn't, so that older records replay.
        """
        return unknowns(self.scorer_at(position), self.known_tallies(position))

    def purchases(self, position: ClosingPosition, move: Move) -> Sequence[Purchase]:
        return () if isinstance(move, FormMove) else self.rules.purchases(position.play, move)

    def item_name(self, item: str) -> object:
        return self.rules.item_name(item)

    def report(self, position: ClosingPosition) -> dict[str, Any]:
        return self.rules.report(position.play)


def _fits(scorer: Scorer, move: Enter | Sketch | Pictured) -> bool:
    if isinstance(move, Pictured):
        is_flat = len({tile.at for tile in move.tiles}) == len(move.tiles)
        return is_flat and all(_fits(scorer, entry) for entry in move.entries())
    if isinstance(move, Sketch):
        return scorer.sketching is not None and move.room in (None, *scorer.sketching.rooms)
    column = scorer.column(move.column)
    return column is not None and move.value <= column.most
