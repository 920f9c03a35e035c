"""The box, measured from what is printed."""

from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from harness.printed import MM, cut_paths, files, pages, pdf, texts
from tilegen.drawing.palette import PAPER, TEAL, tint
from tilegen.quarantine.identity.cover import HAZE, PAVEMENT, ROAD, SKY

SIZES = [
    ("", 50, 1.5),
    ("--paper letter --thickness 2", 50, 2),
    ("--tile-size 35 --thickness 0.3", 35, 0.3),
    ("--tile-size 70 --thickness 3", 70, 3),
    ("--registration --paper letter", 50, 1.5),
    ("--tile-size 70 --paper a3", 70, 1.5),
]


def panels(flags, colour):
    """The sizes of the panels in that colour, largest first, each with its shorter side first."""
    wanted = approx([n / 255 for n in bytes.fromhex(colour[1:])], abs=0.002)
    rects = [rect for page in pages(f"--only box {flags}") for rect in page.rects]
    found = [sorted((r["width"] / MM, r["height"] / MM)) for r in rects if r["non_stroking_color"] == wanted]
    return sorted((size for size in found if size[1] > 30), key=np.prod, reverse=True)


def paths(flags):
    made = files(f"--only box --format svg {flags}").values()
    # As if the sheets lay one below another.
    sheets = enumerate(map(ElementTree.fromstring, made))
    return [np.add(path, (0, 1000 * number)) for number, svg in sheets for path in cut_paths(svg)]


@pytest.mark.parametrize(("flags", "tile", "thickness"), SIZES)
def test_the_walls_meet_the_lid_slides_on_and_the_pieces_fit(flags, tile, thickness):
    (width, length), skirt = panels(flags, PAPER)[0], panels(flags, TEAL)
    # The lid's top is its sky and its street, which lie sideways.
    ground = [panels(flags, colour)[0] for colour in (SKY, PAVEMENT, ROAD)]
    lid = [sum(short for short, _long in ground), ground[0][1]]
    walls = panels(flags, HAZE)
    height = walls[0][0]
    assert np.array(walls) == approx(np.array([[height, length]] * 2 + [[height, width]] * 2), abs=0.01)
    assert np.array(skirt)[:, 1] == approx([lid[1], lid[1], lid[0], lid[0]], abs=0.01)
    assert skirt[0][0] < height
    # Its wall and a tab, of 0.4 mm card, on each side; but it mustn't rattle.
    assert all(1.6 < play < 3 for play in np.subtract(lid, (width, length)))
    ((divider, half),) = {
        tuple(np.round(sorted(size, key=lambda side: abs(side - width / 2) < 2), 2))
        for size in panels(flags, tint(TEAL, 0.3))
    }
    assert tile + 2 < half < width / 2
    assert length / 3 > tile + 2
    assert 20 * thickness < divider < height
    assert 2 * half**2 * divider * 0.6 > 128 * (tile * 8 / 50) ** 2 * min(8, tile * 8 / 50)


@pytest.mark.parametrize("flags", ["", "--tile-size 70 --thickness 3"])
def test_each_piece_has_a_closed_outline_and_the_slits_of_dividers_meet(flags):
    closed = [path for path in paths(flags) if (path[0] == path[-1]).all()]
    slits = [path for path in paths(flags) if not (path[0] == path[-1]).all()]
    # With large tiles, each of the tray's walls is a piece of its own.
    assert len(closed) == (9 if flags else 5)
    starts = Counter()
    for slit in slits:
        (left, y), (right, _y) = sorted(map(tuple, slit))
        (strip,) = [
            path
            for path in closed
            if len(path) == 5 and path[:, 0].min() - 0.01 < left < right < path[:, 0].max() + 0.01
            if path[:, 1].min() < y < path[:, 1].max()
        ]
        assert right - left == approx(np.ptp(strip[:, 0]) / 2, abs=0.01)
        share = (y - strip[:, 1].min()) / np.ptp(strip[:, 1])
        starts[round(share, 2), abs(left - strip[:, 0].min()) < 0.01] += 1
    assert starts == {(0.33, False): 1, (0.67, False): 1, (0.5, True): 2}


def test_a4_and_letter_sheets_fit_when_folded_twice():
    width, length = panels("", PAPER)[0]
    assert width - 0.8 > 215.9 / 2
    assert length - 0.8 > 297 / 2


def test_the_box_has_fold_lines_and_says_what_it_is_for():
    assert all(
        any(line["dash"] and line["dash"][0] for line in page.lines) for page in pages("--only box")[:2]
    )
    words = " ".join("".join(texts(pdf("--only box"))).split())
    assert "163 × 109 × 40 mm, for 50 mm tiles that are 1.5 mm thick" in words
    for said in ("2–4 players", "About 60 minutes", "28 special rooms", "in half 2 times"):
        assert said in words


def test_the_lids_fold_lines_are_dark_dashes_on_white():
    lines = pages("--only box")[1].lines
    dashed = [
        line
        for line in lines
        if line["dash"] and line["dash"][0] and max(line["width"], line["height"]) > 100 * MM
    ]
    assert len(dashed) == 4
    for line in dashed:
        (under,) = [
            other for other in lines if other["pts"] == line["pts"] and other["linewidth"] > line["linewidth"]
        ]
        assert (under["stroking_color"], max(line["stroking_color"]) < 0.3) == ((1, 1, 1), True)
