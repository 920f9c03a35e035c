from random import Random

import pytest

from assets.errors import Problem
from assets.pandemic.cards import AWARDS
from assets.pandemic.world import CARD_NAMES, CITIES, ORDINARY, cities_by_name
from companion.games.pandemic.setup import NOT_SOLO, deal_roles
from harness.pandemic import NINE, TEAMS, Game

FOUR = ("medic", "scientist", "researcher", "dispatcher")
SIX = (*FOUR, "pilot", "virologist")


def test_the_map_has_48_cities_and_93_links_that_run_both_ways():
    links = {(city, link) for city in CITIES for link in CITIES[city].links}
    assert len(links) == 2 * 93
    assert links == {(link, city) for city, link in links}
    assert [sum(city.colour == colour for city in CITIES.values()) for colour in ORDINARY] == [12] * 4
    assert CARD_NAMES.keys() - CITIES.keys() == {"Mutation"}


@pytest.mark.parametrize(
    ("lang", "first", "later"), [("el", "Shanghai", "Sao Paulo"), ("hu", "Cairo", "Kolkata")]
)
def test_accents_do_not_change_a_citys_place_in_the_list(lang, first, later):
    cities = cities_by_name(lang)
    assert cities.index(first) < cities.index(later)


def test_there_are_14_awards():
    assert len({str(award) for award in AWARDS}) == 14


@pytest.mark.parametrize(
    ("keys", "piles"),
    [
        ({"roles": FOUR[:2]}, [13, 12, 12, 12]),
        ({"roles": FOUR[:3]}, [12, 12, 12, 12]),
        ({"roles": FOUR[:3], "epidemics": 5}, [10, 10, 10, 10, 9]),
        ({"roles": FOUR, "epidemics": 6}, [9, 9, 9, 8, 8, 8]),
        ({"roles": FOUR, "epidemics": 7}, [8, 8, 8, 7, 7, 7, 7]),
        ({"roles": FOUR[:3], "challenges": ["lab"]}, [13, 12, 12, 12]),
        ({"roles": FOUR[:2], "challenges": ["mutation"]}, [13, 13, 13, 12]),
        ({"roles": FOUR, "events": 8}, [13, 13, 13, 13]),
        ({"roles": ["medic"]}, [10, 10, 10, 10]),
        ({"roles": ["medic"], "epidemics": 5}, [8, 8, 7, 7, 7]),
        ({"roles": ["medic"], "epidemics": 6}, [6] * 6),
        ({"roles": ["medic"], "epidemics": 7}, [5] * 7),
        (TEAMS, [14] * 4),
        (
            {**TEAMS, "roles": SIX, "team_stations": ["Lima", "Cairo", "Tokyo"], "epidemics": 5},
            [12, 12, 12, 11, 11],
        ),
    ],
)
def test_pile_sizes(keys, piles):
    assert [pile.cards for pile in Game(**keys).position.piles] == piles


def test_the_nine_cities_get_their_cubes_whoever_stands_guard():
    game = Game("quarantine-specialist", "medic")
    assert [sum(game["cubes"][city].values()) for city in NINE] == [3, 3, 3, 2, 2, 2, 1, 1, 1]
    assert game["cubes"]["Chicago"] == {"blue": 1}
    assert game["pawns"] == {"quarantine-specialist": "Atlanta", "medic": "Atlanta"}
    assert (game["stations"], game["rate"], game["outbreaks"], game["result"]) == (["Atlanta"], 2, 0, None)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"roles": []}, "1 to 6 players"),
        ({"roles": SIX[:5]}, "At most 4"),
        ({"roles": ["medic", "medic"]}, "same role: Medic"),
        ({"roles": ["medic", "wizard"]}, "wizard"),
        ({"epidemics": 3}, "4 to 7 epidemics"),
        ({"epidemics": 8}, "4 to 7 epidemics"),
        ({"infections": NINE[:8]}, "nine infection cards, not 8"),
        ({"infections": [*NINE[:8], "Cairo"]}, "Cairo is among the set-up cities twice"),
        ({"infections": [*NINE[:8], "Budapest"]}, "no city called “Budapest”"),
        ({"roles": ["dispatcher"]}, "solo game is played without"),
        ({"roles": ["medic", "field-operative"], "challenges": ["lab"]}, "Lab challenge is played without"),
        ({"challenges": ["mutation", "worldwide-panic"]}, "choose one"),
        ({"challenges": ["lab", "lab"]}, "listed twice"),
        ({**TEAMS, "challenges": ["team", "lab"]}, "can't be played with the Lab"),
        ({**TEAMS, "roles": FOUR[:3]}, "4 or 6 players"),
        ({**TEAMS, "team_stations": ["Lima"]}, "Each team needs"),
        ({**TEAMS, "team_stations": ["Lima", "Miami"]}, "at least 3 links"),
        ({"team_stations": ["Lima"]}, "Only the team game"),
    ],
)
def test_a_forbidden_mix_is_refused_with_the_reason(keys, reason):
    with pytest.raises(Problem, match=reason):
        Game(**keys)


def test_team_stations_may_be_exactly_three_links_apart():
    assert Game(**{**TEAMS, "team_stations": ["Santiago", "Miami"]})["pawns"] == {"medic": "Miami"}


def test_a_solo_game_is_dealt_only_the_roles_that_it_allows():
    solo = Game("medic").position.setup
    dealt = {deal_roles(solo, ["base", "in-the-lab"], Random(seed))[0] for seed in range(200)}
    assert len(dealt) == 8
    assert dealt.isdisjoint(NOT_SOLO)
