"""How every scored game closes: a score form, filled in from the play, which the table confirms."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import product
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import AnyGame, Game, Move, Purchase, Refusal, game_over, malformed
from scoring.faults import faults, questions, unknowns
from scoring.scorer import Counts, Fault, Plan, Scorer, Sketching, Tally

T = TypeVar("T")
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
    # With `rework`: whatever the tracker saw for itself stays.
    keep: bool = False


class Sketch(SeatEntry, frozen=True, tag="sketch"):
    """Put a kind of room on a cell of a player's sketch, or with no `room`, clear the cell."""

    at: tuple[Coordinate, Coordinate]
    room: str | None = None
    # Counts that were entered or tracked stay, and the sketch is a draft beside them until it is used.
    keep: bool = False


class UseSketch(SeatEntry, frozen=True, tag="use-sketch"):
    """A player's draft sketch gives the counts from now on."""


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


class ShowOfHands(Move, frozen=True, tag="show-of-hands"):
    """Several players at once say that they have some of a count, or none."""

    column: str
    # Only for a column in which how many doesn't matter.
    some: tuple[Annotated[int, msgspec.Meta(ge=0)], ...] = ()
    none: tuple[Annotated[int, msgspec.Meta(ge=0)], ...] = ()


class Settle(Move, frozen=True, tag="settle"):
    """The form is right: name the winner."""


FormMove = Finish | Enter | Sketch | UseSketch | Pictured | ShowOfHands | Settle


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
    # By seat: sketches that give no counts yet.
    drafts: Mapping[int, Plan] = {}
    # The seats and columns that are only known to be more than none. The sheet has 1 for them.
    vague: frozenset[tuple[int, str]] = frozenset()


