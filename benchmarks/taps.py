"""How many taps greedy simulated games take, through the real interface."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from companion.games.quarantine.moves import EndTurn
from companion.games.quarantine.simulation import simulate
from harness.quarantine_taps import Fingers, LightFingers, ready_game
from harness.server import Server
from harness.tablet import Tablet, launch


def taps_by_turn(server: Server, tablet: Tablet, seed: int, players: int) -> Iterator[int]:
    setup, moves, _end = simulate(seed, players)
    laid = moves[: 4 * players]
    fingers = Fingers(tablet.switch_game(server.store.create("quarantine", setup, laid)), setup, laid)
    tablet.taps = 0
    for move in moves[len(laid) :]:
        fingers.make(move)
        if isinstance(move, EndTurn):
            yield tablet.taps
            tablet.taps = 0


def light_taps(server: Server, tablet: Tablet, seed: int) -> int:
    setup, moves = ready_game(seed, players=3)
    tablet.switch_game(server.store.create("quarantine", replace(setup, tracking="light"))).taps = 0
    fingers = LightFingers(tablet, setup)
    for move in moves:
        fingers.make(move)
    fingers.score()
    return tablet.taps


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        tablet = Tablet(launch(playwright), server.url)
        for players in (2, 3, 4):
            turns = [n for seed in range(1, 5) for n in taps_by_turn(server, tablet, seed, players)]
            yield Figure(
                f"Median of {len(turns)} turns, {players} players", median(turns), "the aim", 14, "taps", 1
            )
        games = [light_taps(server, tablet, seed) for seed in range(1, 8)]
        yield Figure("Light tracking, median of 7 games for three", median(games), "the aim", 100, "taps", 1)
        yield Figure("Light tracking, the longest of them", max(games), "the aim", 100, "taps", 1)
