"""Devices at one table, without a server or a browser."""

import json

from companion.table.service import Service
from harness.server import tap


class Phone:
    """`state` is what it shows, which is old until it taps or looks."""

    def __init__(self, store, game, name="phone"):
        self.service, self.game, self.name = Service(store), game, name
        self.look()

    def call(self, name, body=None):
        reply = self.service.answer(name, self.game, body=json.dumps(body).encode() if body else b"")
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    def look(self):
        self.state = self.call("state")
        return self

    def send(self, message):
        """The answer. `node` is then the move that the tap made."""
        reply = self.call("taps", message)
        self.state, self.node = reply["state"], reply["node"]
        return reply["answer"]

    def play(self, move=None, **more):
        action = {"type": "play", **({"move": move} if move else {}), **more}
        return self.send(tap(self.state, action, self.name))
