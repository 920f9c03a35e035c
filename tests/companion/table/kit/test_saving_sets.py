"""Several devices design one set, and nothing that any of them saved is lost."""

import json
from random import Random

import pytest

from assets.quarantine.tileset import Tile
from companion.games.closing import Pictured, PicturedTile, Settle
from companion.games.score_only import Players
from companion.storage.store import Store
from companion.storage.tile_sets import (
    all_sets,
    delete_set,
    save_set,
    saved_names,
    saved_set,
    set_for_game,
    take_set,
)
from companion.table.quarantine.setup_form import random_market
from companion.table.service import Service

CHAPEL = {"room-1": Tile("N", "Chapel")}


def ask(store, name, body):
    return json.loads(Service(store).answer(name, body=json.dumps(body).encode()).body)


class Device:
    """The Design page's script, as far as saving goes."""

    def __init__(self, store, name="Mine"):
        self.store = store
        self.answers = (
            ask(store, "design-open", {"set": name}) if saved_names(store.database) else {"name": name}
        )

    @property
    def view(self):
        return ask(self.store, "design", self.answers)

    def add(self, name):
        self.answers[f"{self.view['freeId']} name"] = name
        return self

    def remove(self, kind):
        self.answers = {key: one for key, one in self.answers.items() if not key.startswith(f"{kind} ")}
        self.answers["tiles"].pop(kind)
        return self

    def type(self, key, text):
        self.answers[key] = text
        return self

    def save(self):
        saved = ask(self.store, "design-save", self.answers)
        self.answers = saved["answers"] if saved["isMerged"] else self.answers | saved["answers"]
        return " ".join(saved["remarks"])


def rooms(store):
    return {tile.name: tile for tile in saved_set(store.database, "Mine").values() if tile.name}


@pytest.fixture
def devices(store):
    Device(store).add("Chapel").save()
    return Device(store), Device(store)


def test_rooms_that_two_devices_add_are_both_kept_even_if_a_save_is_sent_again(store, devices):
    first, second = devices
    first.add("Garden").save()
    assert "Another device has changed this set" in second.view["warnings"][0]
    assert not second.view["unsaved"]
    ask(store, "design-save", second.add("Gym").answers)
    assert "another device" in second.save()
    assert sorted(tile.name for tile in saved_set(store.database, "Mine").values()) == [
        "",
        "Chapel",
        "Garden",
        "Gym",
    ]
    assert second.view["saved"] == "Mine"


def test_changes_to_one_room_are_joined_and_a_clash_keeps_the_other_version(store, devices):
    first, second = devices
    first.type("room-1 text", "Pray.").type("room-1 colour", "#111111").save()
    assert "Both devices changed Chapel" in second.type("room-1 colour", "#222222").save()
    assert (rooms(store)["Chapel"].text, rooms(store)["Chapel"].colour) == ("Pray.", "#222222")
    earlier = ask(store, "design-open", {"retired": second.view["retired"][0]["id"]})
    assert earlier["tiles"]["room-1"]["colour"] == "#111111"


def test_a_room_is_removed_only_if_nobody_has_changed_it_since(store, devices):
    first, second = devices
    first.type("room-1 text", "Pray.").save()
    second.remove("room-1").save()
    assert rooms(store)["Chapel"].text == "Pray."
    second.remove("room-1").save()
    first.add("Gym").save()
    assert rooms(store).keys() == {"Gym"}


@pytest.mark.parametrize("seed", range(5))
def test_in_any_order_every_room_that_was_saved_is_there_once(store, devices, seed):
    rng, unsaved, saved = Random(seed), {device: [] for device in devices}, ["Chapel"]
    for step in range(16):
        device = rng.choice(devices)
        if rng.random() < 0.5:
            unsaved[device].append(f"Room {step}")
            device.add(f"Room {step}")
        else:
            device.save()
            saved += unsaved[device]
            unsaved[device] = []
        stored = saved_set(store.database, "Mine").values()
        assert sorted(tile.name for tile in stored if tile.name) == sorted(saved)


def test_another_set_of_the_name_is_replaced_only_once_the_page_has_said_so(store):
    late = Device(store, "MINE").add("Gym")
    Device(store).add("Chapel").save()
    assert "Another set is saved as" in ask(store, "design-save", late.answers)["problem"]
    assert late.view["button"] == "Replace the saved set “Mine”"
    late.type("replaces", late.view["replaces"]).save()
    assert (rooms(store).keys(), len(late.view["retired"])) == ({"Gym"}, 1)


def test_a_deleted_set_can_be_opened_from_any_device(store, devices):
    ask(store, "design-delete", "Mine")
    [deleted] = ask(store, "design", {})["retired"]
    assert (saved_names(store.database), deleted["name"], deleted["isDeleted"]) == ([], "Mine", True)
    ask(store, "design-save", ask(store, "design-open", {"retired": deleted["id"]}))
    assert rooms(store).keys() == {"Chapel"}


def scored_from_a_photo(store):
    tiles = (PicturedTile((0, 0), "lobby", "lobby", "NESW"), PicturedTile((0, 1), "special", "room-1", "N"))
    moves = [Pictured(0, tiles, set="Mine"), Settle(anyway=True)]
    return store.create("quarantine-score", Players(("Ana", "Bence")), moves)


def test_a_past_result_keeps_its_tiles_when_its_set_is_deleted_or_made_anew(store):
    save_set(store.database, "Mine", CHAPEL)
    game = scored_from_a_photo(store)
    delete_set(store.database, "Mine")
    assert "Chapel" in json.dumps(ask(store, "photo-kit", {"game": game, "set": "Mine"}))
    save_set(store.database, "Mine", gym := {"room-1": Tile("N", "Gym")})
    later = scored_from_a_photo(store)
    assert [set_for_game(store.database, "Mine", one) for one in (game, later)] == [CHAPEL, gym]


def test_a_set_from_another_folder_overwrites_none_and_its_results_still_find_it(store, tmp_path):
    other = Store(tmp_path / "other")
    save_set(other.database, "Mine", CHAPEL)
    game, [arriving] = scored_from_a_photo(other), all_sets(other.database)
    other.close()
    save_set(store.database, "Mine", {"room-1": Tile("N", "Gym")})
    assert [take_set(store.database, arriving) for _time in range(2)] == [True, False]
    assert (saved_names(store.database), rooms(store).keys()) == (["Mine", "Mine (2)"], {"Gym"})
    assert set_for_game(store.database, "Mine", game) == CHAPEL


def test_playing_with_a_set_deals_its_own_rooms():
    changes = CHAPEL | {"lab": Tile(name="Den")}
    assert all(changes.keys() < set(random_market(changes, own_first=True)) for _deal in range(20))
