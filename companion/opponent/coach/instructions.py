"""A step in words that tell the table which pieces to move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from assets.words import Phrase, _, detailed, listed, n_
from assets.you import is_you
from companion.games.quarantine import moves, turns
from companion.games.quarantine.cubes import CUBE_NAMES, GREY, Cube, named
from companion.games.quarantine.grid import STEPS, Cell, beside
from companion.games.quarantine.hospital import Hospital
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.placement import laid
from companion.games.quarantine.position import Position
from companion.opponent.coach.steps import spelled

# The lobby's arrow points north.
SIDE_NAMES = {"N": _("north"), "E": _("east"), "S": _("south"), "W": _("west")}


def joined(sentences: Sequence[Phrase]) -> Phrase:
    """It has no words of its own to translate."""
    facts = {f"part{n}": sentence for n, sentence in enumerate(sentences)}
    return Phrase(" ".join(f"{{{name}}}" for name in facts), facts)


def instruction(position: Position, move: TurnMove | None) -> Phrase:
    """One move, as a hint says it. Whoever is called "You" plays on the screen, and has no pieces to move."""
    if move is None:
        return _("Draw a cube for {name}.", name=position.name)
    if is_you(position.name):
        return move.describe(position)
    ended = _("That ends {name}'s turn.", name=position.name)
    return joined(instructions(position, [move]) or [ended])


def instructions(position: Position, step: Sequence[TurnMove]) -> list[Phrase]:
    """Every piece that one step moves, a sentence at a time."""
    name, count, sentences = position.name, len(step), []
    paid = step[0].is_action(position) * max(0, count - turns.actions_left(position))
    if paid:
        sentences.append(
            n_(
                "Put one of {name}'s markers back in the supply.",
                "Put {n} of {name}'s markers back in the supply.",
                paid,
                n=spelled(paid),
                name=name,
            )
        )
    match step[0]:
        case moves.Pharmacy():
            one = n_(
                "Move the first patient of {name}'s line to {name}'s own cubes.",
                "Move the first {n} patients of {name}'s line to {name}'s own cubes.",
                count,
                n=spelled(count),
                name=name,
            )
            return [*sentences, one]
        case moves.GiftShop():
            colours = Counter(move.colour for move in step if isinstance(move, moves.GiftShop))
            return [*sentences, *(_gift(name, colour, n) for colour, n in colours.items())]
        case moves.TakeMarker():
            return [*sentences, _markers(name, count)]
    for move in step:
        sentences += _sentences(position, move)
        position = cast(Position, move.apply(position))
    return sentences


def _gift(name: str, colour: Cube, count: int) -> Phrase:
    return n_(
        "Move a {colour} cube from the box to {name}'s own cubes.",
        "Move {n} {colour} cubes from the box to {name}'s own cubes.",
        count,
        n=spelled(count),
        name=name,
        colour=CUBE_NAMES[colour],
    )


def _markers(name: str, count: int = 1) -> Phrase:
    return n_(
        "Give {name} one marker from the supply.",
        "Give {name} {n} markers from the supply.",
        count,
        n=spelled(count),
        name=name,
    )


def _sentences(position: Position, move: TurnMove) -> Iterator[Phrase]:
    name, seat, line = position.name, position.seat, position.player.line
    match move:
        case moves.Draw():
            yield from _draw(position, move)
        case moves.Admit(rooms):
            yield n_(
                "Move the first patient in {name}'s line to {tiles}.",
                "Move the first {n} patients in {name}'s line to {tiles}.",
                len(rooms),
                n=spelled(len(rooms)),
                name=name,
                tiles=[_tile(position, position.hospital, cell) for cell in rooms],
            )
        case moves.Cure():
            cured = move.cured(position)
            yield n_(
                "Move the patient on {tiles} to {name}'s own cubes.",
                "Move the {n} patients on {tiles} to {name}'s own cubes.",
                len(cured),
                n=spelled(len(cured)),
                name=name,
                tiles=[_tile(position, position.hospital, cell) for cell in dict(cured)],
            )
        case moves.Reorder(new):
            yield _reorder(name, line, new)
        case moves.Cafeteria(None):
            yield _markers(name)
        case moves.Cafeteria(int(giver)):
            yield _("Give {name} one of {owner}'s markers.", name=name, owner=position.names[giver])
        case moves.Decontaminate():
            cells = move.cleaned(position)
            tiles = [_owned_tile(position, move.hospital, cell) for cell in cells]
            if move.keep:
                yield _("Move the grey cube on {tile} to {name}'s own cubes.", tile=tiles.pop(0), name=name)
            if tiles:
                yield n_(
                    "Move the grey cube on {tiles} to the grey supply.",
                    "Move the grey cubes on {tiles} to the grey supply.",
                    len(tiles),
                    tiles=tiles,
                )
        case moves.Contract(kind, price):
            yield _(
                "Give {name} the {tile} stack, and put {price} from {name}'s own cubes on it.",
                name=name,
                tile=position.tile_name(kind),
                price=named(price),
            )
        case moves.Buy() | moves.Collect():
            yield from _purchase(position, move)
        case moves.Place(kind, at, doors):
            yield _lay(position, position.hospital, kind, at, doors)
        case moves.Renovate(lift, lays):
            yield _("Lift {tiles}.", tiles=[_owned_tile(position, seat, cell) for cell in lift])
            hospital, waiting = position.hospital.without_rooms(*lift), list(lays)
            while waiting:
                # Each is laid beside a tile that is already down.
                lay = max(waiting, key=lambda lay: any(cell in hospital.rooms for cell in beside(lay.at)))
                yield _lay(position, hospital, lay.tile, lay.at, lay.doors)
                hospital = laid(hospital, lay.tile, lay.at, lay.doors)
                waiting.remove(lay)


def _draw(position: Position, move: moves.Draw) -> Iterator[Phrase]:
    colour = CUBE_NAMES[move.colour]
    if move.to is None:
        yield _("Put the grey cube in the grey supply.")
    elif move.at is None:
        yield _(
            "Put the {colour} cube at the end of {name}'s line.", colour=colour, name=position.names[move.to]
        )
    elif move.colour != GREY:
        yield _(
            "Put the {colour} cube on {tile}.", colour=colour, tile=_owned_tile(position, move.to, move.at)
        )
    else:
        yield _("Put a grey cube on {tile}.", tile=_owned_tile(position, move.to, move.at))
        if move.spread:
            yield _(
                "Put another, from the grey supply, on {tile}.",
                tile=_owned_tile(position, move.to, move.spread),
            )


def _reorder(name: str, line: Sequence[Cube], new: Sequence[Cube]) -> Phrase:
    changed = [n for n, (old, patient) in enumerate(zip(line, new, strict=False)) if patient != old] or [0]
    first, last = changed[0], changed[-1]
    for source, target in ((last, first), (first, last)):
        moved = list(line)
        moved.insert(target, moved.pop(source))
        if moved == list(new):
            return _(
                "In {name}'s line, move the {colour} patient from place {old} to place {new}.",
                name=name,
                colour=CUBE_NAMES[line[source]],
                old=source + 1,
                new=target + 1,
            )
    return _("Reorder {name}'s line so that it starts {cubes}.", name=name, cubes=named(new[: last + 1]))


def _purchase(position: Position, move: moves.Buy | moves.Collect) -> Iterator[Phrase]:
    name, tile, stack = position.name, position.tile_name(move.tile), position.market[move.tile]
    seller = None if stack.holder == position.seat else stack.holder
    if isinstance(move, moves.Buy):
        if seller is not None and "security" in position.hospitals[seller].working:
            yield _(
                "Pay {cubes} from {name}'s own cubes to {owner}.",
                cubes=named(move.pay),
                name=name,
                owner=position.names[seller],
            )
        else:
            yield _("Pay {cubes} from {name}'s own cubes to the box.", cubes=named(move.pay), name=name)
    yield _("Take {tile} from its stack.", tile=tile)
    if move.at and move.doors:
        yield _lay(position, position.hospital, move.tile, move.at, move.doors)
    else:
        yield _("Set {tile} aside for {name}.", tile=tile, name=name)
    if seller is not None and (position.markers or not turns.actions_left(position)):
        yield _markers(position.names[seller])
    if stack.tiles > 1 and stack.holder == position.seat:
        yield _("Return the stack to the market, with its price.")
    elif stack.tiles == 1 and seller is not None:
        yield _("Give the stack's price back to {name}.", name=position.names[seller])
    elif stack.tiles == 1 and stack.price:
        yield _("Put the stack's price in the box.")


def _lay(position: Position, hospital: Hospital, kind: str, cell: Cell, doors: str) -> Phrase:
    tile, where = position.tile_name(kind), _where(position, hospital, cell)
    if len(doors) == len(SIDE_NAMES):
        return _("Lay {tile} in {name}'s hospital, {where}.", tile=tile, name=position.name, where=where)
    return n_(
        "Lay {tile} in {name}'s hospital, {where}, with its door to the {sides}.",
        "Lay {tile} in {name}'s hospital, {where}, with its doors to the {sides}.",
        len(doors),
        tile=tile,
        name=position.name,
        where=where,
        sides=[SIDE_NAMES[side] for side in doors],
    )


def _has_namesake(position: Position, hospital: Hospital, cell: Cell) -> bool:
    names = [position.tile_name(room.kind) for room in hospital.rooms.values()]
    return names.count(position.tile_name(hospital.rooms[cell].kind)) > 1


def _where(position: Position, hospital: Hospital, cell: Cell) -> Phrase:
    """From the nearest tile that has its name to itself, since the words must fit only one place."""
    others = [
        other for other in (*beside(cell), *hospital.rooms) if other in hospital.rooms and other != cell
    ]
    if not others:
        return _("apart from the other tiles")
    ways = {other: _way(other, cell) for other in others}
    start = min(others, key=lambda at: (_has_namesake(position, hospital, at), sum(ways[at].values())))
    way = [_("{n} {side}", n=spelled(n), side=SIDE_NAMES[side]) for side, n in ways[start].items()]
    side = SIDE_NAMES[next(iter(ways[start]))] if start in beside(cell) else listed(way)
    return _("{side} of {tile}", side=side, tile=position.tile_name(hospital.rooms[start].kind))


def _way(start: Cell, end: Cell) -> dict[str, int]:
    """How many cells to go towards each side."""
    lengths = {side: (end[0] - start[0]) * x + (end[1] - start[1]) * y for side, (x, y) in STEPS.items()}
    return {side: length for side, length in lengths.items() if length > 0}


def _tile(position: Position, hospital: Hospital, cell: Cell) -> object:
    name = position.tile_name(hospital.rooms[cell].kind)
    return (
        detailed(name, _where(position, hospital, cell)) if _has_namesake(position, hospital, cell) else name
    )


def _owned_tile(position: Position, seat: int, cell: Cell) -> Phrase:
    return _(
        "{owner}'s {tile}", owner=position.names[seat], tile=_tile(position, position.hospitals[seat], cell)
    )
