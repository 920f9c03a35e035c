"""The chapters on the special rooms."""

from collections.abc import Iterator

from assets.quarantine.tileset import special_rooms, tile_set
from assets.words import _, alphabetical
from tilegen.drawing.palette import SPECIAL
from tilegen.order import Order
from tilegen.quarantine import wording
from tilegen.quarantine.rulebook.content import Block, Paragraph
from tilegen.quarantine.rulebook.figures import Figures, badge
from tilegen.quarantine.tiles import ACTION, ALWAYS, FREE

USES = (
    (ACTION, _("Using it is one of your actions.")),
    (FREE, _("You may use it once a turn, for no action.")),
    (ALWAYS, _("It changes a rule for you, all the time.")),
)


def using_rooms(order: Order) -> Iterator[Block]:
    yield Paragraph(
        _(
            "A treatment room has one bed, for a patient of its colour. A special room gives you its ability "
            "while it is in your hospital and not quarantined. The guide to the special rooms has the "
            "details."
        )
    )
    yield from (Paragraph(words, badge(order.style, use.icon, SPECIAL)) for use, words in USES)


def guide(order: Order) -> Iterator[Paragraph]:
    """A few words, then each room of the order's market, or of its tile set, in the alphabet's order."""
    figures, known = Figures(order), special_rooms(order.changes or {})
    if order.house_rules.quarantined_rooms_score:
        worth = _("Each is worth a point, even in quarantine.†")
    else:
        worth = _("Each is worth a point, unless it is quarantined.")
    working = _(
        "Its ability works while it is in your hospital and not quarantined. Two tiles are connected where a "
        "door of each meets."
    )
    yield Paragraph(wording.joined(worth, working))
    names = {kind: order.style.say(figures.tiles[kind].name) for kind in order.market or known}
    for kind in sorted(names, key=lambda kind: alphabetical(names[kind])):
        yield Paragraph(_rule(kind, order, figures), figures.room(kind), figures.tiles[kind].name, 23)


def _rule(kind: str, order: Order, figures: Figures) -> object:
    """Ours in full, unless the tile set has words of its own for the room."""
    tiles, say = figures.tiles, order.style.say
    text, ability = tiles[kind].text, tiles[kind].like or kind
    if ability not in wording.ROOMS:
        return text
    rule = wording.ROOMS[ability]
    if ability == "pathology":
        rule = wording.joined(
            rule, _("With a working “{room}”, you may keep one of them.", room=tiles["lab"].name)
        )
    if say(text) == say(tile_set()[ability].text):
        return rule
    return wording.joined(text, _("In full: {rule}", rule=rule)) if tiles[kind].like else text
