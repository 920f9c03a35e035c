"""Undo, redo and branches, and what a stored game is safe from."""

import json
from contextlib import closing

import pytest
from msgspec.structs import replace

from assets.errors import Problem
from assets.quarantine import tileset
from companion.games.closing import Enter, Settle
from companion.games.quarantine.game import Quarantine
from companion.games.score_only import Players
from companion.storage import log as log_module
from companion.storage import summary
from companion.storage.record import dump_record, new_record, parse_record
from companion.storage.store import Store
from harness import playouts
from harness.playouts import simulate

SETUP, MOVES, END = simulate(1, 2)


def cubes(n):
    return Enter(0, "cubes", n)


def form(store, *counts):
    return store.create("quarantine-score", Players(("Ana", "Bence")), [cubes(n) for n in counts])


def counted(store, game_id):
    with store.open(game_id) as log:
        return log.position().sheet[0].counts["cubes"]


def reopened(store):
    return closing(Store(store.database.path.parent))


@pytest.mark.parametrize("kind", playouts.playable_games())
def test_undo_and_redo_pass_through_the_positions_that_were_played(store, kind):
    setup, moves, _positions = playouts.play(kind, 0)
    with store.open(store.create(kind, setup, moves[:30]), write=True) as log:
        played = [position for _node, position in log.walk()]
        for position in reversed(played[:-1]):
            log.go(log.node(log.head.parent), "tablet")
            assert log.position() == position
        for position in played[1:]:
            log.go(log.next_node(), "tablet")
            assert log.position() == position
        assert log.next_node() is None


def test_a_move_after_going_back_leaves_the_old_line_to_return_to(store):
    game_id = form(store, 1, 2, 3)
    with store.open(game_id, write=True) as log:
        first, _second, old_end = log.line(log.head)
        log.go(first, "tablet")
        log.append([cubes(9)], "tablet")
        assert (log.next_node(), log.other_tips(5)) == (None, [old_end])
    assert [json.loads(bytes(move))["value"] for move in store.record(game_id).moves] == [1, 9]
    with store.open(game_id, write=True) as log:
        log.go(old_end, "tablet", tip=old_end)
    assert counted(store, game_id) == 3


def test_redo_survives_a_restart(store):
    game_id = form(store, 1, 2)
    with store.open(game_id, write=True) as log:
        log.go(log.node(log.head.parent), "tablet")
    with reopened(store) as later, later.open(game_id) as log:
        assert log.move(log.next_node()) == cubes(2)


def test_another_games_move_is_out_of_reach(store):
    with store.open(form(store, 1)) as other:
        foreign = other.head.id
    with store.open(form(store, 2)) as log, pytest.raises(Problem, match="no such move"):
        log.node(foreign)


def test_a_stored_game_is_applied_and_never_judged(store, monkeypatch):
    game_id = store.create("quarantine", SETUP, MOVES)
    monkeypatch.delattr(Quarantine, "refusals")
    monkeypatch.setattr(Quarantine, "check", None)
    with reopened(store) as later, later.open(game_id) as log:
        assert log.position().play.hospitals == END.hospitals


def test_a_finished_game_keeps_the_standings_of_its_day(store, monkeypatch):
    game_id = store.create("quarantine", SETUP, MOVES)
    on_the_day = store.record(game_id).standings
    monkeypatch.setattr(summary, "standings", lambda *_any: [])
    with reopened(store) as later:
        assert later.record(game_id).standings == on_the_day
        assert later.record(later.add(later.record(game_id))).standings == on_the_day
    assert sorted(player.name for player in on_the_day) == sorted(SETUP.players)


def test_undo_reopens_a_finished_game(store):
    game_id = form(store, 4)
    with store.open(game_id, write=True) as log:
        log.append([Settle(anyway=True)], "tablet")
    assert (store.unfinished(9), store.record(game_id).standings[0].name) == ([], "Ana")
    with store.open(game_id, write=True) as log:
        log.go(log.node(log.head.parent), "tablet")
    assert [game.id for game in store.unfinished(9)] == [game_id]
    assert (store.record(game_id).standings, store.record(game_id).finished) == (None, None)


def test_options_and_doors_outlive_a_change_of_defaults(store, monkeypatch):
    game_id = store.create("quarantine", SETUP, MOVES)
    changed = {kind: replace(tile, doors="N") for kind, tile in tileset.tile_set().items()}
    monkeypatch.setattr(tileset, "_default_set", lambda: changed)
    with reopened(store) as later, later.open(game_id) as log:
        assert log.position().play.tiles == END.tiles
    stored = json.loads(bytes(store.record(game_id).setup))
    assert set(stored["options"]) == set(SETUP.options.__struct_fields__)


def test_a_rolled_back_move_is_forgotten_although_its_id_is_used_again(store):
    game_id = form(store, 1)

    def fail_after_a_move():
        with store.open(game_id, write=True) as log:
            log.append([cubes(2)], "tablet")
            raise InterruptedError

    with pytest.raises(InterruptedError):
        fail_after_a_move()
    with reopened(store) as other, other.open(game_id, write=True) as log:
        log.append([cubes(3)], "phone")
    assert counted(store, game_id) == 3


def test_an_inner_write_that_fails_leaves_nothing_when_the_outer_one_goes_on(store):
    game_id = form(store, 1)
    with store.writing():
        with pytest.raises(IndexError), store.open(game_id, write=True) as log:
            log.append([cubes(2), Enter(7, "cubes", 3)], "tablet")
        kept = form(store, 5)
    with store.open(game_id) as log:
        assert (log.other_tips(5), counted(store, game_id), counted(store, kept)) == ([], 1, 5)


def test_two_stores_on_one_file_see_each_others_moves(store):
    game_id = form(store, 1)
    with reopened(store) as other:
        for n, (writer, reader) in enumerate([(store, other), (other, store)] * 3, 2):
            with writer.open(game_id, write=True) as log:
                log.append([cubes(n)], "tablet")
            assert counted(reader, game_id) == n


def test_only_so_many_positions_are_kept(store, monkeypatch):
    monkeypatch.setattr(log_module, "KEPT_POSITIONS", 6)
    games = [form(store, *range(n + 1)) for n in range(8)]
    assert [counted(store, game_id) for game_id in games] == list(range(8))
    assert len(store._positions) == 6


def test_a_game_never_grows_past_what_a_record_may_hold(store, monkeypatch):
    monkeypatch.setattr(log_module, "MOST_MOVES", 2)
    with pytest.raises(Problem, match="more than 2 moves"):
        form(store, 1, 2, 3)
    assert store.unfinished(9) == []


def test_a_record_comes_back_as_it_went_in(store):
    first = store.record(store.add(new_record("quarantine", SETUP, MOVES)))
    again = store.record(store.add(parse_record(dump_record(first))))
    assert dump_record(replace(again, id=first.id)) == dump_record(first)


@pytest.mark.parametrize("damage", ["players = '[1'", "players = '7'", "updated = 'May'", "length = 'x'"])
def test_one_damaged_summary_hides_no_other_game(store, damage):
    sound, damaged = form(store), form(store)
    with store.writing() as sql:
        sql.execute(f"UPDATE games SET {damage} WHERE id = ?", (damaged,))
    assert [game.id for game in store.unfinished(9)] == [sound]
    assert store.recent_players(9) == ["Ana", "Bence"]
