"""From the command to a page that can be tapped."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figures import Figure
from harness.server import BEDSIDE, free_port, wait_until_up
from harness.tablet import Tablet, launch

ROUNDS = 15
# The settings that make Bedside's own start quick are given to the baseline too.
STREAMLIT = [
    *(sys.executable, "-m", "streamlit", "run", "one_line.py", "--server.address=127.0.0.1"),
    *("--server.headless=true", "--server.fileWatcherType=none", "--browser.gatherUsageStats=false"),
    *("--logger.hideWelcomeMessage=true", "--logger.level=error", "--server.port"),
]
PLAY = [*BEDSIDE, "play", "--no-browser", "--data", "data", "--port"]


def start_time(browser: Browser, command: list[str], folder: str) -> float:
    port = free_port()
    tablet = Tablet(browser, url := f"http://127.0.0.1:{port}")
    start = perf_counter()
    with subprocess.Popen([*command, str(port)], cwd=folder, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until_up(url, process)
            tablet.page.goto("/", wait_until="commit")
            # Checked at each frame: a locator would look only twice a second.
            tablet.page.wait_for_function(
                "[...document.querySelectorAll('button')].some((one) => one.innerText.includes('New game'))"
            )
            return (perf_counter() - start) * 1000
        finally:
            tablet.context.close()
            process.kill()


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        Path(folder, "one_line.py").write_text('import streamlit as st; st.button("New game")', "utf-8")
        browser = launch(playwright)
        rounds = [[start_time(browser, one, folder) for one in (PLAY, STREAMLIT)] for _n in range(ROUNDS + 1)]
    ours, bare = map(median, zip(*rounds[1:], strict=True))
    yield Figure("From bedside play to a usable page", ours, "a one-line Streamlit app", bare, "ms", 1.3)
