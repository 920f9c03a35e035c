"""A first game of Quarantine, as short steps. It is a real game, which the rules judge like any other."""

from typing import Literal, NamedTuple

from assets.quarantine.layouts import LAYOUTS
from assets.words import Phrase, _
from companion.games.closing import Finish, Settle
from companion.games.game import Move
from companion.games.quarantine.moves import (
    Admit,
    Buy,
    Collect,
    Contract,
    Cure,
    Draw,
    EndTurn,
    Layout,
    Place,
)
from companion.games.quarantine.placement import Lay

LEARNER, ANA, BENCE = range(3)
RIVALS = ("Ana", "Bence")
MARKET = ("cafeteria", "emergency", "gift-shop", "helipad", "lab", "pharmacy", "supply-room", "triage")
_PAVILION, _TERRACE = (Layout(tuple(Lay(*lay) for lay in layout.lays)) for layout in LAYOUTS[:2])

# The learner's waiting line, or the Lab's stack in the market.
Subject = Literal["line", "lab"]


class Step(NamedTuple):
    words: Phrase
    moves: tuple[Move, ...]
    # The app makes these moves, at a tap on Next.
    is_watched: bool = False
    about: Subject | None = None


def _do(words: Phrase, *moves: Move, about: Subject | None = None) -> Step:
    return Step(words, moves, about=about)


def _watch(words: Phrase, *moves: Move, about: Subject | None = None) -> Step:
    return Step(words, moves, is_watched=True, about=about)


STEPS = (
    _watch(
        _(
            "You are the Trainee. You build a hospital and cure patients, and their cubes pay for more "
            "rooms. Tap Next to see two of your four starting rooms laid beside the lobby."
        ),
        Place("red-start", (0, -1), "NSW"),
        Place("blue-start", (-1, 0), "NEW"),
    ),
    _do(
        _("Lay the yellow room: tap the marked cell, then Lay it. A door must meet a door."),
        Place("yellow-start", (1, 0), "NEW"),
    ),
    _do(
        _("Now the green room. It needn't touch the lobby, as long as doors lead all the way there."),
        Place("green-start", (-2, 0), "NES"),
    ),
    _watch(
        _("One side of the lobby stays open, as the entrance. Now your rivals build."), _PAVILION, _TERRACE
    ),
    _do(
        _(
            "A turn is four draws from the bag and up to four actions, in any order. Say that you draw a "
            "red cube, then a blue one: tap them. They are patients, and join your waiting line."
        ),
        Draw("red", LEARNER),
        Draw("blue", LEARNER),
        about="line",
    ),
    _do(
        _("Next comes a grey cube, a disease. In your first turn it goes to the supply, and you draw again."),
        Draw("grey"),
    ),
    _do(
        _(
            "Another red. Your red room has one bed, so this patient would hold up your line. You choose "
            "whose line a patient joins: tap red, then Bence."
        ),
        Draw("red", BENCE),
        about="line",
    ),
    _do(_("Your fourth draw is yellow. Keep this patient."), Draw("yellow", LEARNER)),
    _do(
        _(
            "Now the actions. Admit takes patients from the front of your line, for as long as each finds "
            "a free bed of their colour."
        ),
        Admit(((0, -1), (-1, 0), (1, 0))),
        about="line",
    ),
    _do(
        _(
            "Cure red, then blue. Each colour takes an action. Cured patients "
            "become your own cubes: your money."
        ),
        Cure("red"),
        Cure("blue"),
    ),
    _do(
        _(
            "A special room is worth a point, and has no price until somebody makes a contract. Tap the Lab, "
            "and price it at red and blue. You pay that now, and collect a tile next turn."
        ),
        Contract("lab", ("red", "blue")),
    ),
    _do(_("That was your fourth action. End your turn."), EndTurn()),
    _watch(
        _("Now Ana plays her turn. Watch the Lab in the market."),
        *(Draw("red", ANA), Draw("blue", ANA), Draw("green", LEARNER), Draw("yellow", BENCE)),
        *(Admit(((0, -1), (-1, 0))), Cure("red"), Cure("blue")),
        Buy("lab", ("red", "blue"), (-2, 0), "NE"),
        EndTurn(),
        about="lab",
    ),
    _watch(
        _(
            "Ana paid your price and took a Lab, so you got a marker, which is an extra action. If Bence "
            "bought the last one, you would only get your cubes back. A good price is hard for rivals to pay."
        ),
        *(Draw("green", BENCE), Draw("green", BENCE), Draw("blue", BENCE), Draw("yellow", ANA)),
        *(Admit(((0, -1), (-1, 0), (-1, -1))), Cure("red"), Cure("yellow")),
        EndTurn(),
        about="lab",
    ),
    _do(
        _(
            "Bence couldn't pay. Collect your Lab, at no cost, and lay it on the marked cell. Any four "
            "tiles in a square make a nurses' station, which is worth a point."
        ),
        Collect("lab", (-1, -1), "ES"),
    ),
    _do(
        _(
            "You draw grey, and this time it quarantines a tile in any hospital. Put it on Ana's red room, "
            "then spread it to her green room: it may jump once within a nurses' station."
        ),
        Draw("grey", ANA, (0, -1), (1, -1)),
    ),
    _do(
        _(
            "Those rooms won't work until Ana spends actions to decontaminate them. Back in your hospital, "
            "admit the green patient that she sent you. An empty line is worth a point."
        ),
        Admit(((-2, 0),)),
        about="line",
    ),
    _do(
        _("Cure yellow, then green. Every two of your own cubes are worth a point."),
        Cure("yellow"),
        Cure("green"),
    ),
    _watch(
        _("A real game goes on until the bag or the market runs out, and then one last round. We score now."),
        Finish(),
    ),
    _do(
        _(
            "A point for each special room, each station, every two cubes, and an empty line. "
            "Name the winner."
        ),
        Settle(),
    ),
)
FAREWELL = _(
    "That is the game! Rules, in the menu, answers any question. Now try a whole game against the computer."
)
WELCOME = _(
    "This game is under way, and yours to try. The cards are the players: tap one to see that hospital. "
    "Beside it is the market. Below are the bag and the actions. Undo takes back any move."
)
