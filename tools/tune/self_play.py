"""Games of the computer against itself, varied so that the fit also sees what it wouldn't choose."""

from random import Random

from companion.games.quarantine import turns
from companion.games.quarantine.greedy import greedy_move
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.position import Position
from companion.games.quarantine.simulation import Simulated, play_game
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.evaluation.weights import Weights
from companion.opponent.levels import Skill
from companion.opponent.matches import Chooser, chooser
from companion.opponent.search.beam import moves_to_search
from companion.opponent.search.node import Node

EFFORT = 50
TABLES = (2, 4)
# How far each player's weights stray, in proportion and in points, and how often it moves at random.
SPREAD, DRIFT, SLIPS = 0.25, 0.03, 0.03


def _explorer(weights: Weights, rng: Random) -> Chooser:
    weights = weights.scaled({name: rng.lognormvariate(0, SPREAD) for name in weights.worth})
    weights = weights.raised({name: rng.gauss(0, DRIFT) for name in weights.worth})
    usual = chooser(Skill(EFFORT, weights=weights))

    def choose(position: Position, rng: Random) -> BoardMove:
        if position.phase == "play" and rng.random() < SLIPS:
            node = Node.of(position)
            if turns.draws_left(position):
                return greedy_move(position, rng)
            if found := list(moves_to_search(Evaluator(node, weights), node)):
                return rng.choice(found)
        return usual(position, rng)

    return choose


def self_play(seed: int, weights: Weights) -> Simulated:
    rng = Random(seed)
    return play_game(seed, [_explorer(weights, rng) for _seat in range(TABLES[seed % len(TABLES)])])
