"""How many taps greedy simulated games take, through the real interface."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from companion.games.quarantine.moves import EndTurn
from harness.own_mind import own_game
from harness.quarantine_taps import DraggingFingers, LightFingers, ready_game
from harness.server import Server
from harness.tablet import Tablet, launch

SEEDS = (1, 2)


def touches_by_turn(server: Server, tablet: Tablet, seed: int, players: int) -> Iterator[tuple[int, int]]:
    """The taps and the drags of each turn after the first round."""
    setup, moves, _end = own_game(seed, players)
    begun = [index for index, move in enumerate(moves, 1) if isinstance(move, EndTurn)][players - 1]
    tablet.switch_game(server.store.create("quarantine", setup, moves[:begun]))
    tablet.taps = tablet.drags = 0
    for move in DraggingFingers(tablet, setup, moves[:begun]).play(moves[begun:]):
        if isinstance(move, EndTurn):
            yield tablet.taps, tablet.drags
            tablet.taps = tablet.drags = 0


def light_taps(server: Server, tablet: Tablet, seed: int) -> int:
    setup, moves = ready_game(seed, players=3)
    tablet.switch_game(server.store.create("quarantine", replace(setup, tracking="light")))
    tablet.taps = tablet.drags = 0
    fingers = LightFingers(tablet, setup)
    for move in moves:
        fingers.make(move)
    fingers.score()
    return tablet.taps + tablet.drags


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        tablet = Tablet(launch(playwright), server.url)
        turns = [
            n for seed in SEEDS for seats in (2, 3, 4) for n in touches_by_turn(server, tablet, seed, seats)
        ]
        for way, a_drag in (("a drag as one", 1), ("by taps alone", 2)):
            touches = median(taps + a_drag * drags for taps, drags in turns)
            yield Figure(f"Median of {len(turns)} turns, {way}", touches, "the aim", 12, "taps", 1)
        games = [light_taps(server, tablet, seed) for seed in range(1, 8)]
        yield Figure("Light tracking, median of 7 games for three", median(games), "the aim", 100, "taps", 1)
        yield Figure("Light tracking, the longest of them", max(games), "the aim", 100, "taps", 1)
