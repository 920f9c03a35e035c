"""A table's motion, stopped so that it can be looked at frame by frame."""

import msgspec
from playwright.sync_api import expect

from companion.storage.record import parse_move
from harness.pandemic import CARD, put, setup
from harness.tables import game_in_play

SPREAD = {"do": "draw", "colour": "grey", "to": 1, "at": [1, 0], "spread": [0, -1]}

# Each animation stands at its start until `wind` moves it on.
HOLD = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        animation.pause();
        return animation;
    };
}"""
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
WIND = """(ms) => {
    const held = document.getAnimations().filter((one) => one.playState === "paused");
    for (const one of held) {
        one.currentTime += ms;
        if (one.currentTime >= one.effect.getComputedTiming().endTime) one.finish();
    }
    return held.filter((one) => one.playState === "paused").length;
}"""


def held(tablet):
    """Call it before the page is opened."""
    tablet.context.add_init_script(HOLD)
    return tablet


def wind(tablet, ms):
    """Move every animation on, and say how many are still under way."""
    tablet.page.evaluate(NEXT_FRAME)
    left = tablet.page.evaluate(WIND, ms)
    tablet.page.evaluate(NEXT_FRAME)
    return left


def made_elsewhere(server, game, move, *devices):
    """Another device makes the move, and these have drawn it."""
    with server.store.writing(), server.store.open(game) as log:
        log.append([parse_move(log.game, msgspec.Raw(msgspec.json.encode(move)))], "elsewhere")
    for device in devices:
        revision = str(server.store.revision(game))
        expect(device.page.locator(".bedside")).to_have_attribute("data-revision", revision)


def before_a_spread(server):
    """A game of Quarantine in which `SPREAD` may be played."""
    return game_in_play(server, {"do": "set-pool", "pool": "grey-supply", "colour": "grey", "count": 1})


def before_a_chain(server):
    """A game of Pandemic in which infecting Baghdad sets off four outbreaks."""
    full = [put(city, "black", 3) for city in ("Baghdad", "Istanbul")]
    return server.add("pandemic", setup(), [*full, CARD, CARD])
