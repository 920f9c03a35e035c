"""A table's motion, stopped so that it can be looked at frame by frame."""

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
