"""Taps from two phones that cross on their way."""

import json

import msgspec
import pytest

from companion.storage.record import new_record
from companion.table.playing.taps import Tap, take
from harness.dice_hospital import Match
from harness.server import tap

STALE = "stale"


def play(do, **keys):
    return {"type": "play", "move": {"do": do, **keys}}


@pytest.mark.parametrize(
    ("first", "second", "refused"),
    [
        (play("heal", seat=0, bed=0), play("heal", seat=1, bed=0), None),
        (play("blood-bag", seat=0, bed=1), play("count", seat=1, of="bonus", value=2), None),
        (play("heal", seat=1, bed=0), play("heal", seat=1, bed=0), STALE),
        (play("heal", seat=0, bed=0), play("begin", phase="discharge"), STALE),
        (play("begin", phase="neglect"), play("spare", seat=1, bed=0), STALE),
        (play("heal", seat=0, bed=0), {"type": "undo"}, STALE),
        ({"type": "undo"}, play("heal", seat=1, bed=0), STALE),
    ],
)
def test_only_moves_in_different_hospitals_both_count(store, first, second, refused):
    match = Match(wards=True).intake().play("begin", phase="activation")
    match.play("heal", seat=0, bed=0).play("heal", seat=1, bed=0)
    game = store.add(new_record("dice-hospital", match.setup, match.moves))
    seen = {"revision": store.revision(game), "turn": match.position.passes}

    def send(action, device):
        sent = msgspec.json.decode(json.dumps(tap(seen, action, device)), type=Tap)
        return json.loads(bytes(take(store, game, sent, "en").answer)).get("refusal", {}).get("rule")

    assert send(first, "ana") is None
    assert send(second, "bence") == refused
