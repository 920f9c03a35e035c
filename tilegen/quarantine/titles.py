"""The names of the kit's parts. They are apart from the parts, so that printing one loads no other."""

from assets.quarantine.tileset import title_of
from assets.words import _
from tilegen.order import Order

GAME = _("Quarantine")
TOKENS = _("Cubes, markers and discs")
MARKET = _("Market")
MATS = _("Player mats")
AIDS = _("Player aids")
SUMMARY = _("Turn summary")
ROOM_GUIDE = _("The special rooms")
STARTS = _("Starting hospitals")
BOOKLET = _("How to play")
BOX = _("Box")
BLANKS = _("Blank tiles")
CREDIT = _(
    "Quarantine was designed by Mark Klassen and published by Mercury Games. This is an unofficial kit, "
    "with Bedside's own artwork, wording and door layouts."
)


def game(order: Order) -> object:
    """The tile set's own title, if it has one."""
    return title_of(order.changes or {}) or GAME
