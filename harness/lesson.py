"""Going through the first game by what it marks, with or without wrong taps."""

from playwright.sync_api import expect

from companion.games.quarantine.setup import Setup
from companion.table.learn.script import MARKET, RIVALS, STEPS

# The middle of an element, if a finger there would touch it.
_REACH = """(one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return one.contains(document.elementFromPoint(...point)) ? point : null;
}"""
_MARKS = f"[...document.querySelectorAll('[data-marked]')].map({_REACH})"
# Links leave the table, and the rules have tests of their own.
_CONTROLS = f"""[...document.querySelectorAll('.bedside :is(button, [role=button]):not(.rules *)')]
    .map({_REACH}).filter(Boolean)"""


def lesson_at(store, step):
    """Store a lesson that waits at this step."""
    moves = [move for earlier in STEPS[: step - 1] for move in earlier.moves]
    return store.create("quarantine", Setup(("Trainee", *RIVALS), MARKET), moves, example=True)


def step_of(tablet):
    """0 once the lesson is over, and None while an earlier position is on show."""
    step = tablet.page.evaluate("document.querySelector('.guidance')?.dataset.step")
    return step and int(step)


def marked(tablet):
    """Where the one marked control is. It must be in view, and uncovered."""
    points = tablet.page.evaluate(_MARKS)
    assert len(points) == 1, f"{len(points)} marks at step {step_of(tablet)}"
    assert points[0], f"The mark is out of reach at step {step_of(tablet)}"
    return points[0]


def _touch(tablet, point):
    tablet.page.touchscreen.tap(*point)
    tablet.settle()
    expect(tablet.page.locator(".guidance.playing")).not_to_be_attached()
    tablet.settle()


def tap_mark(tablet):
    """The marked control is never refused."""
    notices = tablet.notice.all_inner_texts()
    _touch(tablet, marked(tablet))
    assert tablet.notice.all_inner_texts() in ([], notices)


def tap_anything(tablet, chance):
    _touch(tablet, chance.choice(tablet.page.evaluate(_CONTROLS)))


def finish_step(tablet, most_taps=8):
    """Tap the marks until the lesson is at another step, and return that."""
    step = step_of(tablet)
    for _tap in range(most_taps):
        tap_mark(tablet)
        if (now := step_of(tablet)) != step:
            return now
    raise AssertionError(f"The lesson is stuck at step {step}")
