"""Cooperative statistics, and the players that History offers to rename."""

from companion.history.filters import NO_FILTERS
from companion.history.players import misspellings, roster
from companion.history.plays import finished_plays
from companion.history.season.seasons import find_seasons
from companion.history.statistics import Missions, cooperation
from harness.games import whole_game
from harness.tallies import scored_game
from harness.transfers import take

NIGHTS = b"""date,game,player,winner
2025-01-01,Pandemic,Ana,yes
2025-01-01,Pandemic,Player 2,yes
2025-01-02,Pandemic,ANA,no
2025-01-02,Pandemic,Ben,no
2025-01-02,Pandemic,Cili,no
2025-01-03,Pandemic,Ana,
"""


def test_a_play_counts_under_what_is_known_of_it(store):
    take(store, NIGHTS)
    found = cooperation(finished_plays(store))
    assert found.by_table_size == {2: Missions(1, 1), 3: Missions(1, 0)}
    players = find_seasons(store, NO_FILTERS).by_game["pandemic"].standings
    assert [(one.name, one.plays, one.wins) for one in players] == [
        ("ANA", 2, 1),
        ("Ben", 1, 0),
        ("Cili", 1, 0),
    ]
    assert (found.by_epidemics, found.by_role) == ({}, {})


def test_a_tracked_game_counts_under_its_difficulty_and_roles(store):
    setup, moves = whole_game("pandemic")
    store.create("pandemic", setup, moves)
    [play] = finished_plays(store)
    found, once = cooperation([play]), Missions(1, int(play.won))
    assert found.by_epidemics == {setup.epidemics: once}
    assert found.by_role == {player.role: once for player in setup.players}


def test_like_names_are_pointed_out_unless_they_sat_together(store):
    for names in (["Zsófi", "Dora", "Dorka"], ["Zsófi", "Player 2"], ["Zsofi & Ben", "Ana"]):
        scored_game(store, dict.fromkeys(names, 3))
    everyone = roster(store)
    assert [player.name for player in everyone.values()] == ["Ana", "Ben", "Dora", "Dorka", "Zsofi", "Zsófi"]
    assert [(rare.name, usual.name) for rare, usual in misspellings(everyone, 5)] == [("Zsofi", "Zsófi")]
