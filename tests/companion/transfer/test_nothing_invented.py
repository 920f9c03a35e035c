"""A play from another app says what its file says, and no more."""

import json
import re

import pytest

from assets.errors import Problem
from companion.history.plays import finished_plays
from companion.history.statistics import careers
from companion.transfer.formats.titles import epidemics_in
from harness.folders import CASES
from harness.transfers import backup, imported, results, results_csv, take


def case(name):
    return (CASES / "plays" / name).read_text("utf-8")


def only(store, *files):
    take(store, *files)
    [play] = finished_plays(store)
    return play


def figures(store):
    return {
        one.name: (len(one.results), one.wins, one.points) for one in careers(finished_plays(store)).values()
    }


def changed(name, **fields):
    export = json.loads(case(name))
    export["plays"][0] |= fields
    return json.dumps(export)


def test_a_solo_loss_is_a_play_and_no_win(store):
    take(store, case("solo-loss.json"))
    assert figures(store) == {"Ana": (1, 0, [31])}


def test_zeros_with_no_winner_are_unknown(store):
    assert results(only(store, case("all-zero.xml"))) == [("Ana", None, None), ("Ben", None, None)]
    assert figures(store) == {"Ana": (1, 0, []), "Ben": (1, 0, [])}


def test_points_name_no_winner_where_the_file_says_that_nobody_won(store):
    assert results(only(store, case("synced.xml").replace('win="1"', 'win="0"')))[0] == ("Ana Kiss", 44, None)
    assert b"yes" not in results_csv(store)


@pytest.mark.parametrize("names", [("synced.json", "synced.xml"), ("synced.xml", "synced.json")])
@pytest.mark.parametrize("at_once", [False, True])
def test_a_play_that_is_in_both_apps_is_one_with_its_whole_names(store, names, at_once):
    if not at_once:
        take(store, case(names[0]))
    for _time in range(2):
        play = only(store, *map(case, names))
        assert (play.players, f"{play.ended:%R}") == (["Ana Kiss", "Ben Ward"], "19:00")


def test_two_accounts_of_one_name_are_two_players(store):
    take(store, case("initials.xml"))
    assert figures(store).keys() == {"Ana", "B. (bea_b)", "B. (ben_w)"}


def test_they_stay_two_over_several_files(store):
    head, bea, ben = re.split("(?=<play )", case("initials.xml").replace("</plays>", ""))
    for plays in (ben, bea, ben.replace('id="1" date="2025', 'id="3" date="2026'), bea + ben):
        take(store, f"{head}{plays}</plays>")
    assert {name: plays for name, (plays, *_more) in figures(store).items()} == {
        "Ana": 3,
        "B.": 2,
        "B. (bea_b)": 1,
    }


def test_two_players_of_one_name_in_bg_stats_are_two(store):
    assert only(store, case("open-sum.json").replace("Cleo", "Ben")).players == ["Ana", "Ben", "Ben (2)"]


def test_the_lab_is_a_play_of_its_own_unless_it_is_logged_beside_its_game(store, other):
    text = case("lab-same-day.xml")
    take(store, text)
    assert sorted((play.won, len(play.players)) for play in finished_plays(store)) == [(False, 3), (True, 2)]
    beside = re.sub('<player name="Emil".*', "", text).replace("Cleo", "Ben").replace("Dora", "Ana")
    assert only(other, beside.replace('win="0"', 'win="1"')).won


def test_roles_are_kept_even_if_misspelled_or_unknown(store):
    roles = [seat.role for seat in only(store, case("roles.json")).seats]
    assert roles == ["Archivist", "local-liaison", "medic"]


def test_a_sum_may_be_left_open(store):
    assert results(only(store, case("open-sum.json"))) == [("Ana", 41, 1), ("Ben", 35, 2), ("Cleo", 12, 3)]


def test_one_score_makes_no_team_game(store):
    play = only(store, case("coop-one-score.json"))
    assert (play.kind, play.won) == ("pandemic-result", False)


def test_pages_may_follow_each_other_in_one_file(store):
    assert imported(store, case("two-pages.xml")).remarks == []
    assert [play.won for play in finished_plays(store)] == [True, False]


@pytest.mark.parametrize(("saved", "times"), [("22:15:30", "21:00 22:15"), ("21:01:10", "19:45 21:00")])
def test_a_timed_play_has_its_start_and_one_logged_afterwards_its_end(store, saved, times):
    play = only(store, changed("start-time.json", modificationDate=f"2025-03-08 {saved}"))
    assert f"{play.started:%R} {play.ended:%R}" == times


def test_the_difficulty_is_kept(store):
    play = only(store, case("difficulty.json"))
    assert (play.won, play.epidemics) == (True, 6)


@pytest.mark.parametrize(
    ("variant", "comments", "epidemics"),
    [
        ("5 Epidemics／Virulent Strain", "", 5),
        ("Normal", "6 epidemics", 5),
        ("", "Close one! Won with 6 epidemics.", 6),
        ("", "Difficulty: introductory", 4),
        ("", "Won on heroic", 6),
        ("", "Lost after 4 epidemics", None),
        ("", "A heroic loss. Easy win.", None),
        ("4 players", "5", None),
    ],
)
def test_the_difficulty_is_only_what_is_said_of_it(variant, comments, epidemics):
    assert epidemics_in(variant, comments) == epidemics


def test_an_id_outranks_a_title(store):
    namesake = case("synced.xml").replace("Dice Hospital", "Quarantine")
    assert (
        imported(store, namesake.replace("218121", "4242"), case("roles.json").replace("30549", "7")).others
        == 2
    )
    assert only(store, namesake).family == "dice-hospital"


@pytest.mark.parametrize("export", [backup, results_csv])
def test_all_of_it_goes_on_to_another_folder_and_an_unknown_date_stays_unknown(store, other, export):
    undated = changed("open-sum.json", playDate=None)
    take(store, *map(case, ("roles.json", "difficulty.json", "all-zero.xml", "solo-loss.json")), undated)
    take(store, case("coop-one-score.json"), case("start-time.json"))
    assert take(other, export(store)) == (7, 0, 0)
    assert sorted(results_csv(other).splitlines()) == sorted(results_csv(store).splitlines())
    assert [play.ended for play in finished_plays(other)][-1] is None
    assert b",,dice-hospital," in results_csv(other)
    assert {play.outcome for play in imported(store, export(other)).plays} == {"known"}


@pytest.mark.parametrize(
    "text",
    [
        case("synced.xml")[:-30],
        case("synced.xml").replace("Ana Kiss", "A & B"),
        case("synced.json")[:-30],
        case("synced.json").replace(",", ";"),
        case("synced.json").replace('"gameRefId": 1', '"gameRefId": []'),
        case("synced.json").replace('"gameRefId": 1,', ""),
        '{"format": "bedside-record", "version": 1, "game": "pandemic", "setup": {"x": 1}, "moves": []}',
    ],
)
def test_a_greek_refusal_has_no_parsers_english(store, text):
    with pytest.raises(Problem) as refusal:
        take(store, text)
    assert set(re.findall("[A-Za-z]{2,}", re.sub("`.*?`", "", refusal.value.phrase.say("el")))) <= {
        "file",
        "XML",
        "JSON",
    }
