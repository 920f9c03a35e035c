"""Choosing the next move, at some level of skill."""

from random import Random
from typing import NamedTuple

from assets.errors import Problem
from assets.words import _
from companion.games.quarantine import moves, turns
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.evaluation.weights import Weights
from companion.opponent.search import beam, choices
from companion.opponent.search.beam import Plan
from companion.opponent.search.node import Node


class Skill(NamedTuple):
    # The positions that it looks at for one decision. With none, it looks one move ahead.
    effort: int
    # Up to so many points are added by chance to each move's value.
    noise: float = 0
    weights: Weights = Weights()
    # It stops after so many actions in a turn.
    most_actions: int | None = None


# It thinks little of its rivals, plans no building ahead, and doesn't know which rooms are the strong ones.
_STRONG_ROOMS = "cafeteria", "emergency", "gift_shop", "lab", "on_call_room", "pathology", "pharmacy"
_PLAIN = Weights(
    rivalry=0.2, claim=0, gap=0, second_gap=0, stations_to_come=0, **dict.fromkeys(_STRONG_ROOMS, 0.08)
)
SKILLS = {
    "easy": Skill(0, 3, Weights(rivalry=0.3, claim=0, gap=0, second_gap=0, stations_to_come=0), 3),
    "medium": Skill(4, 0, _PLAIN),
    "expert": Skill(600),
}
SETUP_EFFORT = 100
# A narrower search would take a marker only to spend it at once, so it takes them last.
NARROW = 50
# In its last turn the values are exact, and it thinks so many times longer.
LAST_TURN = 3


class Decision(NamedTuple):
    evaluator: Evaluator
    # The next move and those meant to follow it. With none, the next step is to draw.
    moves: tuple[TurnMove, ...]


def decide(position: Position, skill: Skill, cube: Cube | None = None) -> Decision:
    """With a `cube`, where that goes."""
    evaluator = Evaluator(Node.of(position), skill.weights)
    node = evaluator.root
    if cube:
        found = beam.cube_placements(evaluator, cube, skill.effort)
        # Not even a careless player infects their own hospital, or gives away a patient, by mere chance.
        natural = [plan for plan in found if _is_own(plan, position.seat) != (cube == GREY)]
        return Decision(
            evaluator, _pick(position, skill, natural if skill.noise and natural else found).moves
        )
    if position.phase == "setup":
        plan = beam.plan(evaluator, node, max(SETUP_EFFORT, skill.effort))
        if not plan.moves:
            raise Problem(_("{name} has no place left for a starting room.", name=position.name))
        return Decision(evaluator, plan.moves)
    if marker := beam.single_moves(evaluator, choices.free_markers(node)):
        return Decision(evaluator, _pick(position, skill, marker).moves)
    if turns.draws_left(position):
        early = beam.before_drawing(evaluator, skill.effort) if skill.effort else None
        return Decision(evaluator, (early,) if early else ())
    if skill.effort:
        effort = skill.effort if evaluator.turns[position.seat] else LAST_TURN * skill.effort
        made = beam.plan(evaluator, node, effort).moves
        if effort < NARROW:
            others = tuple(move for move in made if not isinstance(move, moves.TakeMarker))
            made = made if evaluator.turns[position.seat] and not others else others
        return Decision(evaluator, (*made, moves.EndTurn()))
    now = evaluator.value(node)
    found = beam.single_moves(evaluator, beam.moves_to_search(evaluator, node))
    gains = [plan for plan in found if plan.value > now]
    if skill.most_actions:
        gains = [
            plan
            for plan in gains
            if plan.end.position.turn.actions <= max(skill.most_actions, position.turn.actions)
        ]
    return Decision(evaluator, _pick(position, skill, gains).moves if gains else (moves.EndTurn(),))


def _is_own(plan: Plan, seat: int) -> bool:
    return isinstance(plan.moves[0], moves.Draw) and plan.moves[0].to == seat


def _pick(position: Position, skill: Skill, plans: list[Plan]) -> Plan:
    # Chance follows from what everybody sees, so asking again gives the same answer.
    rng = Random(f"{position.passes} {position.turn.actions} {list(position.bag.values())}")
    return max(plans, key=lambda plan: plan.value + skill.noise * rng.random())
