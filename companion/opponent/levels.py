"""How hard the computer tries at each level, in each character."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from assets.words import Phrase, _
from companion.games.quarantine.setup import Character, Level
from companion.opponent.characters import CHARACTERS
from companion.opponent.evaluation.hospital_terms import MISSED
from companion.opponent.evaluation.weights import Weights


class Skill(NamedTuple):
    # The positions that it looks at for one decision. With none, it looks one move ahead.
    effort: int
    # Up to so many points are added by chance to each move's value.
    noise: float = 0
    weights: Weights = Weights()
    # It stops after so many actions in a turn.
    most_actions: int | None = None


LEVELS: Mapping[Level, Phrase] = {"easy": _("Easy"), "medium": _("Medium"), "expert": _("Expert")}
# It thinks little of its rivals, plans no building ahead, and doesn't know which rooms are the strong ones.
_PLAIN = Weights(rivalry=0.2).scaled(
    {**dict.fromkeys(MISSED, 0.25), **dict.fromkeys(("gap", "second-gap", "jam", "pair"), 0)}
)
SKILLS: Mapping[Level, Skill] = {
    "easy": Skill(0, 3, _PLAIN, 3),
    "medium": Skill(0, 0.6, _PLAIN),
    "expert": Skill(300),
}


# The evaluation's caches know weights by their identity.
@cache
def skill_of(level: Level, character: Character | None = None) -> Skill:
    skill = SKILLS[level]
    return skill._replace(weights=CHARACTERS[character].applied_to(skill.weights)) if character else skill
