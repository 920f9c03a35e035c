"""A move in words that tell the table which pieces to move."""

from collections.abc import Iterator, Sequence

from assets.words import Phrase, _, detailed, listed, n_
from companion.games.quarantine import moves, turns
from companion.games.quarantine.cubes import CUBE_NAMES, GREY, Cube, named
from companion.games.quarantine.grid import OPPOSITE, STEPS, Cell, beside
from companion.games.quarantine.hospital import Hospital
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.placement import laid
from companion.games.quarantine.position import Position

# The lobby's arrow points north.
SIDE_NAMES = {"N": _("north"), "E": _("east"), "S": _("south"), "W": _("west")}


def joined(sentences: Sequence[Phrase]) -> Phrase:
    """It has no words of its own to translate."""
    facts = {f"part{n}": sentence for n, sentence in enumerate(sentences)}
    return Phrase(" ".join(f"{{{name}}}" for name in facts), facts)


def instruction(position: Position, move: TurnMove | None) -> Phrase:
    if move is None:
        return _("Draw a cube for {name}.", name=position.name)
    sentences = list(_sentences(position, move))
    if move.is_action(position) and not turns.actions_left(position):
        sentences.insert(0, _("Return one of {name}'s markers to the supply.", name=position.name))
    return joined(sentences)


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
                name=name,
                tiles=[_tile(position, position.hospital, cell) for cell in dict.fromkeys(rooms)],
            )
        case moves.Cure():
            cured = move.cured(position)
            yield n_(
                "Move the patient on {tiles} to {name}'s own cubes.",
                "Move the {n} patients on {tiles} to {name}'s own cubes.",
                len(cured),
                name=name,
                tiles=[_tile(position, position.hospital, cell) for cell in dict(cured)],
            )
        case moves.Reorder(new):
            yield _reorder(name, line, new)
        case moves.Pharmacy():
            yield _("Move the first patient in {name}'s line to {name}'s own cubes.", name=name)
        case moves.GiftShop(colour):
            yield _(
                "Move one {colour} cube from the box to {name}'s own cubes.",
                name=name,
                colour=CUBE_NAMES[colour],
            )
        case moves.TakeMarker() | moves.Cafeteria(None):
            yield _("Give {name} a marker from the supply.", name=name)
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
        case _:
            yield _("That ends {name}'s turn.", name=name)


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
    if move.at and move.doors:
        yield _lay(position, position.hospital, move.tile, move.at, move.doors)
    else:
        yield _("Set {tile} aside for {name}.", tile=tile, name=name)
    if seller is not None and (position.markers or not turns.actions_left(position)):
        yield _("Give {name} a marker from the supply.", name=position.names[seller])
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
    """By its neighbour, or by all its neighbours if each of them shares a name with another tile."""
    near = {side: other for side, other in zip(STEPS, beside(cell), strict=True) if other in hospital.rooms}
    plain = [side for side in near if not _has_namesake(position, hospital, near[side])]
    places = [
        _(
            "{side} of {tile}",
            side=SIDE_NAMES[OPPOSITE[side]],
            tile=position.tile_name(hospital.rooms[near[side]].kind),
        )
        for side in plain[:1] or near
    ]
    return listed(places) if places else _("apart from the other tiles")


def _tile(position: Position, hospital: Hospital, cell: Cell) -> object:
    name = position.tile_name(hospital.rooms[cell].kind)
    return (
        detailed(name, _where(position, hospital, cell)) if _has_namesake(position, hospital, cell) else name
    )


def _owned_tile(position: Position, seat: int, cell: Cell) -> Phrase:
    return _(
        "{owner}'s {tile}", owner=position.names[seat], tile=_tile(position, position.hospitals[seat], cell)
    )
