"""What is recorded offline is always the start of what was tapped."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from companion.games.quarantine.moves import GoBag, GoLight
from harness.dice_hospital import Match
from harness.games import whole_game
from harness.server import Device, tap
from harness.tables import DRAWS, END_TURN, cube, fresh_game, game_in_play, position, send
from harness.tablet import held_back

STOPPED = "Nothing more is being recorded."
# The game, and for Quarantine its bag and the move that changes its tracking.
TABLES = [
    ("quarantine", "real", []),
    ("quarantine", "virtual", []),
    ("quarantine", "real", [GoLight()]),
    ("quarantine", "virtual", [GoBag()]),
    ("dice-hospital", None, []),
    ("pandemic", None, []),
]


def twins(server, kind, bag, switch, rng):
    """Two copies of a random game under way, with one secret."""
    setup, moves = whole_game(kind, rng.randrange(2))
    made = [*moves[: rng.randrange(len(moves) // 5, len(moves) * 4 // 5)], *switch]
    games = [server.store.create(kind, replace(setup, bag=bag) if bag else setup, made) for _twin in range(2)]
    with server.store.writing() as sql:
        sql.execute("UPDATE games SET secret = ? WHERE id IN (?, ?)", (str(rng.random()), *games))
    return games


@pytest.mark.parametrize("seed", range(1))
def test_random_taps_with_outages_and_delays_record_the_start_of_what_they_do_without(server, tablet, seed):
    rng, page, moved = Random(seed), tablet.page, 0
    page.add_init_script(path=Path(__file__).with_name("blind_taps.js"))
    for table in TABLES * 2:
        calm, rough = twins(server, *table, rng)
        tablet.switch_game(calm)
        names, logs = [], [server.moves(calm)]
        while len(names) < 20 and (
            name := page.evaluate("(luck) => player.tapAny(luck)", [rng.random(), rng.random()])
        ):
            names.append(name)
            logs.append(server.moves(calm))
        link = rng.choice([(0, 0), (0, 9), (40, 3), (40, 99)])
        tapped = tablet.switch_game(rough).page.evaluate("(run) => player.tapBlindly(...run)", [names, *link])
        log = server.moves(rough)
        assert log in logs[: tapped + 1], (table, link, names, log[len(logs[0]) :])
        assert log == logs[tapped] or page.locator(".dropped li").count(), (table, link, names)
        moved += log != logs[0]
    assert moved > len(TABLES) / 2


def missed(tablet):
    return tablet.page.locator(".dropped li")


def test_a_grey_cube_stops_the_queue_and_a_tap_made_again_leaves_the_list(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game).context.set_offline(True)
    for colour in ("red", "grey", "blue", "green", "yellow"):
        cube(tablet, colour).tap()
    send(tablet, 1).tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text(STOPPED)
    expect(cube(tablet, "red")).to_have_css("opacity", "0.45")
    lost = ["Draw: grey", "Draw: blue", "Draw: green", "Draw: yellow", "Send to: Bence"]
    expect(missed(tablet)).to_have_text(lost)
    tablet.context.set_offline(False)
    tablet.settle()
    assert [player.line for player in position(server, game).players] == [
        ("red",),
        (),
        (),
    ]
    tablet.tap(cube(tablet, "blue")).tap(send(tablet, 1))
    expect(missed(tablet)).to_have_text(["Draw: grey", "Draw: green", "Draw: yellow"])


@pytest.mark.parametrize("first", ["End turn", "Renovate", "a fifth cube", "a grey cube that starts a turn"])
def test_no_tap_is_kept_behind_one_that_needs_an_answer(server, tablet, first):
    due = {"do": "set-stack", "tile": "lab", "price": ["red", "red"], "holder": 0}
    spent = {"do": "set-turn", "seat": 0, "draws": 4, "actions": 4}
    moves = {"End turn": [due, *DRAWS[:3]], "Renovate": [], "a fifth cube": DRAWS[:3]}.get(first, [spent])
    game = game_in_play(server, *moves)
    before = server.moves(game)
    tablet.open_game(game).context.set_offline(True)
    kept = DRAWS[3:] if DRAWS[2] in moves else []
    if kept:
        cube(tablet, "blue").tap()
    {"a fifth cube": cube(tablet, "green"), "a grey cube that starts a turn": cube(tablet, "grey")}.get(
        first, tablet.button(first)
    ).tap()
    cube(tablet, "red").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text(STOPPED)
    expect(missed(tablet).last).to_have_text("Draw: red")
    tablet.context.set_offline(False)
    tablet.settle()
    assert server.moves(game)[len(before) :] in (
        kept,
        [*kept, END_TURN] * (spent in moves),
    )


def test_the_virtual_bag_draws_no_cube_that_nobody_sees(server, tablet):
    game = fresh_game(server, tracking="bag", bag="virtual")
    tablet.open_game(game).context.set_offline(True)
    expect(tablet.button("Draw")).to_contain_class("off")
    for _tap in range(6):
        tablet.button("Draw").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text(STOPPED)
    tablet.context.set_offline(False)
    tablet.settle()
    assert server.moves(game) == []

    release = held_back(tablet)
    tablet.button("Draw").evaluate("(draw) => { for (let n = 0; n < 3; n++) draw.click(); }")
    assert tablet.page.evaluate(f"JSON.parse(localStorage['bedside.outbox.{game}']).length") == 1
    release()
    assert len(server.moves(game)) == 3


def test_the_unsent_taps_of_earlier_releases_are_delivered(server, tablet):
    line = {"patients": 3, "discharged": [], "empty": [], "fatalities": 0, "blood_bags": 1, "bonus": 0}
    form = {"round": 1, "phase": "intake", "first": 1, "lines": [line | {"ambulance": None}] * 2}
    waiting = {"do": "set-line", "seat": 0, "line": ["red"]}
    first_turn = {"do": "set-turn", "seat": 0, "first_round": True}
    wishes = {
        game_in_play(server, waiting, first_turn, bag="virtual"): [{"type": "admit"}, {"type": "draw"}],
        game_in_play(server, waiting): [{"do": "admit"}, {"do": "patient", "colour": "red"}],
        server.add("dice-hospital", Match().setup): [{"do": "join", "sheet": form}],
    }
    tablet.open_game(game_in_play(server))
    made = []
    for game, unsent in wishes.items():
        outbox = [tap(Device(server, game).state, {"type": "play", "wish": wish}) for wish in unsent]
        tablet.page.evaluate(
            "([key, taps]) => localStorage.setItem(key, taps)", [f"bedside.outbox.{game}", json.dumps(outbox)]
        )
        tablet.switch_game(game)
        made.append([move["do"] for move in server.moves(game)[-len(unsent) :]])
    assert made == [["admit", "draw"], ["admit", "draw"], ["join"]]
