"""A stored game that is played and corrected through the table's calls, with no server."""

import json

from companion.storage.record import parse_record
from companion.table.service import Service
from harness.server import tap


class Mending:
    def __init__(self, store, game):
        self.store, self.game = store, game

    @classmethod
    def of(cls, store, kind, setup, moves=()):
        record = {
            "format": "bedside-record",
            "version": 1,
            "game": kind,
            "setup": setup,
            "moves": list(moves),
        }
        return cls(store, store.add(parse_record(json.dumps(record).encode())))

    def call(self, name, body=None):
        return json.loads(Service(self.store).answer(name, self.game, {}, json.dumps(body).encode()).body)

    def do(self, **action):
        return self.call("taps", tap(self.call("state"), action))["answer"]

    def play(self, *moves, **options):
        for move in moves:
            assert self.do(type="play", move=move, **options) == {}, move
        return self

    def edit(self, index, move=None, *, keep=False):
        """Put `move` in place of an earlier one or, with `keep`, before it. Returns the table's answer."""
        edit = {"node": self.call("history")["moves"][index]["node"], "keep": keep}
        return self.do(type="play", edit=edit, **({"move": move} if move else {}))

    @property
    def position(self):
        with self.store.open(self.game) as log:
            return log.position()
