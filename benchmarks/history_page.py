"""The History page in a browser, with 1,000 tracked games and with 10."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from random import Random
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure, medians
from companion.games.registry import find_game
from companion.storage.record import parse_move, parse_setup, read_record
from companion.storage.store import Store
from harness.folders import EXAMPLES
from harness.server import Server
from harness.tablet import Tablet, launch

EXAMPLE = EXAMPLES / "four-players.json"
REGULARS = ["Ana", "Ben", "Cili", "Dora", "Eva", "Feri", "Gabi", "Hana", "Imre", "Juli", "Kata", "Laci"]
MANY, FEW = 1000, 10
# Each tab, and what shows once it is drawn.
TABS = {"Players": ".latest", "Rooms": ".figures.rooms", "Games": ".play"}


def fill(store: Store, games: int) -> None:
    record, rng = read_record(EXAMPLE), Random(1)
    game = find_game(record.game)
    setup, moves = parse_setup(game, record.setup), [parse_move(game, raw) for raw in record.moves]
    with store.writing():
        for _game in range(games):
            store.create(game.id, replace(setup, players=tuple(rng.sample(REGULARS, 4))), moves)


def load(tablet: Tablet) -> None:
    tablet.page.goto("/history")
    tablet.page.wait_for_function("document.querySelectorAll('.play').length >= 10")


def go_through_tabs(tablet: Tablet) -> None:
    for name, drawn in TABS.items():
        tablet.page.locator(".tabs").get_by_text(name, exact=True).dispatch_event("click")
        tablet.page.wait_for_function("drawn => document.querySelector(drawn)", arg=drawn)


def figures() -> Iterator[Figure]:
    with ExitStack() as stack:
        browser, tablets = launch(stack.enter_context(sync_playwright())), []
        for games in (MANY, FEW):
            server = Server(stack.enter_context(TemporaryDirectory()))
            fill(server.store, games)
            tablets.append(Tablet(browser, stack.enter_context(server).url))
        for name, task in (("Opening the History page", load), ("Its three tabs in turn", go_through_tabs)):
            many, few = medians(*(partial(task, tablet) for tablet in tablets))
            yield Figure(f"{name}, {MANY:,} games", many, f"{FEW} games", few, "ms", target=2)
