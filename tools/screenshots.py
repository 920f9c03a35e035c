"""Take the manual's screenshots: `python -m tools.screenshots`."""

import re
from datetime import date, timedelta
from io import BytesIO
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Route, sync_playwright

from companion.games.quarantine.moves import Collect, Draw
from companion.games.score_only import Players
from companion.history.edits import edit_play
from companion.storage.record import Record, play_through, read_record
from companion.storage.store import Store
from harness.folders import CASES, DOCS, EXAMPLES
from harness.pages import upload
from harness.photos import photograph
from harness.photos.scenes import hand_scene
from harness.server import Server
from harness.tablet import TABLET, Tablet, launch
from harness.tallies import NAMES, scored_game


def save(tablet: Tablet, name: str) -> None:
    tablet.page.evaluate("document.fonts.ready")
    picture = Image.open(BytesIO(tablet.page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(method=Image.Quantize.FASTOCTREE).save(DOCS / "images" / f"{name}.png", optimize=True)


def example(name: str, moves: int | None = None) -> Record:
    record = read_record(EXAMPLES / f"{name}.json")
    record.moves = record.moves[:moves]
    return record


def design(tablet: Tablet) -> None:
    field = tablet.visit("/design").page.get_by_label
    field("Name of the set").fill("Night Shift")
    field("Name of the room").fill("Maternity")
    field("Works like").select_option(label="Pharmacy")
    field("Colour").fill("#d16ba5")
    for name in ("An icon", "stroller"):
        tablet.settle().tap(tablet.page.get_by_role("radio", name=name))
    tablet.tap("Save the set").page.locator(".st-key-top-bar").scroll_into_view_if_needed()
    save(tablet, "design")


def history(tablet: Tablet, store: Store) -> None:
    for day, place, note, points in (
        (8, "The Red Lion", "", {"Ana": 14, "Bence": 11, "Chloe": 12}),
        (15, "Chloe's", "Ana's first game without a Lab.", {"Ana": 9, "Bence": 13, "Chloe": 12, "Dora": 10}),
        (15, "Chloe's", "", {"Ana": 12, "Bence": 11, "Chloe": 15}),
    ):
        edit_play(store, scored_game(store, points), day=date(2026, 5, day), place=place, note=note)
    save(tablet.visit("/history"), "history")
    rng = Random(4)
    for week in range(1, 14):
        points = {name: rng.randint(7, 16) for name in rng.sample(["Ana", "Bence", "Chloe", "Dora"], 3)}
        edit_play(store, scored_game(store, points), day=date(2026, 5, 8) - timedelta(weeks=week))
    tablet.page.set_viewport_size({"width": TABLET[0], "height": 960})
    tablet.visit("/history?tab=players").page.locator(".ratings-chart").wait_for()
    save(tablet, "season")
    tablet.page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})


def sheet(tablet: Tablet) -> None:
    tablet.visit("/score").tap("Scores in a spreadsheet")
    tablet.page.locator("input[type=file]").set_input_files(CASES / "sheets" / "season.csv")
    save(tablet.settle().tap("2 October 2026"), "sheet")


def importing(tablet: Tablet) -> None:
    sheet = "date,game,player,points\n2026-05-08,Quarantine,Ana,14\n,,Bence,11\n,,Chloe,13\n"
    upload(tablet.visit("/history?tab=transfer"), "club.csv", sheet.encode())
    tablet.page.locator(".doubt").wait_for()
    save(tablet.settle(), "import")


def solo(tablet: Tablet) -> None:
    tablet.visit("/solo").settle().page.locator(".deal progress").wait_for(state="detached")
    save(tablet, "solo")


def connect(tablet: Tablet) -> None:
    def as_on_a_wifi(route: Route) -> None:
        answer = route.fetch()
        route.fulfill(response=answer, body=re.sub(r"127\.0\.0\.1:\d+", "192.168.1.20:8520", answer.text()))

    tablet.page.route("**/connection?*", as_on_a_wifi)
    tablet.tap("Menu").tap("Connect a tablet or phone").tap(
        tablet.page.get_by_role("switch", name="Let tablets")
    )
    tablet.page.get_by_alt_text("QR code").wait_for()
    save(tablet, "connect")
    tablet.tap("Close").page.unroute_all(behavior="wait")


def photo(tablet: Tablet, server: Server) -> None:
    tablet.switch_game(server.add("quarantine-score", {"players": ["Ana", "Bence"]})).tap("From photos")
    taken = photograph(hand_scene(3013)._replace(shadow=0, exposure=1))
    tablet.page.get_by_label("Choose a file").set_input_files(
        {"name": "hospital.jpg", "mimeType": "image/jpeg", "buffer": taken}
    )
    tablet.page.locator(".findings > *").first.wait_for()
    save(tablet.settle(), "photo")


def main() -> None:
    moves = [move for move, _table in play_through(example("four-players")) if move]
    collect = max(index for index, move in enumerate(moves) if isinstance(move, Collect))
    patient = next(
        index
        for index, move in enumerate(moves)
        if index > len(moves) // 2 and isinstance(move, Draw) and move.at is None
    )
    with (
        TemporaryDirectory() as data,
        Server(data, "--host", "127.0.0.1") as server,
        sync_playwright() as playwright,
    ):
        tablet = Tablet(launch(playwright), server.url)
        history(tablet, server.store)
        importing(tablet)
        sheet(tablet)

        def show(name: str, moves: int | None = None) -> Tablet:
            tablet.switch_game(server.store.add(example(name, moves)))
            return tablet

        save(show("four-players", patient + 1), "table")
        connect(tablet)
        show("four-players", collect).tap(tablet.page.get_by_role("button", name="Collect").first)
        save(tablet, "laying")
        tablet.switch_game(server.store.create("quarantine-score", Players(NAMES)))
        save(tablet.tap("3").tap("5"), "count")
        save(show("three-players").tap("Name the winner").tap("Skip"), "result")
        save(show("dice-hospital-wards", len(example("dice-hospital-wards").moves) // 2), "dice-hospital")
        save(show("pandemic", len(example("pandemic").moves) // 2), "pandemic")
        photo(tablet, server)
        save(tablet.visit("/"), "home")
        design(tablet)
        solo(tablet)


if __name__ == "__main__":
    main()
