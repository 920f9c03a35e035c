"""Plays from BoardGameGeek and BG Stats."""

import json
from datetime import date
from random import Random

import pytest

from assets.errors import Problem
from companion.history.edits import rename
from companion.history.plays import finished_plays
from companion.history.statistics import admitted
from harness.mangling import mangled_bytes, mangled_text
from harness.tallies import scored_game
from harness.transfers import assert_clean_import, backup, imported, results, results_csv, take

BGG = """<?xml version="1.0" encoding="utf-8"?>
<plays username="zsofi" userid="7" total="140" page="1">
<play id="904" date="2025-03-09" quantity="3" length="0" incomplete="0" nowinstats="0" location="">
  <item name="Azul" objecttype="thing" objectid="230802"/></play>
<play id="903" date="2025-03-08" quantity="1" length="50" incomplete="0" nowinstats="0" location="">
  <item name="Pandémie" objecttype="thing" objectid="30549"/>
  <players><player username="zsofi" name="" color="Medic" score="" win="1"/>
  <player name="Anonymous player" color="" score="" win="0"/></players></play>
<play id="902" date="2025-03-02" quantity="1" length="75" incomplete="0" location="Rue &amp; Co">
  <item name="Quarantine" objecttype="thing"><subtypes><subtype value="boardgame"/></subtypes></item>
  <comments>Close.</comments>
  <players><player name="Zsófi" startposition="2" color="Red" score="13  " new="0" rating="0" win="0"/>
  <player name="Νίκος" startposition="1" color="Blue" score="13" new="1" rating="0" win="1"/></players></play>
</plays>"""
BG_STATS = {
    "games": [{"id": 4, "name": "Our hospital game", "bggName": "Dice Hospital"}, {"id": 5, "name": "Azul"}],
    "players": [{"id": 1, "name": "Ana"}, {"id": 2, "name": "Ben"}, {"id": 3, "name": "?", "isAnonymous": 1}],
    "locations": [{"id": 9, "name": "Club"}],
    "plays": [
        {
            "uuid": "A1",
            "gameRefId": 4,
            "locationRefId": 9,
            "playDate": "2025-04-01 21:30:00",
            "durationMin": 80,
            "playerScores": [
                {"playerRefId": 2, "score": "40+5-2", "winner": True, "seatOrder": 2, "rank": "1"},
                {"playerRefId": 1, "score": 39, "winner": False, "seatOrder": 1, "rank": 2},
                {"playerRefId": 3, "score": None, "winner": False, "seatOrder": 3, "rank": 0},
            ],
        },
        {"uuid": "A2", "gameRefId": 5, "playDate": "2025-04-02 10:00:00", "playerScores": []},
    ],
}
EXPORT = json.dumps(BG_STATS)


def said(store, text, encoding="utf-8"):
    report = imported(store, text.encode(encoding))
    return " ".join(map(str, [*report.summary(), *report.warnings, *report.remarks]))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_boardgamegeek(store, encoding):
    assert said(store, BGG, encoding) == (
        "2 games were added. 3 plays of other games are left out. "
        "These are 3 of your 140 plays on BoardGameGeek. Import the other pages too."
    )
    together, against = finished_plays(store)
    assert (together.won, together.players, together.seats[0].role) == (True, ["zsofi", "Player 2"], "medic")
    assert results(against) == [("Νίκος", 13, 1), ("Zsófi", 13, 2)]
    assert (against.ended.date(), against.minutes) == (date(2025, 3, 2), 75)
    assert (against.place, against.note) == ("Rue & Co", "Close.")


def test_bg_stats(store):
    assert said(store, EXPORT) == "1 game was added. 1 play of another game is left out."
    [play] = finished_plays(store)
    assert results(play) == [("Ana", 39, 2), ("Ben", 43, 1), ("Player 3", None, 2)]
    assert (play.family, f"{play.ended:%F %R}", play.place) == ("dice-hospital", "2025-04-01 22:50", "Club")


def test_again_adds_nothing_whoever_was_renamed_or_deleted(store):
    take(store, BGG.encode(), EXPORT.encode())
    rename(store, "Ben", "Bence")
    store.set_deleted(finished_plays(store)[-1].id, True)
    before = finished_plays(store)
    assert take(store, BGG.encode(), EXPORT.replace("Ben", "Benny").encode()) == (0, 0, 3)
    assert finished_plays(store) == before


def test_a_play_that_was_corrected_at_its_source_changes_and_the_old_file_is_old(store):
    take(store, EXPORT)
    [before], corrected = finished_plays(store), EXPORT.replace("39", "41")
    outcomes = [imported(store, text).plays[0].outcome for text in (corrected, corrected, EXPORT)]
    [after] = finished_plays(store)
    assert (outcomes, after.id, after.seats[0].points) == (["changed", "known", "known"], before.id, 41)


def test_an_incomplete_play_is_kept_but_not_counted(store):
    take(store, BGG.replace('length="75" incomplete="0"', 'incomplete="1"').encode())
    together, _incomplete = plays = finished_plays(store)
    assert admitted(plays) == [together]


def test_a_play_that_was_sent_to_bg_stats_comes_back_as_known(store):
    scored_game(store, {"Ana": 9, "Ben": 4})
    scores = [{"playerRefId": 2, "score": "4"}, {"playerRefId": 1, "score": "9", "winner": True}]
    play = {"gameRefId": 4, "playDate": str(finished_plays(store)[0].ended.date()), "playerScores": scores}
    export = BG_STATS | {"games": [{"id": 4, "name": "Quarantine"}], "plays": [play]}
    assert "1 was here already" in said(store, json.dumps(export))
    assert len(finished_plays(store)) == 1


@pytest.mark.parametrize("export", [backup, results_csv])
def test_they_go_on_to_another_computer(store, other, export):
    take(store, BGG.encode(), EXPORT.encode())
    assert (take(other, export(store)), take(store, export(other))) == ((3, 0, 0), (0, 0, 3))
    assert results_csv(other) == results_csv(store)


def test_a_score_that_is_no_number_is_unknown_and_named(store):
    assert "Ana's score “lots” isn't a whole number" in said(store, EXPORT.replace("39", '"lots"'))
    assert finished_plays(store)[0].seats[0].points is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BGG[:-20], "isn't valid XML"),
        ("<html><body>Sign in</body></html>", "not as a web page"),
        ('<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>', "isn't BoardGameGeek's list"),
        (
            "Unauthorized. See https://boardgamegeek.com/using_the_xml_api",
            "refuses to give them without a token",
        ),
        ("<errors><error><message>Unauthorized</message></error></errors>", "without a token"),
        (BGG + "Unauthorized.", "without a token"),
        ("<error><message>Rate limit exceeded.</message></error>", "try again later"),
        ("<div class='messagebox error'>Invalid object or user</div>", "doesn't know that username"),
        (BGG.replace("2025-03-02", "2025-02-30"), "Play 902: “2025-02-30” isn't a date"),
        (EXPORT.replace('"gameRefId": 5', '"gameRefId": 6'), "Play 2: Its game isn't in the file"),
    ],
)
def test_a_bad_file_names_its_fault_and_adds_nothing(store, text, message):
    with pytest.raises(Problem, match=message):
        take(store, EXPORT.encode(), text.encode())
    assert finished_plays(store) == []


def test_damaged_files_are_imported_or_refused_cleanly(store):
    rng = Random(13)
    for _round in range(100):
        for data in (mangled_bytes(BG_STATS, rng), mangled_text(BGG, rng)):
            assert_clean_import(store, data)
