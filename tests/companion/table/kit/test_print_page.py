import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from assets.quarantine.tileset import Tile
from companion.storage.tile_sets import save_set
from companion.table.kit import printing
from companion.table.service import Service
from harness.printed import files, pdf
from harness.tablet import LOOK_AWAY
from tilegen.kits import KITS, find_kit


def choose(page, *names):
    """Quickly, but never as the second half of a double tap."""
    for name in names:
        page.evaluate(LOOK_AWAY)
        page.get_by_text(name, exact=True).first.tap()


def download(page):
    """With no wait for the page to catch up."""
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").tap()
    return started.value.suggested_filename, started.value.path().read_bytes()


def unzipped(data):
    archive = ZipFile(BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist()}


def shown(store, answers):
    return json.loads(Service(store).answer("print", body=json.dumps({"answers": answers}).encode()).body)


def made(store, answers):
    service, run = Service(store), shown(store, answers)["offer"]["run"]
    asked, progress = json.dumps({"answers": answers, "run": run}).encode(), {}
    while not progress.get("fileName"):
        progress = json.loads(service.answer("print-make", body=asked).body)
    assert progress["done"] == progress["total"]
    reply = service.answer("print-file", query={"file": run})
    return unzipped(reply.body) if reply.file_name.endswith(".zip") else {reply.file_name: reply.body}


def test_what_downloads_is_what_the_page_shows(new_tablet):
    tablet = new_tablet(locale="en-GB").visit("/print")
    page, preview = tablet.page, tablet.page.locator(".sheet img")
    expect(tablet.button("Download 18 pages")).to_be_visible()
    assert (tablet.barriers(), tablet.small_targets()) == ([], [])
    assert download(page) == ("quarantine-kit.pdf", pdf())
    first = preview.get_attribute("src")
    tablet.settle().tap("Next page")
    assert preview.get_attribute("src") != first

    choose(page, "Just enough to play", "Tiles, cubes and the box")
    size = page.get_by_role("textbox", name="Tile size (mm)")
    size.fill("80")
    expect(page.locator(".foot")).to_contain_text("Tile size (mm): Give a number from 35 to 70.")
    tablet.settle()
    size.fill("48")
    assert download(page)[1] == pdf("--only essentials --tile-size 48")

    for game in ("Pandemic", "Quarantine"):
        tablet.settle().tap(page.get_by_role("radio", name=game))
    tablet.visit("/print")
    choose(page, "Tiles, cubes and the box")
    expect(page.get_by_role("button", name="Tile size (mm): 48")).to_be_visible()
    choose(page, "Copies and file format", "SVG")
    name, data = download(page)
    assert (name, unzipped(data)) == (
        "quarantine-kit.zip",
        files("--only essentials --tile-size 48 --format svg"),
    )


def test_a_file_is_kept_while_the_connection_is_down_and_its_mistake_is_in_sight(tablet):
    page = tablet.visit("/print").page
    choose(page, "Tiles, cubes and the box")
    picker = page.locator("input[type=file]")
    picker.set_input_files({"name": "huge.zip", "mimeType": "text/plain", "buffer": bytes(10_000_001)})
    expect(page.get_by_text("huge.zip is larger than 10 MB")).to_be_in_viewport()
    tablet.context.set_offline(True)
    picker.set_input_files(
        {"name": "**my**.toml", "mimeType": "text/plain", "buffer": b'[tiles.lab]\ndoors = "X"'}
    )
    expect(page.locator(".foot")).to_contain_text("No connection")
    tablet.context.set_offline(False)
    why = page.locator(".foot .fault")
    expect(why).to_contain_text("**my**.toml: tiles.lab.doors")
    expect(why).to_be_in_viewport()


def test_every_game_is_offered_on_the_paper_of_the_country(new_tablet):
    tablet = new_tablet(locale="en-US").visit("/print")
    for game in KITS:
        choose(tablet.page, find_kit(game).title.say())
        assert download(tablet.page) == (f"{game}-kit.pdf", pdf(f"--game {game} --paper letter"))


