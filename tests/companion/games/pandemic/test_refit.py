"""After an earlier correction, what the app had worked out for a move is worked out again."""

import json
from random import Random

import msgspec
import pytest

from companion.games.pandemic.game import PANDEMIC
from companion.storage.record import parse_move
from harness.pandemic import CARD, GAME, Game, cure, deck_left, epidemic, infect, move, put, treat

MEDIC = {"roles": ["medic", "scientist"]}
LAB, STRAIN, PURPLE = ({"challenges": [name]} for name in ("lab", "virulent-strain", "mutation"))
STATIONS = [move("station", city=city) for city in ("Lima", "Paris", "Delhi", "Tokyo", "Cairo")]
NO_PURPLE = [move("set-cure", colour="purple", cured=True)]
SEQUENCE = move("sequence", card={"cures": ["red", "blue"], "spots": ["grey", "grey"]}, line=0)
MUTATION_ON_TOP = [move("set-card", city="Mutation", place="top"), CARD, CARD]


def line(colour, tested=False, cubes=(None, None)):
    return move("set-line", line=0, colour=colour, tested=tested, cubes=list(cubes))


def sample(colour):
    return move("set-dish", dish="sample-1", colour=colour, cubes=1)


def spin(colour):
    return move("process", **{"from": "sample-1"}, to="centrifuge", colour=colour)


def strain(colour, *cards):
    return move("set-strain", colour=colour, cards=list(cards))


CASES = {
    "the Medic takes all": (
        MEDIC,
        [],
        [put("Lima", "yellow", 3)],
        treat("Lima", "yellow", 2),
        treat("Lima", "yellow", 3),
    ),
    "one stays one": ({}, [], [put("Lima", "yellow", 3)], treat("Lima", "yellow"), treat("Lima", "yellow")),
    "cured after all": ({}, [], [cure("red")], treat("Tokyo", "red"), treat("Tokyo", "red", 3)),
    "fewer were there": (
        {},
        [],
        [put("Tokyo", "red", 2)],
        treat("Tokyo", "red", 3),
        treat("Tokyo", "red", 2),
    ),
    "no tie": (
        STRAIN,
        [],
        [put("Miami", "red", 3)],
        epidemic("Paris", card="rate-effect", strain="blue"),
        epidemic("Paris", card="rate-effect"),
    ),
    "a station to spare": (
        {},
        STATIONS,
        STATIONS[1:],
        move("station", city="Osaka", **{"from": "Cairo"}),
        move("station", city="Osaka"),
    ),
    "no bottom card": (
        PURPLE,
        MUTATION_ON_TOP,
        NO_PURPLE + MUTATION_ON_TOP,
        move("mutation", city="Paris"),
        move("mutation"),
    ),
    "no bottom cards": (
        PURPLE,
        [],
        NO_PURPLE,
        move("mutation-event", card="threatens", cities=["Paris"]),
        move("mutation-event", card="threatens"),
    ),
    "the only colour": (LAB, [sample("red")], [sample("blue")], spin("red"), spin("blue")),
    "nothing to test on": (
        LAB,
        [SEQUENCE, line("blue", cubes=["blue", None])],
        [SEQUENCE, line("blue", cubes=["blue", None]), put("Essen", "blue", 0), put("Chicago", "blue", 0)],
        move("test", line=0, city="Essen"),
        move("test", line=0),
    ),
    "the line's other parts": (
        LAB,
        [SEQUENCE, line("red")],
        [SEQUENCE, line("blue", cubes=["blue", None])],
        line("red", True),
        line("blue", True, ["blue", None]),
    ),
    "the deck's epidemics": ({}, [CARD], [epidemic("Paris")], deck_left(46, 4), deck_left(46, 3)),
    "the deck's cards": ({}, [CARD], [CARD, CARD, infect("Paris")], deck_left(48, 3), deck_left(47, 3)),
    "the strain's cards": (
        STRAIN,
        [strain("red", "rate-effect")],
        [strain("red", "slippery-slope")],
        strain("blue", "rate-effect"),
        strain("blue", "slippery-slope"),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_move_is_refitted(case):
    keys, then, now, made, meant = CASES[case]
    roles, keys = keys.get("roles", ()), {key: keys[key] for key in keys.keys() - {"roles"}}
    before, after = (Game(*roles, **keys).play(*moves) for moves in (then, now))
    assert not before.refuses(made)
    refitted = PANDEMIC.refit(before.position, after.position, parse_move(GAME, json.dumps(made)))
    assert json.loads(msgspec.json.encode(refitted)) == meant
    assert not after.refuses(meant)


@pytest.mark.parametrize("seed", range(5))
def test_where_nothing_has_changed_no_move_does(seed):
    rng = Random(seed)
    position = PANDEMIC.start(PANDEMIC.random_setup(rng))
    while not position.ending:
        made = PANDEMIC.random_move(position, rng)
        assert PANDEMIC.refit(position, position, made) == made
        position = PANDEMIC.apply(position, made)
