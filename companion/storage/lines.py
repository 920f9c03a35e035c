"""Every move that was made in a game, undone ones too, as a tree that two copies of it can be compared by."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from companion.games.registry import find_game
from companion.storage.record import Record, Undone, parse_move


class Lines:
    """Moves are numbered from 1, each after its parent, and 0 is the opening. A move made twice is one."""

    def __init__(self, record: Record) -> None:
        """Read a record's moves. One that can't be read is left out, with those after it."""
        self._numbers: dict[tuple[int, bytes], int] = {}
        self._moves: list[tuple[int, bytes]] = [(0, b"")]
        game, numbers = find_game(record.game), {0: 0}
        for number, (parent, raw) in enumerate(numbered_moves(record), 1):
            try:
                # An earlier release, or a person, may have spelled the move in another way.
                numbers[number] = self._add(numbers[parent], msgspec.json.encode(parse_move(game, raw)))
            except (Problem, KeyError):
                continue
        self.is_whole = len(numbers) == 1 + len(record.moves) + len(record.undone)
        # Where the game stands, or None if that can't be read, and the last move that Redo can reach.
        self.head: int | None = numbers.get(len(record.moves))
        self.tip = numbers.get(record.redo, 0)

    def __len__(self) -> int:
        return len(self._moves) - 1

    def absorb(self, other: "Lines") -> list[int]:
        """Add the other's moves, and return the number that each has here."""
        numbers = [0]
        for parent, move in other._moves[1:]:
            numbers.append(self._add(numbers[parent], move))
        return numbers

    def written(self, record: Record) -> Record:
        """Return the record with these moves."""
        line = self._line(self.head or 0)
        others = sorted(set(range(1, len(self._moves))) - set(line))
        numbers = {old: new for new, old in enumerate([0, *line, *others])}
        is_ahead = self.tip not in line and (not line or line[-1] in self._line(self.tip))
        return replace(
            record,
            moves=[msgspec.Raw(self._moves[number][1]) for number in line],
            undone=[Undone(numbers[self._moves[n][0]], msgspec.Raw(self._moves[n][1])) for n in others],
            redo=numbers[self.tip] if is_ahead else 0,
        )

    def _add(self, parent: int, move: bytes) -> int:
        if (parent, move) not in self._numbers:
            self._numbers[parent, move] = len(self._moves)
            self._moves.append((parent, move))
        return self._numbers[parent, move]

    def _line(self, end: int) -> list[int]:
        line = []
        while end:
            line.append(end)
            end = self._moves[end][0]
        return line[::-1]


def numbered_moves(record: Record) -> Iterator[tuple[int, msgspec.Raw]]:
    """Yield each move, the undone ones last, with the number of the move before it."""
    yield from enumerate(record.moves)
    yield from ((one.after, one.move) for one in record.undone)
