"""Quarantine by taps alone."""

import json
from pathlib import Path

import msgspec
import pytest

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.setup import Setup
from companion.storage.record import play_through, read_record
from harness.quarantine_taps import DoubleFingers, Fingers, shown_standings

GAMES = Path(__file__).parent.parent / "cases" / "games"


def case(path):
    record = read_record(path)
    moves = [move for move, _position in play_through(record) if move]
    return msgspec.json.decode(record.setup, type=Setup), moves


def stored(server, game):
    with server.store.open(game) as log:
        return QUARANTINE.report(log.position().play)


def test_a_whole_game_of_double_taps_ends_in_the_expected_standings(server, tablet):
    setup, moves = case(GAMES / "07-2-players-market.json")
    expected = json.loads((GAMES / "07-2-players-market.expected.json").read_text("utf-8"))
    game = server.store.create("quarantine", setup)
    for move in DoubleFingers(tablet.open_game(game), setup).play(moves):
        assert tablet.page.locator(".bedside :is(dialog, .notice, .dropped)").count() == 0
        assert tablet.overflow() == (0, 0) or move is moves[-1]
    tablet.double_tap("Name the winner")
    assert shown_standings(tablet) == [(s["rank"], s["name"], s["points"]) for s in expected["standings"]]
    assert stored(server, game) == expected["position"]


def one_of_each_form():
    """The first move in the cases of each kind, with each set of keys, and with printed doors or any."""
    forms = {}
    for path in sorted(GAMES.glob("*[gt].json")):
        setup, moves = case(path)
        for index, move in enumerate(moves):
            plain = msgspec.to_builtins(move)
            traits = (
                *plain,
                plain.get("colour") == "grey",
                "grey" in plain.get("pay", ()),
                len(plain.get("lift", ())) > 2,
                len(plain.get("lay", ())) > len(plain.get("lift", ())),
                setup.options.doors if "doors" in plain or "lay" in plain else "",
            )
            forms.setdefault(plain["do"], {}).setdefault(traits, (setup, moves[:index], move))
    return forms


FORMS = one_of_each_form()
KINDS = """place draw admit cure contract collect buy reorder take-marker decontaminate renovate
    gift-shop pharmacy pathology cafeteria end-turn"""


@pytest.mark.parametrize("kind", KINDS.split())
def test_every_kind_of_move_can_be_tapped(server, tablet, kind):
    for setup, earlier, move in FORMS[kind].values():
        game = server.store.create("quarantine", setup, earlier)
        fingers = Fingers(tablet.switch_game(game), setup, earlier)
        fingers.make(move)
        assert stored(server, game) == QUARANTINE.report(fingers.position), move
