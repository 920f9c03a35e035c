import json
import subprocess
import sys
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event

import pytest
from PIL import Image

from assets.quarantine.tileset import Tile
from companion.games.quarantine.setup import Options, Setup
from companion.games.score_only import Players
from companion.photo import worker
from companion.storage.tile_sets import save_set
from companion.table.service import Service
from harness.folders import ROOT
from harness.photos.known import GPS, grown, resaved
from harness.quarantine import LAYS
from harness.server import tap


def tile(kind, at, doors, **more):
    return {"tile": kind, "at": list(at), "doors": doors, **more}


STARTED = [tile("lobby", (0, 0), "NESW"), *(tile(lay.tile, lay.at, lay.doors) for lay in LAYS)]
LAB = tile("lab", (2, 0), "SW")


def call(store, name, body=None, on=""):
    return json.loads(Service(store).answer(name, on, {}, json.dumps(body).encode()).body)


def check(store, *more, **asked):
    return call(store, "photo-check", {"tiles": [*STARTED, *more], **asked})


def play(store, game, **move):
    return call(store, "taps", tap(call(store, "state", on=game), {"type": "play", "move": move}), game)


def test_a_heic_comes_back_as_a_jpeg_without_its_place_and_nothing_is_stored(store, tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    heic, before = resaved(grown(), "HEIF"), files()
    assert Image.open(BytesIO(heic)).getexif().get_ifd(GPS)
    read = call(store, "photo", {"data": b64encode(heic).decode(), "copy": True})
    copy = Image.open(BytesIO(b64decode(read["copy"])))
    assert (len(read["tiles"]), copy.format, [name for name, _data in copy.applist]) == (6, "JPEG", ["APP0"])
    assert files() == before


def test_taps_are_answered_while_a_photo_is_read_and_a_dead_reader_is_a_sentence(store, monkeypatch):
    begun, may_end = Event(), Event()

    def dying(command, **_options):
        begun.set()
        may_end.wait(30)
        raise subprocess.CalledProcessError(-9, command)

    monkeypatch.setattr(worker.subprocess, "run", dying)
    game = store.create("quarantine-score", Players(("Ana", "Bence")))
    with ThreadPoolExecutor() as pool:
        reading = pool.submit(call, store, "photo", {"game": game, "data": ""})
        assert begun.wait(30)
        assert play(store, game, do="enter", seat=0, column="cubes", value=3)["answer"] == {}
        assert not reading.done()
        may_end.set()
    assert "Take it again" in reading.result()["problem"]


def test_the_table_never_imports_the_reader_and_offers_no_photos_in_the_browser(tmp_path):
    script = """
import json, pkgutil, sys
from pathlib import Path
sys.modules["cv2"] = None
import companion.table
from companion.games.quarantine.setup import Setup
from companion.games.score_only import Players
from companion.storage.store import Store
from companion.table.service import Service
for found in pkgutil.walk_packages(companion.table.__path__, "companion.table."):
    __import__(found.name)
store = Store(Path(sys.argv[1]))
sys.platform = "emscripten"
def call(name, game="", body=b""):
    return json.loads(Service(store).answer(name, game, {}, body).body)
assert not call("state", store.create("quarantine-score", Players(("A", "B"))))["score"]["photos"]
assert not call("fixed", store.create("quarantine", Setup(("A", "B"), tracking="bag")))["fixed"]["photos"]
assert "on a computer" in call("photo", body=b'{"data": ""}')["problem"]
assert "companion.photo.reader" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True, cwd=ROOT)


def test_a_legal_hospital_has_its_points_and_places_for_a_tile(store):
    checked = check(store, LAB, trying="triage")
    assert (checked["faults"], checked["points"], checked["counts"]) == ([], 3, {"lab": 1})
    places = {tuple(place["at"]): place for place in checked["places"]}
    assert places[0, 1]["doors"]
    assert "no path of doors" in places[3, 0]["why"]


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ([tile("lab", (2, 0), "ES")], "no path of doors"),
        ([tile("lab", (5, 5), "ES")], "cut off"),
        ([tile("lab", (0, 1), "NE"), tile("triage", (-1, 0), "NESW")], "wall in your lobby"),
        ([LAB, tile("lab", (0, 1), "NE")], "Lab lies here 2 times"),
        ([tile("lobby", (0, 1), "NESW")], "Lobby lies here 2 times"),
        ([tile("containment", (0, 1), "NESW", quarantined=True)], "never be quarantined"),
    ],
)
def test_an_illegal_hospital_is_told_why(store, more, fault):
    assert fault in check(store, *more)["faults"][0]


def test_a_helipad_excuses_a_tile_without_a_path(store):
    assert check(store, tile("lab", (2, 0), "ES"), tile("helipad", (0, 1), "N"))["faults"] == []


def test_a_games_house_rules_and_a_saved_sets_rooms_count(store):
    rules = Options(quarantined_rooms_score=False)
    game = store.create("quarantine", Setup(("Ana", "Bence"), options=rules, tracking="bag"))
    checked = check(store, LAB | {"quarantined": True}, game=game)
    assert (checked["sketch"][-1], checked["counts"]) == ("room", {"lab": 0})
    save_set(store.database, "Mine", {"morgue": Tile("NE", name="Morgue", text="Cold.", like="lab")})
    assert check(store, LAB | {"tile": "morgue"}, set="Mine")["counts"] == {"lab": 1}


@pytest.mark.parametrize(
    ("asked", "problem"),
    [
        ({"tiles": []}, "needs its lobby"),
        ({"tiles": [*STARTED, LAB, LAB]}, "one cell"),
        ({"tiles": [*STARTED, LAB | {"tile": "pool"}]}, "no such tile"),
        ({"tiles": STARTED, "set": "Gone"}, "no longer here"),
    ],
)
@pytest.mark.parametrize("name", ["photo-check", "photo-compare"])
def test_nonsense_is_refused(store, name, asked, problem):
    assert problem in call(store, name, {"before": STARTED, **asked})["problem"]


def test_a_photo_is_turned_and_moved_onto_the_hospital_that_was_entered(store):
    turned = str.maketrans("NESW", "ESWN")
    entered = [
        tile(one["tile"], (3 - one["at"][1], one["at"][0]), one["doors"].translate(turned))
        for one in [*STARTED, tile("triage", (0, 1), "N")]
    ]
    seen = [*STARTED[:4], STARTED[4] | {"quarantined": True}, LAB]
    compared = call(store, "photo-compare", {"tiles": seen, "before": entered})
    assert [one["text"] for one in compared["differences"]] == [
        "Blue Treatment Room: quarantined",
        "Lab: new",
    ]
    assert (compared["gone"], compared["tiles"][-1]["at"], compared["tiles"][-1]["doors"]) == (
        ["triage"],
        [3, 2],
        "NW",
    )


def test_a_photo_replaces_a_sketch_and_lasts_until_that_is_changed(store):
    game = store.create("quarantine-score", Players(("Ana", "Bence")))
    play(store, game, do="sketch", seat=0, at=[5, 5], room="special")
    tiles = [*(one | {"room": "room"} for one in STARTED), LAB | {"room": "special"}]
    play(store, game, do="pictured", seat=0, tiles=tiles, counts={"lab": 1})
    score = play(store, game, do="enter", seat=0, column="cubes", value=3)["state"]["score"]
    counts = score["players"][0]["counts"]
    assert [counts[key] for key in ("special rooms", "stations", "tiles", "lab")] == [1, 2, 6, 1]
    assert len(score["sketching"]["plans"][0]["picture"]["tiles"]) == 6
    score = play(store, game, do="sketch", seat=0, at=[2, 0])["state"]["score"]
    assert (score["sketching"]["plans"][0]["picture"], score["players"][0]["counts"]["tiles"]) == (None, 5)
    for wrong in ({"counts": {"lab": 2}}, {"seat": 2}, {"tiles": tiles * 2}, {"tiles": []}):
        answer = play(store, game, **{"do": "pictured", "seat": 0, "tiles": tiles} | wrong)["answer"]
        assert answer["refusal"]["impossible"]


@pytest.mark.parametrize("kind", ["lab", "red-start"])
def test_a_tile_that_the_hospital_may_not_have_twice_fits_nowhere(store, kind):
    (why,) = {place["why"] for place in check(store, LAB, trying=kind)["places"]}
    assert why.endswith("is here already, and the most is 1.")
    assert any(place["doors"] for place in check(store, LAB, trying="red-extra")["places"])


def test_catching_up_says_what_is_illegal(store):
    def faults(*more):
        return call(store, "photo-compare", {"tiles": [*STARTED, *more], "before": STARTED})["faults"]

    assert faults(LAB) == []
    assert "no path of doors" in faults(tile("lab", (2, 0), "ES"))[0]


def test_a_game_begun_from_home_reads_a_saved_sets_rooms(store):
    save_set(store.database, "Mine", {"morgue": Tile("NE", name="Morgue", text="Cold.", like="lab")})
    game = call(store, "begin", {"opening": "bag-2", "id": "from-home"})["id"]
    asked, morgue = {"game": game, "set": "Mine"}, LAB | {"tile": "morgue"}
    kit = call(store, "photo-kit", asked)
    assert (kit["sets"], "morgue" in kit["fixed"]["tiles"]) == (["Mine"], True)
    assert check(store, morgue, **asked)["counts"] == {"lab": 1}
    # It can be scored, but not tracked in a game that was set up without it.
    compared = call(store, "photo-compare", {"tiles": [*STARTED, morgue], "before": STARTED, **asked})
    assert compared["foreign"] == [
        "Morgue isn't among this game's tiles. Make it another room, or remove it."
    ]
