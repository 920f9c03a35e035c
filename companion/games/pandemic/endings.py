"""The ways to win and to lose."""

from assets.pandemic.world import COLOUR_NAMES, ORDINARY, Colour
from assets.words import _
from companion.games.pandemic.position import LAST_OUTBREAK, Ending, Position

OUTBREAKS = Ending("lost", "outbreaks", _("The outbreak marker has reached 8."))


def out_of_cubes(colour: Colour) -> Ending:
    text = _("A cube is needed and the supply has none left: {colour}.", colour=COLOUR_NAMES[colour])
    return Ending("lost", "cubes", text)


def out_of_cards(position: Position) -> Ending:
    absent = set(position.setup.colours) - position.reached
    if position.setup.has_lab and absent and position.reached <= position.cured:
        text = _("The player cards have run out, and every disease that reached the board is cured.")
        return Ending("won", "contained", text)
    return Ending("lost", "cards", _("Fewer than two player cards are left to draw."))


def ending_on_board(position: Position) -> Ending | None:
    """The endings that can be read off the board. Cubes and cards run out only in the middle of a move."""
    setup = position.setup
    if position.outbreaks >= LAST_OUTBREAK:
        return OUTBREAKS
    if position.cured.issuperset(setup.colours):
        return Ending("won", "cures", _("Every disease is cured."))
    no_purple = not position.on_board("purple")
    if no_purple and position.cured.issuperset(ORDINARY):
        return Ending("won", "no-purple", _("Four diseases are cured, and no purple is on the board."))
    eradicated = len(position.eradicated.intersection(ORDINARY))
    if setup.has_teams and eradicated == len(ORDINARY):
        return Ending("won", "eradications", _("Four diseases are eradicated."))
    if setup.has_teams and eradicated == 3 and no_purple:
        if setup.has_purple:
            text = _("Three diseases are eradicated, and no purple is on the board.")
            return Ending("won", "eradications", text)
        return Ending("won", "eradications", _("Three diseases are eradicated."))
    return None
