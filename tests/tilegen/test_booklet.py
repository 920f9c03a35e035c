"""The booklet on paper: whole, and folded."""

import re
from itertools import product

import pypdfium2
import pytest

from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import SIDES, SPECIAL_ROOMS, tile_set
from assets.words import say
from harness.commands import run
from harness.printed import MM, files, pdf, texts
from tilegen.drawing.shapes import Placed
from tilegen.drawing.style import Style
from tilegen.drawing.text import text_boxes
from tilegen.order import Order
from tilegen.quarantine.booklet.pages import booklet
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.rulebook import chapter, rulebook
from tilegen.quarantine.rulebook.rulings import ROOMS
from tilegen.quarantine.wording import ROOMS as ROOM_RULES


def halves(flags=""):
    """The words on the left and on the right of each side of each sheet."""
    for page in pypdfium2.PdfDocument(pdf(f"--booklet {flags}".strip())):
        (width, height), text = page.get_size(), page.get_textpage()
        yield [text.get_text_bounded(left, 0, left + width / 2, height) for left in (0, width / 2)]


def folio(words):
    found = re.search(r"(\d+)\s*Quarantine\s*$|(\d+)\s*How to play\s*$|How to play\s*(\d+)\s*$", words)
    return int(found[found.lastindex]) if found else 1


def test_the_contents_and_the_bookmarks_lead_to_each_chapter():
    document, pages = pypdfium2.PdfDocument(pdf()), texts(pdf())
    marks = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    parts = {title: page for level, title, page in marks if level == 0}
    assert list(parts)[:2] + list(parts)[-1:] == ["Start here", "Tiles", "How to play"]
    chapters, cover = [(title, page) for level, title, page in marks if level], parts["How to play"]
    assert [title for title, _page in chapters] == [say(found.title) for found in rulebook(Order())]
    for title, page in chapters:
        assert title in pages[page].splitlines()
        assert f"{title} {page - cover + 1}" in pages[cover]
        assert folio(pages[page]) == page - cover + 1


def test_the_room_guide_is_inside_and_the_rulings_are_at_the_end():
    *pages, last = texts(pdf("--only rules"))
    assert all(say(tile_set()[kind].name) in "".join(pages) + last for kind in SPECIAL_ROOMS)
    assert "Rulings and house rules" in last
    assert set(ROOMS) == {kind for kind, rule in ROOM_RULES.items() if "†" in rule.text}
    assert len(chapter("rulings", Order()).blocks) == 1 + 4 + len(ROOMS)


@pytest.mark.parametrize(
    ("lang", "paper", "folded"), [*product(("en", "el", "hu"), ("a4", "letter"), (0, 1))]
)
def test_every_column_is_well_filled_and_ends_above_the_foot(lang, paper, folded):
    sheets = [page.art for page in booklet(Order(Style(paper, lang), booklet=folded))]
    pages = [half.art for art in sheets for half in art.shapes[0].art.shapes] if folded else sheets
    inside = [page for page in pages if len(page.shapes) > 1]
    assert len(inside) == len(pages) - 1
    for page in inside:
        *columns, foot = page.shapes
        for column in columns:
            assert 0.7 < column.art.height / (foot.y - column.y) < 1.0001
            assert max(box.right for box in text_boxes(column.art)) < column.art.width + 0.01


def test_the_folded_sheets_read_in_order():
    sides = [[folio(words) for words in side] for side in halves()]
    assert sides == [[16, 1], [2, 15], [14, 3], [4, 13], [12, 5], [6, 11], [10, 7], [8, 9]]
    ((name, data),) = files("--booklet").items()
    assert (name, b"/DuplexFlipShortEdge" in data) == ("quarantine-booklet.pdf", True)
    assert pypdfium2.PdfDocument(data)[0].get_size() == pytest.approx((297 * MM, 210 * MM), abs=0.01)


def test_a_long_edge_flip_turns_the_backs_and_a_stack_can_be_turned_by_hand():
    turns = [page.art.shapes[0].turn for page in booklet(Order(booklet=True, backs="long-edge"))]
    assert turns == [0, 180] * 4
    assert [folio(left) for left, _right in halves("--sides backs")] == [2, 4, 6, 8]


@pytest.mark.parametrize(
    ("flags", "cause"), [("--only tiles,rules", "on its own"), ("--game pandemic", "Only Quarantine's")]
)
def test_a_booklet_of_anything_else_is_refused(flags, cause, tmp_path):
    result = run("print", "--booklet", "--out", tmp_path, *flags.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("least_points", [None, 0])
def test_a_diagram_turns_each_tile_so_that_its_printed_doors_lie_as_shown(least_points):
    for kind, _cell, doors in (lay for layout in LAYOUTS for lay in layout.lays):
        tile, *_walls = hospital(
            [(kind, (0, 0), doors)], tile_set(), Style(), least_points=least_points
        ).shapes
        assert isinstance(tile, Placed)
        a, b, c, d, *_move = (round(n) for n in tile.matrix())
        ways = dict(zip(SIDES, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))
        turned = {(a * x + c * y, b * x + d * y) for x, y in map(ways.get, tile_set()[kind].doors)}
        assert turned == set(map(ways.get, doors))
