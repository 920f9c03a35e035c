"""Finding the weights under which a position's value foretells how its game ends."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from companion.games.quarantine import moves
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.position import Position
from companion.games.quarantine.simulation import Simulated
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.evaluation.rivals import chance, obstacles
from companion.opponent.evaluation.weights import POINT, Weights, column_shares
from companion.opponent.search.node import Node
from scoring.standings import standings

Array = NDArray[np.float64]
# How much of a later turn's surprise is laid at this turn's door: the lambda of TD(lambda).
TRACE = 0.7
# The variance of that surprise. The higher it is, the nearer the weights stay to the old ones.
NOISE = 10
# How alike a weight's changes are expected to be at two sizes of table, and late and early in a game.
LIKENESS = np.kron([[1, 0.8], [0.8, 1]], [[1, 0.6], [0.6, 1]])
# Playing sooner is worth something, but no move changes that, so the player needs no weight for it.
SOONER = "sooner"


class Fit:
    """Least-squares temporal differences over the ends of turns, and a curve for who bought a contract."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._rows = {name: row for row, name in enumerate((*weights.worth, SOONER))}
        size = 4 * len(self._rows)
        self._slopes, self._surprises = np.zeros((size, size)), np.zeros(size)
        self._offers: list[list[float]] = []
        self._bought: list[bool] = []

    def add(self, game: Simulated) -> None:
        position, ends, bought = QUARANTINE.start(game.setup), [], set()
        for move in game.moves:
            assert isinstance(position, Position)
            if isinstance(move, moves.EndTurn):
                ends.append(Evaluator(Node.of(position), self._weights))
            elif isinstance(move, moves.Buy):
                bought.add((position.passes, move.tile))
            position = QUARANTINE.apply(position, move)
        self._add_turns(ends, game.end)
        for end in ends:
            self._add_offers(end, bought)

    def _add_turns(self, ends: list[Evaluator], last: Position) -> None:
        seats = len(last.players)
        # One more turn than was played holds the final score.
        amounts, points = np.zeros((len(ends) + 1, seats, len(self._rows))), np.zeros((len(ends) + 1, seats))
        shares = np.zeros((len(ends) + 1, seats, 4))
        for turn, end in enumerate(ends):
            for seat in range(seats):
                shares[turn, seat] = column_shares(seats, end.turns[seat])
                amounts[turn, seat, -1] = (end.seat - seat) % seats / seats * bool(end.turns[seat])
                for name, amount in end.measures(seat):
                    if name == POINT:
                        points[turn, seat] += amount
                    else:
                        amounts[turn, seat, self._rows[name]] += amount
        for player in standings(QUARANTINE.scorer, QUARANTINE.tallies(last)):
            points[-1, player.seat] = player.points
        measures = (amounts[..., None] * shares[:, :, None]).reshape(len(points), seats, -1)
        # Only a lead counts, so each seat is taken against the table's mean.
        measures -= measures.mean(axis=1, keepdims=True)
        points -= points.mean(axis=1, keepdims=True)
        traces = measures[:-1].copy()
        for turn in range(1, len(traces)):
            traces[turn] += TRACE * traces[turn - 1]
        rows = traces.reshape(-1, measures.shape[-1])
        self._slopes += rows.T @ (measures[:-1] - measures[1:]).reshape(rows.shape)
        self._surprises += rows.T @ (points[1:] - points[:-1]).ravel()

    def _add_offers(self, end: Evaluator, bought: set[tuple[int, str]]) -> None:
        for kind in end.position.turn.contracted:
            stack = end.position.market[kind]
            left = stack.tiles
            for step, (seat, gain) in enumerate(
                zip(end.others, end.gains(kind, stack.price), strict=True), 1
            ):
                if left and end.turns[seat]:
                    counts = dict.fromkeys(self._weights.keenness, 0.0)
                    for name, amount in (*obstacles(end.root.players[seat], stack.price), ("gain", gain)):
                        counts[name] += amount
                    self._offers.append(list(counts.values()))
                    self._bought.append((end.position.passes + step, kind) in bought)
                    left -= self._bought[-1]

    def worth(self) -> dict[str, tuple[float, ...]]:
        old = np.array([*self._weights.worth.values(), (0, 0, 0, 0)])
        spreads = 0.1 + 0.4 * np.abs(old)
        spreads[-1] = 2
        pull = np.kron(np.eye(len(old)), np.linalg.inv(LIKENESS)) * NOISE / np.outer(spreads, spreads)
        new = np.linalg.solve(self._slopes + pull, self._surprises + pull @ old.ravel()).reshape(old.shape)
        return {name: _rounded(new[self._rows[name]]) for name in self._weights.worth}

    def keenness(self) -> Mapping[str, float]:
        offers, bought = np.array(self._offers), np.array(self._bought)
        new = old = np.array(list(self._weights.keenness.values()), float)
        for _step in range(30):
            odds = np.array([chance(each) for each in offers @ new])
            # The curve is close to the logistic one, so Newton's steps for that serve here.
            curvature = offers.T @ (offers * (odds * (1 - odds))[:, None]) + np.eye(len(old))
            new = new + np.linalg.solve(curvature, offers.T @ (bought - odds) + old - new) / 2
        return dict(zip(self._weights.keenness, _rounded(new), strict=True))


def _rounded(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(float(value), 3) + 0.0 for value in values)
