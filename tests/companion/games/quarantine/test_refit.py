"""After an earlier correction, a move keeps what the player chose, and the rest is worked out again."""

import pytest

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    AddTile,
    Admit,
    Buy,
    Cafeteria,
    Collect,
    Contract,
    Cure,
    Decontaminate,
    Draw,
    GiftShop,
    GoLight,
    Mark,
    Pathology,
    Place,
    Renovate,
    Reorder,
    SetLine,
    SetMarkers,
    SetPatients,
    SetPool,
    SetQuarantine,
    SetStack,
    SetTurn,
)
from companion.games.quarantine.placement import Lay
from harness.playouts import play
from harness.quarantine import BLUE, GREEN, LOBBY, RED, SOUTH, WEST, YELLOW, after, holding, midgame

ROOMS = ("lab", "triage", "emergency", "pathology", "gift-shop", "cafeteria", "pharmacy")


def line(cubes):
    return SetLine(0, tuple(cubes.split()))


def grey(cell, seat=0):
    return SetQuarantine(seat, cell, True)


def room(kind, at=WEST):
    return AddTile(0, kind, at, "NE")


def held(kind, price=("red", "red"), holder=0):
    return SetStack(kind, price=price, holder=holder)


# What the app had, what the table had, the later move as it was stored, and as it was meant.
CASES = {
    "a patient's colour": (
        [line("red yellow")],
        [line("red green")],
        Admit((RED, YELLOW)),
        Admit((RED, GREEN)),
    ),
    "fewer can be admitted": ([line("red yellow")], [line("red red")], Admit((RED, YELLOW)), Admit((RED,))),
    "more can be admitted": ([line("red red")], [line("red blue")], Admit((RED,)), Admit((RED, BLUE))),
    "some were left waiting": ([line("red blue")], [line("green blue")], Admit((RED,)), Admit((GREEN,))),
    "a bed allowed anyway": (
        [line("red yellow")],
        [line("red green")],
        Admit((LOBBY, YELLOW), anyway=True),
        Admit((LOBBY, GREEN), anyway=True),
    ),
    "a cure": ([SetPatients(0, RED, ("red",))], [SetPatients(0, BLUE, ("blue",))], Cure("red"), Cure("blue")),
    "a reordered line": (
        [line("red yellow blue")],
        [line("red green blue")],
        Reorder(("yellow", "red", "blue")),
        Reorder(("green", "red", "blue")),
    ),
    "a line with a missed patient": (
        [line("red yellow")],
        [line("red yellow blue")],
        Reorder(("yellow", "red")),
        Reorder(("yellow", "red", "blue")),
    ),
    "a moved grey cube": ([grey(RED)], [grey(BLUE)], Decontaminate(0, RED), Decontaminate(0, BLUE)),
    "in another hospital": ([grey(RED)], [grey(BLUE, 2)], Decontaminate(0, RED), Decontaminate(2, BLUE)),
    "pathology's area": (
        [room("pathology"), grey(RED)],
        [room("pathology"), grey(GREEN)],
        Pathology(0, RED),
        Pathology(0, (1, -2)),
    ),
    "no lab after all": (
        [room("lab"), grey(RED)],
        [grey(RED)],
        Decontaminate(0, RED, keep=True),
        Decontaminate(0, RED),
    ),
    "a tile laid elsewhere": (
        [room("lab")],
        [room("lab", SOUTH)],
        Draw("grey", 0, WEST),
        Draw("grey", 0, SOUTH),
    ),
    "no cube to spread with": (
        [SetPool("grey-supply", "grey", 1)],
        [],
        Draw("grey", 1, RED, YELLOW),
        Draw("grey", 1, RED),
    ),
    "a first turn": ([], [SetTurn(0, first_round=True)], Draw("grey", 1, RED), Draw("grey")),
    "no emergency": ([room("emergency")], [], Draw("red", 0, WEST), Draw("red", 0)),
    "another contract": (
        [held("lab")],
        [held("triage")],
        Collect("lab", WEST, "NE"),
        Collect("triage", WEST, "NESW"),
    ),
    "another price": (
        [held("lab", holder=1)],
        [held("lab", ("blue", "red"), 1)],
        Buy("lab", ("red", "red")),
        Buy("lab", ("red", "blue")),
    ),
    "another tile set aside": (
        [AddTile(0, "lab")],
        [AddTile(0, "pharmacy")],
        Place("lab", WEST, "NE"),
        Place("pharmacy", WEST, "NE"),
    ),
    "another tile lifted": (
        [room("lab")],
        [room("pharmacy")],
        Renovate((WEST,), (Lay("lab", SOUTH, "NE"),)),
        Renovate((WEST,), (Lay("pharmacy", SOUTH, "NE"),)),
    ),
    "the box": (
        [room("gift-shop"), SetPool("box", "red", 1)],
        [room("gift-shop"), SetPool("box", "green", 1)],
        GiftShop("red"),
        GiftShop("green"),
    ),
    "the marker supply": (
        [room("cafeteria"), SetMarkers(1, 8)],
        [room("cafeteria"), SetMarkers(1, 7)],
        Cafeteria(1),
        Cafeteria(),
    ),
    "a mark": ([grey(RED), GoLight()], [grey(BLUE), GoLight()], Mark(0, RED, False), Mark(0, BLUE, False)),
}


@pytest.mark.parametrize("name", CASES)
def test_a_move_is_refitted(name):
    wrong, right, made, meant = CASES[name]
    start = holding(midgame(*ROOMS, draws=0), "red red blue")
    then, now = after(start, *wrong), after(start, *right)
    after(then, made)
    assert QUARANTINE.refit(then, now, made) == meant
    after(now, meant)


def test_a_price_is_made_of_cubes_that_the_player_has():
    then, now = holding(midgame(), "red yellow"), holding(midgame(), "red green")
    assert QUARANTINE.refit(then, now, Contract("lab", ("red", "yellow"))) == Contract(
        "lab", ("red", "green")
    )


def test_cleaning_a_cube_that_never_landed_takes_no_other():
    then, now = after(midgame(), grey(RED), grey(YELLOW)), after(midgame(), grey(YELLOW))
    assert QUARANTINE.refit(then, now, Decontaminate(0, RED)) == Decontaminate(0, RED)


@pytest.mark.parametrize("seed", range(3))
def test_a_move_is_left_alone_where_nothing_changed_and_is_legal_where_it_is_not(seed):
    _setup, moves, positions = play("quarantine", seed)
    for index, (then, move) in enumerate(zip(positions, moves, strict=False)):
        assert QUARANTINE.refit(then, then, move) == move
        now = positions[max(0, index - 1 - index % 40)]
        refitted = QUARANTINE.refit(then, now, move)
        assert refitted == move or not QUARANTINE.check(now, refitted)
