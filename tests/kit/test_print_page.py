from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from harness.printed import files, pdf
from tilegen.kits import KITS, find_kit


@pytest.fixture
def page(new_tablet):
    return new_tablet(locale="en-GB").visit("/print").page


def choose(page, *names):
    for name in names:
        page.get_by_text(name, exact=True).first.tap()


def download(page, label):
    button = page.get_by_role("button", name=label, exact=True)
    expect(button).to_be_visible()
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    with page.expect_download() as started:
        button.tap()
    return started.value.suggested_filename, started.value.path().read_bytes()


def test_one_tap_downloads_the_same_kit_as_the_command(page):
    preview = page.locator("[data-testid=stImage] img")
    expect(preview).to_be_visible()
    assert download(page, "Download 22 pages") == ("quarantine-kit.pdf", pdf())
    first = preview.get_attribute("src")
    page.get_by_role("button", name="Page 22").tap()
    expect(page.get_by_text("How to play")).to_be_visible()
    expect(preview).not_to_have_attribute("src", first)
    choose(page, "Just enough to play")
    assert download(page, "Download 7 pages")[1] == pdf("--only essentials")


def test_the_options_reach_the_files(page):
    choose(
        page,
        "Letter",
        "Magyar",
        "Low ink, or black and white",
        "More options",
        "SVG",
        "Fold over",
        "Pick parts",
    )
    expect(page.get_by_text("Pick something to print.")).to_be_visible()
    choose(page, "Tiles")
    name, data = download(page, "Download 6 pages")
    archive = ZipFile(BytesIO(data))
    expected = files("--only tiles --paper letter --lang hu --low-ink --format svg --backs fold")
    assert name == "quarantine-kit.zip"
    assert {name: archive.read(name) for name in archive.namelist()} == expected


def test_a_mistake_in_an_uploaded_set_is_named_as_plain_text(page):
    choose(page, "More options")
    upload = {"name": "**my**.toml", "mimeType": "text/plain", "buffer": b'[tiles.lab]\ndoors = "X"'}
    page.locator("input[type=file]").set_input_files(upload)
    expect(page.get_by_role("alert")).to_contain_text("**my**.toml")
    expect(page.get_by_role("alert")).to_contain_text("tiles.lab.doors")


def test_every_game_is_offered_on_the_paper_of_the_country(new_tablet):
    page = new_tablet(locale="en-US").visit("/print").page
    for game in KITS:
        choose(page, find_kit(game).title.say())
        expect(page.locator(f".st-key-print-parts-{game}")).to_be_visible()
        label = page.get_by_role("button", name="Download").inner_text()
        assert download(page, label) == (f"{game}-kit.pdf", pdf(f"--game {game} --paper letter"))
