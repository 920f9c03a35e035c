"""The list of games, Names and the edit form, as either host asks for them."""

import json
from datetime import date, datetime

import pytest

from companion.games.reported import Total, Totals
from companion.history.edits import edit_play
from companion.history.listing import PAGE_LENGTH
from companion.history.plays import find_play
from companion.storage.dates import stamp
from companion.table.service import Service
from harness.tallies import scored_game


def call(store, name, body=None, game=""):
    return json.loads(Service(store).answer(name, game, {}, json.dumps(body).encode()).body)


def listed(store, **wanted):
    return [row["id"] for row in call(store, "list", wanted)["rows"]]


def evenings(store):
    return [row["play"]["evening"] for row in call(store, "list", {})["rows"]]


def save(store, game, answers):
    return call(store, "edit", {"form": "details", "answers": answers, "save": True}, game)


def ended_at(store, moment):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    with store.writing() as sql:
        when = stamp(datetime.fromisoformat(moment).astimezone())
        sql.execute("UPDATE games SET started = ?1, finished = ?1 WHERE id = ?2", (when, game))
    return game


def test_an_evening_runs_past_midnight(store):
    for moment in ("05-02 21:00", "05-03 00:30", "05-03 05:59", "05-03 06:00", "05-05 00:00"):
        ended_at(store, f"2025-{moment}")
    assert evenings(store) == ["2025-05-05", "2025-05-03", *["2025-05-02"] * 3]


def test_a_play_is_listed_under_the_day_that_it_is_given(store):
    game = ended_at(store, "2025-05-03 00:30")
    save(store, game, {"place": "Club"})
    assert (evenings(store), find_play(store, game).ended.minute) == (["2025-05-02"], 30)
    save(store, game, {"day": "2025-06-10"})
    assert (evenings(store), find_play(store, game).ended.date()) == (["2025-06-10"], date(2025, 6, 10))


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("ΝΙΚΟΣ", [0]),
        ("zsofi", [0, 1]),
        (" cafe  ZSÓ ", [0]),
        ('"big"', [1]),
        ("100%", [1]),
        ("rematch", [1]),
        ("_", []),
        (",", []),
        ("ben cafe", []),
    ],
)
def test_a_search_finds_names_places_and_notes(store, search, found):
    games = [scored_game(store, {name: 3, "Zsófi": 5}) for name in ("Νίκος", '"Big" Ben')]
    edit_play(store, games[0], place="Café Ω")
    edit_play(store, games[1], note="100% luck\nRematch!")
    assert listed(store, search=search) == [games[index] for index in reversed(found)]


