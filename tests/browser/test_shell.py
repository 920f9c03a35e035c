"""What surrounds the pages: older browsers, the language, the home screen, and a lost connection."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from companion.app.navigation import PAGES
from companion.storage.record import read_record
from harness.folders import EXAMPLES
from harness.server import Server
from harness.tables import game_in_play
from harness.tablet import LAN_NAME
from harness.tallies import scored_game

# What Safari 16.4, Chrome 111 or Firefox 121 lacks.
OLDEST_BROWSER = """{
  const drop = (owner, names) => names.split(" ").forEach((name) => delete owner[name]);
  drop(Iterator.prototype, "drop every filter find flatMap forEach map reduce some take toArray");
  drop(Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf");
  drop(Set.prototype, "symmetricDifference union");
  drop(window, "Iterator URLPattern navigation requestIdleCallback cancelIdleCallback scheduler cookieStore");
  drop(Element.prototype, "checkVisibility setHTMLUnsafe");
  drop(HTMLElement.prototype, "popover showPopover hidePopover togglePopover");
  drop(Promise, "withResolvers try");
  drop(URL, "parse canParse");
  drop(Object, "groupBy");
  drop(Map, "groupBy");
  drop(Array, "fromAsync");
  drop(AbortSignal, "any");
  drop(RegExp, "escape");
  drop(Error, "captureStackTrace");
  drop(URLSearchParams.prototype, "size");
  const withoutV = (given) => { if (given[1]?.includes("v")) throw new SyntaxError("flags"); return given; };
  window.RegExp = new Proxy(RegExp, {
    apply: (target, self, given) => target(...withoutV(given)),
    construct: (target, given, made) => Reflect.construct(target, withoutV(given), made),
  });
}"""
STREAMLIT_WORDS = re.compile(
    "Press |Upload|per file|Select all|Choose (an )?option|Browse|Drag and drop|Copy to"
)
SHEET = {"name": "φύλλο.csv", "mimeType": "text/csv", "buffer": b"nothing,useful"}


def test_every_page_works_in_the_oldest_browser_and_has_none_of_streamlits_english(server, new_tablet):
    tablet = new_tablet(locale="el")
    page = tablet.page
    page.add_init_script(OLDEST_BROWSER)
    tablet.visit("/")
    for address in PAGES.keys() - {"home"}:
        if address in ("new", "score", "solo"):
            tablet.visit(f"/{address}")
        else:
            if address != "history":
                page.locator("nav.bar button").tap()
            page.locator(f":is(nav.bar, .site-menu) a[href$={address}]").click()
        page.wait_for_url(f"**/{address}*")
        expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
        page.wait_for_function("!document.querySelector('[data-testid=stSkeleton], [data-busy=true]')")
        expect(page.locator("[data-testid=stException], #too-old:visible")).to_have_count(0)
        assert not STREAMLIT_WORDS.search(page.locator("body").inner_text())
    marks = r"[[\p{Diacritic}--\p{ASCII}]--\u{338}]"
    assert (
        page.evaluate("(marks) => 'e\\u0301^\\u0338'.replace(RegExp(marks, 'gv'), '')", marks) == "e^\u0338"
    )
    tablet.open_game(game_in_play(server))


def test_an_older_browser_gets_a_sentence(server, new_tablet):
    needs = "Safari 16.4"
    page = new_tablet(java_script_enabled=False, locale="hu").page
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"böngésző.*{needs}"))

    page = new_tablet().page
    page.add_init_script("CSS.supports = () => false")
    for address in ("/connect", f"/table?game={game_in_play(server)}"):
        page.goto(address)
        expect(page.get_by_text(needs)).to_be_visible()
        page.get_by_role("button", name="Try it all the same").tap()
        expect(page.get_by_text(needs)).to_be_hidden()

    tablet = new_tablet()
    tablet.page.route(
        "**/static/js/index.*", lambda route: route.fulfill(content_type="text/javascript", body="@")
    )
    tablet.page.goto("/")
    expect(tablet.page.get_by_text(needs)).to_be_visible()
    tablet.errors.clear()


def test_a_table_opens_from_history_and_back_leads_out_of_it(server, tablet):
    scored_game(server.store, {"Anna": 10, "Ben": 4})
    page = tablet.visit("/history").page
    for is_reloaded in (False, True):
        page.get_by_role("link", name="Open").first.tap()
        expect(page.locator("body > .bedside > main")).to_be_visible()
        if is_reloaded:
            page.reload()
        expect(tablet.settle().page.locator(".stApp")).to_have_count(0)
        page.go_back()
        expect(page.locator(".st-key-top-bar")).to_be_visible()
        expect(page.locator("body > .bedside")).to_have_count(0)


def test_a_table_looks_the_same_whichever_was_open_before_it(server, new_tablet):
    boxes = """[...document.querySelectorAll('.bedside main *')].map((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return [x, y, width, height].map(Math.round).join();
    })"""
    records = [
        read_record(EXAMPLES / f"{name}.json") for name in ("four-players", "dice-hospital-wards", "pandemic")
    ]
    for record in records:
        del record.moves[len(record.moves) // 2 :]
    games = [server.store.add(record) for record in records]
    fresh, used = new_tablet(), new_tablet().open_game(games[-1])
    for game in games:
        for tablet in (fresh.open_game(game), used.switch_game(game)):
            tablet.page.evaluate("document.fonts.ready")
        assert used.page.evaluate(boxes) == fresh.page.evaluate(boxes)


def test_the_server_sets_the_language_cookie_and_renews_it(tablet):
    page = tablet.visit("/connect").page
    with page.expect_response("**/language?lang=hu") as answer:
        tablet.tap("Menu").button("Magyar").tap()
    assert "bedside-lang=hu" in answer.value.header_value("set-cookie")
    again = page.request.get("/history")
    assert '<html lang="hu">' in again.text()
    assert "Max-Age=31536000" in again.headers["set-cookie"]


def test_a_tablet_with_a_wrong_key_a_home_screen_and_a_lost_connection(tmp_path, new_tablet):
    with Server(tmp_path, "--lan", "--host", "127.0.0.1") as lan:
        tablet = new_tablet(url=f"http://{LAN_NAME}:{lan.port}", locale="el")
        page = tablet.page
        page.goto('/?key="><b>slip')
        expect(page.get_by_role("alert")).to_contain_text("κλειδί")
        expect(page.get_by_role("textbox")).to_have_value('"><b>slip')
        assert page.request.get(f"{lan.url}/bedside/manifest.json").status == 403

        tablet.visit(f"/score?key={lan.key}")
        found = tablet.devtools.send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["startUrl"][-16:]) == ([], lan.key)
        icon = page.request.get(lan.url + page.locator("[rel=apple-touch-icon]").get_attribute("href"))
        assert Image.open(BytesIO(icon.body())).size == (512, 512)

        tablet.tap(page.locator(".spreadsheets > button"))
        picker = page.locator("input[type=file]")
        expect(picker).to_be_attached()
        lan.kill()
        picker.set_input_files(SHEET)
        expect(page.get_by_role("alert")).to_contain_text("Δεν υπάρχει σύνδεση")
        page.wait_for_function(
            "getComputedStyle(document.querySelector('.stApp'), '::after').content.includes('σύνδεση')"
        )
        lan.start()
        expect(page.get_by_role("alert")).to_contain_text(SHEET["name"])
