"""Corrections to cubes, markers and the turn. Each sets one thing, and the pools make up the difference."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import accounts, bag_turns, turns
from companion.games.quarantine.accounts import BAG_FIRST, BAG_LAST
from companion.games.quarantine.cubes import ALL_CUBES, CUBE_NAMES, GREY, NO_CUBES, Cube
from companion.games.quarantine.moves import kinds
from companion.games.quarantine.moves.kinds import BoardMove, Count, Patients, Seat, seat_refusals
from companion.games.quarantine.placement import At, vacancy_refusals
from companion.games.quarantine.position import Board, Pool, Position

POOL_NAMES: dict[Pool, Phrase] = {"bag": _("Bag"), "box": _("Box"), "grey-supply": _("Grey supply")}


class Correction(BoardMove, frozen=True, kw_only=True):
    # It counts together with the corrections just before it: see `accounts.netted`.
    net: bool = False

    @property
    def is_correction(self) -> bool:
        return True

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        """Only what makes the change meaningless: the table is always right."""
        yield from ()

    def change(self, board: Board) -> Board:
        raise NotImplementedError

    def pools(self, position: Position) -> Sequence[Pool]:
        return BAG_LAST

    def givers(self, position: Position) -> Sequence[Pool]:
        """Where a `net` correction's new cubes come from."""
        return self.pools(position)

    def refusals(self, board: Board) -> Iterator[Refusal]:
        yield from self.own_refusals(board)
        after = self.apply(board)
        for cube, count in (accounts.census(after) if isinstance(after, Position) else after.bag).items():
            if count > ALL_CUBES[cube]:
                why = _(
                    "The game has only {n} {colour} cubes: take some from elsewhere first.",
                    n=ALL_CUBES[cube],
                    colour=CUBE_NAMES[cube],
                )
                yield too_few(why)

    def apply(self, board: Board) -> Board:
        after = self.change(board)
        if not isinstance(after, Position):
            return after
        if self.net:
            return accounts.netted(after, self.pools(after), self.givers(after))
        after = accounts.balanced(after, self.pools(after))
        # A count of the bag or the box settles what is in it.
        return after.with_turn(loans=()) if isinstance(self, SetPool | EmptyBag) else after


class PlayerCorrection(Correction, frozen=True):
    """A correction to what only full tracking keeps."""

    seat: Seat

    from_bag: ClassVar[bool] = False

    def apply_tracked(self, position: Position) -> Position:
        raise NotImplementedError

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        if not isinstance(board, Position):
            yield kinds.needs_full_tracking()
        yield from seat_refusals(board, self.seat)

    def change(self, board: Board) -> Board:
        assert isinstance(board, Position)
        return self.apply_tracked(board)

    def pools(self, position: Position) -> Sequence[Pool]:
        # A cube put back in a bag that has run out would call off the last round.
        return BAG_FIRST if self.from_bag and turns.cubes_to_draw(position) else BAG_LAST


class SetLine(PlayerCorrection, frozen=True, tag="set-line"):
    line: Patients

    from_bag: ClassVar[bool] = True

    def apply_tracked(self, position: Position) -> Position:
        return position.with_player(self.seat, line=self.line)

    def describe(self, board: Board) -> Phrase:
        return _("Waiting line ({owner}) set to {n}", owner=board.names[self.seat], n=len(self.line))


class SetPatients(PlayerCorrection, frozen=True, tag="set-patients"):
    at: At
    patients: Patients

    from_bag: ClassVar[bool] = True

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from super().own_refusals(board)
        yield from vacancy_refusals(board.hospitals[self.seat], self.at)

    def apply_tracked(self, position: Position) -> Position:
        return position.with_patients(self.seat, {self.at: self.patients})

    def describe(self, board: Board) -> Phrase:
        tile, owner = board.name_at(self.seat, self.at), board.names[self.seat]
        return _("Patients on {tile} ({owner}) set to {n}", tile=tile, owner=owner, n=len(self.patients))


