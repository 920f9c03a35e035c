"""Dice Hospital's dice, phases and variants."""

from typing import Literal, NamedTuple

from assets.words import Phrase, _

Colour = Literal["red", "yellow", "green"]
Phase = Literal["intake", "improvement", "activation", "neglect", "discharge"]
VariantId = Literal["opening-crisis", "national-epidemic", "resistant-superbugs", "experimental-medicine"]

COLOURS: dict[Colour, Phrase] = {"red": _("red"), "yellow": _("yellow"), "green": _("green")}
# By the number of players.
DICE_OF_A_COLOUR = {2: 15, 3: 18, 4: 21}
AMBULANCES = {players: players + 1 for players in DICE_OF_A_COLOUR}
AMBULANCE_SEATS = 3
# Ones and sixes are rolled again.
ARRIVING_VALUES = (2, 3, 4, 5)
STARTING_VALUES = (3, 4, 5)
CRISIS_VALUES = (3, 3, 4, 5, 5)

PHASES: dict[Phase, Phrase] = {
    "intake": _("Intake"),
    "improvement": _("Improvement"),
    "activation": _("Activation"),
    "neglect": _("Neglect"),
    "discharge": _("Discharge"),
}


class Variant(NamedTuple):
    name: Phrase
    change: Phrase


VARIANTS: dict[VariantId, Variant] = {
    "opening-crisis": Variant(_("Opening Crisis"), _("Start with five patients: 3, 3, 4, 5 and 5.")),
    "national-epidemic": Variant(
        _("National Epidemic"), _("On taking an ambulance, roll one more die and admit it too.")
    ),
    "resistant-superbugs": Variant(_("Resistant Superbugs"), _("A neglected patient drops by 2.")),
    "experimental-medicine": Variant(
        _("Experimental Medicine"), _("Shuffle in 8 more departments and 12 more specialists.")
    ),
}
