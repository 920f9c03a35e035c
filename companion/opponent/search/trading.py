"""The purchases, contracts and collections worth searching."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.quarantine.tileset import EXTRA_ROOMS
from companion.games.quarantine import moves
from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.market import EXTRA_ROOM_PRICE
from companion.games.quarantine.placement import MOST_ASIDE
from companion.games.quarantine.position import Position, Stack
from companion.opponent.evaluation.prospects import Judge
from companion.opponent.search.building import best_places
from companion.opponent.search.choices import Choices, with_markers, with_site
from companion.opponent.search.hospital import Site
from companion.opponent.search.state import INDEX, Holding, State, changed

PLACES = 2
CONTRACTS = 3


def _lays(position: Position, site: Site, kind: str) -> Iterator[tuple[Cell, str, Site]]:
    """It keeps to the set's own doors, even at a table that allows any."""
    places = best_places(site, kind, position.tiles[kind].doors)
    for bit, doors in places if position.phase == "setup" else places[:PLACES]:
        yield site.floor.frame.cell(bit), doors, site.with_tile(kind, bit, doors)


def _deliveries(position: Position, site: Site, kind: str) -> list[tuple[Cell | None, str | None, Site]]:
    if lays := list(_lays(position, site, kind)):
        return [*lays]
    may_wait = kind not in EXTRA_ROOMS and len(site.aside) < MOST_ASIDE
    return [(None, None, site.with_aside(kind))] if may_wait else []


def spares(position: Position, state: State) -> Choices:
    site = state.holdings[state.turn.seat].site
    # Starting rooms with the same doors differ in nothing that matters to where they go.
    kinds = {position.tiles[kind].doors: kind for kind in reversed(site.unlaid)}.values()
    for kind in dict.fromkeys((*kinds, *(site.aside if position.phase == "play" else ()))):
        for cell, doors, after in _lays(position, site.without_spare(kind), kind):
            yield moves.Place(kind, cell, doors), with_site(state, after)


def _may_get(position: Position, state: State, kind: str) -> bool:
    if kind in state.turn.acquired:
        return False
    is_limited = position.options.duplicates == "never" and kind not in EXTRA_ROOMS
    return not (is_limited and kind in state.holdings[state.turn.seat].site.owned)


def _given(state: State, seat: int | None, cubes: tuple[Cube, ...], by: int = 1) -> State:
    """With cubes added to a player's own or, with no seat, to the box."""
    if seat is None:
        return replace(state, box=changed(state.box, cubes))
    holding = state.holdings[seat]
    return state.with_holding(seat, replace(holding, cubes=changed(holding.cubes, cubes, by)))


def _taken(state: State, kind: str, stack: Stack, price_to: int | None) -> State:
    turn = replace(state.turn, acquired=tuple(sorted((*state.turn.acquired, kind))))
    left = Stack(
        stack.tiles - 1, stack.price, None if stack.holder == turn.seat else stack.holder, stack.unused
    )
    after = replace(state, market=state.market.with_stack(kind, left), turn=turn)
    return after if left.tiles else _given(after, price_to, stack.price)


def collections(position: Position, state: State) -> Choices:
    turn = state.turn
    for kind, stack in state.market.stacks:
        if stack.holder == turn.seat and kind not in turn.contracted and _may_get(position, state, kind):
            after = _taken(state, kind, stack, None)
            for cell, doors, site in _deliveries(position, state.holdings[turn.seat].site, kind):
                yield moves.Collect(kind, cell, doors), with_site(after, site)


def _payment(own: Holding, count: int, colours: tuple[Cube, ...]) -> tuple[Cube, ...] | None:
    """Grey pairs go first, because they count only while the Lab works."""
    pairs = min(count, own.cubes[INDEX[GREY]] // 2) if "lab" in own.site.working else 0
    left, held = list(own.cubes[: len(PATIENTS)]), []
    for wanted in colours or [None] * count:
        index = left.index(max(left)) if wanted is None else INDEX.get(wanted, 0)
        if left[index] and wanted != GREY:
            left[index] -= 1
            held.append(PATIENTS[index])
    return (*held[: count - pairs], *[GREY] * 2 * pairs) if len(held) + pairs >= count else None


def purchases(position: Position, state: State) -> Choices:
    seat = state.turn.seat
    own = state.holdings[seat]
    any_two = _payment(own, EXTRA_ROOM_PRICE, ())
    for kind, stack in state.market.stacks:
        price, holder = stack.price, stack.holder
        if kind in EXTRA_ROOMS:
            pay = any_two
        elif price and holder != seat:
            pay = _payment(own, len(price), () if "purchasing" in own.site.working else price)
        else:
            continue
        if not pay or not _may_get(position, state, kind):
            continue
        has_security = holder is not None and "security" in state.holdings[holder].site.working
        after = _given(_given(state, seat, pay, -1), holder if has_security else None, pay)
        if holder is not None and after.markers:
            after = with_markers(after, holder, 1)
        after = _taken(after, kind, stack, holder)
        for cell, doors, site in _deliveries(position, own.site, kind)[: 1 if kind in EXTRA_ROOMS else None]:
            yield moves.Buy(kind, pay, cell, doors), with_site(after, site)


def contracted(state: State, kind: str, stack: Stack, price: tuple[Cube, ...]) -> State:
    turn = replace(state.turn, contracted=tuple(sorted((*state.turn.contracted, kind))))
    market = state.market.with_stack(kind, Stack(stack.tiles, tuple(sorted(price)), turn.seat, stack.unused))
    return replace(_given(state, turn.seat, price, -1), market=market, turn=turn)


def contracts(judge: Judge, state: State) -> Choices:
    own = state.holdings[state.turn.seat]
    if judge.turns[state.turn.seat] and (prices := judge.rivals.safest_prices(own.cubes)):
        free = [each for each in state.market.stacks if not each[1].price and each[0] not in EXTRA_ROOMS]
        free.sort(key=lambda each: -judge.room_worth(state.turn.seat, own.site, each[0]))
        for kind, stack in free[:CONTRACTS]:
            yield from (
                (moves.Contract(kind, price), contracted(state, kind, stack, price)) for price in prices
            )