TILES = {"amount quarantine": "some", "parts quarantine": ["tiles"], "players": 2}
SOME = "--only tiles --players 2"


@pytest.mark.parametrize(
    ("answers", "flags"),
    [
        (
            TILES
            | {"paper": "a3", "lang": "hu", "low-ink": True, "art": "plain", "margin": "12,5", "bleed": "2"},
            f"{SOME} --paper a3 --lang hu --low-ink --art plain --margin 12.5 --bleed 2",
        ),
        (
            TILES | {"backs": "long-edge", "sides": "backs", "offset-y": "-1.5", "registration": True},
            f"{SOME} --backs long-edge --sides backs --offset 0 -1.5 --registration",
        ),
        # An option that is out of sight is out of use.
        (TILES | {"sides": "backs", "cube-size": "12", "dpi": "x"}, SOME),
        (
            {"amount quarantine": "some", "parts quarantine": ["tokens", "rooms", "box"], "spread": True}
            | {"own-cubes": True, "cube-size": "12", "thickness": "2", "copies": "2", "market": ["lab"]},
            "--only tokens,rooms,box --cube-size 12 --thickness 2 --copies 2 --market lab "
            "--house-rules spread=adjacent",
        ),
        (
            {"amount quarantine": "some", "singles": ["lab"], "format": "png", "dpi": "50", "singly": True},
            "--only lab --format png --dpi 50 --single-tiles",
        ),
    ],
)
def test_the_options_reach_the_files(store, answers, flags):
    assert made(store, answers) == files(flags)


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"amount quarantine": "some"}, "Pick something to print."),
        ({"copies": "2.5"}, "Copies: Give a whole number from 1 to 50."),
        ({"tile-size": ""}, "Tile size (mm): Give a number from 35 to 70."),
        ({"format": "png", "dpi": "600", "copies": "50"}, "files, and a download holds 300."),
        ({"format": "png", "dpi": "600", "copies": "6"}, "megapixels, and a download holds 2000."),
        ({"tile-set": [{"name": "large.zip"}]}, "too large to keep through a reload"),
    ],
)
def test_nothing_is_offered_for_a_wrong_answer(store, answers, why):
    view = shown(store, answers)
    assert view["offer"] is None
    assert why in view["fault"]


def test_the_folded_booklet_the_emblems_and_four_marks_are_offered(store):
    folded = {"amount quarantine": "booklet"}
    assert made(store, folded) == files("--booklet")
    assert "staple" in shown(store, folded)["offer"]["advice"]
    mats = {"amount quarantine": "some", "parts quarantine": ["mats"], "looks": ["boat"]}
    assert made(store, mats | {"registration": True, "four-marks": True}) == files(
        "--only mats --looks boat --four-marks"
    )


def test_a_deleted_set_gives_way_to_the_standard_tiles_with_a_warning(store):
    view = shown(store, TILES | {"saved-set": "Gone"})
    assert view["offer"]["run"] == shown(store, TILES)["offer"]["run"]
    assert "“Gone” has been deleted" in json.dumps(view["fields"], ensure_ascii=False)


def test_a_run_counts_its_files_and_ends_if_its_set_is_changed(store, monkeypatch):
    monkeypatch.setattr(printing, "STEP_SECONDS", -1)
    save_set(store.database, "Mine", {"lab": Tile(name="Den")})
    answers = TILES | {"format": "svg", "saved-set": "Mine"}
    asked = json.dumps({"answers": answers, "run": shown(store, answers)["offer"]["run"]}).encode()
    steps = [json.loads(Service(store).answer("print-make", body=asked).body) for _step in range(2)]
    assert [(step["done"], step["total"], step["fileName"]) for step in steps] == [(1, 2, None), (2, 2, None)]
    save_set(store.database, "Mine", {"lab": Tile(name="Nook")})
    assert b"has changed since this was shown" in Service(store).answer("print-make", body=asked).body
