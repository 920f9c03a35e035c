import csv
import json
from datetime import datetime
from urllib.parse import unquote

import msgspec
import pytest

from companion.games.closing import Enter, Finish, Settle
from companion.games.game import Purchase
from companion.history.plays import (
    Unreadable,
    find_play,
    finished_plays,
    list_games,
)
from companion.history.statistics import careers, meetings, trades
from companion.storage.record import read_record
from companion.table.score.bgstats import bgstats_link
from companion.table.score.view import score_view
from harness.folders import CASES, EXAMPLES
from harness.tallies import scored_game
from harness.transfers import count_games, results_csv

CASE = CASES / "games" / "03-2-players-bag.json"


def test_games_are_listed_latest_first(store):
    games = [scored_game(store, {"Ana": n, "Bence": 9}) for n in range(4)]
    store.set_deleted(games[3], True)
    store.add(read_record(CASE), example=True)
    assert [play.id for play in list_games(store)] == games[2::-1]
    assert [play.id for play in list_games(store, deleted=True)] == [games[3]]
    assert (count_games(store), count_games(store, deleted=True)) == (3, 1)


def test_a_cooperative_game_is_listed_as_won_and_a_scored_one_is_not(store):
    scored_game(store, {"Ana": 1, "Bence": 9})
    store.add(read_record(EXAMPLES / "pandemic.json"))
    assert {play.family: play.won for play in finished_plays(store)} == {"pandemic": True, "quarantine": None}
    header, *rows = csv.reader(results_csv(store).decode("utf-8-sig").splitlines())
    assert {len(row) for row in rows} == {len(header)}


@pytest.mark.parametrize("damage", ["standings = '[{'", "players = 7", "kind = 'chess'", "started = 'May'"])
def test_one_unreadable_game_does_not_break_the_list(store, damage):
    broken, sound = (scored_game(store, {"Ana": n, "Bence": 9}) for n in (1, 2))
    with store.writing() as sql:
        sql.execute(f"UPDATE games SET {damage} WHERE id = ?", (broken,))
    assert list_games(store)[1] == Unreadable(broken)
    assert [play.id for play in finished_plays(store)] == [sound]


def test_a_correction_changes_the_winner_but_not_the_date(store):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    before = find_play(store, game_id)
    with store.open(game_id, write=True) as log:
        log.append([Finish(), Enter(0, "cubes", 20), Settle()], "tablet")
    corrected = find_play(store, game_id)
    assert (corrected.standings[0].name, corrected.ended) == ("Ana", before.ended)


def test_careers_and_head_to_head(store):
    for points in ({"ana": 8, "Bence": 5}, {"Ana": 4, "Bence": 6, "Cili": 9}, {"Ana": 7, "Bence": 7}):
        scored_game(store, points)
    everyone = careers(finished_plays(store))
    ana = everyone["ana"]
    assert (ana.name, ana.points, ana.wins) == ("Ana", [7, 4, 8], 2)
    assert meetings(finished_plays(store), "ana") == {"bence": {1: 1, 0: 1, -1: 1}, "cili": {-1: 1}}
    assert list(everyone) == ["ana", "bence", "cili"]


def test_rooms_with_their_prices_and_their_owners_results(store):
    play = find_play(store, scored_game(store, {"Ana": 8, "Bence": 5}))
    bought = [
        Purchase(0, "lab", 2),
        Purchase(0, "lab", None),
        Purchase(1, "lab", 5),
        Purchase(1, "triage", 3),
    ]
    lab, triage = trades([msgspec.structs.replace(play, purchases=bought)])
    assert (lab.bought, lab.prices, sorted(lab.owners_points), lab.owners_wins) == (3, [2, 5], [5, 8], 1)
    assert (triage.item, triage.owners_wins) == ("triage", 0)


def test_a_tracked_game_keeps_its_purchases_and_charts_its_confirmed_score(store):
    game_id = store.add(read_record(CASE))
    with store.open(game_id, write=True) as log:
        log.append([Enter(0, "special rooms", 0), Settle()], "tablet")
        view = score_view(log, log.position())
    play = find_play(store, game_id)
    moves = json.loads(CASE.read_bytes())["moves"]
    assert [bought.item for bought in play.purchases] == [
        m["tile"] for m in moves if m["do"] in ("buy", "collect")
    ]
    assert [view.chart[player.seat][-1] for player in play.standings] == [p.points for p in play.standings]
    assert len(view.chart[0]) >= sum(move["do"] == "end-turn" for move in moves)


def test_the_bg_stats_link(store):
    play = find_play(store, scored_game(store, {"A&B +1": 3, "Χρήστος": 5}))
    link = bgstats_link(msgspec.structs.replace(play, ended=datetime.fromisoformat("2026-05-01T00:30+02:00")))
    address, _equals, data = link.partition("=")
    assert address == "https://app.bgstatsapp.com/createPlay.html?data"
    assert not set(data) & set("&+ #=")
    sent = json.loads(unquote(data))
    ids = [player.pop("sourcePlayerId") for player in sent["players"]]
    assert len(set(ids)) == 2
    assert sent == {
        "sourceName": "Bedside",
        "sourcePlayId": play.id,
        "playDate": "2026-04-30 22:30:00",
        "durationMin": 0,
        "game": {
            "name": "Quarantine",
            "sourceGameId": "quarantine",
            "bggId": 109764,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {"name": "A&B +1", "score": 3, "rank": 2, "startPlayer": True, "winner": False},
            {"name": "Χρήστος", "score": 5, "rank": 1, "startPlayer": False, "winner": True},
        ],
    }
