"""The computer player's strength and speed. The seeds are far from those that `tools.tune` uses."""

from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.figures import Figure
from companion.opponent.intervals import average, share
from companion.opponent.matches import PLAYERS
from harness.opponent import Result, play_against
from harness.released_expert import released_expert

FIRST_SEED = 1_000_000
# The seats and the games against release 2.0's expert.
RELEASE_MATCHES = ((2, 400), (4, 60))
# The player, its rival at a table for two, and the games.
MATCHES = (("expert", "medium", 40), ("medium", "greedy", 40), ("easy", "greedy", 40))
# In ms.
MEDIAN_TURN, LONGEST_TURN = 500, 2_000


def outcome(name: str, results: Sequence[Result]) -> Figure:
    wins, games = sum(result.has_won for result in results), len(results)
    lead = average([result.lead for result in results], "+")
    return Figure(f"{name}: won {share(wins, games)}, lead {lead}", wins, "played", games, "games")


def against_the_release(seats: int, games: int) -> Iterator[Figure]:
    with released_expert() as rival:
        results = [rival.play(PLAYERS["expert"], seats, FIRST_SEED + game) for game in range(games)]
    name = f"expert against {seats - 1} of release 2.0"
    yield outcome(name, results)
    times = [1000 * seconds for result in results for seconds in result.seconds]
    yield Figure(f"{name}: the median turn", median(times), "the limit", MEDIAN_TURN, "ms", 1)
    yield Figure(f"{name}: the same", median(times), "2.0's", 1000 * median(rival.seconds.values()), "ms")
    yield Figure(f"{name}: the longest turn", max(times), "the limit", LONGEST_TURN, "ms", 1)


def figures() -> Iterator[Figure]:
    for seats, games in RELEASE_MATCHES:
        yield from against_the_release(seats, games)
    for player, rival, games in MATCHES:
        results = [play_against(PLAYERS[player], PLAYERS[rival], 2, FIRST_SEED + n) for n in range(games)]
        yield outcome(f"{player} against {rival}", results)
