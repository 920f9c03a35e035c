"""The tablet edition in a browser, under a subfolder of a loopback host that is then stopped."""

import re
from io import BytesIO
from pathlib import Path

import pdfplumber
import pytest
from playwright.sync_api import expect

from companion.site.building import publish
from companion.transfer.archive import export_games
from harness.counting import name_the_winner
from harness.folders import EXAMPLES, ROOT
from harness.pages import controls, upload
from harness.printed import pdf
from harness.quarantine_taps import shown_standings
from harness.sheets import case, xlsx
from harness.site import FOLDER
from harness.site_crashes import crash
from harness.tablet import LAN_NAME
from harness.transfers import take
from scoring.games.quarantine import QUARANTINE
from scoring.scorer import Tally


def saved(tablet, control):
    with tablet.page.expect_download() as download:
        control.click()
    return Path(download.value.path()).read_bytes()


def arrive(tablet, page):
    tablet.page.wait_for_url(re.compile(f"#/{page}"))
    return tablet.settle()


def test_after_one_visit_a_game_is_played_to_its_winner_restarted_and_moved_with_no_host(
    own_tablet, host, store
):
    tablet = own_tablet.visit()
    host.stop()
    tablet.button("New game").click()
    arrive(tablet, "new").button("Start the game").click()
    arrive(tablet, "table").tap("Draw").tap("Draw")
    last = tablet.page.locator(".step.undo").get_attribute("aria-label")

    tablet.kill()
    tablet.start()
    shown = controls(tablet.visit())
    assert len(shown) <= 14
    assert "Resume" in shown
    tablet.button("Resume").click()
    expect(arrive(tablet, "table").button(last)).to_be_visible()
    tablet.button("Draw").evaluate("(draw) => { for (let n = 0; n < 126; n++) draw.click(); }")
    counts = dict.fromkeys((column.key for column in QUARANTINE.columns), 0)
    tallies = [
        Tally("Player 1", counts | {"cubes": 4, "waiting": 1}),
        Tally("Player 2", counts | {"cubes": 5}),
    ]
    name_the_winner(tablet.settle().tap("Finish and score"), tallies)
    assert shown_standings(tablet) == [(1, "Player 2", 3), (2, "Player 1", 2)]
    page = tablet.page
    with pdfplumber.open(BytesIO(saved(tablet, page.get_by_role("link", name="PDF")))) as result:
        assert "Player 2" in result.pages[0].extract_text()
    expect(page.get_by_role("link", name="Picture")).to_have_count(0)
    tablet.tap("Rename players").page.get_by_label("Player 2").fill("Ben")
    expect(tablet.tap("Save").page.locator(".evening tbody tr")).to_have_text("Ben116")
    assert saved(tablet, tablet.tap("Share").button("Save or share")).startswith(b"\x89PNG")

    # To the laptop, and from it.
    backup = saved(
        tablet, tablet.visit("history?tab=transfer").page.get_by_role("link", name="Export all games")
    )
    (game,) = [each["id"] for each in tablet.call("list", body={})["rows"]]
    take(store, backup)
    assert len(store.record(game).moves) == len(tablet.call("record", game)["moves"]) > 128
    records = sorted((ROOT / "tests" / "release" / "v2" / "records").glob("*.json"))
    take(store, *(path.read_bytes() for path in (EXAMPLES / "three-players.json", *records)))
    with store.database.transaction() as sql:
        games = dict(sql.execute("SELECT id, kind FROM games"))
    backup = export_games(store, list(games))[0]
    page.locator("input[type=file]").set_input_files({"name": "a.zip", "mimeType": "", "buffer": backup})
    tablet.button("Import").click(timeout=120_000)
    expect(page.locator(".note.success")).to_contain_text(f"{len(games) - 1} games", timeout=120_000)
    assert {"quarantine", "dice-hospital", "pandemic"} <= set(games.values())
    for kind, game in {kind: game for game, kind in games.items()}.items():
        assert tablet.visit(f"table?game={game}").page.locator("body > .bedside button").count() > 4, kind

    # A workbook is scored, once its question is answered.
    workbook = xlsx({"20 Nov 2026": case("max.csv").decode()})
    upload(tablet.visit("score").tap("Scores in a spreadsheet"), "friday.xlsx", workbook)
    tablet.tap("A player").button("Score it").click()
    assert shown_standings(arrive(tablet, "table"))[0] == (1, "Max", 12)

    # A room's own picture, with no Pillow.
    link = tablet.visit("table?game=own-rooms-finished").page.get_by_role("link", name="PDF")
    with pdfplumber.open(BytesIO(saved(tablet, link))) as result:
        assert [picture["srcsize"] for picture in result.pages[0].images] == [(30, 20)]

    tablet.visit("solo").page.locator("[data-level=expert]").click()
    arrive(tablet, "table").tap(page.locator("button.layout").first)
    expect(tablet.button("Draw")).to_be_visible()
    expect(tablet.settle().tap("Hint").page.locator(".prompt")).to_contain_text("Draw")
    expect(tablet.tap("Rules").page.get_by_role("heading", name="Laying a tile")).to_be_attached()
    tablet.page.get_by_role("searchbox").fill("who is the winner")
    expect(tablet.page.locator(".found .passage").first).to_contain_text("How do I win?")

    tablet.visit("print").tap("Menu").tap("Ελληνικά")
    kit = saved(tablet, page.locator(".foot button.primary"))
    with pdfplumber.open(BytesIO(kit)) as printed, pdfplumber.open(BytesIO(pdf("--lang el"))) as usual:
        assert printed.pages[2].extract_text() == usual.pages[2].extract_text()
    assert {
        url for url in tablet.requests if url.startswith("http") and not url.startswith(host.url)
    } == set()
    assert [path for path in host.asked if not path.startswith(FOLDER)] == []


