from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

from assets.quarantine.tileset import SPECIAL_ROOMS, tile_set
from harness.printed import MM, box, pages, pdf, pictures, squares, texts, words_in

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MIXED = "lobby,red-start,blue-extra,lab,triage,helipad"
BACKS = ["Starting room"] * 2 + ["Extra room"] + ["Special room"] * 3


def names(flags, side=50):
    found = (words_in(page, square, bold=True) for page in pages(flags) for square in squares(page, side))
    return Counter(name.rstrip("1") for name in found)


def test_the_kit_has_all_56_tiles():
    specials = {tile_set()[kind].name["en"]: 2 for kind in SPECIAL_ROOMS}
    wards = {f"{colour} Treatment Room": 6 for colour in ("Red", "Yellow", "Green", "Blue")}
    assert names("--only tiles") == {"Lobby": 4, **wards, **specials}


@pytest.mark.parametrize(("players", "lobbies", "labs", "mats"), [(2, 2, 1, 2), (3, 3, 2, 3), (4, 4, 2, 4)])
def test_fewer_players_get_only_what_they_use(players, lobbies, labs, mats):
    text = "".join(texts(pdf(f"--only tiles,mats --players {players}")))
    counts = [text.count(words) for words in ("Lobby", "Red Treatment", "Keep grey cubes", "Waiting line")]
    assert counts == [lobbies, lobbies + 2, labs, mats]


def test_single_tiles_and_their_copies_share_a_sheet():
    flags = "--only lab,red-start --copies 3"
    assert len(pages(flags)) == 1
    assert names(flags) == {"Lab": 3, "Red Treatment Room": 3}


def test_the_essentials_are_enough_to_play():
    assert pdf("--only essentials") == pdf("--only summary,market,tokens,rooms --only TILES")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [35, 47.5, 70])
def test_paper_tiles_and_market_places_are_true_to_size(paper, size):
    tiles, *market = pages(f"--only lab,lobby,market --paper {paper} --tile-size {size}")
    assert (tiles.width / MM, tiles.height / MM) == approx(PAPERS[paper], abs=0.01)
    first, second = squares(tiles, size)
    assert second[0] == approx(first[2], abs=0.01)
    assert sum(len(squares(page, size + 0.6)) for page in market) == 12


@pytest.mark.parametrize(
    ("flags", "count"),
    [
        ("", 3),
        ("--paper letter", 3),
        ("--tile-size 35", 2),
        ("--tile-size 40", 2),
        ("--tile-size 70", 7),
        ("--tile-size 70 --paper letter", 10),
        ("--bleed 3", 4),
        ("--copies 10", 28),
        ("--backs long-edge", 6),
        ("--backs long-edge --offset 0 3", 6),
        ("--backs fold", 6),
        ("--backs fold --tile-size 35", 3),
    ],
)
def test_tiles_take_the_fewest_pages(flags, count):
    assert len(pages(f"--only tiles {flags}")) == count


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--paper letter --low-ink --lang el",
        "--only tiles,market,mats,calibration --players 2 --tile-size 67 --backs short-edge --offset -10 10",
        "--only tiles --players 2 --paper letter --backs long-edge --offset 5.5 -10",
        "--only tiles,tokens --players 2 --tile-size 44 --bleed 3 --backs fold",
    ],
)
def test_nothing_is_within_5_mm_of_the_edge(flags):
    for picture in pictures(pdf(flags)):
        # A pixel is a quarter of a millimetre, and the rasteriser rounds rectangles outwards.
        inside = picture[19:-19, 19:-19]
        assert (picture < 250).sum() == (inside < 250).sum()


