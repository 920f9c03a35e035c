"""How many taps it takes to start a game, and for owners of the published game to set up four hospitals."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, sync_playwright

from benchmarks.figures import Figure
from harness.pages import controls
from harness.server import Server
from harness.tables import seat
from harness.tablet import Tablet, launch

NAMES = ("Ana", "Bence", "Chloe", "Dora")
SHAPES = ("Three doors", "Two doors, at a corner", "Four doors", "Two doors, opposite")
# Sixteen starting rooms, each a cell and "Lay it".
ONE_BY_ONE = 32


def option(tablet: Tablet, name: str) -> Locator:
    return tablet.page.get_by_role("radio", name=name).first


def follow(tablet: Tablet, name: str, address: str) -> None:
    """Tap a button that leads to another page."""
    tablet.button(name).tap()
    tablet.taps += 1
    tablet.page.wait_for_url(address)
    tablet.settle()


def enter_doors(tablet: Tablet) -> int:
    tablet.visit("/new").tap(option(tablet, "4")).tap(option(tablet, "Light"))
    for number, name in enumerate(NAMES, 1):
        tablet.page.get_by_role("textbox", name=f"Player {number}").fill(name)
    tablet.settle().taps = 0
    tablet.tap(option(tablet, "The published game"))
    for number, tile in enumerate(tablet.page.locator(".doors [role=radiogroup]").all()):
        tablet.tap(tile.get_by_role("radio", name=SHAPES[number % len(SHAPES)]))
    taps = tablet.taps
    follow(tablet, "Start the game", "**/table?*")
    return taps


def start(tablet: Tablet, tracking: str | None) -> int:
    """From Home to the table, for four who have played before. With None, the tracking stays as it was."""
    tablet.visit("/").taps = 0
    follow(tablet, "New game", "**/new")
    for name in NAMES:
        tablet.tap(name)
    if tracking:
        tablet.tap(option(tablet, tracking))
    follow(tablet, "Start the game", "**/table?*")
    return tablet.taps


def lay_hospitals(tablet: Tablet) -> int:
    tablet.taps = 0
    layouts = tablet.page.locator("button.layout")
    for place in range(len(NAMES)):
        if not layouts.count():
            tablet.tap(seat(tablet, place))
        tablet.tap(layouts.first)
    assert not layouts.count()
    return tablet.taps


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        tablet = Tablet(launch(playwright), server.url)
        yield Figure("Entering the published tiles' doors", enter_doors(tablet), "the tiles", 22, "taps")
        yield Figure(
            "Home, with a game under way", len(controls(tablet.visit("/"))), "the aim", 14, "controls", 1
        )
        for name, tracking in (("Light", None), ("Every move", "Every move")):
            how = "as last time" if tracking is None else "newly chosen"
            yield Figure(
                f"From Home to a game for four, {name} {how}", start(tablet, tracking), "the names", 4, "taps"
            )
            taps = lay_hospitals(tablet)
            yield Figure(f"Four published hospitals, {name}", taps, "one by one", ONE_BY_ONE, "taps", 0.25)
