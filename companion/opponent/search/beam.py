"""Planning the rest of a turn with a beam search, and placing a cube that has been drawn."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.quarantine import legal, moves, offers, turns
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position
from companion.opponent.evaluation.evaluator import ACTION, Evaluator
from companion.opponent.evaluation.player_terms import HORIZON, under_way
from companion.opponent.search import choices, trading
from companion.opponent.search.choices import Choices
from companion.opponent.search.node import Node

# A move must gain this much, so that of two equal plans the shorter wins.
MOVE_COST = 0.0001
# Where a patient goes is settled by several searches, each with this part of the effort.
PATIENT_SHARE = 4


class Plan(NamedTuple):
    value: float
    moves: tuple[TurnMove, ...]
    end: Node


def moves_to_search(evaluator: Evaluator, node: Node) -> Choices:
    position, hospital = node.position, node.own.hospital
    if marker := choices.free_markers(node):
        yield from marker
        return
    if hospital.aside or hospital.unlaid:
        yield from trading.spares(node)
    if position.phase != "play":
        return
    yield from trading.collections(node)
    can_act = turns.actions_left(position) or node.own.markers
    if can_act:
        yield from choices.treatments(node)
        yield from choices.cleanings(node)
        yield from trading.purchases(node)
        yield from trading.contracts(evaluator, node)
        yield from choices.markers(node)
        yield from choices.gifts(node)
    # Renovating is slow to work out. After a new tile it is left to the next search, which starts from there.
    may_renovate = not position.turn.renovated and hospital.floor == evaluator.root.own.hospital.floor
    if may_renovate and (can_act or "maintenance" in hospital.working):
        yield from choices.renovations(node)


def single_moves(evaluator: Evaluator, candidates: Iterable[TurnMove]) -> list[Plan]:
    """A plan of one move for each candidate."""
    ends = ((move, evaluator.root.after(move)) for move in candidates)
    return [Plan(evaluator.value(end), (move,), end) for move, end in ends]


def plan(evaluator: Evaluator, start: Node, effort: int) -> Plan:
    """The best moves found among about `effort` positions. It always follows at least one line to its end."""
    seat, is_last = evaluator.seat, not evaluator.turns[evaluator.seat]

    def promise(plan: Plan) -> float:
        unscored = under_way(plan.end.players[seat]) if is_last else 0
        return plan.value + unscored + ACTION * max(0, turns.ACTIONS - plan.end.position.turn.actions)

    def rank(plan: Plan) -> tuple[int, float]:
        return -len(plan.end.players[seat].hospital.unlaid), plan.value

    best = Plan(evaluator.value(start), (), start)
    own = start.players[seat]
    depth = max(0, turns.ACTIONS - start.position.turn.actions) + own.markers + len(own.hospital.unlaid) + 1
    layer, seen = [best], {start.key}
    while layer:
        quota, found, last = len(seen) + (effort - len(seen)) // max(1, depth), [], None
        for parent in layer:
            # Plans of the very same value differ only in a colour or a mirror image.
            if promise(parent) == last:
                continue
            last = promise(parent)
            for move in moves_to_search(evaluator, parent.end):
                node = parent.end.after(move)
                if (key := node.key) not in seen:
                    seen.add(key)
                    line = (*parent.moves, move)
                    found.append(Plan(evaluator.value(node) - MOVE_COST * len(line), line, node))
            if found and len(seen) >= quota:
                break
        best = max((best, *found), key=rank)
        layer, depth = sorted(found, key=promise, reverse=True), depth - 1
    return best


def cube_placements(evaluator: Evaluator, cube: Cube, effort: int) -> list[Plan]:
    """Each place for a cube that has been drawn, with the value of the turn that would follow."""
    position = evaluator.position
    start = replace(evaluator.root, position=position.with_turn(has_moved=True))
    draws = list(legal.draws_of(position, cube))
    # The owner of an Emergency chooses, and takes the bed.
    bedded = {draw.to for draw in draws if cube != GREY and draw.at is not None} - {evaluator.seat}
    draws = [draw for draw in draws if draw.to not in bedded or draw.at is not None]

    # At the back of a long line, a patient changes nothing in this turn.
    is_far_back = len(start.own.line) >= HORIZON and all(draw.at is None for draw in draws)

    def to_come(node: Node) -> float:
        """What the player's own actions will add."""
        if cube == GREY or not effort or is_far_back:
            return 0
        return plan(evaluator, node, effort // PATIENT_SHARE).value - evaluator.value(node)

    unchanged, found = to_come(start), []
    for draw in draws:
        node = start.after(draw)
        value = evaluator.value(node) + (to_come(node) if draw.to == evaluator.seat else unchanged)
        found.append(Plan(value, (draw,), node))
    return found


def before_drawing(evaluator: Evaluator, effort: int) -> TurnMove | None:
    """A move of the plan that gives the next cube somewhere better to go. Other moves wait for the cubes."""
    position, hospital = evaluator.position, evaluator.root.players[evaluator.seat].hospital
    wants_spread = (
        not (position.grey_supply or position.first_round) and hospital.grey and _grey_is_likely(position)
    )
    held = [kind for kind, stack in position.market.items() if stack.holder == evaluator.seat]
    has_emergency = "emergency" in (*hospital.tiles_with, *map(hospital.ability, held))
    wants_bed = has_emergency and not offers.emergency_beds(position, evaluator.seat)
    if not (wants_spread or wants_bed):
        return None
    at_once = list(moves_to_search(evaluator, evaluator.root))
    for move in plan(evaluator, evaluator.root, effort // PATIENT_SHARE).moves:
        if move in at_once and not isinstance(move, moves.Buy):
            after = evaluator.root.after(move).position
            if (wants_spread and after.grey_supply) or (
                wants_bed and offers.emergency_beds(after, evaluator.seat)
            ):
                return move
    return None


def _grey_is_likely(position: Position) -> bool:
    return 2 * position.bag[GREY] * turns.draws_left(position) >= sum(position.bag.values())
