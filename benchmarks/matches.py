"""The computer player's strength and speed. The seeds are far from those that `tools.tune` uses."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure
from companion.opponent.intervals import average, share
from companion.opponent.levels import SKILLS
from companion.opponent.matches import PLAYERS, chooser
from harness.opponent import play_against

FIRST_SEED = 1_000_000
LONGER = "expert, thinking four times as long,"
EXPERT = SKILLS["expert"]
CHOOSERS = {**PLAYERS, LONGER: chooser(EXPERT._replace(effort=4 * EXPERT.effort))}
# The player, its rival in every other seat, the seats and the games.
MATCHES = (
    ("expert", "greedy", 2, 200),
    ("expert", "greedy", 4, 200),
    ("medium", "greedy", 2, 40),
    ("easy", "greedy", 2, 40),
    ("expert", "medium", 2, 40),
    (LONGER, "expert", 2, 100),
)
# In ms.
MEDIAN_TURN, LONGEST_TURN = 500, 2_000


def match(player: str, rival: str, seats: int, games: int) -> Iterator[Figure]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    results = [play_against(CHOOSERS[player], CHOOSERS[rival], seats, seed) for seed in seeds]
    wins, leads = sum(result.has_won for result in results), [result.lead for result in results]
    name = f"{player} against {seats - 1} {rival}"
    yield Figure(
        f"{name}: won {share(wins, games)}, lead {average(leads, '+')}", wins, "played", games, "games"
    )
    if (player, rival) == ("expert", "greedy"):
        times = [1000 * seconds for result in results for seconds in result.seconds]
        yield Figure(f"{name}: the median turn", median(times), "the limit", MEDIAN_TURN, "ms", 1)
        yield Figure(f"{name}: the longest turn", max(times), "the limit", LONGEST_TURN, "ms", 1)


def figures() -> Iterator[Figure]:
    for each in MATCHES:
        yield from match(*each)
