import os
import subprocess
import sys
from collections import Counter
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter

from companion.cli.print_kit import command
from harness.commands import run
from harness.folders import DOCS
from harness.printed import cut_paths, files, pdf, pictures
from tilegen.drawing.icons import icon_art
from tilegen.kits import KITS, find_kit
from tilegen.order import Order
from tilegen.output import pdf as pdf_writer
from tilegen.output.export import job

SVG = "{http://www.w3.org/2000/svg}"


def drawings(flags):
    return {name: ElementTree.fromstring(data) for name, data in files(f"--format svg {flags}").items()}


def cuts(svg):
    """The width and height of each path in the cut layer."""
    return [tuple(np.ptp(path, axis=0).round(2)) for path in cut_paths(svg)]


def test_svg_sheets_are_in_millimetres_with_a_cut_round_the_tiles():
    sheets = drawings("--only tiles --paper letter --tile-size 45").values()
    sizes = {(svg.get("width"), svg.get("height"), svg.get("viewBox")) for svg in sheets}
    assert sizes == {("215.9mm", "279.4mm", "0 0 215.9 279.4")}
    assert [cuts(svg)[-1] for svg in sheets] == [(180, 225), (180, 225), (180, 180)]
    placed = Counter(
        use.get("data-name") for svg in sheets for use in svg.iterfind(f"{SVG}g/{SVG}use[@data-name]")
    )
    assert (placed.total(), placed["lobby"], placed["red-start"], placed["red-extra"]) == (56, 4, 4, 2)
    assert not [text for svg in sheets for text in svg.iter(f"{SVG}text")]


def test_there_is_a_stand_in_for_every_cube_marker_and_disc():
    (svg,) = drawings("--only tokens").values()
    counts = Counter(use.get("data-name") for use in svg.iter(f"{SVG}use") if use.get("data-name"))
    patients = {f"cube-{colour}": 24 for colour in ("red", "yellow", "green", "blue")}
    both_sides = {name: 2 * n for name, n in {**patients, "cube-grey": 32, "marker": 8, "disc": 4}.items()}
    assert counts == both_sides


def test_single_tiles_have_their_bleed_outside_the_cut():
    made = drawings("--only lab,lab --single-tiles --bleed 3 --backs fold")
    assert list(made) == ["quarantine-tile-back-special.svg", "quarantine-tile-lab.svg"]
    assert [(svg.get("width"), *cuts(svg)) for svg in made.values()] == [("56mm", (50, 50))] * 2


def test_svg_and_pdf_look_the_same(browser):
    flags = "--only lobby,lab,red-start,market,rules --backs fold --lang el"
    page = browser.new_page(viewport={"width": 840, "height": 1188})
    for svg, printed in zip(files(f"{flags} --format svg").values(), pictures(pdf(flags)), strict=True):
        page.set_content(
            "<style>body{margin:0} svg{width:840px;height:1188px;display:block}</style>" + svg.decode()
        )
        shown = Image.open(BytesIO(page.screenshot())).convert("L")
        both = shown, Image.fromarray(printed.astype("uint8"))
        one, other = (np.asarray(image.filter(ImageFilter.GaussianBlur(2))).astype(int) for image in both)
        assert np.abs(one - other).mean() < 2.5
        assert np.abs(one - other).max() < 60
    page.close()


def test_a_drawing_that_the_pdf_holds_once_is_not_clipped(monkeypatch):
    made = job("quarantine", Order(only=("mats", "aids", "box"), players=2, tile_size=70)).pages
    shared = pdf_writer.to_pdf(made, "")
    monkeypatch.setattr(pdf_writer, "FORM_STEPS", 10**9)
    for one, other in zip(pictures(shared, 1), pictures(pdf_writer.to_pdf(made, ""), 1), strict=True):
        assert np.abs(one - other).mean() < 0.1


def test_png_has_the_chosen_dpi():
    (data,) = files("--only market --format png --dpi 100 --paper letter").values()
    picture = Image.open(BytesIO(data))
    assert picture.size == (850, 1100)
    assert picture.info["dpi"] == pytest.approx((100, 100), abs=0.01)


