"""Questions about grey cubes."""

from assets.words import _
from companion.table.learn.questions.question import HouseRule, Question

QUESTIONS = {
    "grey": Question(
        _("What does a grey cube do?"),
        _(
            "It quarantines a tile of your choice, in any hospital. That tile can't admit, cure or use its "
            "ability until the cube is removed."
        ),
        "grey; quarantine; drew a grey cube; does a quarantined special room work; use a quarantined room; "
        "ability in quarantine; grey cube; drew one grey; what do I do when I draw grey; what is "
        "quarantine; what happens when a room is quarantined; is a grey cube a patient; are grey cubes "
        "bad; effect of quarantine; what can't I do in quarantine",
        "grey",
    ),
    "grey-where": Question(
        _("Where may I put a grey cube?"),
        _(
            "On any tile of any hospital, even a lobby or an occupied room, but never on Containment or on "
            "another grey cube. If that hospital already has a quarantined tile, it must go beside one."
        ),
        "place a grey cube; grey on another player's hospital; grey in my own hospital; two grey cubes on "
        "one tile; must the second grey be next to the first; which room can I quarantine; attack a rival; "
        "grey on myself; play a grey cube on anyone; empty room or occupied room; who gets the grey cube; "
        "who chooses where grey goes; quarantine the lobby; quarantine a special room; quarantine a room "
        "twice; put grey anywhere; grey in the line",
        "grey",
    ),
    "grey-must": Question(
        _("Must I place a grey cube, and is it one of my four?"),
        _(
            "After your first turn, yes to both, even if only your own hospital can take it. If no "
            "hospital can, it goes to the grey supply and still counts as a draw.†"
        ),
        "nowhere to put a grey cube; does grey count as a draw; refuse to place a grey cube; all rooms are "
        "quarantined; discard a grey cube that I drew; put a grey cube back in the bag; must I quarantine "
        "myself; draw again after grey; skip a grey cube",
        "grey",
    ),
    "grey-first": Question(
        _("What if I draw grey in my first turn?"),
        _("It goes to the grey supply, and you draw again. It doesn't count as one of your four cubes."),
        "grey in the first turn; first turn; grey at the start of the game; grey in round one; grey in the "
        "first round; quarantine in the opening turn",
        "grey",
    ),
    "spread": Question(
        _("How does disease spread?"),
        _(
            "When you quarantine a tile of a nurses' station, you may also quarantine one other tile of "
            "that station, even the diagonal one.† That takes a cube from the grey supply, if it has one, "
            "and it spreads no further."
        ),
        "spread; spread diagonally; grey on a nurses' station; grey supply is empty; must I spread; grey "
        "supply; does the disease jump to other rooms; two rooms with one grey cube; does quarantine "
        "spread every turn; spread to neighbouring rooms; how far does it spread; chain of quarantines; "
        "spread through walls; where does the second grey cube come from",
        "spread",
        house_rule=HouseRule(
            "spread",
            _(
                "When you quarantine a tile of a nurses' station, you may also quarantine one other tile "
                "of that station that shares a side with it, never the diagonal one. That takes a cube "
                "from the grey supply, if it has one, and it spreads no further."
            ),
        ),
    ),
    "grey-patient": Question(
        _("What happens to a patient in a quarantined room?"),
        _(
            "The patient stays in bed, and nobody dies. You can't cure there, or admit anybody, until the "
            "room is decontaminated."
        ),
        "cure a patient in quarantine; grey on a room with a patient; do patients die; admit to a "
        "quarantined room; people in a quarantined room; is the patient lost; patient stuck in quarantine; "
        "room infected with somebody inside",
        "grey",
    ),
    "grey-lobby": Question(
        _("Does a quarantined lobby or corridor block my patients?"),
        _(
            "No, patients pass through quarantined tiles, the lobby too. But a new tile can't be connected "
            "to quarantined tiles alone."
        ),
        "lobby is quarantined; walk through a quarantined room; build next to a quarantined room; path "
        "through quarantine; admit while my lobby is quarantined; get past a quarantined room; rooms "
        "behind a quarantine; connect to a quarantined room",
        "lobby",
    ),
    "clean": Question(
        _("How do I get rid of a grey cube?"),
        _(
            "Decontaminate: for one action, move one grey cube to the grey supply. It may come from any "
            "hospital, a rival's too."
        ),
        "decontaminate; remove a grey cube; remove quarantine; cure disease; clean a room; clean a rival's "
        "hospital; how long does quarantine last; where do removed grey cubes go; cost of "
        "decontaminating; how many grey cubes can I remove; does quarantine go away; end a quarantine; "
        "unblock a quarantined room; reopen a room; fix an infected room; take a grey cube off; move a "
        "grey cube; cure a grey cube",
        "grey",
    ),
}
