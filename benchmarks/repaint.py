"""From a tap to the repaint that confirms it, beside a bare Streamlit button."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.history_page import FEW, fill
from benchmarks.startup import STREAMLIT
from companion.games.game import Move
from companion.games.quarantine.moves import EndTurn
from companion.games.quarantine.moves.corrections import SetMarkers
from companion.games.quarantine.setup import Setup
from harness.motion import SPREAD, before_a_chain, before_a_spread, made_elsewhere
from harness.pandemic import infect
from harness.playouts import simulate
from harness.server import Server, free_port, wait_until_up
from harness.tablet import Tablet, launch

ROUNDS = 40
# About a tablet's processor, beside a computer's.
SLOWER = 4
BARE = """import streamlit as st
st.session_state.n = st.session_state.get("n", 0) + st.button("Tap")
st.text(st.session_state.n)
"""
# From the finger's lifting until the watched text changes, and the frame that shows it has been painted.
WATCH = """(watched) => {
    const read = () => document.querySelector(watched)?.textContent;
    const before = read();
    window.repainted = new Promise((done) => {
        let start;
        addEventListener("pointerup", () => { start = performance.now(); }, { capture: true, once: true });
        const observer = new MutationObserver(() => {
            if (read() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
}"""
AT_REST = "!document.querySelector('.motion-layer > *')"
# How long a finger stays down.
PRESS_S = 0.08
FRAME_MS = 1000 / 60
# The time of each frame for as long as anything moves.
FRAMES = f"""window.filmed = new Promise((done) => {{
    const times = [];
    const note = (time) => {{
        if (!({AT_REST})) times.push(time);
        else if (times.length) return done(times);
        requestAnimationFrame(note);
    }};
    requestAnimationFrame(note);
}}), 0"""


def time_tap(tablet: Tablet, button: str, watched: str) -> float:
    box = tablet.page.locator(button).first.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tablet.page.evaluate(WATCH, watched)
    tablet.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    time.sleep(PRESS_S)
    tablet.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    taken: float = tablet.page.evaluate("repainted")
    return taken


def time_draw(tablet: Tablet) -> float:
    taken = time_tap(tablet, "[data-draw]:not(.off)", ".undo .move")
    tablet.settle().tap(tablet.page.locator(".undo"))
    # Its cubes would otherwise still fly while the next page is timed.
    tablet.page.wait_for_function(AT_REST, polling=100)
    return taken


def time_bare(tablet: Tablet) -> float:
    return time_tap(tablet, "[data-testid=stButton] button", "[data-testid=stText]")


def dropped_frames(tablet: Tablet, server: Server, name: str, game: str, move: object) -> Figure:
    """Of 60 a second, the frames that the page's own thread misses while the move is shown."""
    tablet.switch_game(game).page.evaluate(FRAMES)
    made_elsewhere(server, game, move)
    times = tablet.page.evaluate("filmed")
    due = round((times[-1] - times[0]) / FRAME_MS) + 1
    return Figure(f"Dropped in {name}, as slow", max(0, due - len(times)), "all", due, "frames")


@contextmanager
def throttled(tablet: Tablet) -> Iterator[None]:
    """Slow one page at a time. Even at rest, a slowed page keeps most of a core from everything else."""
    tablet.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    yield
    tablet.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def slowly(measure: Callable[[Tablet], float], tablet: Tablet) -> float:
    with throttled(tablet):
        return measure(tablet)


def whole_game() -> tuple[Setup, list[Move], list[int]]:
    """With the number of moves after each turn."""
    setup, moves, _end = simulate(2, players=4)
    return setup, moves, [index + 1 for index, move in enumerate(moves) if isinstance(move, EndTurn)]


def figures() -> Iterator[Figure]:
    setup, moves, turns = whole_game()
    early, late = moves[: turns[4]], moves[: turns[-7]]
    # The same position after ten times as many moves, made up with corrections that change nothing.
    long = [*moves[: turns[0]], *[SetMarkers(seat=1, count=0)] * 9 * len(late), *late[turns[0] :]]
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "few")) as few,
        Server(Path(folder, "many")) as many,
        sync_playwright() as playwright,
    ):
        fill(many.store, FEW)
        browser = launch(playwright)
        tables = [
            Tablet(browser, server.url).open_game(server.store.create("quarantine", setup, played))
            for server, played in ((few, early), (few, late), (few, long), (many, late))
        ]
        Path(folder, "one_line.py").write_text(BARE, "utf-8")
        port = free_port()
        command = [*STREAMLIT, str(port), "--runner.postScriptGC=false"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            try:
                wait_until_up(url := f"http://127.0.0.1:{port}", process)
                plain = Tablet(browser, url)
                bare = plain.page
                bare.goto("/")
                bare.get_by_test_id("stText").wait_for()
                rounds = [[*map(time_draw, tables), time_bare(plain)] for _n in range(ROUNDS)]
                slow = [(slowly(time_draw, tables[1]), slowly(time_bare, plain)) for _n in range(ROUNDS)]
            finally:
                process.kill()
        with throttled(tables[1]):
            dropped = [
                dropped_frames(tables[1], few, "four outbreaks", before_a_chain(few), infect("Baghdad")),
                dropped_frames(tables[1], few, "a grey cube's spread", before_a_spread(few), SPREAD),
            ]
    at_first, at_last, after_many, among_many, floor = map(median, zip(*rounds, strict=True))
    yield Figure(
        f"Tap to repaint at move {len(late)}, four players", at_last, "a bare button", floor, "ms", 1.5
    )
    slow_tap, slow_floor = map(median, zip(*slow, strict=True))
    yield Figure(f"The same, {SLOWER} times slower", slow_tap, "the button, as slow", slow_floor, "ms", 1.5)
    yield Figure("The same, with its larger hospitals", at_last, f"at move {len(early)}", at_first, "ms")
    yield Figure(
        f"The same position at move {len(long):,}", after_many, f"at move {len(late)}", at_last, "ms"
    )
    yield Figure(f"The same with {FEW:,} games stored", among_many, "with three", at_last, "ms")
    yield from dropped
