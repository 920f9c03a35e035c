"""A set's own rooms are dealt, bought, laid and scored like any other, and `like` gives them an ability."""

import json
from random import Random

import msgspec
import pytest

from assets.errors import Problem
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile, tile_set
from assets.words import say
from companion.games.quarantine import moves, report
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.setup import Setup
from harness.quarantine import LAYS, NAMES, SOME_ROOMS, WEST, after, broken, infected

TWINS = {f"own-{kind}": Tile(tile_set()[kind].doors, f"Own {kind}", like=kind) for kind in SPECIAL_ROOMS}


def with_maternity(**keys):
    setup = Setup(
        NAMES[:2], ("maternity", *SOME_ROOMS[:7]), tiles={"maternity": Tile("E", "Maternity", **keys)}
    )
    laid = after(QUARANTINE.start(setup), *(moves.Layout(LAYS, seat) for seat in (0, 1)))
    return after(laid, moves.SetTurn(0, draws=4, first_round=False), moves.AddTile(0, "maternity", WEST, "E"))


def test_an_own_room_scores_a_point_and_has_no_ability_unless_it_is_like_another():
    position = with_maternity()
    assert report.tally(position, 0).counts["special rooms"] == 1
    assert "room-not-working" in broken(position, moves.Pharmacy())


def test_an_ability_is_told_and_refused_under_the_name_of_the_room_that_gives_it():
    position = with_maternity(like="pharmacy")
    assert QUARANTINE.describe(position, moves.Pharmacy()).say("en") == "Ana uses Maternity"
    refusal = QUARANTINE.check(infected(position, WEST), moves.Pharmacy())
    assert refusal.message.say("en") == "Maternity doesn't work while it is quarantined."


def test_the_market_takes_only_rooms_that_the_set_has():
    with pytest.raises(Problem, match="maternity"):
        QUARANTINE.start(Setup(NAMES[:2], ("maternity", *SOME_ROOMS[:7])))


def as_twins(value):
    """With each standard special room that a move names swapped for its twin."""
    text = msgspec.json.encode(value).decode()
    for kind in SPECIAL_ROOMS:
        text = text.replace(f'"tile":"{kind}"', f'"tile":"own-{kind}"')
    return msgspec.json.decode(text, type=type(value))


@pytest.mark.parametrize("ability", SPECIAL_ROOMS)
def test_a_room_that_is_like_another_plays_exactly_as_that_one_does(ability):
    market, chance = tuple(dict.fromkeys((ability, *SOME_ROOMS)))[:8], Random(ability)
    ours = QUARANTINE.start(Setup(NAMES[:2], market))
    theirs = QUARANTINE.start(Setup(NAMES[:2], tuple(f"own-{kind}" for kind in market), tiles=TWINS))
    doors = {"N": "E", "NS": "EW"}.get(tile_set()[ability].doors, tile_set()[ability].doors)
    start = [moves.Layout(LAYS, 0), moves.Layout(LAYS, 1)]
    start += [moves.AddTile(seat, ability, (-1, 0), doors) for seat in (0, 1)]
    for number in range(60):
        move = start[number] if number < len(start) else QUARANTINE.random_move(ours, chance)
        assert broken(theirs, as_twins(move)) == broken(ours, move)
        ours, theirs = QUARANTINE.apply(ours, move), QUARANTINE.apply(theirs, as_twins(move))
        assert json.dumps(report.report(theirs)).replace("own-", "") == json.dumps(report.report(ours))
        if number % 10 == 9:
            assert set(QUARANTINE.legal_moves(theirs)) == set(map(as_twins, QUARANTINE.legal_moves(ours)))
    assert QUARANTINE.tallies(theirs) == QUARANTINE.tallies(ours)


def test_history_calls_an_own_room_by_its_name():
    setup = Setup(
        NAMES[:2], ("x1", *SOME_ROOMS[:7]), tracking="light", tiles={"x1": Tile("E", "X-ray suite")}
    )
    bought = [
        QUARANTINE.purchases(QUARANTINE.start(setup), moves.Build(0, kind))[0] for kind in ("x1", "lab")
    ]
    assert [say(QUARANTINE.item_name(each.item), "hu") for each in bought] == ["X-ray suite", "Labor"]
