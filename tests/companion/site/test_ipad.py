"""What WebKit's source and public reports say of an iPad, simulated in Chromium. No iPad was tried."""

import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from companion.site.building import publish
from harness.folders import EXAMPLES
from harness.site import SECOND_FOLDER, OwnTablet
from harness.transfers import import_by_calls

AGENT = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
# The second copy of the site has its own storage, as the home-screen app has.
IPAD = """
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
navigator.standalone = location.pathname.endsWith("/second/");
window.sheet = { refusals: [], files: [] };
navigator.canShare = () => true;
navigator.share = async ({ files }) => {
    if (sheet.refusals.length) throw new DOMException("", sheet.refusals.shift());
    sheet.files.push(...files);
};
Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
window.locks = [];
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
};
"""
CRASH_ON_WASM_GC = """
const isHelper = (module) => WebAssembly.Module.exports(module).some(({ name }) => /^(trampoline_call|JsvError_Check)$/.test(name));
const crash = (_target, _this, [module]) => { if (module instanceof WebAssembly.Module && isHelper(module)) throw new Error("wasm-gc"); };
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (real, all) => crash(0, 0, all) ?? new real(...all) });
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, { apply: (...all) => crash(...all) ?? Reflect.apply(...all) });
"""  # noqa: E501
CLOSE_FILE_AT = """(method) => {
    const { prototype } = FileSystemSyncAccessHandle, usual = prototype[method];
    prototype[method] = function (...all) { this.close(); return usual.apply(this, all); };
}"""
SHARED_FILE = """async () => {
    const bytes = new Uint8Array(await sheet.files[0].arrayBuffer());
    return [sheet.files[0].name, btoa(String.fromCharCode(...bytes))];
}"""


@pytest.fixture
def ipad(playwright, host, tmp_path):
    (files,) = host.files.glob("v-*")
    script = files / "site" / "workers" / "apple.js"
    script.write_text(CRASH_ON_WASM_GC + script.read_text())
    publish(files.rename(tmp_path / "changed"), host.files)
    with OwnTablet(playwright, tmp_path / "profile", host.url, AGENT) as tablet:
        tablet.context.add_init_script(IPAD)
        yield tablet
    assert tablet.errors == []


def test_games_move_from_a_tab_to_the_home_screen_and_outlast_what_the_system_does(ipad, host):
    page = ipad.page
    page.goto(host.url)
    expect(page.get_by_role("heading", name="First put Bedside on the Home Screen")).to_be_visible()
    expect(ipad.button(re.compile("^Play"))).to_have_count(0)
    ipad.visit().tap("Go on in this tab").visit("new")
    expect(page.get_by_text("In this tab your games are cleared after a week")).to_be_visible()
    record = (EXAMPLES / "three-players.json").read_bytes()
    import_by_calls(lambda name, body: ipad.call(name, body=body), "game.json", record)
    ipad.visit().tap("Keep them")
    expect(page.get_by_text("take your 1 game along")).to_be_visible()

    # A dismissed sheet is no export. One that opens too late for its tap gets another.
    export = page.get_by_role("link", name="Export all games")
    page.evaluate("sheet.refusals = ['AbortError', 'NotAllowedError']")
    export.click()
    page.wait_for_function("sheet.refusals.length === 1")
    export.click()
    save = page.get_by_role("button", name="Save the file")
    expect(save).to_be_visible()
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('exported'))") == []
    save.click()
    expect(page.get_by_text("The file is saved.")).to_be_visible()
    name, data = page.evaluate(SHARED_FILE)
    assert re.fullmatch(r"bedside-[-\d]+\.zip", name)

    ipad.url = f"http://127.0.0.1:{host.port}{SECOND_FOLDER}"
    ipad.visit().page.get_by_role("link", name="Import games").click()
    choose = page.locator("input[type=file]")
    choose.set_input_files({"name": "a.zip", "mimeType": "", "buffer": b"PK\x03\x04 torn"})
    expect(page.locator(".note.fault")).to_be_visible()
    expect(page.locator(".note.success")).to_have_count(0)
    choose.set_input_files({"name": name, "mimeType": "", "buffer": b64decode(data)})
    ipad.button("Import").click()
    expect(page.locator(".note.success")).to_contain_text("1 game")

    ipad.call("begin", body={"opening": "bag-2", "id": "bag"})
    ipad.visit("table?game=bag").tap("Draw")
    page.evaluate("locks[0].release()")
    assert ipad.tap("Draw").page.evaluate("locks.map(({ released }) => released)") == [True, False]

    # Closed between two calls, and in the middle of a tap's write. Each new worker starts from the snapshot.
    for method in ("getSize", "write"):
        page.workers[-1].evaluate(CLOSE_FILE_AT, method)
        ipad.tap("Draw")
    assert len(ipad.call("record", "bag")["moves"]) == 4
    expect(page.get_by_role("alert")).to_have_count(0)

    # The system ends the app, and starts it again with no address. Python is held up.
    ipad.wait_for_picture()
    page.goto("about:blank")
    page.add_init_script("navigator.locks.request = () => new Promise(() => {}); window.setTimeout = () => 0")
    page.goto(ipad.url)
    expect(page.locator("#last-screen[inert]")).to_be_visible()
    expect(page.get_by_text("Starting…")).to_be_visible()
    assert page.url.endswith("#/table?game=bag")
