"""The tablet edition: its size, its start and its taps beside the served app's, and killing its browser."""

import gzip
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.repaint import ROUNDS, SLOWER, slowly, throttled, time_draw, whole_game
from companion.site.building import write_site
from companion.storage.record import dump_record
from harness.server import Server
from harness.site import Host, OwnTablet
from harness.site_crashes import crash
from harness.site_turns import turn_times
from harness.tables import fresh_game
from harness.transfers import import_by_calls

STARTS, KILLS = 5, 50
# The times since the address was opened at which the table is seen, and at which its first tap is confirmed.
FIRST_TAP = """async () => {
    const find = (selector) => document.querySelector(selector);
    const until = async (holds) => {
        while (!holds()) await new Promise((done) => setTimeout(done, 5));
        return performance.now();
    };
    const seen = await until(() => find("#last-screen:not([hidden]), [data-draw]"));
    await until(() => find("[data-busy=false] [data-draw]:not(.off)"));
    const { dataset } = find("[data-revision]");
    const before = dataset.revision;
    find("[data-draw]:not(.off)").click();
    return [seen, await until(() => dataset.revision !== before)];
}"""


def start_times(tablet: OwnTablet, address: str, *, is_slow: bool) -> list[float]:
    """In a browser that has just been started."""
    tablet.kill()
    tablet.start()
    with throttled(tablet) if is_slow else nullcontext():
        tablet.page.goto(address, wait_until="commit")
        times: list[float] = tablet.page.evaluate(FIRST_TAP)
    tablet.settle().tap(tablet.page.locator(".undo"))
    return times


def figures() -> Iterator[Figure]:
    setup, moves, turns = whole_game()
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_site(folder / "site", lambda _progress: None)
        files = [path.read_bytes() for path in (folder / "site").rglob("*") if path.is_file()]
        yield Figure("The site", sum(map(len, files)) / 1e6, "the limit", 30, "MB", 1)
        yield Figure(
            "Gzipped", sum(len(gzip.compress(file)) for file in files) / 1e6, "the limit", 15, "MB", 1
        )
        with (
            Server(folder / "data") as server,
            Host(folder / "site") as host,
            OwnTablet(playwright, folder / "own", host.url) as own,
            OwnTablet(playwright, folder / "served", server.url) as served,
        ):
            game = server.store.create("quarantine", setup, moves[: turns[-7]])
            own.visit()
            record = dump_record(server.store.record(game))
            import_by_calls(lambda name, body: own.call(name, body=body), "game.json", record)
            own.visit(f"table?game={game}").wait_for_picture()
            tablets = {own: f"{host.url}#/table?game={game}", served: f"{server.url}/table?game={game}"}
            for is_slow in (False, True):
                how = f", with the page {SLOWER} times slower" * is_slow
                starts = [
                    [time for pair in tablets.items() for time in start_times(*pair, is_slow=is_slow)]
                    for _n in range(STARTS)
                ]
                seen, tapped, served_seen, served_tapped = map(median, zip(*starts, strict=True))
                yield Figure(f"Start to picture{how}", seen, "the served app", served_seen, "ms")
                yield Figure(
                    f"Start to tap{how}",
                    tapped,
                    "the served app",
                    served_tapped,
                    "ms",
                    1.5,
                )
                timed = partial(slowly, time_draw) if is_slow else time_draw
                taps = [[timed(tablet.settle()) for tablet in tablets] for _n in range(ROUNDS)]
                ours, theirs = map(median, zip(*taps, strict=True))
                yield Figure(f"Tap to repaint{how}", ours, "the served app", theirs, "ms", 1.5)
            experts = fresh_game(server, players=2, bag="virtual", computers=["expert"] * 2)
            record = dump_record(server.store.record(experts))
            import_by_calls(lambda name, body: own.call(name, body=body), "experts.json", record)
            times = turn_times(own, experts)
            yield Figure("The expert's median turn", median(times), "the limit", 2000, "ms", 1)
            own.kill()
            own.start()
            confirmed, unanswered, wrong = crash(own, KILLS)
    name = f"Moves lost or doubled in {KILLS} kills ({unanswered} fell between a flush and its confirmation)"
    yield Figure(name, wrong, "moves confirmed", confirmed, "moves", 0)
