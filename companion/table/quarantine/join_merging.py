"""Bringing the form for joining up to date with what other devices have recorded while it was open."""

from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from msgspec.structs import replace

from assets.errors import Problem
from companion.games.game import no_such_player
from companion.games.quarantine.moves.join import Join, SeenPlayer
from companion.games.quarantine.position import Board, Position
from companion.table.quarantine.join import OpenJoin
from companion.table.screen import Question
from companion.table.wire import View

T = TypeVar("T")


class Merged(View, frozen=True):
    base: Join
    join: Join
    # The parts that both the form and another device have changed. They must be looked at again.
    doubted: Sequence[str]


class MergeJoin(Question[Board], frozen=True, tag="merge-join"):
    # The form as it started, and as it has been filled in.
    base: Join
    join: Join

    def answered(self, position: Board) -> Merged:
        old, own = self.base, self.join
        if not len(old.players) == len(own.players) == len(position.names):
            raise Problem(no_such_player().message)
        new, merge = OpenJoin(own.tracking).answered(position).join, _Merge()
        seats = enumerate(zip(old.players, own.players, new.players, strict=True))
        join = replace(
            own,
            players=tuple(merge.player(str(seat), *versions) for seat, versions in seats),
            market=merge.items("market", attrgetter("tile"), old.market, own.market, new.market),
            first_round=own.first_round and (new.first_round or not old.first_round),
            **merge.bag(old, own, new),
            **merge.together("cubes", ["grey_supply"], old, own, new),
            **merge.together("turn", ["seat", "draws", "actions"], old, own, new),
            **merge.together("turn", ["ended_by"], old, own, new),
        )
        if own.tracking == "full" and new.bag != old.bag and not isinstance(position, Position):
            # Nobody has said where those cubes went.
            merge.doubted.update(map(str, range(len(own.players))))
        return Merged(new, join, sorted(merge.doubted))


class _Merge:
    """Takes what only one side has changed. Where both have, the form's stays, and its part is doubted."""

    def __init__(self) -> None:
        self.doubted: set[str] = set()

    def value(self, part: str, old: T, own: T, new: T) -> T:
        if own == old:
            return new
        if new not in (old, own):
            self.doubted.add(part)
        return own

    def together(self, part: str, names: Sequence[str], *versions: object) -> dict[str, Any]:
        return self.value(part, *({name: getattr(each, name) for name in names} for each in versions))

    def items(self, part: str, key: Callable[[T], Hashable], *versions: Sequence[T]) -> tuple[T, ...]:
        old, own, new = ({key(item): item for item in each} for each in versions)
        return tuple(
            filter(None, (self.value(part, old.get(at), own.get(at), new.get(at)) for at in own | new))
        )

    def player(self, part: str, old: SeenPlayer, own: SeenPlayer, new: SeenPlayer) -> SeenPlayer:
        return SeenPlayer(
            self.items(part, attrgetter("at"), old.tiles, own.tiles, new.tiles),
            self.value(part, old.aside, own.aside, new.aside),
            self.value(part, old.line, own.line, new.line),
            self.value(part, old.cubes, own.cubes, new.cubes),
            self.value(part, old.markers, own.markers, new.markers),
        )

    def bag(self, old: Join, own: Join, new: Join) -> dict[str, Any]:
        """The cubes drawn meanwhile come out of the table's count too, so that none is dealt twice."""
        pools = self.together("cubes", ["bag", "box"], old, own, new)
        if old.bag and own.bag and new.bag and new.bag != old.bag:
            drawn = {cube: old.bag.get(cube, 0) - left for cube, left in new.bag.items()}
            pools["bag"] = {cube: max(0, own.bag.get(cube, 0) - n) for cube, n in drawn.items()}
            self.doubted |= {"cubes"} if own.bag != old.bag else set()
        return pools
