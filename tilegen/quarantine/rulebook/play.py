"""The chapters on playing a turn, and on ending the game."""

from collections.abc import Callable, Iterator

from assets.words import _
from tilegen.drawing.blocks import emblem
from tilegen.drawing.palette import TEAL
from tilegen.order import Order
from tilegen.quarantine import wording
from tilegen.quarantine.rulebook.content import STEP_SIZE, Block, Figure, Paragraph, step, tip
from tilegen.quarantine.rulebook.figures import SIX_TILES, Figures, badge, scaled


def turn(order: Order) -> Iterator[Block]:
    yield Paragraph(
        wording.joined(
            wording.TURN,
            _(
                "Finish each before you begin the next. You must draw all four cubes, but needn't use every "
                "action. You may repeat an action, unless it says otherwise, and each one after your fourth "
                "costs a marker."
            ),
        )
    )
    yield Paragraph(_("The actions are: {actions}.", actions=[found.name for found in wording.ACTIONS]))
    neighbour = _(
        "The player on your left takes four cubes from the bag without looking, and lets one drop each time "
        "you call for a patient. That way nobody loses count."
    )
    yield Paragraph(neighbour, badge(order.style, "shopping_bag"), _("Your neighbour draws"))
    yield Paragraph(wording.PATIENT, Figures(order).patients(), _("A patient"))
    yield tip(
        order.style,
        _(
            "Keep most patients: they become your money. But one that you have no bed for? Send it to clog "
            "a rival's line."
        ),
    )


def quarantine(order: Order) -> Iterator[Block]:
    figures, house = Figures(order), order.house_rules
    yield Paragraph(wording.GREY_CUBE, figures.cube("grey"), _("A grey cube"))
    yield Paragraph(wording.spread(house), emblem(order.style.low_ink), _("It may spread"))
    yield Figure(figures.spread(), _("The grey cube may spread to one of the ringed tiles, and no further."))
    yield Paragraph(
        wording.joined(
            _(
                "A tile holds one grey cube at most, and a patient on it stays. If no hospital has a tile "
                "that can take the cube, it goes to the grey supply.†"
            ),
            _("Otherwise you must place it."),
            wording.FIRST_TURN,
        )
    )
    yield tip(order.style, _("Drop me on the room that a rival is just about to need. I do love a full bed."))


def action(key: str) -> Callable[[Order], list[Block]]:
    found = wording.ACTION[key]
    return lambda order: [Paragraph(found.in_full, badge(order.style, found.icon))]


def admit(order: Order) -> Iterator[Block]:
    yield from action("admit")(order)
    blocked = _("Red and blue go in. The second red has no bed, so green must wait behind it.")
    yield Figure(Figures(order).admitting(), blocked)


def example_turn(order: Order) -> Iterator[Block]:
    figures, style = Figures(order), order.style
    yield Figure(
        figures.seat([], ["red", "green"], ["yellow"]),
        _("Your second turn begins. Red is at the front of your line."),
    )
    yield step(
        style,
        1,
        _(
            "You draw red, and put it in your own line. Then you Admit: red and green go to bed, and the new "
            "red waits."
        ),
    )
    yield step(style, 2, _("You Cure red. That cube is now yours, and its bed is free again."))
    yield step(
        style,
        3,
        _("You draw blue and keep it. Your third action is another Admit, for red and blue together."),
    )
    yield Paragraph(
        _(
            "You draw grey, and quarantine a rival's room. Your last cube is green. Your green bed is taken, "
            "so you send it to a rival's line."
        ),
        figures.cube("grey"),
        size=STEP_SIZE,
    )
    yield step(
        style,
        4,
        _("You put your red and your yellow cube on a stack as a Contract. That was your fourth action."),
    )
    yield Figure(
        figures.seat(["red", "green", "blue"], [], [], ["red", "yellow"]),
        _("After four cubes and four actions. Next turn you can collect the room, and cure three patients."),
    )


def ending(order: Order) -> Iterator[Block]:
    held = _("A stack that somebody holds under contract is not yet taken.")
    yield Paragraph(wording.joined(wording.ending(order.house_rules), held))


def scoring(order: Order) -> Iterator[Block]:
    yield Paragraph(_("Score one point for each of these:"))
    for sign, words in wording.points(order.house_rules):
        yield Paragraph(words, badge(order.style, sign, TEAL))
    example = _("A special room and two overlapping stations make 3 points. Five own cubes would add 2.")
    yield Figure(scaled(Figures(order).plan(SIX_TILES), 42), example)
    nothing = _("Set-aside tiles, patients in beds and cubes on a stack count for nothing.")
    yield Paragraph(wording.joined(nothing, wording.TIES))
    yield tip(
        order.style,
        _("Build in blocks, and every nurses' station is a point. Of course, I spread there too."),
    )


def with_the_app(_order: Order) -> Iterator[Block]:
    yield Paragraph(
        _(
            "You need no device to play. Bedside's app can be the bag, follow the market and the hospitals, "
            "or follow every cube. It takes only the moves that it is following, and explains any that it "
            "refuses."
        )
    )
