"""How many taps greedy simulated games take with the bag only, and with the bag counted in light tracking."""

from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Draw, EndTurn
from harness.counting import name_the_winner
from harness.quarantine_taps import LightFingers, ready_game
from harness.server import Server
from harness.tables import cube
from harness.tablet import Tablet, launch

SEEDS = range(1, 4)


def game_taps(server: Server, tablet: Tablet, seed: int, tracking: str) -> tuple[list[int], int]:
    """The taps of each turn, and of the whole game with its score."""
    setup, moves = ready_game(seed, players=3)
    tablet.switch_game(server.store.create("quarantine", replace(setup, tracking=tracking)))
    tablet.taps = tablet.drags = 0
    fingers, turns, before = LightFingers(tablet, setup), [], 0
    for move in moves:
        if isinstance(move, Draw):
            tablet.tap(cube(tablet, move.colour))
        if tracking == "light":
            fingers.make(move)
        else:
            fingers.position = QUARANTINE.apply(fingers.position, move)
        if isinstance(move, EndTurn):
            turns.append(tablet.taps + tablet.drags - before)
            before = tablet.taps + tablet.drags
    if tracking == "bag" and any(fingers.position.bag.values()):
        tablet.tap("Menu").tap("The market is empty").tap(setup.players[fingers.position.ended_by])
    name_the_winner(tablet.tap("Finish and score"), QUARANTINE.tallies(fingers.position))
    return turns[len(setup.players) :], tablet.taps + tablet.drags


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        tablet = Tablet(launch(playwright), server.url)
        for tracking, name in (("bag", "Bag only"), ("light", "Light tracking with the bag")):
            games = [game_taps(server, tablet, seed, tracking) for seed in SEEDS]
            turns = [taps for each, _all in games for taps in each]
            aim = 1 if tracking == "bag" else None
            yield Figure(f"{name}, median of {len(turns)} turns", median(turns), "the draws", 4, "taps", aim)
            whole = median(taps for _each, taps in games)
            yield Figure(f"{name}, median of {len(games)} games for three", whole, "the cubes", 128, "taps")
