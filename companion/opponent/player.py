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
from companion.opponent.levels import Skill
from companion.opponent.search import beam, choices
from companion.opponent.search.beam import Plan
from companion.opponent.search.node import Node
from companion.opponent.search.opening import opening_plan

# In its last turn the values are exact, and it thinks so many times longer.
LAST_TURN = 4


class Decision(NamedTuple):
    evaluator: Evaluator
    # The next move and those meant to follow it. With none, the next step is to draw.
    moves: tuple[TurnMove, ...]


def decide(position: Position, skill: Skill, cube: Cube | None = None, seed: str = "") -> Decision:
    """Choose the next move or, with a `cube`, where that goes. The `seed` and the market vary the opening."""
    evaluator = Evaluator(Node.of(position), skill.weights)
    if cube:
        return Decision(evaluator, _place_cube(evaluator, skill, cube))
    if position.phase == "setup":
        if plan := opening_plan(evaluator, seed):
            return Decision(evaluator, plan.moves)
        raise Problem(_("{name} has no place left for a starting room.", name=position.name))
    if marker := beam.single_moves(evaluator, choices.free_markers(evaluator.root)):
        return Decision(evaluator, _pick(position, skill, marker))
    if turns.draws_left(position):
        early = beam.before_drawing(evaluator, skill.effort) if skill.effort else None
        return Decision(evaluator, (early,) if early else ())
    # In the last turn an Admit gains nothing by itself, so only the most careless player makes no plan.
    plans = skill.effort or not (evaluator.turns[position.seat] or skill.most_actions)
    return Decision(evaluator, (_plan_turn if plans else _any_gain)(evaluator, skill))


def _place_cube(evaluator: Evaluator, skill: Skill, cube: Cube) -> tuple[TurnMove, ...]:
    found = beam.cube_placements(evaluator, cube, skill.effort)
    # Not even a careless player infects their own hospital, or gives away a patient, by mere chance.
    natural = [plan for plan in found if _is_own(plan, evaluator.seat) != (cube == GREY)]
    return _pick(evaluator.position, skill, natural if skill.noise and natural else found)


def _plan_turn(evaluator: Evaluator, skill: Skill) -> tuple[TurnMove, ...]:
    effort = skill.effort if evaluator.turns[evaluator.seat] else LAST_TURN * skill.effort
    made = beam.plan(evaluator, evaluator.root, effort).moves
    # The narrowest search, which only a last turn has, would take a marker just to spend it at once.
    return (*(move for move in made if effort or not isinstance(move, moves.TakeMarker)), moves.EndTurn())


def _any_gain(evaluator: Evaluator, skill: Skill) -> tuple[TurnMove, ...]:
    now, position = evaluator.value(evaluator.root), evaluator.position
    found = beam.single_moves(evaluator, beam.moves_to_search(evaluator, evaluator.root))
    gains = [plan for plan in found if plan.value > now]
    if skill.most_actions:
        most = max(skill.most_actions, position.turn.actions)
        gains = [plan for plan in gains if plan.end.position.turn.actions <= most]
    else:
        # Markers come last, so that none is spent in the turn that took it.
        others = [plan for plan in gains if not isinstance(plan.moves[0], moves.TakeMarker)]
        markers = [plan for plan in gains if isinstance(plan.moves[0], moves.TakeMarker)]
        gains = markers if position.turn.markers_taken else others or markers
    return _pick(position, skill, gains) if gains else (moves.EndTurn(),)


def _is_own(plan: Plan, seat: int) -> bool:
    return isinstance(plan.moves[0], moves.Draw) and plan.moves[0].to == seat


def _pick(position: Position, skill: Skill, plans: list[Plan]) -> tuple[TurnMove, ...]:
    # Chance follows from what everybody sees, so asking again gives the same answer.
    rng = Random(f"{position.passes} {position.turn.actions} {list(position.bag.values())}")
    return max(plans, key=lambda plan: plan.value + skill.noise * rng.random()).moves
