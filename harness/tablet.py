"""A touch screen, driven as a player would."""

import time
from functools import cached_property

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from harness.browser import chromium

TABLET, PORTRAIT, PHONE = (1024, 680), (768, 1000), (390, 740)
# Tablets reach the app by plain HTTP, where browsers withhold what localhost gets.
LAN_NAME = "bedside.test"
# A page may have several, as History has for its tabs and their screen.
ROOTS = "[...document.querySelectorAll('.bedside[data-busy]')]"
IDLE = f"{ROOTS}.length > 0 && {ROOTS}.every((root) => root.dataset.busy === 'false')"
# A test is quicker than any finger. A press elsewhere keeps its next tap from being half of a double tap.
LOOK_AWAY = ROOTS + ".every((root) => root.dispatchEvent(new PointerEvent('pointerdown', {clientX: -999})))"
# A clear page is laid out and takes taps as usual, and Chromium saves the quarter of its work that is pixels.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=30_000)


def launch(playwright):
    rules = f"MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=chromium(), args=[f"--host-resolver-rules={rules}", "--no-proxy-server"]
    )


def held_back(tablet):
    """Taps get no answer until the returned function is called."""
    waiting = []
    tablet.page.route(
        "**/taps?*", lambda route: waiting.append(route) if waiting != [None] else route.continue_()
    )

    def release():
        while not waiting:
            tablet.page.evaluate("0")
        first, waiting[:] = waiting[0], [None]
        first.continue_()
        return tablet.settle()

    return release


def lose_messages(tablet, rng):
    """From now on, about one tap in six is lost on its way, or its answer is. Returns a list of which."""
    lost = []

    def carry(route):
        if rng.random() > 1 / 6:
            return route.continue_()
        lost.append(rng.choice(["tap", "answer"]))
        if lost[-1] == "answer":
            route.fetch()
        return route.abort()

    tablet.page.route("**/taps?*", carry)
    return lost


class Tablet:
    def __init__(self, browser, url, size=TABLET, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, base_url=url, **options)
        self.page = self.context.new_page()
        self.taps = 0
        self.drags = 0
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    def visit(self, path):
        """Open a Streamlit page."""
        self.page.goto(path)
        expect(self.page.locator("nav.bar")).to_be_visible()
        expect(self.page.locator("[data-test-script-state=notRunning]")).to_be_attached()
        if path.partition("?")[0] == "/" or path.startswith(
            ("/new", "/score", "/print", "/design", "/history")
        ):
            self.settle()
        return self

    def open_game(self, game_id, query=""):
        self.page.goto(f"/table?game={game_id}{query}")
        return self.settle()

    def switch_game(self, game_id, lang="en"):
        """Like `open_game`, without loading the page again."""
        if "/table" not in self.page.url:
            return self.open_game(game_id)
        script = """async ({ game, lang }) => {
            const { host } = await import("/bedside/app/host.js");
            await (await import("/bedside/static/table/main.js")).open(game, lang, host);
        }"""
        self.page.evaluate(script, {"game": game_id, "lang": lang})
        return self.settle()

    def settle(self):
        """Wait until the table is drawn and every tap is confirmed."""
        self.page.wait_for_function(f"{IDLE} && {LOOK_AWAY}")
        assert not self.errors
        return self

    def button(self, name):
        """A button in the open dialog or, with none, on the table. `name` is its whole name, or a pattern."""
        top = self.page.locator(".bedside dialog, .bedside:not(:has(dialog))")
        return top.get_by_role("button", name=name, exact=True)

    def tap(self, target):
        """Tap a button by its name, or any locator, and wait for the result."""
        (target if hasattr(target, "tap") else self.button(target)).tap()
        self.taps += 1
        return self.settle()

    def double_tap(self, target, gap=230):
        """Two taps on one spot, `gap` ms apart by their timestamps, with the first answered between."""
        control = target if hasattr(target, "tap") else self.button(target)
        control.scroll_into_view_if_needed()
        box, began = control.bounding_box(), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for after in (0, gap / 1000):
            for kind, points, held in (("touchStart", [point], 0), ("touchEnd", [], 0.04)):
                event = {"type": kind, "touchPoints": points, "timestamp": began + after + held}
                self.devtools.send("Input.dispatchTouchEvent", event)
            self.page.wait_for_function(IDLE)
        self.taps += 1
        return self.settle()

    def drag(self, source, target):
        """One touch from a locator to another, which may appear only once the finger moves."""

        def touch(kind, control=None, up=0):
            box = control and control.bounding_box()
            points = (
                [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2 - up}] if box else []
            )
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        touch("touchStart", source)
        touch("touchMove", source, up=20)
        expect(self.page.locator("[data-dragging]")).to_be_attached()
        self.settle()
        touch("touchMove", target)
        touch("touchEnd")
        expect(self.page.locator("[data-dragging]")).not_to_be_attached()
        self.drags += 1
        return self.settle()

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    @property
    def notice(self):
        return self.page.locator(".bedside .notice")

    def overflow(self):
        """How far the table scrolls, across and down, once the wider stand-in font has given way."""
        self.page.evaluate("document.fonts.ready")
        return tuple(
            self.page.locator(".bedside > main").evaluate(
                "main => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]"
            )
        )

    def barriers(self):
        """What axe-core finds serious or worse in the table's markup."""
        # Contrast can be judged only on a painted page.
        self.page.evaluate("document.adoptedStyleSheets = []")
        found = Axe().run(self.page, context=".bedside").response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        return [(each["id"], node["html"][:150]) for each in serious for node in each["nodes"]]

    def small_targets(self):
        """The names of visible buttons under 44 px either way."""
        return self.page.locator(".bedside :is(button, a, [role=button])").evaluate_all(
            """all => all.filter((one) => {
                const { width, height } = one.getBoundingClientRect();
                return width > 0 && Math.min(width, height) < 43.5;
            }).map((one) => one.ariaLabel ?? one.textContent)"""
        )
