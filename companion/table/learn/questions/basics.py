"""Questions about the game as a whole, and about a turn."""

from assets.words import _
from companion.table.learn.questions.question import Question

QUESTIONS = {
    "win": Question(
        _("How do I win?"),
        _(
            "Have the most points at the end. You score one for each special room, each nurses' station, "
            "every two of your own cubes, and an empty waiting line."
        ),
        "winner; who wins; goal of the game; scoring; how to get points; count points at the end; what is "
        "worth points; how many points is a special room worth; what is the game about; final scoring; "
        "what am I trying to do; most points wins; add up the score; what counts at the end; how do I do "
        "well",
    ),
    "setup": Question(
        _("How do we set up?"),
        _(
            "Put 8 random kinds of special room, the extra treatment rooms and the 8 markers in the "
            "market, and all 128 cubes in the bag. Each player then lays a lobby and one starting room of "
            "each colour."
        ),
        "setup; how to start the game; what does each player start with; starting rooms; how many special "
        "rooms in the market; market; starting money; what goes in the bag; how many tiles in a stack; get "
        "the table ready; before the first turn; which rooms at the beginning; how many tiles does each "
        "player get; choose the special rooms; build the starting hospital",
        "table",
    ),
    "first-player": Question(
        _("Who goes first?"),
        _("Whoever was last in a hospital starts. Play then goes clockwise."),
        "who starts; first player; starting player; turn order; clockwise; who is next; who starts the "
        "game; whose turn is it; choose the first player; which way does play go",
    ),
    "players": Question(
        _("How many can play, and what changes with two?"),
        _("Two to four can play. With two players, each stack of special rooms has one tile instead of two."),
        "how many players; two player game; three players; four players; maximum players; play alone; "
        "different with two players; five players; play with five; play with two; rules for two; minimum "
        "players; two player setup; one player",
    ),
    "cubes": Question(
        _("How many cubes are in the bag?"),
        _(
            "There are 128 at the start. They are 24 patients each of red, yellow, green and blue, and 32 "
            "grey cubes."
        ),
        "how many grey cubes are there; how many cubes of each colour; bag; components; what do the "
        "colours mean; how many patients are there; how many red cubes",
        "patients",
    ),
    "turn": Question(
        _("What do I do on my turn?"),
        _(
            "Draw four cubes, one at a time, and take up to four actions. Mix them in any order, but "
            "finish each before you begin the next."
        ),
        "turn; how to play; how many actions per turn; how many cubes do I draw; draw before or after "
        "actions; action between draws; order of actions; draw all cubes first; draw; what do I do in my "
        "turn; how do you play; turn summary; is drawing an action; phases of a turn; how must I play; "
        "draw then act then draw again; cure between draws; draw cubes together or one by one; how does a "
        "round work; what do I do first; how many things can I do; who draws the cubes; look in the bag",
    ),
    "actions": Question(
        _("Which actions are there?"),
        _(
            "Admit, Cure, Contract, Buy, Reorder, Take a marker, Decontaminate and Renovate. You have four "
            "a turn, and some special rooms add other kinds."
        ),
        "actions; list of actions; what are my options; what can I do; which actions can I choose; what "
        "costs an action; which things are free",
    ),
    "repeat": Question(
        _("Can I take the same action twice?"),
        _(
            "Yes, as often as you have actions. Only Renovate and Pathology are once a turn, and Take a "
            "marker is twice a turn at most."
        ),
        "repeat an action; same action again; cure twice in a turn; admit twice; action more than once; "
        "buy twice; renovate twice; decontaminate twice; do the same thing again",
    ),
    "pass": Question(
        _("Can I pass, or skip my draws?"),
        _(
            "You must draw all four cubes, but needn't use every action. Unused actions are lost, so spend "
            "them on markers."
        ),
        "pass; must I draw all four cubes; must I use all my actions; end my turn early; skip my turn; "
        "draw fewer cubes; leftover actions; save actions for next turn; I don't want my last action; "
        "nothing to do; do nothing; stop my turn; use only three actions; not draw; how do I end my turn",
    ),
    "marker": Question(
        _("What are the markers for?"),
        _(
            "Each pays for one action after your fourth, in this turn or a later one, and none scores. "
            "Taking one is an action, twice a turn at most, while the supply of 8 lasts."
        ),
        "marker; bonus action marker; extra action; more than four actions; how many markers can I have; "
        "markers run out; are markers worth points; save markers for next turn; use a marker at once; "
        "fifth action; get a marker; spend a marker; extra turn; no markers left; how many markers in a "
        "turn; when do I get a marker",
        "marker",
    ),
}
