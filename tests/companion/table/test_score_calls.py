import json
import shutil
from io import BytesIO
from urllib.parse import unquote

import pdfplumber
import pytest

from assets.players import LOOKS
from assets.quarantine.tileset import SPECIAL_ROOMS
from companion.games.closing import Enter, Finish, Settle
from companion.games.reported import Total, Totals
from companion.games.score_only import Players, entries
from companion.history.plays import find_play
from companion.storage.looks import wear
from companion.storage.record import parse_record, read_record, replay
from companion.storage.store import Store
from companion.table.service import Service
from harness.folders import EXAMPLES
from harness.server import tap
from harness.tallies import NAMES, quarantine, scored_game
from scoring.games.quarantine import QUARANTINE
from tilegen.drawing.palette import INK


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "data")
    yield store
    store.close()


def call(store, name, game="", body=None, **query):
    return json.loads(Service(store).answer(name, game, query, json.dumps(body).encode()).body)


def play(store, game, **move):
    return call(store, "taps", game, tap(call(store, "state", game), {"type": "play", "move": move}))


def save(store, game, form, answers):
    return call(store, "edit", game, {"form": form, "answers": answers, "save": True})


def light(*moves, **setup):
    setup = {"players": ["Ana", "Ben"], "market": SPECIAL_ROOMS[:8], "tracking": "light", **setup}
    record = {"format": "bedside-record", "version": 1, "game": "quarantine", "setup": setup}
    return parse_record(json.dumps({**record, "moves": [{"do": "finish"}, *moves]}).encode())


def sent_to_bg_stats(store, game):
    return json.loads(unquote(call(store, "bgstats", game)["link"].partition("=")[2]))


def test_no_winner_is_named_until_the_untracked_counts_are_given(store):
    game = store.add(light())
    score = call(store, "state", game)["score"]
    assert not {"cubes", "waiting", "grey cubes"} & score["players"][0]["counts"].keys()
    # Without a Lab, grey cubes change nothing.
    asked = [(question["seat"], question["column"]) for question in score["questions"]]
    assert asked == [(0, "cubes"), (1, "cubes"), (0, "waiting"), (1, "waiting")]
    for seat, column in asked:
        assert play(store, game, do="settle")["answer"]["refusal"]["rule"] == "count-needed"
        play(store, game, do="enter", seat=seat, column=column, value=2 * seat * (column == "waiting"))
    with_lab = play(store, game, do="enter", seat=1, column="lab", value=1)["state"]["score"]
    assert (with_lab["unscored"], with_lab["questions"][0]["column"]) == ([1], "grey cubes")
    play(store, game, do="enter", seat=1, column="grey cubes", value=0)
    assert play(store, game, do="settle")["state"]["score"]["verdict"] == ["Ana wins with 1 point."]


def test_a_bag_only_game_is_asked_for_everything_but_what_a_sketch_gave(store):
    game = store.add(light({"do": "sketch", "seat": 0, "at": [0, 0], "room": "room"}, tracking="bag"))
    score = call(store, "state", game)["score"]
    asked = [[one["column"] for one in score["questions"] if one["seat"] == seat] for seat in (0, 1)]
    cubes = ["cubes", "waiting", "lab", "grey cubes"]
    assert asked == [cubes, ["special rooms", "stations", *cubes]]
    assert score["players"][1]["counts"] == {}


def count(store, game, column, *values):
    for seat, value in enumerate(values):
        score = play(store, game, do="enter", seat=seat, column=column, value=value)["state"]["score"]
    return score


