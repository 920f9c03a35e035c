"""What a move pointed at before an earlier correction, and where that is after it."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import permutations

from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.position import Board

Place = tuple[int, Cell]


def tile(then: Board, now: Board, seat: int, cell: Cell) -> Cell:
    """Where the tile that lay on a cell lies now."""
    before, after = ({at: room.kind for at, room in b.hospitals[seat].rooms.items()} for b in (then, now))
    if before.get(cell) == after.get(cell):
        return cell
    return next((at for at, kind in after.items() if kind == before.get(cell) != before.get(at)), cell)


def greys(then: Board, now: Board, places: Sequence[Place]) -> list[Place]:
    """Where the grey cubes that lay on these tiles lie now. One that is nowhere is left out."""
    before = [(seat, tile(then, now, seat, cell)) for seat, cell in _quarantined(then)]
    after = _quarantined(now)
    strays, found = [place for place in after if place not in before], []
    for seat, cell in places:
        if (place := (seat, tile(then, now, seat, cell))) in after:
            found.append(place)
        elif strays:
            found.append(next((stray for stray in strays if stray[0] == seat), strays[0]))
            strays.remove(found[-1])
    return found


def _quarantined(board: Board) -> list[Place]:
    return [(seat, cell) for seat, hospital in enumerate(board.hospitals) for cell in hospital.quarantined]


def kind(wanted: str, before: Sequence[str], after: Sequence[str]) -> str:
    """A tile among several, such as those in hand: itself, or the one that has taken its place."""
    return wanted if wanted in after else next((other for other in after if other not in before), wanted)


def line(old: Sequence[Cube], reordered: Sequence[Cube], new: Sequence[Cube]) -> tuple[Cube, ...]:
    """The new line, rearranged as the old one was. A patient who wasn't in it keeps their place."""
    same = _same_patients(old, new)
    order = [same[index] for index in _order(old, reordered) if index in same]
    for index in range(len(new)):
        if index not in order:
            order.insert(index, index)
    return tuple(new[index] for index in order)


def _same_patients(old: Sequence[Cube], new: Sequence[Cube]) -> dict[int, int]:
    if len(old) == len(new):
        return {index: index for index in range(len(old))}
    stretches = SequenceMatcher(a=old, b=new, autojunk=False).get_opcodes()
    pairs = (zip(range(a, a_end), range(b, b_end), strict=False) for _how, a, a_end, b, b_end in stretches)
    return dict(pair for stretch in pairs for pair in stretch)


def _order(old: Sequence[Cube], reordered: Sequence[Cube]) -> list[int]:
    """Who went where. Patients of a colour look alike, so the shortest single move is the first guess."""
    for source, to in sorted(permutations(range(len(old)), 2), key=lambda move: abs(move[0] - move[1])):
        order = list(range(len(old)))
        order.insert(to, order.pop(source))
        if all(old[index] == patient for index, patient in zip(order, reordered, strict=True)):
            return order
    waiting = {cube: iter([i for i, patient in enumerate(old) if patient == cube]) for cube in set(old)}
    return [next(waiting[patient]) for patient in reordered]
