"""The chapters on contracts and buying."""

from collections.abc import Iterator

from assets.words import _
from tilegen.order import Order
from tilegen.quarantine import wording
from tilegen.quarantine.rulebook.content import Block, Paragraph
from tilegen.quarantine.rulebook.figures import Figures
from tilegen.quarantine.rulebook.play import action


def contract(order: Order) -> Iterator[Block]:
    yield from action("contract")(order)
    yield Paragraph(wording.joined(wording.COLLECTING, _("A contract stays open until you collect.†")))
    yield Paragraph(wording.BOUGHT_FROM)


def buy(order: Order) -> Iterator[Block]:
    yield from action("buy")(order)
    price = _(
        "You pay from your own cubes, and the price stays on the stack. If nobody holds the stack, its price "
        "goes to the box with its last tile."
    )
    if order.house_rules.duplicates == "never":
        twice = _("Nobody may own two special rooms of one kind, even set aside.†")
    else:
        twice = _(
            "You may own two special rooms of one kind, but not get both in one turn. Both score, but their "
            "abilities don't add up."
        )
    yield Paragraph(wording.joined(price, twice))


def example_contract(order: Order) -> Iterator[Block]:
    figures = Figures(order)
    yield Paragraph(
        _(
            "You want a room from a stack of two. The price that you put on it is what you pay, and also "
            "what anyone else must pay to get there first. Your rivals are rich in red."
        )
    )
    low = _(
        "You ask two reds. One rival buys a tile at once, and then another does. You get two markers and "
        "your cubes back, but no room. With two players, one buyer is enough."
    )
    yield Paragraph(low, figures.priced(["red", "red"]), _("Too low"), 15)
    high = _(
        "You ask six cubes. Nobody buys, and you collect the room. But six cubes were worth 3 points, and "
        "the room is worth 1 and its ability."
    )
    yield Paragraph(
        high, figures.priced(["red", "red", "yellow", "yellow", "green", "blue"]), _("Too high"), 15
    )
    right = _(
        "You ask three cubes, in colours that your rivals are short of. If one of them can pay, you take a "
        "marker and still collect the other tile."
    )
    yield Paragraph(right, figures.priced(["yellow", "green", "blue"]), _("About right"), 15)