def test_a_new_version_waits_for_the_game_and_a_broken_one_is_never_used(own_tablet, host, tmp_path):
    tablet, page = own_tablet.visit(), own_tablet.page
    tablet.tap("Menu").button("Example game").click()
    address = arrive(tablet, "table").page.url
    (old,) = host.files.glob("v-*")
    (old / "site" / "static" / "site.css").open("a").write("body { --edition: new; }")
    publish(old.rename(tmp_path / "changed"), host.files)
    (new,) = host.files.glob("v-*")
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing")
            await new Promise((done) => (installing.onstatechange = done));
        return installing.state;
    }"""
    script = new / "table" / "static" / "table" / "moves.js"
    whole = script.read_bytes()
    script.write_bytes(whole[:100])
    assert page.evaluate(update) == "redundant"
    script.write_bytes(whole)
    assert page.evaluate(update) == "installed"

    host.stop()
    tablet.tap(page.locator(".step.undo"))
    redo = page.locator(".step.redo").get_attribute("aria-label")
    edition = "getComputedStyle(document.body).getPropertyValue('--edition')"
    assert (page.url, page.evaluate(edition)) == (address, "")
    with page.expect_event("load"):
        tablet.visit().button("Use it now").click()
    expect(tablet.visit(address.partition("#/")[2]).button(redo)).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert (page.evaluate(edition), [name for name in loaded if old.name in name]) == ("new", [])
    assert len(page.evaluate("caches.keys()")) == 1


def test_no_tap_is_lost_to_a_kill_to_full_storage_or_to_a_second_tab(own_tablet, host):
    outcome = crash(own_tablet, rounds=1)
    assert (outcome.acknowledged > 0, outcome.wrong) == (True, 0)

    tablet, origin = own_tablet.visit("table?game=killed"), host.url.removesuffix(FOLDER)
    flag = tablet.tap("All counts").page.get_by_role("button", name="Player 1: Working Lab")
    tablet.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # An open file may have room in hand, so this is more than any could have.
    fillers = (tablet.call("begin", body={"opening": "example", "id": f"filler-{n}"}) for n in range(2000))
    with pytest.raises(Exception, match="storage is full"):
        list(fillers)
    flag.evaluate("(button) => { for (let n = 0; n < 12; n++) button.click(); }")
    expect(tablet.page.get_by_role("alert")).to_contain_text("storage is full")
    tablet.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert [move["value"] for move in tablet.settle().call("record", "killed")["moves"][-12:]] == [1, 0] * 6

    second = tablet.context.new_page()
    second.goto(f"{host.url}#/table?game=killed")
    expect(second.get_by_role("alert")).to_contain_text("open in another tab")
    second.get_by_role("button", name="Use it here").click()
    expect(tablet.page.get_by_role("alert")).to_contain_text("open in another tab")
    tablet.button("Use it here").click()
    expect(second.get_by_role("alert")).to_contain_text("open in another tab")
    tablet.page.close()
    second.wait_for_selector("body[data-stage=ready] > .bedside[data-revision]")


@pytest.mark.parametrize(
    ("name", "script", "sentence"),
    [
        (LAN_NAME, "", "starts with https://"),
        ("127.0.0.1", "delete Navigator.prototype.serviceWorker", "If it is a private one"),
        ("127.0.0.1", "delete window.WebAssembly", "can't start in this browser"),
    ],
)
def test_a_browser_that_cannot_keep_games_gets_a_sentence(name, script, sentence, host, new_tablet):
    page = new_tablet().page
    page.add_init_script(script)
    page.goto(host.url.replace("127.0.0.1", name))
    expect(page.get_by_role("alert")).to_contain_text(sentence)
    expect(page.get_by_role("button", name="New game")).to_be_hidden()
