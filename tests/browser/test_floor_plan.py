"""A hospital is drawn as it lies on the table."""

from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from companion.games.quarantine.grid import beside, opens_to_street
from harness.quarantine import WEST
from harness.tables import game_in_play, room

ROUTES = """async (hospitals) => {
    const { route } = await import("/bedside/static/quarantine/board/queue.js");
    return hospitals.map((cells) => route(cells, [0, 0]).places);
}"""


def test_a_tile_turns_with_its_doors_and_with_the_view_but_its_name_does_not(server, tablet):
    # The Lab is printed with doors to the north and the east.
    lab = {"do": "add-tile", "seat": 0, "tile": "lab", "at": WEST, "doors": "ES"}
    tablet.open_game(game_in_play(server, lab))
    face, name = (room(tablet, WEST).locator(f'[href="#{part}-lab"]') for part in ("face", "name"))
    expect(face).to_have_attribute("transform", "rotate(90 50 50)")
    tablet.tap("Turn the view")
    expect(face).to_have_attribute("transform", "rotate(180 50 50)")
    assert name.get_attribute("transform") is None


def test_the_line_begins_at_the_entrance_and_never_stands_on_a_tile(server, tablet):
    rng, hospitals = Random(1), []
    for size in [*range(1, 30)] * 10:
        cells = [(0, 0)]
        while len(cells) < size:
            # A tile may lie apart from the others, while they are being renovated.
            cell = rng.choice(
                beside(rng.choice(beside(rng.choice(cells))))
                if rng.random() < 0.1
                else beside(rng.choice(cells))
            )
            cells += [cell] * (cell not in cells)
        hospitals.append(cells)
    routes = tablet.open_game(game_in_play(server)).page.evaluate(ROUTES, hospitals)
    for cells, route in zip(hospitals, routes, strict=True):
        places = [tuple(place) for place in route]
        under = [(x // 3, y // 3) for x, y in places]
        assert len(set(places)) == len(places) >= 16
        assert not set(under) & set(cells)
        assert all(after in beside(before) for before, after in pairwise(places))
        assert under[0] in beside((0, 0)) or not opens_to_street(cells, (0, 0))
