"""Players' names."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from assets.errors import Problem
from assets.names import name_key
from assets.printable import has_control_codes
from assets.words import LANGUAGES, Phrase, _
from assets.you import YOU

LONGEST_NAME = 60
# What joins a team's names. "R&D" and "Ana +1" are no teams.
_AND = re.compile(r"((?<=\S) +(?:&|\+|and|και|és) +(?=[^\s\d])|(?<=\w\w)&(?=\w\w))", re.IGNORECASE)


def check_names(names: Sequence[str], fewest: int, most: int) -> None:
    if not fewest <= len(names) <= most:
        raise Problem(
            _("The game is for {fewest} to {most} players, not {n}.", fewest=fewest, most=most, n=len(names))
        )
    for seat, name in enumerate(names, 1):
        check_name(name, seat)


def check_name(name: str, seat: int) -> None:
    """`seat` counts from 1."""
    if not name.strip():
        raise Problem(_("Player {seat} has no name.", seat=seat))
    if len(name) > LONGEST_NAME:
        raise Problem(_("Player {seat}'s name is longer than {n} characters.", seat=seat, n=LONGEST_NAME))
    if has_control_codes(name):
        raise Problem(_("Player {seat}'s name has a control character in it.", seat=seat))


def check_namesakes(names: Sequence[str]) -> None:
    """For a new game's set-up. The rules don't ask it, so that an old record with namesakes still opens."""
    for (seat, name), (other_seat, other) in combinations(enumerate(names, 1), 2):
        if name_key(name) == name_key(other):
            raise Problem(
                _(
                    "Players {one} and {other} are both called {name}. Add an initial to tell them apart.",
                    one=seat,
                    other=other_seat,
                    name=name,
                )
            )


def stand_in(seat: int, teams: bool = False) -> Phrase:
    """What a seat is called if nobody types a name. `seat` counts from 1."""
    return _("Team {n}", n=seat) if teams else _("Player {seat}", seat=seat)


@lru_cache(maxsize=4096)
def is_person(name: str) -> bool:
    """Not a stand-in, in any language, and not a team."""
    return re.sub(r"\d+", "1", name_key(name)) not in _stand_ins() and len(members(name)) == 1


def members(name: str) -> list[str]:
    """The players of a team such as "Ana & Ben". Anybody else is their own only member."""
    return _AND.split(name)[::2]


def renamed_member(name: str, old: str, new: str) -> str | None:
    """`name` with `old` replaced, whether that is all of it or one of a team. None if it is neither."""
    key, pieces = name_key(old), _AND.split(name)
    if name_key(name) == key:
        return new
    if key not in map(name_key, pieces[::2]):
        return None
    return "".join(new if name_key(piece) == key else piece for piece in pieces)


@cache
def _stand_ins() -> set[str]:
    numbered = (stand_in(1, teams).say(lang) for teams in (False, True) for lang in LANGUAGES)
    return {name_key(name) for name in (*numbered, *YOU.values())}
