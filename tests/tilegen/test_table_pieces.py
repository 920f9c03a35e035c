"""The market and the mats, and how they and the aids lie in the box."""

from itertools import pairwise, product

import numpy as np
import pytest

from assets.players import LOOKS
from tilegen.drawing.shapes import Placed, Text, every_art
from tilegen.drawing.style import PAPERS, Style
from tilegen.drawing.text import text_boxes
from tilegen.order import Order
from tilegen.output.export import job
from tilegen.quarantine.box.sizes import sheet_folds, sizes


def named(order, part, name):
    made = job("quarantine", order._replace(only=(part,))).pages
    return [art for art in every_art(page.art for page in made) if art.name == name]


def inside(art, name):
    return [shape for shape in art.shapes if isinstance(shape, Placed) and shape.art.name == name]


def test_every_special_stack_has_a_price_tag_and_the_supplies_have_their_places():
    rows = named(Order(), "market", "row")
    assert [len(inside(row, "price")) for row in rows] == [2] * 4
    (page,) = job("quarantine", Order(only=("market",))).pages
    words = [shape.text for art in every_art([page.art]) for shape in art.shapes if isinstance(shape, Text)]
    assert {"Quarantine yard", "Grey supply", "Bank", "Bonus action markers"} < set(words)


@pytest.mark.parametrize(("cube", "count"), [(None, 25), (15, 18)])
def test_the_line_is_numbered_from_the_door_and_ends_far_from_it(cube, count):
    mat = named(Order(cube_size=cube), "mats", "mat")[0]
    (shared,) = [art for art in every_art([mat]) if inside(art, "place")]
    places = inside(shared, "place")
    side = places[0].art.width
    assert (len(places), side > (cube or 8)) == (count, True)
    for number, place in enumerate(places, 1):
        assert shared.shapes[shared.shapes.index(place) + 1].text == str(number)
    assert all(side < np.hypot(a.x - b.x, a.y - b.y) < side * 1.4 for a, b in pairwise(places))
    from_door = [place.x + place.y for place in places]
    assert from_door == sorted(from_door)


@pytest.mark.parametrize(
    ("order", "looks"),
    [
        (Order(), ["moon", "fox", "fish", "crown"]),
        (Order(players=3, looks=("boat", "moon")), ["boat", "moon", "fox"]),
        (Order(players=2, looks=("boat", "boat")), ["boat", "moon"]),
    ],
)
def test_each_mat_has_the_emblem_and_the_colour_of_a_player(order, looks):
    for mat, look in zip(named(order, "mats", "mat"), looks, strict=True):
        (badge,) = inside(mat, look)
        *_rim, disc, emblem = badge.art.shapes
        assert (disc.paint.fill, emblem.steps) == (LOOKS[look].colour, LOOKS[look].steps)


def folds(art):
    """Where its printed fold lines are, across and down, and their strokes."""
    strokes = [shape.art.shapes[-1].steps for shape in inside(art, "folds")]
    runs = [(a[1], b[1]) for steps in strokes for a, b in zip(steps[::2], steps[1::2], strict=True)]
    return [sorted({a[axis] for a, b in runs if a[axis] == b[axis]}) for axis in (0, 1)], runs


@pytest.mark.parametrize(("paper", "size"), [*product(PAPERS, (35, 38.5, 42, 46, 50, 55, 62, 70))])
def test_folded_on_its_lines_everything_lies_in_the_box(paper, size):
    order = Order(Style(paper), tile_size=size, players=2)
    box, panels = sizes(order), []
    for art in named(order, "mats", "mat")[:1] + named(order, "aids", "card"):
        lines, runs = folds(art)
        panels.append(
            [max(np.diff([0, *at, end])) for at, end in zip(lines, (art.width, art.height), strict=True)]
        )
        for (start, end), words in product(runs, text_boxes(art)):
            assert not (
                start[0] < words.right and words.x < end[0] and start[1] < words.bottom and words.y < end[1]
            )
    sheet = PAPERS[paper]
    for _fold in range(sheet_folds(order)):
        sheet = sorted((min(sheet), max(sheet) / 2))
    assert len(panels) == 3
    for short, long in map(sorted, [*panels, sheet]):
        # Within the card of the walls.
        assert (short <= box.width - 0.8, long <= box.length - 0.8) == (True, True)
