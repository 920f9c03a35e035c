"""Players' names."""

from collections.abc import Sequence

from assets.errors import Problem
from assets.printable import has_control_codes
from assets.words import _

LONGEST_NAME = 60


def check_names(names: Sequence[str], fewest: int, most: int) -> None:
    if not fewest <= len(names) <= most:
        raise Problem(
            _("The game is for {fewest} to {most} players, not {n}.", fewest=fewest, most=most, n=len(names))
        )
    for seat, name in enumerate(names, 1):
        if not name.strip():
            raise Problem(_("Player {seat} has no name.", seat=seat))
        if len(name) > LONGEST_NAME:
            raise Problem(_("Player {seat}'s name is longer than {n} characters.", seat=seat, n=LONGEST_NAME))
        if has_control_codes(name):
            raise Problem(_("Player {seat}'s name has a control character in it.", seat=seat))
