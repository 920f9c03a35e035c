"""The turn and the challenges in brief, for the app's reference and the printed summary."""

from typing import NamedTuple

from assets.pandemic.cards import CHALLENGES
from assets.words import Phrase, _


class Topic(NamedTuple):
    title: Phrase
    entries: list[tuple[Phrase, Phrase]]


TURN = Topic(_("Your turn"), [
    (_("Act"), _("Take up to 4 actions. Treat removes one cube, or all of a cured colour. A cure takes 5 "
                 "cards of its colour, at a station.")),
    (_("Draw 2 player cards"), _("Resolve each epidemic at once, and don't replace it. Keep at most 7 "
                                 "cards.")),
    (_("Infect"), _("Turn as many infection cards as the rate says. Each adds one cube of its colour, unless "
                    "that colour is eradicated: cured, with no cube on the board.")),
])  # fmt: skip
EPIDEMIC = Topic(_("Epidemic"), [
    (_("Increase"), _("Move the infection rate marker on: 2, 2, 2, 3, 3, 4, 4.")),
    (_("Infect"), _("The bottom infection card's city gets 3 cubes. If it had any of that colour, fill it to "
                    "3, and it breaks out once. Discard the card.")),
    (_("Intensify"), _("Shuffle the infection discards, and put them on top of the deck.")),
])  # fmt: skip
ALWAYS = Topic(_("At any time"), [
    (_("Outbreak"), _("In place of a fourth cube of one colour, move the outbreak marker on and give each "
                      "linked city a cube of that colour. That may set off more outbreaks. A city breaks out "
                      "once at most for one card, and then gets no more cubes from it.")),
    (_("Events"), _("They cost no action. Play them at any time, except between drawing a card and resolving "
                    "it. Between two epidemics is fine.")),
    (_("Winning"), _("The moment the fourth cure is discovered.")),
    (_("Losing"), _("At the eighth outbreak, when a cube is needed and none is left, or when you must draw "
                    "player cards and fewer than two remain.")),
])  # fmt: skip
DISH_JOBS = {
    "sample": _("One cube from each Treat"),
    "centrifuge": _("Keeps every cube of one colour"),
    "separator": _("Keeps one cube of each colour"),
    "growth": _("The cubes that arrive double"),
}
LAB = Topic(CHALLENGES["lab"].name, [
    (_("Stations"), _("Lab actions need a station, and building one gives a free lab action. The second "
                      "research line opens with the second station.")),
    (_("Treat"), _("One of the cubes that you treat may go to a sample dish. Cubes removed in other ways may "
                   "not.")),
    (_("Process"), _("Empty one dish into the next. The centrifuge keeps every cube of one colour, the "
                     "separator one of each colour, and the growth dish doubles them from the supply. What "
                     "isn't kept returns to the supply.")),
    (_("Spots"), _("Cubes fill matching empty spots of one characterized card. A grey spot takes the colour "
                   "being cured, and a spot of an eradicated colour takes any cube.")),
    (_("Characterize"), _("A city card in one of the vials' colours fixes the line's colour. If the other "
                          "line had that colour, it is discarded.")),
    (_("Test"), _("With a cube on the sequence card, play a city card of the line's colour, and remove one "
                  "cube of that colour from any city.")),
    (_("Sequence"), _("Draw a sequence card. Put it on an empty line, replace a card with it, or discard it. "
                      "If it allows the line's colour, cubes move over where they fit; otherwise the line is "
                      "cleared.")),
    (_("Discover a cure"), _("The line must be characterized, tested and full, and takes 3 cards. Its cubes "
                             "return to the supply, and a new sequence card starts it again.")),
    (_("Cubes in the lab"), _("They are not in the supply, and don't stop an eradication. You lose if the "
                              "supply can't double them.")),
    (_("Out of cards"), _("If some colours never reached the board, you still win if all the others are "
                          "cured.")),
])  # fmt: skip
PURPLE = Topic(_("The purple disease"), [
    (_("Mutation card"), _("It counts as an infection card. The bottom card's city gets 1 purple cube, or 2 "
                           "in Worldwide Panic. Discard both cards.")),
    (_("Infect"), _("A city drawn while it holds purple gets a purple cube as well as its own.")),
    (_("Discover a cure"), _("Any 5 cards, with 1 city that holds purple, or 2 in Worldwide Panic. In the "
                             "lab, any 3 city cards; characterizing takes a city that holds purple, and in "
                             "Worldwide Panic so does testing.")),
    (_("Winning"), _("Five cures, or the four ordinary cures and no purple on the board.")),
])  # fmt: skip
SOLO = Topic(_("Solo game"), [
    (_("The CDC"), _("It has a face-up hand of at most 7 and no pawn. It may play events, and can't share "
                     "knowledge.")),
    (_("The CDC's action"), _("After each infection step, one of these: move you, paying for flights itself; "
                              "swap your role, at a station; swap any card of its own for one of yours in "
                              "the colour of the station city you are in; draw a player card; cure with 5 "
                              "cards, or in the Lab challenge take a lab action instead.")),
])  # fmt: skip
PRESTIGE = _(
    "If the teams win, each adds up its goal card, its awards and its unplayed bonus cards. The most wins, "
    "and ties are shared. If they lose, nobody wins."
)
GOALS = (
    _("Cures"), _("Eradications"), _("Ordinary stations"), _("Outbreaks"),
    _("Player cards left, in fives, rounded up"),
)  # fmt: skip
TEAM = Topic(CHALLENGES["team"].name, [
    (_("A team's turn"), _("6 actions, split 2-4, 3-3 or 4-2. Then each of the two draws 1 card, and the "
                           "team infects once. Sharing across teams costs 2 actions. A bonus card is played "
                           "only in its holder's turn.")),
    (_("Team stations"), _("Each serves only its owners for shuttles and cures, and never moves. With six "
                           "players a cure needs one card fewer.")),
    (_("Winning"), _("Also with three colours eradicated. With purple in play: four ordinary colours "
                     "eradicated, or three and no purple on the board.")),
    (_("Awards"), _("They go to the team whose turn it is, or to the team whose event eradicated.")),
    (_("Prestige"), PRESTIGE),
])  # fmt: skip
