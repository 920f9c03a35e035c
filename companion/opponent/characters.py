"""The computer's characters: each leans on some of the evaluation's weights, at any level."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.quarantine.setup import Character
from companion.opponent.evaluation.weights import Weights


class Style(NamedTuple):
    name: Phrase
    role: Phrase
    about: Phrase
    # Points that it adds to some measures, and by how much it multiplies its rivalry.
    likes: Mapping[str, float]
    spite: float = 1

    def applied_to(self, weights: Weights) -> Weights:
        return replace(weights.raised(self.likes), rivalry=weights.rivalry * self.spite)


CHARACTERS: Mapping[Character, Style] = {
    "builder": Style(
        _("Dr Brick"),
        _("The builder"),
        _("Turns cubes into rooms and nurses' stations."),
        {"station": 0.3, "third-room": 0.15, "room-not-needed": 0.1, "gap": 0.1},
    ),
    "healer": Style(
        _("Nurse Balm"),
        _("The healer"),
        _("Keeps the patients, and cures more of them."),
        {"waiting": 0.09, "lying": 0.06, "cured-along": 0.08, "station": -0.25, "gift-shop": -0.7},
        spite=0.5,
    ),
    "saboteur": Style(
        _("Dr Sneeze"),
        _("The saboteur"),
        _("Sends patients to jam your line, and delights in it."),
        {"waiting": -0.08, "jam": -0.12},
        spite=2,
    ),
}
