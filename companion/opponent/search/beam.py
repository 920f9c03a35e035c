"""Planning the rest of a turn with a beam search, and placing a cube that has been drawn."""

from typing import NamedTuple

from companion.games.quarantine import legal, moves, offers, turns
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position
from companion.opponent.evaluation.prospects import ACTION, Judge
from companion.opponent.evaluation.terms import under_way
from companion.opponent.search import choices, trading
from companion.opponent.search.choices import Choices
from companion.opponent.search.state import State

# A move must gain this much, so that of two equal plans the shorter wins.
FUSS = 0.0001
# Where a patient goes is settled by several searches, each with this part of the effort.
PATIENT_SHARE = 4


class Plan(NamedTuple):
    value: float
    moves: tuple[TurnMove, ...]
    end: State


def successors(judge: Judge, state: State) -> Choices:
    position, site = judge.position, state.holdings[judge.seat].site
    if position.phase == "play" and (marker := list(choices.cafeteria(state))):
        yield from marker
        return
    free = choices.moved(state)
    if site.aside or site.unlaid:
        yield from trading.spares(position, free)
    if position.phase != "play":
        return
    yield from trading.collections(position, free)
    paid = choices.paid(state)
    if paid:
        yield from choices.care(paid)
        yield from choices.cleanings(paid)
        yield from trading.purchases(position, paid)
        yield from trading.contracts(judge, paid)
        yield from choices.takings(paid)
    # Renovating is slow to work out. After a new tile it is left to the next search, which starts from there.
    if not state.turn.renovated and site.floor == judge.state.holdings[judge.seat].site.floor:
        if "maintenance" in site.working:
            yield from choices.renovations(free)
        elif paid:
            yield from choices.renovations(paid)


def plan(judge: Judge, start: State, effort: int) -> Plan:
    """The best moves found among about `effort` positions. It always follows at least one line to its end."""
    seat, is_last = judge.seat, not judge.turns[judge.seat]

    def promise(plan: Plan) -> float:
        unscored = under_way(plan.end.holdings[seat]) if is_last else 0
        return plan.value + unscored + ACTION * max(0, turns.ACTIONS - plan.end.turn.actions)

    def rank(plan: Plan) -> tuple[int, float]:
        return -len(plan.end.holdings[seat].site.unlaid), plan.value

    best = Plan(judge.value(start), (), start)
    own = start.holdings[seat]
    depth = max(0, turns.ACTIONS - start.turn.actions) + own.markers + len(own.site.unlaid) + 1
    layer, seen = [best], {start}
    while layer:
        quota, found, last = len(seen) + (effort - len(seen)) // max(1, depth), [], None
        for parent in layer:
            # Plans of the very same value differ only in a colour or a mirror image.
            if promise(parent) == last:
                continue
            last = promise(parent)
            for move, state in successors(judge, parent.end):
                if state not in seen:
                    seen.add(state)
                    line = (*parent.moves, move)
                    found.append(Plan(judge.value(state) - FUSS * len(line), line, state))
            if found and len(seen) >= quota:
                break
        best = max((best, *found), key=rank)
        layer, depth = sorted(found, key=promise, reverse=True), depth - 1
    return best


def landings(judge: Judge, cube: Cube, effort: int) -> list[Plan]:
    """Each place for a cube that has been drawn, with the value of the turn that would follow."""
    position, start = judge.position, choices.moved(judge.state)
    draws = list(legal.draws_of(position, cube))
    # The owner of an Emergency chooses, and takes the bed.
    bedded = {draw.to for draw in draws if cube != GREY and draw.at is not None} - {judge.seat}
    draws = [draw for draw in draws if draw.to not in bedded or draw.at is not None]

    def to_come(state: State) -> float:
        """What the player's own actions will add."""
        if cube == GREY or not effort:
            return 0
        return plan(judge, state, effort // PATIENT_SHARE).value - judge.value(state)

    unchanged, found = to_come(start), []
    for draw in draws:
        state = choices.landed(start, draw)
        value = judge.value(state) + (to_come(state) if draw.to == judge.seat else unchanged)
        found.append(Plan(value, (draw,), state))
    return found


def before_drawing(judge: Judge, effort: int) -> TurnMove | None:
    """A move of the plan that gives the next cube somewhere better to go. Other moves wait for the cubes."""
    position, site = judge.position, judge.state.holdings[judge.seat].site
    wants_spread = (
        not (position.grey_supply or position.first_round) and site.grey and _grey_is_likely(position)
    )
    held = [kind for kind, stack in position.market.items() if stack.holder == judge.seat]
    has_emergency = "emergency" in (*site.tiles_with, *map(site.ability, held))
    wants_bed = has_emergency and not offers.emergency_beds(position, judge.seat)
    if not (wants_spread or wants_bed):
        return None
    at_once = [move for move, _state in successors(judge, judge.state)]
    for move in plan(judge, judge.state, effort // PATIENT_SHARE).moves:
        if move in at_once and not isinstance(move, moves.Buy):
            after = QUARANTINE.apply(position, move)
            assert isinstance(after, Position)
            if (wants_spread and after.grey_supply) or (
                wants_bed and offers.emergency_beds(after, judge.seat)
            ):
                return move
    return None


def _grey_is_likely(position: Position) -> bool:
    return 2 * position.bag[GREY] * turns.draws_left(position) >= sum(position.bag.values())
