"""Laying the starting rooms: well, and differently from game to game."""

from random import Random

from companion.games.quarantine import moves
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.search import beam, trading
from companion.opponent.search.beam import Plan

EFFORT = 40
# A layout may be this many points worse than the best, and still be chosen.
VARIETY = 0.2


def opening_plan(evaluator: Evaluator, seed: str) -> Plan | None:
    """The next starting room and those to follow it, or None if none has a place."""
    position, root = evaluator.position, evaluator.root
    unlaid = position.hospital.unlaid
    rng = Random(f"{seed} {position.setup.market} {position.seat} {len(unlaid)}")
    plans = []
    for tried in trading.spares(root):
        assert isinstance(tried, moves.Place)
        alike = [kind for kind in unlaid if position.tiles[kind].doors == position.tiles[tried.tile].doors]
        move = moves.Place(alike[int(rng.random() * len(alike))], tried.at, tried.doors)
        rest = beam.plan(evaluator, root.after(move), EFFORT)
        plans.append(Plan(rest.value + VARIETY * rng.random(), (move, *rest.moves), rest.end))
    return max(plans, key=lambda plan: (-len(plan.end.own.hospital.unlaid), plan.value), default=None)
