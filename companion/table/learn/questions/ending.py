"""Questions about the end, and the score."""

from assets.words import _
from companion.table.learn.questions.question import HouseRule, Question

QUESTIONS = {
    "end": Question(
        _("When does the game end?"),
        _(
            "When the last cube leaves the bag,† or the market's last tile is bought or collected. That "
            "player finishes the turn, and everyone else has one more, without drawing."
        ),
        "end; game over; bag is empty; cubes run out; market is empty; how many rounds; number of turns in "
        "the game; how long is the game; how long does a game last; no cubes left in the bag; all the "
        "rooms are sold; no rooms left; when do we stop; what triggers the end; last cube drawn; when do "
        "we score",
        house_rule=HouseRule(
            "bag_end",
            _(
                "When the last coloured cube leaves the bag, or the market's last tile is bought or "
                "collected. That player finishes the turn, and everyone else has one more, without "
                "drawing."
            ),
        ),
    ),
    "last-round": Question(
        _("What happens in the last round?"),
        _(
            "Whoever set off the end finishes that turn, with the draws still owed if the bag allows.† "
            "Each other player gets one more turn of actions, with no draws, and then you score."
        ),
        "last turn; does everyone get a final turn; draw in the last round; not enough cubes in the bag; "
        "does everyone get one more turn; after the bag is empty; equal turns; who plays last; finish my "
        "turn at the end",
    ),
    "tie": Question(
        _("What if there is a tie?"),
        _(
            "The hospital with fewer tiles wins, and then the one with fewer nurses' stations. After that "
            "the players share the place, or it goes to whoever stays healthy longest."
        ),
        "tie; who wins a tie; same score; same number of points; game ends in a draw; draw; tiebreaker; "
        "two players have equal points; both have the most points; shared win",
    ),
    "grey-score": Question(
        _("Do quarantined rooms still score?"),
        _(
            "Yes, a special room scores its point even in quarantine.† Nurses' stations count too, and "
            "grey cubes cost you no points."
        ),
        "points for a quarantined room; penalty for grey cubes; grey cubes at the end; does a quarantined "
        "station score; do quarantined rooms count; lose points for quarantine; must I clean before the "
        "end; are grey cubes worth points",
        "grey",
        house_rule=HouseRule(
            "quarantined_rooms_score",
            _("No, a special room scores nothing while it is quarantined. Nurses' stations still count."),
        ),
    ),
    "left-over": Question(
        _("Do patients left in my line or my beds count at the end?"),
        _(
            "They neither score nor cost points, and nor do cubes on a stack. But an empty waiting line is "
            "worth one point."
        ),
        "empty line; penalty for patients in line; do patients in beds score; point for an empty line; "
        "contract at the end of the game; negative points; uncured patients; long line at the end; is a "
        "long line bad; bonus for no patients waiting; uncollected contract",
        "patients",
    ),
}
