"""Each tab of the History page in a browser, with 10,000 tracked games and with 1,000."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec import Raw
from msgspec.structs import replace
from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from companion.storage.details import with_name
from companion.storage.prepared import insert, prepare
from companion.storage.record import read_record
from companion.storage.store import Store
from companion.transfer.doubles import count_doubles
from harness.folders import EXAMPLES
from harness.server import Device, Server
from harness.tablet import IDLE, Tablet, launch
from harness.tallies import scored_game

EXAMPLE = EXAMPLES / "four-players.json"
REGULARS = ["Ana", "Ben", "Cili", "Dora", "Eva", "Feri", "Gabi", "Hana", "Imre", "Juli", "Kata", "Laci"]
MANY, FEW, TABLES, ROUNDS = 10_000, 1000, 40, 5
TAB = ".tabs button:text-is('{}')"
# What to tap, and what shows once it is drawn.
STEPS = {
    "Players": (TAB.format("Players"), ".ratings-chart"),
    "A player's page": (".players a.player >> nth=0", ".latest"),
    "Rooms": (TAB.format("Rooms"), ".figures.rooms"),
    "Names": (TAB.format("Names"), ".player-names select"),
    "Deleted": (TAB.format("Deleted"), ".past-games .hint"),
    "Backups": (TAB.format("Backups"), "[data-tab=backups] button"),
    "Games": (TAB.format("Games"), ".play"),
}


def fill(store: Store, games: int) -> None:
    """Store a game for every eight hours up to now, at tables of four regulars."""
    record, rng, tables = read_record(EXAMPLE), Random(1), []
    for _table in range(TABLES):
        setup = bytes(record.setup)
        for seat, name in enumerate(rng.sample(REGULARS, 4)):
            setup = with_name(setup, seat, name)
        tables.append(prepare(replace(record, setup=Raw(setup), standings=None)))
    with store.writing() as sql:
        for number in range(games):
            table, when = rng.choice(tables), datetime.now(UTC) - timedelta(hours=8 * (games - number))
            dated = replace(table.record, started=when, finished=when)
            insert(sql, f"game-{number}", table._replace(record=dated), example=False)


def timed(tablet: Tablet, control: str | None, drawn: str) -> float:
    """Return the ms from a tap, or with no control from loading the page, until all is drawn."""
    start = perf_counter()
    if control:
        tablet.page.locator(control).dispatch_event("click")
    else:
        tablet.page.goto("/history")
    tablet.page.wait_for_function(f"drawn => document.querySelector(drawn) && {IDLE}", arg=drawn)
    return (perf_counter() - start) * 1000


def counted_game(store: Store) -> str:
    """Store a game whose result has only to be confirmed."""
    game = scored_game(store, {"Ana": 9, "Ben": 7})
    with store.open(game, write=True) as log:
        log.go(log.node(log.head.parent), "tablet")
    return game


def visit(tablet: Tablet, server: Server, counted: list[str]) -> dict[str, float]:
    times = {"Opening History": timed(tablet, None, ".play")}
    times |= {name: timed(tablet, *step) for name, step in STEPS.items()}
    scored_game(server.store, {"Ana": 9, "Ben": 7})
    times["Players, after a write by another process"] = timed(tablet, *STEPS["Players"])
    timed(tablet, *STEPS["Games"])
    assert Device(server, counted.pop()).do({"type": "redo"}) == {}
    times["Players, just after a game"] = timed(tablet, *STEPS["Players"])
    timed(tablet, *STEPS["A player's page"])
    timed(tablet, *STEPS["Rooms"])
    # This tab goes on to look for doubles, which would slow whatever was timed next.
    with tablet.page.expect_response("**/doubles?*", timeout=120_000):
        times["Export and import"] = timed(tablet, TAB.format("Export and import"), "input[type=file]")
    return times


def figures() -> Iterator[Figure]:
    with ExitStack() as stack:
        browser, sides = launch(stack.enter_context(sync_playwright())), []
        for games in (MANY, FEW):
            server = Server(stack.enter_context(TemporaryDirectory()))
            fill(server.store, games)
            # History looks for doubles once after an import, and these games have long been here.
            count_doubles(server.store)
            counted = [counted_game(server.store) for _round in range(ROUNDS + 1)]
            sides.append((Tablet(browser, stack.enter_context(server).url), server, counted))
        (cold_many, cold_few), *rounds = ([visit(*side) for side in sides] for _round in range(ROUNDS + 1))
    baseline = f"{FEW:,} games"
    for name in cold_many:
        many, few = (median(times[side][name] for times in rounds) for side in (0, 1))
        yield Figure(f"{name}, {MANY:,} games", many, baseline, few, "ms", target=2)
    first = "Players, for the first time since the start"
    yield Figure(first, cold_many["Players"], baseline, cold_few["Players"], "ms", target=2)
