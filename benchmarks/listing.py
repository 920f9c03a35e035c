"""How fast Quarantine's legal moves are listed, in every position of three games."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from benchmarks.figures import Figure
from companion.games.quarantine.game import QUARANTINE
from harness.playouts import simulate

# In ms.
AIM = 2


def figures() -> Iterator[Figure]:
    listing, judging = [], []
    for players in (2, 3, 4):
        game = simulate(players, players)
        position = QUARANTINE.start(game.setup)
        for played in game.moves:
            start = process_time()
            moves = list(QUARANTINE.legal_moves(position))
            listed = process_time()
            assert not any(QUARANTINE.check(position, move) for move in moves)
            listing.append(1000 * (listed - start))
            judging.append(1000 * (process_time() - listed))
            position = QUARANTINE.apply(position, played)
    name = "Listing the legal moves"
    yield Figure(name, median(listing), "judging each of them once", median(judging), "ms")
    yield Figure(name, median(listing), "the aim", AIM, "ms", 1)
