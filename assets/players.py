"""The players' looks. A look is an emblem on a colour of its own, so that either one tells players apart."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.words import Phrase, _

LIGHT, DARK = "#ffffff", "#14102e"


class Look(NamedTuple):
    id: str
    name: Phrase
    colour: str
    # The emblem's colour, and that of any text on `colour`.
    ink: str
    # SVG path data in a square of 100, inside its circle. It is filled, and has only absolute M, L, C and Z.
    emblem: str

    @property
    def steps(self) -> tuple[tuple[str, tuple[float, ...]], ...]:
        """The emblem, as the steps of a drawing's path."""
        found = re.findall(r"([MLCZ])([^MLCZ]*)", self.emblem)
        return tuple((kind, tuple(map(float, numbers.split()))) for kind, numbers in found)


_MOON = "M54 19C35 17 19 32 19 50C19 68 33 81 50 81C64 81 76 72 80 59C58 71 33 44 54 19Z"
_FOX = "M24 21L41 35L59 35L76 21L77 46L84 56L62 69L50 84L38 69L16 56L23 46Z"
_FISH = "M86 50C75 26 47 25 33 44L17 32L21 50L17 68L33 56C47 75 75 74 86 50Z"
_CROWN = "M19 31L37 46L50 21L63 46L81 31L75 63L25 63ZM26 68L74 68L73 76L27 76Z"
_BUTTERFLY = (
    "M48 47C42 27 20 18 18 33C17 45 24 52 33 54C21 62 26 78 36 76C43 74 48 66 48 58Z"
    "M52 47C58 27 80 18 82 33C83 45 76 52 67 54C79 62 74 78 64 76C57 74 52 66 52 58Z"
)
_MUSHROOM = "M18 52C18 9 82 9 82 52ZM41 57L59 57L63 76C63 84 37 84 37 76Z"
_TOWER = (
    "M29 21L38 21L38 29L45 29L45 21L55 21L55 29L62 29L62 21L71 21L71 39L64 45L65 68L72 73L72 79L28 79L28 73"
    "L35 68L36 45L29 39Z"
)
_BOAT = "M51 15C65 27 73 42 75 59L51 59ZM46 28L46 59L24 59ZM19 64L81 64L69 79L31 79Z"

# The first four are the furthest apart, since most tables need no more.
LOOKS = {
    look.id: look
    for look in (
        Look("moon", _("Plum moon"), "#a02484", LIGHT, _MOON),
        Look("fox", _("Orange fox"), "#ff7319", DARK, _FOX),
        Look("fish", _("Turquoise fish"), "#6be8e1", DARK, _FISH),
        Look("crown", _("Midnight crown"), "#120e40", LIGHT, _CROWN),
        Look("butterfly", _("Pink butterfly"), "#df90aa", DARK, _BUTTERFLY),
        Look("mushroom", _("Brown mushroom"), "#553b17", LIGHT, _MUSHROOM),
        Look("tower", _("Lilac tower"), "#977aff", DARK, _TOWER),
        Look("boat", _("Cream boat"), "#fffcc4", DARK, _BOAT),
    )
}


def deal_looks(players: Sequence[str], owned: Mapping[str, str]) -> list[Look]:
    """Give each player a look, no two alike for as long as there are enough.

    `owned` has the id of each known player's look. Of two who own the same, the earlier in `owned` wears it.
    The others get the looks that the fewest own.
    """
    dealt: dict[int, str] = {}
    for player, look in owned.items():
        if player in players and look in LOOKS and look not in dealt.values():
            dealt[players.index(player)] = look
    owners = list(owned.values())
    for seat in range(len(players)):
        if seat not in dealt:
            worn = list(dealt.values())
            dealt[seat] = min(LOOKS, key=lambda look: (worn.count(look), owners.count(look)))
    return [LOOKS[dealt[seat]] for seat in range(len(players))]
