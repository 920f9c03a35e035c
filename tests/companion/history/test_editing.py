"""Names, dates, places and notes can be changed, changed back, and carried to another computer."""

from contextlib import closing
from datetime import date

import pytest

from assets.errors import Problem
from companion.games.closing import Enter, Finish, Settle
from companion.games.names import check_namesakes, is_person
from companion.games.registry import GAMES
from companion.games.score_only import Players
from companion.history.edits import edit_play, rename, renamings, undo_renaming
from companion.history.plays import find_play, finished_plays
from companion.history.statistics import careers
from companion.storage.record import dump_record
from companion.storage.store import Store
from harness.commands import run
from harness.games import whole_game
from harness.tallies import scored_game
from harness.transfers import backup, take


def plays_of(store):
    return {career.name: len(career.results) for career in careers(finished_plays(store)).values()}


@pytest.fixture
def misspelt(store):
    return [scored_game(store, {name: 5, "Ben": 3}) for name in ("Ana", "Anna", "ANNA")]


def test_a_merge_and_its_undo(store, misspelt):
    merge = rename(store, "anna", " Ana ")
    assert (merge.games, plays_of(store)) == (2, {"Ana": 3, "Ben": 3})
    assert [(one.id, one.new, one.games) for one in renamings(store, 9)] == [(merge.id, "Ana", 2)]
    assert undo_renaming(store, merge.id).games == 2
    assert [find_play(store, game).standings[0].name for game in misspelt] == ["Ana", "Anna", "ANNA"]
    assert renamings(store, 9) == []


def test_an_undo_leaves_a_name_that_was_changed_again(store, misspelt):
    first, second = rename(store, "Ben", "Bence"), rename(store, "Bence", "Benedek")
    with pytest.raises(Problem, match="later change first"):
        undo_renaming(store, first.id)
    assert [undo_renaming(store, one.id).games for one in (second, first)] == [3, 3]


def test_two_who_played_each_other_are_not_merged(store, misspelt):
    together = scored_game(store, {"Ana": 1, "Anna": 2})
    with pytest.raises(Problem, match=f"played in the same game .*{together}"):
        rename(store, "Anna", "Ana")
    assert plays_of(store) == {"Ana": 2, "Anna": 3, "Ben": 3}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Bem", "X", "Did you mean Ben"),
        ("Ben", " ", "can't be"),
        ("Ben", "x" * 61, "can't be"),
        ("Ben", "\0", "can't be"),
    ],
)
def test_a_bad_renaming(store, misspelt, old, new, message):
    with pytest.raises(Problem, match=message):
        rename(store, old, new)


def test_a_teams_member_is_renamed(store):
    game_id = store.create("pandemic-score", Players(("Anna & Ben", "Cili & Annabel")), [Settle()])
    rename(store, "Anna", "Ana")
    assert find_play(store, game_id).players == ["Ana & Ben", "Cili & Annabel"]


@pytest.mark.parametrize("kind", GAMES)
def test_an_open_table_gets_the_new_name_from_another_process(store, kind):
    setup, moves = whole_game(kind)
    game_id = store.create(kind, setup, moves[:5])
    seen = store.revision(game_id)
    with store.database.transaction() as sql:
        logged = sql.execute("SELECT * FROM log").fetchall()
    with closing(Store(store.database.path.parent)) as other:
        edit_play(other, game_id, names={0: "Ζωή"})
    with store.open(game_id) as log:
        assert (log.game.players(log.setup)[0], "Ζωή" in repr(log.position())) == ("Ζωή", True)
        assert (log.revision, log.head.depth, log.steps_of_others("tablet", seen)) == (seen + 1, 5, [])
        assert sql.execute("SELECT * FROM log").fetchall()[:-1] == logged


def test_names_in_one_game_can_be_swapped_but_not_shared(store, misspelt):
    with pytest.raises(Problem, match="Another player at this table"):
        edit_play(store, misspelt[0], names={0: "BEN"}, place="Home")
    edit_play(store, misspelt[0], names={0: "Ben", 1: "Ana"})
    play = find_play(store, misspelt[0])
    assert (play.standings[0].name, play.place) == ("Ben", "")


