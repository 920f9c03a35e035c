"""Margins, page numbers, separate runs and copies, and the parts that aren't tiles."""

import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from pytest import approx  # noqa: PT013

from harness.commands import run
from harness.printed import MM, files, pages, pdf, pictures, squares, texts
from tilegen.drawing.shapes import Placed
from tilegen.order import Order
from tilegen.output import png
from tilegen.output.export import job
from tilegen.quarantine.kit import KIT


@pytest.mark.parametrize(
    ("flags", "margin"),
    [
        ("--players 2 --paper letter --lang el --backs long-edge --offset 3 -3", 25),
        ("--players 2 --paper a3 --registration", 14),
        ("--booklet --lang hu", 18),
        ("--only box,layouts,summary,rooms", 12),
        ("--game pandemic", 20),
        ("--game dice-hospital --paper a3", 20),
    ],
)
def test_every_page_keeps_the_margin(flags, margin):
    for picture in pictures(pdf(f"{flags} --margin {margin}"), 2):
        edge = 2 * margin - 1
        assert (picture < 250).sum() == (picture[edge:-edge, edge:-edge] < 250).sum()


def test_a3_takes_40_tiles_at_true_size():
    first, _second = pages("--only tiles --art plain --paper a3")
    assert (first.width / MM, first.height / MM) == approx((297, 420), abs=0.01)
    assert len(squares(first, 50)) == 40


def test_each_page_but_a_blank_back_has_its_number():
    numbers = [
        text.split()[-1] if text else "" for text in texts(pdf("--only lab,summary,rooms --backs long-edge"))
    ]
    assert numbers == ["1", "2", "3", "", "5", ""]


def test_fronts_and_backs_are_the_duplex_pages_in_two_files():
    flags = "--only lab,tokens,summary --backs short-edge --offset 1 2"
    both, runs = files(f"{flags} --format png --dpi 30"), []
    for sides in ("fronts", "backs"):
        ((name, data),) = files(f"{flags} --sides {sides}").items()
        assert (name, b"/Duplex /Simplex" in data) == (f"quarantine-kit-{sides}.pdf", True)
        assert len(list(pictures(data, 1))) == 3
        runs.append(files(f"{flags} --format png --dpi 30 --sides {sides}"))
    assert sorted(runs[0] | runs[1]) == list(both)
    for name, data in (runs[0] | runs[1]).items():
        # Only the page number differs, at the foot.
        own, whole = (np.asarray(Image.open(BytesIO(file)))[:-12] for file in (data, both[name]))
        assert (own == whole).all()
    assert [[int(name.split("-")[1]) for name in run] for run in runs] == [[1, 3, 5], [2, 4]]


def test_a_file_of_fronts_counts_its_own_pages():
    first, *rest = pages = texts(pdf("--backs long-edge --sides fronts"))
    ranges = dict(re.findall(r"^(Tiles|Market|How to play) ([\d–]+)", first, re.MULTILINE))
    assert ranges == {"Tiles": "3–5", "Market": "7", "How to play": f"13–{len(pages)}"}
    assert ["Lobby" in pages[2], "Quarantine yard" in pages[6], "Contents" in pages[12]] == [True] * 3
    assert [page.split()[-1] for page in rest[:11]] == [str(n) for n in range(2, 13)]


def test_the_first_page_has_the_printer_check_the_time_and_the_cubes_size():
    (page,) = pages("--only start --tile-size 62.5")
    assert approx(100, abs=0.02) in [line["width"] / MM for line in page.lines]
    words = " ".join(page.extract_text().split())
    assert sum(map(int, re.findall(r"(\d+) min\b", words))) == 50
    for said in ("in about 50 minutes", "Wooden cubes of 10 mm", "app be the bag"):
        assert said in words


@pytest.mark.parametrize("part", ["calibration", "summary", "rooms", "layouts", "box"])
def test_a_part_that_the_usual_kit_leaves_out_is_printed_by_name(part):
    title = KIT.titles[part].say()
    assert {page.art.name for page in job("quarantine", Order(only=(part,))).pages} == {title}
    assert part not in KIT.usual(Order())


def test_each_different_page_is_rendered_once_and_a_long_run_shows_progress(monkeypatch, tmp_path):
    rendered = []
    monkeypatch.setattr(png, "to_png", lambda page, _dpi: rendered.append(page) or b"picture")
    result = run("print", "--only", "tiles,summary", "--copies", "50", "--format", "png", "--out", tmp_path)
    # 56 tiles come round again after 14 sheets of 20.
    assert (len(list(tmp_path.iterdir())), len(rendered)) == (140 + 50, 14 + 1)
    assert result.stderr.splitlines()[::9] == ["19 of 190 files written", "190 of 190 files written"]


def tokens(page):
    """The name, middle and width of each."""
    for shape in page.art.shapes:
        if isinstance(shape, Placed) and shape.art.name:
            side = shape.art.width * shape.scale
            yield shape.art.name, round(shape.x + side / 2, 2), round(shape.y + side / 2, 2), round(side, 2)


@pytest.mark.parametrize(
    ("order", "size"),
    [
        (Order(), 8),
        (Order(cube_size=15, copies=2), 15),
        (Order(tile_size=35, backs="short-edge"), 5.6),
        (Order(backs="long-edge", offset=(10, -2)), 8),
    ],
)
def test_each_cube_has_its_own_colour_behind_it_and_fits_the_tiles(order, size):
    sides = [set(tokens(page)) for page in job("quarantine", order._replace(only=("tokens",))).pages]
    sheets = zip(sides[::2], sides[1::2], strict=True) if order.duplex else zip(sides, sides, strict=True)
    for front, back in sheets:
        turned = [
            (n, 210 - x, y, s) if order.backs == "long-edge" else (n, x, 297 - y, s) for n, x, y, s in front
        ]
        right, down = order.offset
        assert {(name, round(x + right, 2), round(y + down, 2), s) for name, x, y, s in turned} == back
    cubes = [side for page in sides for name, _x, _y, side in page if name.startswith("cube")]
    assert cubes == [size] * 2 * 128 * order.copies


def test_blank_tiles_come_only_on_request_and_take_backs():
    assert "Blank tiles" not in texts(pdf())[0]
    front, back = pages("--only blanks --backs long-edge")
    assert len(squares(front, 50)) == back.extract_text().count("Special room") == 20


@pytest.mark.parametrize("players", [2, 3])
def test_each_player_has_a_two_sided_aid(players):
    words = "".join(texts(pdf(f"--only aids --players {players}")))
    assert [words.count(name) for name in ("Decontaminate", "One point for")] == [players] * 2


def test_the_essentials_explain_the_set_up_and_include_the_cubes():
    words = "".join(texts(pdf("--only essentials")))
    assert [
        part for part in ("Setting up", "Fold on the dashed line", "Grey supply") if part not in words
    ] == []


def test_a_sheet_that_is_printed_on_both_sides_is_not_to_be_glued_to_card():
    glued = [
        "glued to card" in page or "Glue the sheets" in page
        for page in (texts(pdf(flags))[0] for flags in ("", "--backs long-edge"))
    ]
    assert glued == [True, False]
