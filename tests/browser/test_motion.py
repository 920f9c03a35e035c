"""Pieces travel from one view to the next, on every device, and never get in a tap's way."""

import pytest
from playwright.sync_api import expect

from harness.motion import NEXT_FRAME, SPREAD, before_a_chain, before_a_spread, held, made_elsewhere, wind
from harness.pandemic import infect
from harness.tables import cube, game_in_play, position, room
from harness.tablet import PHONE

IN_FLIGHT = ".motion-layer .in-flight"
# Between random views: the journeys turn the first into the second, with no piece lost or made up.
MISFITS = """async () => {
    const { journeysBetween } = await import("/bedside/static/motion/journeys.js");
    let seed = 1;
    const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
    const pieces = () => Array.from({ length: below(6) }, () => "rgb"[below(3)]);
    const view = () => [..."ABCD"].filter(() => below(5)).map((name) => ({ name, pieces: pieces() }));
    const all = (places) => places.flatMap(({ name, pieces }) => pieces.map((kind) => name + kind));
    return Array.from({ length: 500 }, () => [view(), view()]).filter(([before, after]) => {
        const { journeys } = journeysBetween(before, after);
        const ends = (end) => journeys.flatMap((one) => (one[end] ? one[end].place.name + one.kind : []));
        const has = (kind, end) => journeys.some((one) => one.kind === kind && !one[end]);
        return (
            String([...all(before), ...ends("to")].sort()) !== String([...all(after), ...ends("from")].sort())
            || ends("to").some((end) => ends("from").includes(end))
            || [..."rgb"].some((kind) => has(kind, "from") && has(kind, "to"))
        );
    });
}"""


def middle(locator):
    box = locator.bounding_box()
    return pytest.approx((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), abs=3)


def captions(tablet):
    tablet.page.evaluate(NEXT_FRAME)
    return tablet.page.locator(".motion-caption").evaluate_all("all => all.map((one) => one.dataset.text)")


@pytest.fixture
def moving(new_tablet):
    return held(new_tablet(reduced_motion="no-preference"))


def test_a_cube_flies_from_the_bag_to_the_line_and_a_bed_and_takes_no_tap(server, moving):
    game = game_in_play(server)
    page = moving.open_game(game).page
    ghost, patient = page.locator(IN_FLIGHT), page.locator(".stage .patient")
    start = middle(cube(moving, "red").locator(".cube")).expected
    moving.tap(cube(moving, "red"))
    assert middle(ghost) == start
    expect(patient).to_have_css("opacity", "0")
    wind(moving, 419)
    assert middle(ghost) == middle(patient).expected
    assert wind(moving, 1) == 0
    expect(patient).to_have_css("opacity", "1")

    # The first cube is held over the button that the second tap is for.
    moving.tap(cube(moving, "blue")).tap(cube(moving, "blue")).tap(cube(moving, "green"))
    assert position(server, game).players[0].line == ("red", "blue", "blue", "green")
    wind(moving, 9999)
    start = middle(patient.first).expected
    moving.tap("Admit")
    assert start in [middle(one) for one in ghost.all()]
    wind(moving, 9999)
    expect(page.locator(".motion-layer > *, [data-in-flight]")).to_have_count(0)
    assert page.evaluate(MISFITS) == []


def test_a_spread_and_a_station_are_seen_where_another_hospital_is_shown(server, new_tablet):
    game = before_a_spread(server)
    phone = held(new_tablet(size=PHONE, reduced_motion="no-preference")).open_game(game)
    still = held(new_tablet()).open_game(game)
    made_elsewhere(server, game, SPREAD, phone, still)
    assert captions(phone) == captions(still) == ["It spreads!"]
    expect(still.page.locator(f"{IN_FLIGHT}, .ripple")).to_have_count(0)
    close_up = phone.page.locator(".close-up")
    expect(close_up).to_contain_text("Bence")
    wind(phone, 500)
    assert middle(phone.page.locator(IN_FLIGHT)) == middle(close_up.locator('[data-at="1,0"]')).expected

    wind(phone, 9999)
    tile = {"do": "add-tile", "seat": 0, "tile": "red-extra", "at": [2, 0], "doors": "NW", "source": "market"}
    made_elsewhere(server, game, tile, phone)
    assert captions(phone) == ["A nurses' station!"]
    wind(phone, 419)
    assert middle(phone.page.locator(IN_FLIGHT)) == middle(room(phone, (2, 0))).expected
    wind(phone, 9999)
    assert captions(phone.settle().tap(phone.page.locator(".undo"))) == []


def test_each_outbreak_of_a_chain_sends_its_own_cubes(server, moving):
    game = before_a_chain(server)
    page = moving.open_game(game).page
    made_elsewhere(server, game, infect("Baghdad"), moving)
    cities = ("Baghdad", "Cairo", "Istanbul", "Algiers")
    assert captions(moving) == [f"Outbreak: {city}!" for city in cities]
    starts = [middle(one) for one in page.locator(IN_FLIGHT).all()]
    sources = [middle(page.locator(f"[data-city={city}] .counts")).expected for city in cities]
    assert [starts.count(source) for source in sources] == [3, 2, 3, 2]
