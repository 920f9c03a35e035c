"""Questions about laying and moving tiles."""

from assets.words import _
from companion.table.learn.questions.question import Question

QUESTIONS = {
    "lay": Question(
        _("Where can I lay a tile?"),
        _(
            "Side to side with your hospital, where doors lead from it to the lobby, and without closing "
            "the entrance. It needn't touch the lobby, but can't be connected to quarantined tiles alone."
        ),
        "place a room; placement rules; build my hospital; must rooms touch the lobby; path to the lobby; "
        "place a tile diagonally; where to put a new room; add a room to my hospital; hospital size limit; "
        "shape of the hospital; room must connect; can a room stand apart; gap between rooms; is this "
        "placement legal; must a room be next to the lobby; expand my hospital",
        "doors",
    ),
    "doors": Question(
        _("Do all the doors have to match?"),
        _(
            "No, a door may face a wall, and you may turn a tile any way. Two tiles are connected only "
            "where door meets door, and each tile needs such a path to the lobby."
        ),
        "doors; door against a wall; rotate a tile; what does connected mean; adjacent or connected; door "
        "leads nowhere; door to door; doors line up; blocked door; do rooms need doors; turn a tile "
        "sideways; touching without a door",
        "doors",
    ),
    "entrance": Question(
        _("Can I build all round the lobby?"),
        _(
            "No, one empty place beside it must lead out to the street, as the entrance. Any side will "
            "do,† but a closed courtyard is not the street."
        ),
        "entrance; block the entrance; surround the lobby; lobby; rooms on all four sides of the lobby; "
        "must the lobby stay open; wall in the lobby; which side is the entrance; what is the lobby for; "
        "courtyard; how many sides of the lobby",
        "lobby",
    ),
    "station": Question(
        _("What is a nurses' station?"),
        _(
            "Any 2×2 block of four tiles, the lobby too, whatever their doors; blocks overlap, so a 2×3 "
            "hospital has two. Each scores a point, but lets disease spread."
        ),
        "nurses' station; can stations overlap; how many points is a station; circles in the corners of "
        "the tiles; four tiles in a square; make a station; do stations need doors; does the lobby count "
        "in a station; count the stations; what do stations do; tile in two stations",
        "station",
    ),
    "aside": Question(
        _("What if I can't or won't lay a room?"),
        _(
            "Set a special room aside, two tiles at most, where it does nothing and scores nothing. You "
            "may lay it at any time in your own turn, for no action."
        ),
        "set aside; no space for a room; tile doesn't fit; keep a room for later; must I place a room at "
        "once; how many tiles can I set aside; do set aside rooms score; does placing a room cost an "
        "action; hold a room and build it later; room that I can't connect; lay a set aside room; unplaced "
        "rooms; nowhere to put the room that I bought",
        "cafeteria",
    ),
    "renovate": Question(
        _("Can I move rooms that I have laid?"),
        _(
            "Yes: once a turn, Renovate moves, turns or sets aside one or two tiles that hold no patient "
            "or grey cube. The lobby may move but not leave,† and afterwards every tile needs its path to "
            "it."
        ),
        "renovate; move a tile; rearrange my hospital; move the lobby; move a room with a patient; move a "
        "quarantined room; rotate a room later; remove a room; swap two rooms; move my rooms around; "
        "rebuild; change my layout; move a tile after placing it; put a room in the wrong place; how many "
        "tiles can I move; cost of renovating; change a room's position; turn a room already placed",
    ),
    "special": Question(
        _("What do special rooms do?"),
        _(
            "Each is worth a point, and gives its ability from the moment that it is laid, while it is not "
            "quarantined. Its tile says whether using it costs an action."
        ),
        "special rooms; abilities; use a special room at once; does an ability cost an action; when can I "
        "use the room that I bought; special room power; use a room more than once; which rooms are "
        "special; list of special rooms; how often can I use an ability; use a rival's room; how many "
        "special rooms can I have",
        "pharmacy",
    ),
}