class SetCubes(PlayerCorrection, frozen=True, tag="set-cubes"):
    colour: Cube
    count: Count

    def apply_tracked(self, position: Position) -> Position:
        return position.with_player(
            self.seat, cubes={**position.players[self.seat].cubes, self.colour: self.count}
        )

    def describe(self, board: Board) -> Phrase:
        return _describe_count(board.names[self.seat], self.colour, self.count)


class SetMarkers(PlayerCorrection, frozen=True, tag="set-markers"):
    count: Count

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from super().own_refusals(board)
        assert isinstance(board, Position)
        if self.count > board.markers + board.players[self.seat].markers:
            yield too_few(_("The game has only 8 markers: take some from another player first."))

    def apply_tracked(self, position: Position) -> Position:
        return turns.marker_given(position, self.seat, self.count - position.players[self.seat].markers)

    def describe(self, board: Board) -> Phrase:
        return _("Markers ({owner}) set to {n}", owner=board.names[self.seat], n=self.count)


class SetTurn(PlayerCorrection, frozen=True, tag="set-turn"):
    """Whatever is left out stays as it is, or starts afresh if the turn changes hands."""

    draws: Count | None = None
    actions: Count | None = None
    first_round: bool | None = None
    ended_by: Seat | None = None

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        yield from super().own_refusals(board)
        yield from seat_refusals(board, self.ended_by)

    def apply_tracked(self, position: Position) -> Position:
        first_round = position.first_round and position.phase == "play"
        if position.phase != "play" or position.seat != self.seat:
            position = turns.passed_to(position, self.seat)
        return replace(
            position,
            phase="play",
            first_round=first_round if self.first_round is None else self.first_round,
            ended_by=position.ended_by if self.ended_by is None else self.ended_by,
        ).with_turn(
            draws=position.turn.draws if self.draws is None else self.draws,
            actions=position.turn.actions if self.actions is None else self.actions,
        )

    def describe(self, board: Board) -> Phrase:
        assert isinstance(board, Position)
        if self.ended_by is not None and self == SetTurn(board.seat, ended_by=self.ended_by):
            return describe_ending(board, self.ended_by)
        turn = self.apply_tracked(board).turn
        return _(
            "Turn set to {name} (draws: {draws}, actions: {actions})",
            name=board.names[self.seat],
            draws=turn.draws,
            actions=turn.actions,
        )


class SetPool(Correction, frozen=True, tag="set-pool"):
    pool: Pool
    colour: Cube
    count: Count

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        if self.pool != "bag" and not isinstance(board, Position):
            yield kinds.needs_full_tracking()
        if self.pool == "grey-supply" and self.colour != GREY:
            yield malformed(_("The grey supply holds only grey cubes."))

    def change(self, board: Board) -> Board:
        if isinstance(board, Position):
            return accounts.with_pool(board, self.pool, self.colour, self.count)
        return replace(board, bag={**board.bag, self.colour: self.count})

    def pools(self, position: Position) -> Sequence[Pool]:
        return [pool for pool in BAG_FIRST if pool != self.pool]

    def describe(self, board: Board) -> Phrase:
        return _describe_count(POOL_NAMES[self.pool], self.colour, self.count)


class EmptyBag(Correction, frozen=True, tag="empty-bag"):
    # Who drew the last cube. Left out, it is whoever is to draw.
    seat: Seat | None = None

    def own_refusals(self, board: Board) -> Iterator[Refusal]:
        return seat_refusals(board, self.seat)

    def change(self, board: Board) -> Board:
        board = replace(board, bag=NO_CUBES)
        if self.seat is None:
            return board
        if not isinstance(board, Position):
            return bag_turns.with_end_noted(board, self.seat)
        return replace(board, ended_by=self.seat) if board.ended_by is None else board

    def describe(self, board: Board) -> Phrase:
        return _("The bag is empty")


def describe_ending(board: Board, seat: int) -> Phrase:
    return _("The last round begins in {name}'s turn", name=board.names[seat])


def too_few(why: Phrase) -> Refusal:
    return Refusal("no-such-component", why, impossible=True)


def _describe_count(owner: object, cube: Cube, count: int) -> Phrase:
    return _("{owner}: {colour} cubes set to {n}", owner=owner, colour=CUBE_NAMES[cube], n=count)
