"""What steps and places are called, in Moves and in the menus."""

from assets.words import Phrase, _
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES, Dish
from companion.games.pandemic.moves.kinds import Place
from companion.games.pandemic.position import Step

STEP_NAMES: dict[Step, Phrase] = {
    "draw": _("Actions and player cards"),
    "infect": _("Infections"),
    "cdc": _("The CDC's action"),
}
PLACE_NAMES: dict[Place, Phrase] = {
    "discards": _("In the discards"),
    "top": _("The very top card"),
    "top-group": _("In the top group"),
    "bottom-group": _("In the bottom group"),
    "removed": _("Out of the game"),
}


def lab_place(place: Dish | int) -> Phrase:
    return LINE_NAMES[place] if isinstance(place, int) else DISH_NAMES[place]
