"""The purchases, contracts and collections that are worth searching."""

from assets.quarantine.tileset import EXTRA_ROOMS
from companion.games.quarantine import moves
from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.market import LOWEST_PRICE
from companion.games.quarantine.moves.trading import cost
from companion.games.quarantine.placement import MOST_ASIDE
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.search.building import best_places
from companion.opponent.search.choices import Choices
from companion.opponent.search.node import INDEX, CompactPlayer, Node

# How many places are tried for a tile, and how many stacks for a contract.
PLACES = 2
CONTRACTS = 3


def _places(node: Node, kind: str) -> list[tuple[Cell, str]]:
    """It keeps to the set's own doors, even at a table that allows any."""
    position, hospital = node.position, node.own.hospital
    places = best_places(hospital, kind, position.tiles[kind].doors)
    tried = places if position.phase == "setup" else places[:PLACES]
    return [(hospital.floor.frame.cell(bit), doors) for bit, doors in tried]


def _deliveries(node: Node, kind: str) -> list[tuple[Cell | None, str | None]]:
    if places := _places(node, kind):
        return [*places]
    may_wait = kind not in EXTRA_ROOMS and len(node.own.hospital.aside) < MOST_ASIDE
    return [(None, None)] if may_wait else []


def spares(node: Node) -> Choices:
    """Laying a starting room, or a tile that was set aside."""
    position, hospital = node.position, node.own.hospital
    # Starting rooms with the same doors differ in nothing that matters to where they go.
    kinds = {position.tiles[kind].doors: kind for kind in reversed(hospital.unlaid)}.values()
    for kind in dict.fromkeys((*kinds, *(hospital.aside if position.phase == "play" else ()))):
        yield from (moves.Place(kind, *place) for place in _places(node, kind))


def collections(node: Node) -> Choices:
    position = node.position
    for kind, stack in node.market.stacks:
        is_due = stack.holder == position.turn.seat and kind not in position.turn.contracted
        if is_due and not any(moves.Collect(kind).stack_refusals(position)):
            yield from (moves.Collect(kind, *place) for place in _deliveries(node, kind))


def _payment(own: CompactPlayer, count: int, colours: tuple[Cube, ...]) -> tuple[Cube, ...] | None:
    """Which cubes to part with. Grey pairs go first, because they count only while the Lab works."""
    pairs = min(count, own.cubes[INDEX[GREY]] // 2) if "lab" in own.hospital.working else 0
    left, held = list(own.cubes[: len(PATIENTS)]), []
    for wanted in colours or [None] * count:
        index = left.index(max(left)) if wanted is None else INDEX.get(wanted, 0)
        if left[index] and wanted != GREY:
            left[index] -= 1
            held.append(PATIENTS[index])
    return (*held[: count - pairs], *[GREY] * 2 * pairs) if len(held) + pairs >= count else None


def purchases(node: Node) -> Choices:
    position, own = node.position, node.own
    if sum(own.cubes) < LOWEST_PRICE:
        return
    for kind, stack in node.market.stacks:
        is_for_sale = kind in EXTRA_ROOMS or (stack.price and stack.holder != position.turn.seat)
        pay = is_for_sale and _payment(own, *cost(position, kind))
        if pay and not any(moves.Buy(kind, pay).stack_refusals(position)):
            for place in _deliveries(node, kind)[: 1 if kind in EXTRA_ROOMS else None]:
                yield moves.Buy(kind, pay, *place)


def contracts(evaluator: Evaluator, node: Node) -> Choices:
    own, seat = node.own, evaluator.seat
    free = [kind for kind, stack in node.market.stacks if not stack.price and kind not in EXTRA_ROOMS]
    if free and evaluator.turns[seat] and (prices := evaluator.rivals.safest_prices(own.cubes)):
        free.sort(key=lambda kind: -evaluator.room_worth(seat, own.hospital, kind))
        yield from (moves.Contract(kind, price) for kind in free[:CONTRACTS] for price in prices)