def test_listed_players_wear_the_looks_of_their_table(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    (row,) = call(store, "list", {})["rows"]
    assert [seat["name"] for seat in row["play"]["seats"]] == ["Ben", "Ana"]
    assert row["play"]["looks"] == call(store, "state", game=game)["looks"][::-1]


def test_no_game_slips_between_pages_when_some_are_deleted_or_restored(store):
    games = [scored_game(store, {"Ana": 3, "Ben": 5}) for _game in range(PAGE_LENGTH + 2)][::-1]
    assert [call(store, "list", {"page": page})["page"] for page in (-1, 2, 99)] == [1, 2, 2]
    call(store, "set-deleted", True, games[0])
    assert listed(store, page=2, kept=games[:1]) == games[PAGE_LENGTH:]
    assert listed(store, page=99) == games[-1:]
    for game in games[1:]:
        call(store, "set-deleted", True, game)
    call(store, "set-deleted", False, games[-1])
    assert listed(store, deleted=True, page=2, kept=games[-1:]) == [games[1], games[0]]
    assert listed(store) == games[-1:]


def test_a_damaged_game_is_listed_and_stops_no_search(store):
    sound, damaged = (scored_game(store, {"Ana": 3, "Ben": 5}) for _game in range(2))
    with store.writing() as sql:
        sql.execute("UPDATE games SET players = x'5b22ff' WHERE id = ?", (damaged,))
    assert call(store, "list", {})["rows"][0] == {"id": damaged, "isDeleted": False, "play": None}
    assert listed(store, search="ana") == [sound]


def test_the_games_since_an_export_are_counted(store):
    for day in (2, 4, 6):
        ended_at(store, f"2025-05-0{day} 21:00")
    since = ("1970-01-01T00:00:00.000Z", "2025-05-03T21:00:00.000Z")
    assert [call(store, "finished-since", moment) for moment in since] == [3, 2]


def test_a_typed_place_stays_and_replaces_another_devices_only_once_that_was_shown(store):
    game, typed = scored_game(store, {"Ana": 3, "Ben": 5}), {"place": "Club", "was place": ""}
    edit_play(store, game, place="Home", note="Theirs", names={1: "Bence"})
    refused = save(store, game, typed)
    assert "“Home”" in refused["fault"]
    assert '"value": "Club"' in json.dumps(refused["fields"])
    assert find_play(store, game).place == "Home"
    assert save(store, game, typed | refused["dealt"])["fault"] is None
    play = find_play(store, game)
    assert (play.place, play.note, play.players) == ("Club", "Theirs", ["Ana", "Bence"])


def test_a_game_with_namesakes_can_be_edited(store):
    game = scored_game(store, {"Sam": 3, "sam": 5, "Cili": 1})
    assert save(store, game, {"place": "Club", "name-2": "Dora"})["fault"] is None
    assert "both called" in save(store, game, {"name-2": "SAM"})["fault"]
    assert find_play(store, game).players == ["Sam", "sam", "Dora"]


def test_a_renaming_is_undone_once(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    merge = {"old": "Ana", "new": "Anna"}
    assert call(store, "rename", merge) == {"sentence": "Ana is now Anna in 1 game.", "key": "anna"}
    [first] = call(store, "names")["changes"]
    assert call(store, "undo-renaming", first["id"])["sentence"] == "Anna is now Ana in 1 game."
    call(store, "rename", merge)
    assert call(store, "undo-renaming", first["id"]) == {"problem": "That change has been undone already."}
    assert find_play(store, game).players == ["Anna", "Ben"]


def test_swapped_names_are_undone_together(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    save(store, game, {"name-0": "Ben", "name-1": "Ana"})
    [swap] = call(store, "names")["changes"]
    call(store, "undo-renaming", swap["id"])
    assert find_play(store, game).players == ["Ana", "Ben"]


def test_a_date_is_unknown_only_if_somebody_says_so_and_can_be_given_later(store):
    old, new = ended_at(store, "2025-05-02 21:00"), ended_at(store, "2025-05-09 21:00")
    assert save(store, new, {"day": ""})["fault"] == "Give the day on which it was played."
    assert save(store, new, {"day": "", "undated": True})["fault"] is None
    assert save(store, new, {"place": "Club"})["fault"] is None
    assert (listed(store), evenings(store)) == ([old, new], ["2025-05-02", None])
    store.set_deleted(old, True)
    assert "(Date unknown, " in call(store, "rename", {"old": "Ana", "new": "Ben"})["problem"]
    save(store, new, {"day": "2024-01-31"})
    assert evenings(store) == ["2024-01-31"]


@pytest.mark.parametrize(
    ("answers", "winners"),
    [
        ({"points-1": "15"}, ["Ben"]),
        ({"points-0": "8"}, ["Ben"]),
        ({"points-1": "11"}, ["Ana"]),
        ({"points-1": "12"}, ["Ana", "Ben"]),
        ({"points-1": "15", "won-0": True, "won-1": False}, ["Ana"]),
    ],
)
def test_an_imported_plays_winner_follows_its_corrected_points(store, answers, winners):
    game = store.create("quarantine-result", Totals((Total("Ana", 12, True), Total("Ben", 10, False))))
    call(store, "edit", {"form": "totals", "answers": answers, "save": True}, game)
    [row] = call(store, "list", {})["rows"]
    assert [seat["name"] for seat in row["play"]["seats"] if seat["won"]] == winners


def test_filters_narrow_the_list_and_offer_what_the_games_have(store):
    old, late = ended_at(store, "2024-06-01 20:00"), ended_at(store, "2026-01-01 01:00")
    undated = scored_game(store, {"ANA": 3, "Cili & Dora": 5, "Player 3": 1})
    edit_play(store, undated, day="", place="Café")
    assert listed(store, filters={"since": "2025-12-31", "until": "2025-12-31"}) == [late]
    assert listed(store, filters={"who": "ana\ndora", "place": "CAFÉ", "players": "3"}) == [undated]
    assert listed(store, filters={"since": "soon", "players": "2"}, search="ben") == [late, old]
    assert call(store, "filters") == {
        "years": [2025, 2024],
        "places": ["Café"],
        "sizes": [2, 3],
        "people": ["ANA", "Ben", "Cili", "Dora"],
    }
    store.set_deleted(old, True)
    assert listed(store, deleted=True, filters={"players": "3"}) == []


@pytest.mark.parametrize(
    ("ours", "theirs"), [({"points-1": "11"}, "“15”"), ({"won-0": False, "won-1": False}, "“Ben won”")]
)
def test_totals_replace_another_devices_only_once_those_were_shown(store, ours, theirs):
    game = store.create("quarantine-result", Totals((Total("Ana", 12, True), Total("Ben", 10, False))))

    def edit(answers, save=True):
        return call(store, "edit", {"form": "totals", "answers": answers, "save": save}, game)

    before = edit({}, save=False)["stored"]
    typed = ours | {f"was {key}": before[key] for key in ours}
    edit({"points-1": "15"})
    after = edit({}, save=False)["stored"]
    refused = edit(typed)
    assert theirs in refused["fault"]
    assert json.dumps(refused["fields"]).count("another device") == 1
    assert edit({}, save=False)["stored"] == after
    assert edit(typed | refused["dealt"])["fault"] is None
    assert edit({}, save=False)["stored"] != after