class Closing(Game[Any, ClosingPosition]):
    """A game's rules, with the moves of the score form added."""

    def __init__(self, rules: AnyGame) -> None:
        self.rules = rules
        self.id, self.title = rules.id, rules.title
        self.setup_type, self.scorer = rules.setup_type, rules.scorer
        form_moves = (Finish, Enter, ShowOfHands, Sketch, Settle) if rules.scorer else ()
        self.move_types = (*rules.move_types, *form_moves)
        if rules.scorer and rules.scorer.sketching:
            self.move_types = (*self.move_types, UseSketch, Pictured)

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
        is_outside = isinstance(move, SeatEntry) and not (move.seat < len(tallies) and _fits(scorer, move))
        is_outside |= isinstance(move, ShowOfHands) and not _can_show(scorer, move, len(tallies))
        if is_outside or (isinstance(move, UseSketch) and move.seat not in position.drafts):
            yield malformed(_("The score form has no such entry."))
        elif isinstance(move, Settle):
            for fault in faults(scorer, tallies):
                if not fault.warning:
                    yield Refusal("impossible-score", fault.message)
            for question in questions(scorer, tallies, first_only=True):
                yield Refusal("tiebreak-needed", question.message)

    def apply(self, position: ClosingPosition, move: Move) -> ClosingPosition:
        if not isinstance(move, FormMove):
            return ClosingPosition(self.rules.apply(position.play, move))
        position = replace(position, sheet=tuple(self.tallies(position)), settled=isinstance(move, Settle))
        match move:
            case Enter():
                return self._entered(position, move)
            case ShowOfHands():
                return self._shown(position, move)
            case Settle() if not self.rules.move_types and self.lacking(position):
                # Sheets, and the forms of releases 1 and 2, record no entry for a zero.
                cells = product(range(len(self.tallies(position))), self.rules.untracked(position.play))
                return replace(position, given=position.given | set(cells))
            case Sketch():
                return self._sketched(position, move)
            case UseSketch(seat):
                return self._counted(position, seat, position.drafts[seat])
            case Pictured(seat):
                blank = replace(position, sketches=_without(position.sketches, seat))
                after = reduce(self.apply, move.entries(), blank)
                return replace(after, pictures={**after.pictures, seat: move})
        return position

    def is_drafting(self, position: ClosingPosition, seat: int) -> bool:
        """Whether a player's sketch is only a draft, because the form has counts that it would replace."""
        counts = self.tallies(position)[seat].counts
        return seat not in position.sketches and any(
            counts.get(key) or (seat, key) in position.given for key in self._sketching.counts({})
        )

    @property
    def _sketching(self) -> Sketching:
        assert self.scorer
        assert self.scorer.sketching
        return self.scorer.sketching

    def _entered(self, position: ClosingPosition, move: Enter) -> ClosingPosition:
        assert self.scorer
        seat, sketching, counts = move.seat, self.scorer.sketching, self.tallies(position)[move.seat].counts
        if move.rework and move.column in self.rules.reworked_columns:
            play = self.rules.rework(position.play, seat, move.column, move.value, keep=move.keep)
            entered = {key: n for key, n in counts.items() if (seat, key) in position.given}
            position = replace(position, play=play)
            counts = {**self._tracked(position, seat), **entered}
        if sketching and move.column in sketching.counts({}):
            sketches, pictures = _without(position.sketches, seat), _without(position.pictures, seat)
            position = replace(position, sketches=sketches, pictures=pictures)
        cell = {(seat, move.column)}
        position = replace(position, given=position.given | cell, vague=position.vague - cell)
        return self._with_counts(position, seat, {**counts, move.column: move.value})

    def _shown(self, position: ClosingPosition, move: ShowOfHands) -> ClosingPosition:
        key, column = move.column, self.scorer_at(position).column(move.column)
        assert column
        # Whoever has counted theirs keeps the number.
        uncounted = [seat for seat in move.some if not self.tallies(position)[seat].counts.get(key)]
        for seat in (*uncounted, *move.none):
            entry = Enter(seat, key, int(seat in uncounted), rework=True, keep=True)
            position = self._entered(position, entry)
        return replace(
            position, vague=position.vague | {(seat, key) for seat in uncounted if not column.flag}
        )

    def _sketched(self, position: ClosingPosition, move: Sketch) -> ClosingPosition:
        seat, is_draft = move.seat, move.keep and self.is_drafting(position, move.seat)
        rooms = {**(position.drafts if is_draft else position.sketches).get(seat, {}), move.at: move.room}
        plan = {cell: room for cell, room in rooms.items() if room}
        if is_draft:
            others = _without(position.drafts, seat)
            return replace(position, drafts={**others, seat: plan} if plan else others)
        after = self._counted(position, seat, plan)
        if plan or not move.keep:
            return after
        # With the sketch wiped, the form is back to what the tracker knew.
        counts = self.tallies(after)[seat].counts
        entered = {key: n for key, n in counts.items() if (seat, key) in after.given}
        after = replace(after, sketches=_without(after.sketches, seat))
        return self._with_counts(after, seat, {**self._tracked(after, seat), **entered})

    def _counted(self, position: ClosingPosition, seat: int, plan: Plan) -> ClosingPosition:
        """Make `plan` the player's sketch, and take the counts from it."""
        drawn = self._sketching.counts(plan)
        # A sketch that has been wiped says nothing, rather than that there are no tiles.
        kept = {key: n for key, n in self.tallies(position)[seat].counts.items() if key not in drawn}
        counted, is_same = {(seat, key) for key in drawn}, plan == position.sketches.get(seat)
        position = replace(
            position,
            sketches={**position.sketches, seat: plan},
            drafts=_without(position.drafts, seat),
            pictures=position.pictures if is_same else _without(position.pictures, seat),
            given=position.given | counted if plan else position.given - counted,
        )
        return self._with_counts(position, seat, {**kept, **drawn} if plan else kept)

    def _tracked(self, position: ClosingPosition, seat: int) -> Counts:
        return self.tallies(ClosingPosition(position.play))[seat].counts

    def _with_counts(self, position: ClosingPosition, seat: int, counts: Counts) -> ClosingPosition:
        assert self.scorer
        sheet = list(self.tallies(position))
        sheet[seat] = self.scorer.filled(Tally(sheet[seat].name, counts))
        return replace(position, sheet=tuple(sheet))

    def describe(self, position: ClosingPosition, move: Move) -> Phrase:
        if isinstance(move, Finish):
            return _("The score form is opened")
        if isinstance(move, Settle):
            return _("The winner is named")
        if isinstance(move, Sketch):
            return _("{name}: the sketch is changed", name=self.tallies(position)[move.seat].name)
        if isinstance(move, UseSketch):
            return _("{name}: the sketch gives the counts", name=self.tallies(position)[move.seat].name)
        if isinstance(move, Pictured):
            return _("{name}: the hospital is read from a photo", name=self.tallies(position)[move.seat].name)
        if isinstance(move, ShowOfHands):
            return self._describe_hands(position, move)
        if isinstance(move, Enter):
            column = self.scorer_at(position).column(move.column)
            assert column
            value = (_("yes") if move.value else _("no")) if column.flag else move.value
            name = self.tallies(position)[move.seat].name
            return _("{name}: {column} → {value}", name=name, column=column.label, value=value)
        return self.rules.describe(position.play, move)

    def _describe_hands(self, position: ClosingPosition, move: ShowOfHands) -> Phrase:
        column = self.scorer_at(position).column(move.column)
        assert column
        seats = move.some if column.flag else move.none
        names = [self.tallies(position)[seat].name for seat in seats]
        if column.who:
            return _("{question} {answer}", question=column.who, answer=names or _("Nobody"))
        return _("{name}: {column} → {value}", name=names, column=column.label, value=0)

    def turn(self, position: ClosingPosition) -> int:
        return self.rules.turn(position.play)

    def is_over(self, position: ClosingPosition) -> bool:
        return position.settled or (position.sheet is None and self.rules.is_over(position.play))

    def follow(self, then: ClosingPosition, now: ClosingPosition, move: Move) -> Move | Refusal:
        if isinstance(move, Settle) and not self.lacking(then) and (lacking := self.lacking(now)):
            return count_needed(lacking[0])
        return move if isinstance(move, FormMove) else self.rules.follow(then.play, now.play, move)

    def refit(self, then: ClosingPosition, now: ClosingPosition, move: Move) -> Move:
        return move if isinstance(move, FormMove) else self.rules.refit(then.play, now.play, move)

    def up_to_date(self, move: Move) -> Move:
        if isinstance(move, Sketch) or (isinstance(move, Enter) and move.rework):
            return replace(move, keep=True)
        return move if isinstance(move, FormMove) else self.rules.up_to_date(move)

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

    def exact_tallies(self, position: ClosingPosition) -> list[Tally]:
        """Return the known counts, without the columns in which somebody only has some."""
        vague = {key for _seat, key in position.vague}
        return [
            Tally(name, {key: n for key, n in counts.items() if key not in vague})
            for name, counts in self.known_tallies(position)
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


def count_needed(lacking: Fault) -> Refusal:
    return Refusal("count-needed", lacking.message, impossible=True)


def _can_show(scorer: Scorer, move: ShowOfHands, players: int) -> bool:
    column, seats = scorer.column(move.column), (*move.some, *move.none)
    if column is None or not seats or (move.some and not column.who):
        return False
    return len(set(seats)) == len(seats) and max(seats) < players


def _without(by_seat: Mapping[int, T], seat: int) -> dict[int, T]:
    return {other: value for other, value in by_seat.items() if other != seat}


def _fits(scorer: Scorer, move: Enter | Sketch | UseSketch | Pictured) -> bool:
    if isinstance(move, UseSketch):
        return scorer.sketching is not None
    if isinstance(move, Pictured):
        is_flat = len({tile.at for tile in move.tiles}) == len(move.tiles)
        return is_flat and all(_fits(scorer, entry) for entry in move.entries())
    if isinstance(move, Sketch):
        return scorer.sketching is not None and move.room in (None, *scorer.sketching.rooms)
    column = scorer.column(move.column)
    return column is not None and move.value <= column.most
