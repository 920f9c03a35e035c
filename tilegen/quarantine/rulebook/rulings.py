"""The chapter that gathers our rulings, each of which has a † where it applies, and the house rules."""

from collections.abc import Iterator

from assets.quarantine.components import Options
from assets.words import _
from tilegen.drawing.palette import TEAL
from tilegen.order import Order
from tilegen.quarantine import wording
from tilegen.quarantine.rulebook.content import Block, Paragraph
from tilegen.quarantine.rulebook.figures import Figures, badge

# Each house rule, as it reads when a table has changed it.
HOUSE_RULES = {
    "doors": _("Tiles have the doors of the published game, not those that this kit prints"),
    "duplicates": _("A player may own two of a special room"),
    "spread": _("Disease never spreads diagonally"),
    "bag_end": _("The last patient ends the game, not the last cube"),
    "quarantined_rooms_score": _("Quarantined special rooms score nothing"),
}
DOORS_IGNORED = _("Doors are ignored: tiles that touch are connected")
# Under each title its rulings, and the house rule, if any, that overrules each.
RULINGS = (
    (
        _("Building"),
        (_("Any side of the lobby may be the entrance."), ""),
        (_("The lobby may be moved, but never set aside."), ""),
    ),
    (
        _("Grey cubes"),
        (_("Disease may spread to the diagonal tile of a nurses' station."), "spread"),
        (_("A grey cube that no hospital can take goes to the supply, and counts as a draw."), ""),
    ),
    (
        _("Contracts"),
        (_("A contract may be collected in any later turn, not only the next."), ""),
        (_("Nobody may own two special rooms of one kind."), "duplicates"),
    ),
    (
        _("The end"),
        (_("The last cube in the bag ends the game, even if it is grey."), "bag_end"),
        (_("A quarantined special room still scores its point."), "quarantined_rooms_score"),
    ),
)
ROOMS = {
    "cafeteria": _("Its marker doesn't count towards your two a turn."),
    "emergency": _("Its owner decides whether a patient goes there."),
    "helipad": _("It needs a path when it is laid, and waives none while it is quarantined."),
    "lab": _("Keeping the grey cube is your choice."),
    "pathology": _("It may clean any one hospital, not only yours."),
    "supply-room": _("A patient in a second bed stays if the ability is lost."),
}


def rulings(order: Order) -> Iterator[Block]:
    changed = [key for key in HOUSE_RULES if getattr(order.house_rules, key) != getattr(Options(), key)]
    yield Paragraph(
        _(
            "Where the published rulebooks are silent or differ, Bedside has chosen. These rulings are not "
            "official, and a † marks each where it applies."
        )
    )
    for title, *found in RULINGS:
        if kept := [words for words, rule in found if rule not in changed]:
            yield Paragraph(wording.joined(*kept) if kept[1:] else kept[0], title=title)
    figures = Figures(order)
    for kind, words in ROOMS.items():
        yield Paragraph(words, figures.room(kind), figures.tiles[kind].name)
    for key in changed:
        is_ignored = key == "doors" and order.house_rules.doors == "ignored"
        yield Paragraph(
            DOORS_IGNORED if is_ignored else HOUSE_RULES[key],
            badge(order.style, "flag", TEAL),
            _("House rule"),
        )