def test_only_what_can_matter_is_asked_and_a_lower_tie_waits(store):
    game = store.create("quarantine-score", Players(NAMES[:3]))
    assert play(store, game, do="settle")["answer"]["refusal"]["rule"] == "count-needed"
    for column, values in (("special rooms", (4, 1, 1)), ("stations", (1, 1, 1)), ("cubes", (3, 2, 4))):
        count(store, game, column, *values)
    state = play(store, game, do="show-of-hands", column="waiting", some=[0, 2], none=[1])["state"]
    assert state["undo"] == "Whose line is empty? Bence"
    assert [player["vague"] for player in state["score"]["players"]] == [["waiting"], [], ["waiting"]]
    score = play(store, game, do="show-of-hands", column="lab", some=[0], none=[1, 2])["state"]["score"]
    assert [(one["seat"], one["column"]) for one in score["questions"]] == [(0, "grey cubes")]
    count(store, game, "grey cubes", 2)
    score = play(store, game, do="settle")["state"]["score"]
    assert score["verdict"] == ["Ana wins with 7 points.", "Bence and Cili are level in place 2."]
    assert score["ties"] == [{"rank": 2, "seats": [1, 2], "column": "tiles"}]
    # Nobody counted the lines, so no page gives their length.
    assert "waiting" not in score["counted"]
    with pdfplumber.open(BytesIO(Service(store).answer("result.pdf", game).body)) as pdf:
        assert "waiting" not in pdf.pages[0].extract_text()

    # Grey cubes that didn't matter stay unknown, and are asked for once they do.
    play(store, game, do="finish")
    score = play(store, game, do="enter", seat=1, column="lab", value=1)["state"]["score"]
    assert [(one["seat"], one["column"]) for one in score["questions"]] == [(1, "grey cubes")]


def test_a_form_that_recorded_no_zeros_is_not_asked_for_them_again(store):
    moves = [*entries(QUARANTINE, quarantine({"cubes": 4}, {})), Settle(), Finish()]
    score = call(store, "state", store.create("quarantine-score", Players(NAMES[:2]), moves))["score"]
    assert (score["questions"], score["players"][1]["counts"]["cubes"]) == ([], 0)


def test_the_printed_hospitals_stand_under_their_players(store):
    game = store.add(read_record(EXAMPLES / "four-players.json"))
    play(store, game, do="settle")
    with pdfplumber.open(BytesIO(Service(store).answer("result.pdf", game).body)) as pdf:
        words = pdf.pages[0].extract_words()
    for name in ("Ana", "Bence", "Chloe", "Dimitris"):
        *_above, column, caption, _key = [word for word in words if word["text"] == name]
        assert column["x0"] + column["x1"] == pytest.approx(caption["x0"] + caption["x1"], abs=6)


def test_the_printed_chart_has_the_colours_that_the_players_wear(store):
    game = store.add(read_record(EXAMPLES / "three-players.json"))
    play(store, game, do="settle")
    worn = [LOOKS[look] for look in ("tower", "boat", "mushroom")]
    wear(store.database, call(store, "state", game)["players"], worn)
    with pdfplumber.open(BytesIO(Service(store).answer("result.pdf", game).body)) as pdf:
        lines = [one for one in pdf.pages[0].curves if one["width"] > 300 and not one["fill"]]
    colours = ["#" + bytes(round(255 * part) for part in one["stroking_color"]).hex() for one in lines]
    assert [colour for colour in colours if colour != INK] == [look.colour for look in worn]


def test_a_light_game_that_was_settled_on_its_zeros_keeps_its_result(store):
    record = light({"do": "enter", "seat": 1, "column": "cubes", "value": 4}, {"do": "settle"})
    assert replay(record).settled
    assert call(store, "state", store.add(record))["score"]["verdict"] == ["Ben wins with 3 points."]


def test_the_form_calls_the_lab_what_the_tile_set_does(store):
    game = store.add(light(tiles={"lab": {"name": "Alchemist"}}))
    state = play(store, game, do="enter", seat=0, column="lab", value=1)["state"]
    assert state["undo"] == "Ana: Working “Alchemist” → yes"
    assert "Lab" not in json.dumps(state["score"])


@pytest.mark.parametrize("example", ["four-players", "dice-hospital", "pandemic"])
def test_a_player_is_renamed_in_any_game(store, example):
    game = store.add(read_record(EXAMPLES / f"{example}.json"))
    first, *others = call(store, "state", game)["players"]
    assert save(store, game, "names", {"name-0": " Zoë  K "})["fault"] is None
    state = call(store, "state", game)
    assert state["players"] == ["Zoë K", *others]
    assert f'"{first}"' not in json.dumps(state, ensure_ascii=False)