def test_edits_cross_to_another_computer_and_can_be_undone_there(store, other, misspelt):
    merge = rename(store, "Anna", "Ana")
    edit_play(store, misspelt[0], day=date(2019, 3, 31), place=" Café  Ω ", note="Close.\r\n<b>Very</b>")
    take(other, backup(store))
    play = find_play(other, misspelt[0])
    assert (play.ended.date(), play.place, play.note) == (date(2019, 3, 31), "Café Ω", "Close.\n<b>Very</b>")
    undo_renaming(other, merge.id)
    assert take(store, backup(other)) == (0, 0, 3)
    assert (plays_of(store), renamings(store, 9)) == ({"ANNA": 2, "Ana": 1, "Ben": 3}, [])
    assert [dump_record(store.record(game)) for game in misspelt] == [
        dump_record(other.record(game)) for game in misspelt
    ]


def test_an_older_backup_takes_no_edit_back_and_the_later_of_two_edits_stands(store, other, misspelt):
    take(other, old := backup(store))
    edit_play(other, misspelt[0], place="Earlier", note="Only there")
    edit_play(store, misspelt[0], place="Later", names={1: "Bence"})
    theirs = backup(other)
    assert take(store, old, theirs) == (0, 0, 6)
    take(other, backup(store), theirs)
    for computer in (store, other):
        play = find_play(computer, misspelt[0])
        assert (play.place, play.note, play.players) == ("Later", "Only there", ["Ana", "Bence"])


def test_a_game_stays_in_the_history_while_it_is_corrected_and_that_can_be_cancelled(store, other):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    before = find_play(store, game_id)
    with store.open(game_id, write=True) as log:
        log.append([Finish(), Enter(0, "cubes", 20)], "tablet")
    take(other, backup(store))
    for computer in (store, other):
        play = find_play(computer, game_id)
        assert (play.standings, play.ended, play.is_being_corrected) == (before.standings, before.ended, True)
        with computer.open(game_id, write=True) as log:
            log.go(log.node(log.details().corrected_from), "tablet")
            assert log.details().corrected_from is None
        assert find_play(computer, game_id) == before


def test_stand_ins_teams_and_namesakes_are_nobody(store):
    scored_game(store, {"Player 1": 9, "Νίκος": 3, "2. játékos": 1, "Ana & Ben": 2})
    scored_game(store, {"Sam": 9, "ΝΙΚΟΣ": 3, "sam": 1})
    store.create("pandemic-score", Players(("Reds", "Blues")), [Settle()])
    assert (plays_of(store), store.recent_players(9)) == ({"ΝΙΚΟΣ": 2}, ["Sam", "ΝΙΚΟΣ"])
    with pytest.raises(Problem, match="Players 1 and 3 are both called Νίκος"):
        check_namesakes(["Νίκος", "Ana", "ΝΙΚΟΣ"])
    assert not any(
        map(is_person, ["ΠΑΙΚΤΗΣ 4", "Ομάδα 1", "3. csapat", "Ana and Ben", "Ana&Ben", "Ana és Ben"])
    )
    assert all(map(is_person, ["Max", "Player", "R&D", "Ana +1", "Andy Anderson", "Ben 2"]))


def test_the_command(store, misspelt):
    def bedside(*words):
        return run("rename", *words, "--data", store.database.path.parent)

    assert bedside("Anna", "Ana").stdout == "Anna is now Ana in 2 games.\n"
    assert bedside("Ben", "Bence", "--id", misspelt[0]).stdout == "Ben is now Bence in 1 game.\n"
    assert bedside("--undo").stdout == "Bence is now Ben in 1 game.\n"
    assert plays_of(store) == {"Ana": 3, "Ben": 3}
    codes = [
        bedside(*words).exit_code for words in (["Zed", "Z"], ["Ana", "Ben"], ["Ana"], ["Ana", "--undo"])
    ]
    assert codes == [1, 1, 2, 2]
