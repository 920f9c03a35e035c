"""A tablet's own games and unsent taps from an earlier release open whole, and are backed up first."""

import json
from base64 import b64encode
from zipfile import ZipFile

from playwright.sync_api import expect

from harness.folders import ROOT
from harness.site import SECOND_FOLDER

RELEASE = ROOT / "tests" / "release" / "v2"
STORE = """async (base64) => {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("bedside", { create: true });
    const handle = await folder.getFileHandle("bedside.sqlite3", { create: true });
    const file = await handle.createWritable();
    await file.write(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    await file.close();
}"""
GAME = "quarantine-score-unfinished"
MOVE = {"do": "enter", "seat": 0, "column": "cubes", "value": 41}
UNSENT = {"id": "t", "device": "d", "revision": 3, "turn": None, "action": {"type": "play", "move": MOVE}}


def store_shared(tablet, host, data):
    # Any page of the site's origin that doesn't start Python.
    tablet.page.goto(f"{host.url}none")
    tablet.page.evaluate(STORE, b64encode(data).decode())


def test_the_second_releases_games_open_in_each_copy_and_can_be_changed(own_tablet, host):
    tablet = own_tablet
    store_shared(tablet, host, (RELEASE / "bedside.sqlite3").read_bytes())
    tablet.page.evaluate(f"(taps) => localStorage['bedside.outbox.{GAME}'] = taps", json.dumps([UNSENT]))
    tablet.visit()
    tablet.kill()
    tablet.start()
    page = tablet.visit("history?tab=backups").page
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    # SQLite's header has the schema's version here.
    assert download.value.path().read_bytes()[63] == 2
    old = {path.stem: json.loads(path.read_bytes()) for path in (RELEASE / "records").glob("*.json")}
    assert page.get_by_text(f"{len(old)} games").is_visible()
    for game, record in old.items():
        now = tablet.call("record", game)
        assert (len(now["moves"]), now.get("pictures")) == (len(record["moves"]), record.get("pictures"))
    assert tablet.visit(f"table?game={GAME}").call("record", GAME)["moves"][-1].items() >= MOVE.items()

    # A download counts as an export only once somebody has seen the file.
    reminder = tablet.visit().page.get_by_text("finished games are on this device only")
    expect(page.get_by_text("A private window loses them")).to_be_visible()
    for answer, reminders in (("No", 1), ("Yes, it is there", 0)):
        page.get_by_role("link", name="Export all games").click()
        tablet.tap(answer)
        expect(page.get_by_text("Has the export been saved")).to_have_count(0)
        expect(reminder).to_have_count(reminders)

    tablet.visit("history").tap(tablet.button("Edit").first)
    page.get_by_role("textbox", name="Place").fill("The attic")
    tablet.settle().tap("Save")
    row = page.locator("li.card", has_text="The attic")
    tablet.tap(row.get_by_role("button", name="Delete")).tap("Deleted")
    tablet.tap(row.get_by_role("button", name="Restore")).tap("Names")
    page.get_by_label("New name").fill("Zsófi")
    tablet.tap("Rename in every game").tap("Games")
    expect(row).to_be_visible()
    expect(page.locator("li.card", has_text="Zsófi").first).to_be_visible()
    tablet.tap("Menu").page.get_by_role("link", name="Licence and notices").click()
    expect(page.locator("pre")).to_contain_text((ROOT / "LICENSE").read_text("utf-8"))

    tablet.url = f"http://127.0.0.1:{host.port}{SECOND_FOLDER}"
    expect(tablet.visit().page.get_by_text("finished games are on this device only")).to_be_visible()
    assert len(tablet.call("record", GAME)["moves"]) == len(old[GAME]["moves"])
    assert tablet.call("list", body={"search": "attic"})["rows"] == []


def test_a_damaged_database_can_be_saved_and_left_behind(own_tablet, host):
    store_shared(own_tablet, host, b"torn" * 2000)
    page = own_tablet.page
    page.goto(host.url)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the database").click()
    with ZipFile(download.value.path()) as saved:
        assert saved.read("bedside.sqlite3") == b"torn" * 2000
    own_tablet.button("Start with no games").click()
    assert own_tablet.visit().call("unfinished") == []