def test_tabletop_simulator_gets_a_10_by_7_sheet_of_faces_and_one_of_backs():
    made = files("--format tts")
    *sheets, saved = made
    assert (sheets, saved) == (
        ["quarantine-tts-1-backs.png", "quarantine-tts-1-faces.png"],
        "quarantine-tts.json",
    )
    for data in map(made.get, sheets):
        picture = Image.open(BytesIO(data))
        assert picture.size == (4000, 2800)
        filled = np.asarray(picture.convert("L").reduce(400)).flatten() < 250
        assert list(filled) == [True] * 56 + [False] * 13 + [True]


@pytest.mark.parametrize("flags", ["", "--only lab,summary --format svg", "--only lab --format png --dpi 50"])
def test_the_same_input_gives_the_same_bytes_in_another_process(flags, tmp_path):
    call = [sys.executable, "-m", "companion.cli", "print", "--out", tmp_path, *flags.split()]
    subprocess.run(call, check=True, env={**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files(flags)


def test_the_pdf_asks_for_true_size_and_the_right_flip():
    assert b"/PrintScaling /None" in pdf("--only lab")
    assert b"/Duplex /DuplexFlipShortEdge" in pdf("--only lab --backs short-edge")


def test_an_interrupted_run_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    before = {"quarantine-kit.pdf": b"old", "notes.txt": b"mine"}
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    write = Path.write_bytes

    def interrupted(path, data):
        write(path, data[:100])
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", interrupted)
    assert run("print", "--only", "lab", "--out", tmp_path).exit_code == 1
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("game", KITS)
def test_each_game_has_its_own_file_and_the_help_names_its_parts(game):
    assert list(files(f"--game {game}")) == [f"{game}-kit.pdf"]
    advice = "".join(run("print", "--help").stdout.split())
    assert [part for part in find_kit(game).titles if part not in advice] == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--only labs", "This kit has no “labs”. It has start, calibration, tiles"),
        ("--only ,", "This kit has no “”"),
        ("--only " + "lab," * 101, "at most 100"),
        ("--tile-size 34", "35.0<=x<=70.0"),
        ("--tile-size nan", "not a length"),
        ("--copies 0", "1<=x<=50"),
        ("--dpi 601", "30<=x<=600"),
        ("--paper a5", "'a4', 'letter', 'a3'"),
        ("--market lab,lobby", "“lobby” is no special room"),
        ("--looks moon,wolf", "“wolf” is no player's look. They are moon, fox"),
        ("--margin 26", "0.0<=x<=25.0"),
        ("--sides backs", "choose long-edge or short-edge backs"),
        ("--sides fronts --backs fold", "choose long-edge or short-edge backs"),
        ("--registration --single-tiles", "are for sheets"),
        ("--house-rules spread=far", "spread=adjacent"),
        ("--house-rules speed=high", "unknown field `speed`"),
        ("--only box --tile-size 70 --margin 25 --paper letter", "“Box” doesn't fit"),
        ("--offset 1 1", "needs --backs"),
        ("--only market --format tts", "none among the chosen parts"),
    ],
)
def test_a_wrong_flag_is_named_and_nothing_is_written(flags, cause, tmp_path):
    result = run("print", "--out", tmp_path, *flags.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.stderr


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "kit").write_text("a file")
    result = run("print", "--only", "lab", "--out", tmp_path / "kit")
    assert result.exit_code == 1
    assert "can't be written" in result.stderr


def test_the_manual_has_every_option_and_part():
    manual = (DOCS / "reference" / "printing.md").read_text("utf-8")
    names = [param.opts[0] for param in command.params] + [
        part for game in KITS for part in find_kit(game).titles
    ]
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_the_bytes_do_not_depend_on_what_was_drawn_before():
    before = pdf("--only lab,rooms")
    # A server that has run for long has forgotten some drawings and kept others.
    icon_art.cache_clear()
    job("quarantine", Order(only=("tiles",), bleed=1))
    assert next(job("quarantine", Order(only=("lab", "rooms"))).files())[1] == before