@pytest.mark.parametrize("bleed", [0, 2])
def test_every_corner_has_marks_that_stay_on_the_tile(bleed):
    (page,) = pages(f"--only {MIXED} --bleed {bleed}")
    marks = [box(line) for line in page.lines if line["stroking_color"] == (0, 0, 0)]
    tiles = squares(page, 50 + 2 * bleed)
    assert len(tiles) == 6
    for left, top, right, bottom in tiles:
        for x, across in ((left + bleed, 1), (right - bleed, -1)):
            for y, down in ((top + bleed, 1), (bottom - bleed, -1)):
                for at in ((x + across, y), (x, y + down)):
                    near = [all(m[n] - 0.11 <= at[n] <= m[n + 2] + 0.11 for n in (0, 1)) for m in marks]
                    assert any(near), at


@pytest.mark.parametrize(
    ("flags", "size", "tumbles", "offset"),
    [
        ("--backs long-edge", 50, False, (0, 0)),
        ("--backs short-edge --paper letter", 50, True, (0, 0)),
        ("--backs long-edge --offset 1.5 -2", 50, False, (1.5, -2)),
        ("--backs short-edge --offset -3 0.5 --tile-size 48", 48, True, (-3, 0.5)),
        ("--backs fold", 50, False, (0, 0)),
        ("--backs fold --tile-size 35", 35, True, (0, 0)),
    ],
)
def test_each_back_lands_on_its_face(flags, size, tumbles, offset):
    sides = pages(f"--only {MIXED} {flags}")
    front, back = sides[0], sides[-1]
    width, height = front.width / MM, front.height / MM
    faces = [square for square in squares(front, size) if words_in(front, square) not in BACKS]
    for (left, top, right, bottom), expected in zip(faces, BACKS, strict=True):
        x, y = (left, height - bottom) if tumbles else (width - right, top)
        (behind,) = [
            s for s in squares(back, size) if s[:2] == approx((x + offset[0], y + offset[1]), abs=0.05)
        ]
        assert words_in(back, behind) == expected
    upside_down = {char["matrix"][0] < 0 for char in back.chars if char["non_stroking_color"] == (1, 1, 1)}
    assert (True in upside_down) == tumbles


@pytest.mark.parametrize(("backs", "number"), [("long-edge", 1), ("fold", 0)])
def test_special_rooms_look_alike_from_behind(backs, number):
    flags = f"--only lab,triage,helipad,cafeteria --backs {backs}"
    page, picture = pages(flags)[number], list(pictures(pdf(flags)))[number]
    corners = [(round(s[0] * 4), round(s[1] * 4)) for s in squares(page, 50) if words_in(page, s) in BACKS]
    crops = [picture[y + 1 : y + 199, x + 1 : x + 199] for x, y in corners]
    assert len(crops) == 4
    assert all(np.abs(one - other).max() < 30 for one, other in pairwise(crops))


def test_in_duplex_every_part_starts_on_a_front_where_the_first_page_says():
    text = texts(pdf("--backs long-edge"))
    for title, words in (("Tiles", "Lobby"), ("Market", "Quarantine yard"), ("How to play", "Contents")):
        (row,) = [row for row in text[0].splitlines() if row.startswith(title)]
        number = int(row.removeprefix(title).split("–")[0])
        assert number % 2 == 1
        assert words in text[number - 1]
    assert "Market" in text[12]
    assert text[13] == ""


def test_the_printer_check_has_true_rules():
    (page,) = pages("--only calibration")
    lengths = [line["width"] / MM for line in page.lines]
    assert approx(100, abs=0.02) in lengths
    assert approx(101.6, abs=0.02) in lengths


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
def test_the_printer_check_reads_off_the_offset(backs):
    front, back = pages(f"--only calibration --backs {backs} --offset 2 -3")
    (arm,) = [box(line) for line in front.lines if line["width"] / MM == approx(40)]
    x, y = (arm[0] + 20, 297 - arm[1]) if backs == "short-edge" else (210 - arm[0] - 20, arm[1])
    (ring,) = map(box, back.curves)
    assert (ring[0] + 1.5 - x, ring[1] + 1.5 - y) == approx((2, -3), abs=0.02)
    across, down = [box(char) for char in back.chars if char["text"] == "0"][2:4]
    assert across[0] < x < across[2]
    assert down[1] < y < down[3]
