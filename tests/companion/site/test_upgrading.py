"""A tablet's own games from an earlier release open whole, and are backed up first."""

import json
from base64 import b64encode

from harness.folders import ROOT

RELEASE = ROOT / "tests" / "release" / "v2"
STORE = """async (base64) => {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("bedside", { create: true });
    const handle = await folder.getFileHandle("bedside.sqlite3", { create: true });
    const file = await handle.createWritable();
    await file.write(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    await file.close();
}"""


def test_the_second_releases_games_open_and_their_backup_outlasts_a_kill(own_tablet, host):
    tablet = own_tablet
    # Any page of the site's origin that doesn't start Python.
    tablet.page.goto(f"{host.url}none")
    tablet.page.evaluate(STORE, b64encode((RELEASE / "bedside.sqlite3").read_bytes()).decode())
    tablet.visit()
    tablet.kill()
    tablet.start()
    link = tablet.visit("history?tab=backups").page.get_by_role("link", name="Download")
    with tablet.page.expect_download() as download:
        link.click()
    # SQLite's header has the schema's version here.
    assert download.value.path().read_bytes()[63] == 2
    old = {path.stem: json.loads(path.read_bytes()) for path in (RELEASE / "records").glob("*.json")}
    assert tablet.page.get_by_text(f"{len(old)} games").is_visible()
    for game, record in old.items():
        now = tablet.call("record", game)
        assert (len(now["moves"]), now.get("pictures")) == (len(record["moves"]), record.get("pictures"))
