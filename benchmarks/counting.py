"""How many taps it takes to score a game of Quarantine that wasn't tracked."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from companion.games.quarantine.game import QUARANTINE
from companion.games.score_only import Players
from harness.counting import name_the_winner
from harness.own_mind import own_game
from harness.server import Server
from harness.tablet import Tablet, launch

SEEDS = range(1, 10)


def counting_taps(server: Server, tablet: Tablet, seed: int) -> int:
    """Count the taps from the first question to the result of a greedy game for four."""
    setup, _moves, end = own_game(seed, 4)
    tablet.switch_game(server.store.create("quarantine-score", Players(tuple(setup.players)))).taps = 0
    name_the_winner(tablet, QUARANTINE.tallies(end))
    assert tablet.page.locator(".score-result").count()
    return tablet.taps


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        tablet = Tablet(launch(playwright), server.url)
        games = [counting_taps(server, tablet, seed) for seed in SEEDS]
    yield Figure(f"Scoring for four, median of {len(games)} games", median(games), "the aim", 20, "taps", 1)
    yield Figure("Scoring for four, the longest of them", max(games), "the aim", 20, "taps")
