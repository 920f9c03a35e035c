"""Taps from several devices that cross on their way: what a device hadn't seen, and whether that matters."""

from collections import Counter
from collections.abc import Sequence

from companion.games.game import AnyGame, Move
from companion.storage.log import Log
from companion.storage.record import parse_move


def changed_by_others(log: Log, device: str, since: int) -> list[Move]:
    """The moves that other devices have made, taken back or replaced since a revision."""
    changed = []
    for before, after in log.steps_of_others(device, since):
        if after.parent == before.id and after.depth:
            changed.append(after.move)
            continue
        old, new = ([node.move for node in log.line(end)] for end in (before, after))
        # The moves behind one that was replaced have only been made again.
        differing = (Counter(old) - Counter(new)) + (Counter(new) - Counter(old))
        changed += differing or [move for move, kept in zip(new, old, strict=True) if move != kept]
    return [parse_move(log.game, move) for move in changed]


def is_apart(game: AnyGame, own: Sequence[Move], others: Sequence[Move]) -> bool:
    """Whether the moves mean the same whether or not the others come first."""
    pairs = ((game.concerns(one), game.concerns(other)) for one in own for other in others)
    return all(one and other and one.isdisjoint(other) for one, other in pairs)
