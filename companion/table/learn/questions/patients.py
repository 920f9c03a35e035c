"""Questions about patients, from the bag to the bed."""

from assets.words import _
from companion.table.learn.questions.question import Question

QUESTIONS = {
    "patient": Question(
        _("Where does a patient that I draw go?"),
        _("To the end of any player's waiting line, yours or a rival's, as you choose. Lines have no limit."),
        "patient; give a patient to another player; put a cube in a rival's line; how long can the line "
        "be; line limit; waiting line; drew a colour cube; refuse a patient; must I keep the patients I "
        "draw; who gets the patient; can I choose the line; why give patients away; line is full; must "
        "patients go in my own line; front or back of the line; unwanted patient; new patients; where do "
        "patients come from; what are the coloured cubes; what do I do with a drawn cube",
        "patients",
    ),
    "admit": Question(
        _("How do I admit patients?"),
        _(
            "For one action, move as many as you can or like from the front of your line, in order. Each "
            "needs a free bed in a treatment room of its colour that is not quarantined."
        ),
        "admit; how many patients can I admit with one action; put patients in rooms; get a patient into "
        "bed; patient in a room of another colour; must the colour match; fill my beds; one action for "
        "each patient; must I admit everybody; move a patient from the line to a room; admit several "
        "colours at once; which room does a patient go in; cost of admitting; admit from a rival's line",
        "admitting",
    ),
    "blocked": Question(
        _("Can I skip a patient who has no bed?"),
        _(
            "No, everybody behind that patient waits. Cure to free the bed, Reorder the line, or buy "
            "another room of that colour."
        ),
        "line is stuck; first patient has no room; room is full; skip a patient in line; admit the second "
        "patient first; admit out of order; no free bed; no room for a patient; no room of that colour; "
        "cannot admit; first patient blocks everybody; the room is taken and the next patient is the same "
        "colour; patient doesn't fit; all beds are full; patient has nowhere to go",
        "admitting",
    ),
    "reorder": Question(
        _("Can I change the order of my line?"),
        _(
            "Reorder moves one patient to any other place in your own line, for an action. With Triage, it "
            "rearranges the whole line."
        ),
        "reorder; move a patient in line; swap patients; move a patient to the front; rearrange the line; "
        "how many patients can I move; reorder a rival's line; sort my queue; move a patient to the back",
    ),
    "beds": Question(
        _("How many patients fit in a room?"),
        _(
            "A treatment room has one bed, for a patient of its colour. Only a Supply Room can give it a "
            "second."
        ),
        "beds; how many beds; two patients in one room; two cubes in the same room; room capacity; people "
        "in each room; treatment room; room is occupied; more than one patient in a room; two reds share a "
        "room; second bed; how many cubes in a room",
        "red-start",
    ),
    "cure": Question(
        _("How does curing work?"),
        _(
            "For one action, name a colour: all your patients of it in rooms that are not quarantined "
            "become your own cubes. You may cure in the turn that you admit, but each colour takes its own "
            "action."
        ),
        "cure; cure patients; cure two colours at once; how many patients can I cure; cure all patients "
        "with one action; admit and cure in the same turn; where do cured patients go; get patients out of "
        "bed; empty a room; free a bed; cost of curing; cure a patient in line; how long do patients "
        "stay; cure without admitting; cure a rival's patients",
        "patients",
    ),
    "money": Question(
        _("How do I get money?"),
        _(
            "The patients that you cure become your own cubes, which pay for contracts and rooms. Every "
            "two that you still have at the end score a point, rounded down."
        ),
        "money; own cubes; what are cured cubes for; what do I pay with; how many points are cubes worth; "
        "leftover cubes at the end; odd number of cubes; get cubes; earn cubes; where do my cubes come "
        "from; no money; what do I pay with; pay; cannot afford; keep cubes between turns; limit on own "
        "cubes; cubes for each point; do colours matter for scoring; points for cured patients",
        "patients",
    ),
}
