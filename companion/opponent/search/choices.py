"""The moves with patients, markers and grey cubes that are worth searching.

Here and in `trading`, every move is legal once its action can be paid for. A test holds them to that.
"""

from collections.abc import Iterator

from companion.games.quarantine import moves, turns
from companion.games.quarantine.cubes import PATIENTS, Cube
from companion.games.quarantine.floor import bits
from companion.games.quarantine.legal import is_legal
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.renovation import most_lifts
from companion.opponent.search import building
from companion.opponent.search.node import INDEX, CompactPlayer, Node

Choices = Iterator[TurnMove]
_TAKE_MARKER = moves.TakeMarker()


def free_markers(node: Node) -> list[TurnMove]:
    """The Cafeteria's marker, from each place that it may be taken from."""
    if node.position.turn.has_moved or "cafeteria" not in node.own.hospital.working:
        return []
    taken = (moves.Cafeteria(giver) for giver in (None, *range(len(node.players))))
    return [move for move in taken if is_legal(node.position, move)]


def treatments(node: Node) -> Choices:
    """Admit, Cure, Reorder and the Pharmacy."""
    own = node.own
    hospital, line = own.hospital, own.line
    if beds := hospital.admitted(line, own.lying):
        yield moves.Admit(tuple(map(hospital.floor.frame.cell, beds)))
    colours = dict.fromkeys(patient for bit, patient in own.lying if not bit & hospital.grey)
    # Naming a colour that the On Call Room cures anyway is a waste while there is another.
    yield from map(moves.Cure, [each for each in colours if each not in hospital.on_call] or [*colours][:1])
    if len(line) > len(beds) + 1:
        yield from map(moves.Reorder, _better_lines(own, len(beds)))
    if line and "pharmacy" in hospital.working:
        yield moves.Pharmacy()


def _better_lines(own: CompactPlayer, ready: int) -> list[tuple[Cube, ...]]:
    """The orders that let the most patients in, where the one after the first `ready` has no bed."""
    hospital, front, rest = own.hospital, own.line[:ready], own.line[ready:]
    if "triage" in hospital.working:
        # Whoever has a bed goes first, and the others follow in rounds of different colours.
        later = []
        for patient in rest:
            if len(hospital.admitted((*front, patient), own.lying)) > len(front):
                front = (*front, patient)
            else:
                later.append(patient)
        rounds = sorted(range(len(later)), key=lambda n: later[:n].count(later[n]))
        lines = [(*front, *(later[n] for n in rounds))]
    else:
        firsts = [rest.index(colour) for colour in dict.fromkeys(rest)][1:]
        lines = [(*front, rest[n], *rest[:n], *rest[n + 1 :]) for n in firsts]
        lines.append((*front, *rest[1:], rest[0]))
    counts = {line: len(hospital.admitted(line, own.lying)) for line in lines}
    return sorted((line for line in counts if counts[line] > ready), key=lambda line: -counts[line])[:2]


def markers(node: Node) -> Choices:
    """Taking a marker, unless that would cost one."""
    if turns.actions_left(node.position) and not any(_TAKE_MARKER.own_refusals(node.position)):
        yield _TAKE_MARKER


def gifts(node: Node) -> Choices:
    """From the Gift Shop: a colour that a price calls for, or else the one that the player has most of."""
    own, position = node.own, node.position
    if "gift-shop" in own.hospital.working:
        wanted = [
            cube
            for kind, stack in node.market.stacks
            if stack.holder != position.seat and kind not in own.hospital.owned
            for cube in stack.price
            if own.cubes[INDEX[cube]] < stack.price.count(cube)
        ]
        offered = sorted(PATIENTS, key=lambda cube: (cube not in wanted, -own.cubes[INDEX[cube]]))
        yield from map(moves.GiftShop, [cube for cube in offered if position.box[cube]][: 1 + bool(wanted)])


def cleanings(node: Node) -> Choices:
    turn, own = node.position.turn, node.own.hospital
    keep = "lab" in own.working
    for seat, player in enumerate(node.players):
        hospital = player.hospital
        # A rival's grey cube is of use only to a Lab, and only where it does that rival no harm.
        tiles = hospital.grey if seat == turn.seat else hospital.grey & hospital.floor.lobby * keep
        yield from (moves.Decontaminate(seat, hospital.floor.frame.cell(bit), keep) for bit in bits(tiles))
    if "pathology" in own.working and not turn.used_pathology:
        floor, grey = own.floor, own.grey
        pairs = grey | grey >> 1
        block = 3 | 3 << floor.stride
        for tiles, corner in {grey & bit * block: bit for bit in bits(pairs | pairs >> floor.stride)}.items():
            if tiles.bit_count() > 1:
                yield moves.Pathology(turn.seat, floor.frame.cell(corner), keep)


def renovations(node: Node) -> Choices:
    own = node.own
    cell, occupied = own.hospital.floor.frame.cell, sum({bit for bit, _patient in own.lying})
    for shifts in building.renovations(own.hospital, occupied, most_lifts(node.position.hospital)):
        lay = tuple(Lay(shift.kind, cell(shift.to), shift.doors) for shift in shifts)
        yield moves.Renovate(tuple(cell(shift.source) for shift in shifts), lay)