def test_namesakes_are_caught_in_set_up_and_in_renaming_but_a_swap_is_fine(store):
    namesakes = {"name-0": "Νίκος", "name-1": "ΝΙΚΟΣ"}
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    for form in ("new-game", "score-only"):
        assert "both called" in call(store, "form", body={"form": form, "answers": namesakes})["fault"]
    assert "both called" in save(store, game, "names", namesakes)["fault"]
    save(store, game, "names", {"name-0": "Ben", "name-1": "Ana"})
    assert find_play(store, game).standings[0].name == "Ana"


def test_stand_ins_and_teams_are_not_offered_a_seat(store):
    scored_game(store, {"Player 1": 3, "Ana & Ben": 5, "Cili": 1})
    fields = call(store, "form", body={"form": "score-only", "answers": {}})["fields"]
    beside_the_count = fields[1]["fields"][0]["fields"]
    assert [field["texts"] for field in beside_the_count if field["is"] == "suggestions"] == [["Cili"]]


@pytest.mark.parametrize("day", ["", "2026-02-30", "0026-01-01"])
def test_a_bad_date_changes_nothing(store, day):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    assert save(store, game, "occasion", {"day": day, "place": "Café"})["fault"]
    assert find_play(store, game).place == ""


def test_the_printed_result_has_the_date_and_the_confirmed_counts(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    save(store, game, "occasion", {"day": "2025-03-09", "place": "Café", "note": "Close\nagain"})
    with store.open(game, write=True) as log:
        log.append([Finish(), Enter(0, "cubes", 40)], "tablet")
    with pdfplumber.open(BytesIO(Service(store).answer("result.pdf", game).body)) as pdf:
        text = pdf.pages[0].extract_text()
    assert "March 9, 2025 · Café" in text
    assert "Own patient cubes 10 6" in text
    assert find_play(store, game).note == "Close\nagain"


def test_bg_stats_gets_a_cooperative_game_and_teams_as_their_members(store):
    sent = sent_to_bg_stats(store, store.add(read_record(EXAMPLES / "pandemic.json")))
    assert (sent["game"]["bggId"], sent["game"]["noPoints"]) == (30549, True)
    assert all(one["winner"] and one["role"] and "score" not in one for one in sent["players"])
    teams = store.create(
        "pandemic-score", Players(("Ana & Ben", "Cili & Dora")), [Enter(1, "goal", 4), Settle()]
    )
    players = [(one["name"], one["team"], one["winner"]) for one in sent_to_bg_stats(store, teams)["players"]]
    assert players[1:3] == [("Ben", "Ana & Ben", False), ("Cili", "Cili & Dora", True)]


@pytest.mark.parametrize(
    ("kind", "players", "said"),
    [
        ("quarantine", [Total("Ana", 9), Total("Ben", 14)], "Ben wins with 14 points."),
        ("quarantine", [Total("Ana", won=True), Total("Ben")], "Ana wins."),
        ("quarantine", [Total("Ana", 9, True), Total("Ben", 8, True)], "Ana and Ben share the win."),
        ("quarantine", [Total("Ana", 9), Total("Ben")], "Who won wasn't logged."),
        ("pandemic", [Total("Ana", won=False)], "Everybody lost."),
        ("pandemic", [], "Who won wasn't logged."),
    ],
)
def test_an_imported_play_says_what_is_known(store, kind, players, said):
    game = store.create(f"{kind}-result", Totals(tuple(players)))
    assert call(store, "state", game)["view"]["verdict"] == [said]
    assert call(store, "rematch", game) == {"id": None}
    assert Service(store).answer("result.pdf", game).status == 400
    save(store, game, "totals", {})
    assert store.record(game).moves == []


def test_a_removed_folder_is_said_at_once_and_the_games_still_export(store):
    game = scored_game(store, {"Ana": 3, "Ben": 5})
    shutil.rmtree(store.database.path.parent)
    assert call(store, "state", game, since="1")["export"] is True
    assert game.encode()[:6] in Service(store).answer("export").body
