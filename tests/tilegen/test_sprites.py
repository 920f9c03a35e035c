import json
from xml.etree import ElementTree

import pytest

from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile, tile_set
from harness.commands import run
from scoring.games.quarantine import stations
from tilegen.quarantine.sprites import sprites


def symbols(tiles, lang="en"):
    return {
        symbol.get("id"): symbol for symbol in ElementTree.fromstring(f"<svg>{sprites(tiles, lang)}</svg>")
    }


def words(symbol):
    return " ".join(text.text for text in symbol.iter("text"))


def test_there_is_a_sprite_for_every_tile_door_layout_and_cube():
    found = symbols(tile_set())
    assert {symbol.get("viewBox") for symbol in found.values()} == {"0 0 100 100"}
    assert {f"face-{kind}" for kind in tile_set()} | {f"icon-{kind}" for kind in SPECIAL_ROOMS} < set(found)
    assert {"cube-grey", "cube-red", "marker", "lobby-mark", "walls-NSW", "walls-NESW"} < set(found)
    assert sum(name.startswith("walls-") for name in found) == 15


def test_sprites_follow_the_language_and_the_set_and_keep_names_literal():
    tiles = tile_set({"lab": Tile(name="<b>&</b>"), "red-start": Tile(colour="#800000")})
    found = symbols(tiles, "el")
    assert (words(found["name-lab"]), words(found["name-gift-shop"])) == ("<b>&</b>", "Κατάστημα Δώρων")
    assert "#800000" in [path.get("fill") for path in found["cube-red"].iter("path")]


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name.text)
def test_a_ready_hospital_is_legal_and_has_a_station(layout, tmp_path):
    moves = [{"do": "place", "tile": tile, "at": at, "doors": doors} for tile, at, doors in layout.lays]
    setup = {"players": ["Ana", "Bence"], "market": SPECIAL_ROOMS[:8]}
    record = {
        "format": "bedside-record",
        "version": 1,
        "game": "quarantine",
        "setup": setup,
        "moves": moves * 2,
    }
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert json.loads(run("replay", tmp_path / "game.json", "--json").stdout)["position"]["phase"] == "play"
    assert len(stations({(0, 0), *(at for _tile, at, _doors in layout.lays)})) == 1
