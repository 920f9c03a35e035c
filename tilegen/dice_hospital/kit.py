"""A score pad and a round summary. The game's own components aren't copied."""

from assets.dice_hospital import AMBULANCES, DICE_OF_A_COLOUR, PHASES, STARTING_VALUES, VARIANTS
from assets.words import Phrase, _
from scoring.games.dice_hospital import (
    BEDS,
    DICE_HOSPITAL,
    DISCHARGE_POINTS,
    EMPTY_WARDS_POINTS,
    FATALITY_POINTS,
    ROUNDS,
)
from tilegen.dice_hospital import guide
from tilegen.drawing.blocks import Strong, beside, numeral, paragraph
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style
from tilegen.kit import Kit, Part
from tilegen.layout.document import Document, in_largest_type
from tilegen.order import Order
from tilegen.score_pad import Row, score_pad

SUMMARY = _("Round summary")
SCORING_TABLE: list[list[object]] = [
    [_("Discharged"), *range(1, BEDS + 1)],
    [_("Points"), *map(Strong, DISCHARGE_POINTS[1:])],
]


def _each(points: int) -> Phrase:
    return _("{points} each", points=format(points, "+").replace("-", "−"))


def pad(order: Order) -> list[Page]:
    what = _("Discharges, empty wards +{n}, bonus", n=EMPTY_WARDS_POINTS)
    rows: list[Row] = [
        *((_("Round {n}", n=n), what if n == 1 else None) for n in range(1, ROUNDS + 1)),
        (_("Blood bags"), _each(1)),
        (_("Fatalities"), _each(FATALITY_POINTS)),
    ]
    return score_pad(order.style, DICE_HOSPITAL, rows, lookup=SCORING_TABLE)


def summary(style: Style, points: float) -> Document:
    document = Document(style, SUMMARY, DICE_HOSPITAL.title, points=points)

    def joined(*phrases: Phrase) -> str:
        return " ".join(map(style.say, phrases))

    document.heading(_("Set-up"))
    document.paragraph(joined(guide.starting_patients(STARTING_VALUES), guide.ADMINISTRATOR))
    document.table(
        [
            [_("Players"), *DICE_OF_A_COLOUR],
            [_("Dice of each colour"), *DICE_OF_A_COLOUR.values()],
            [_("Ambulances"), *AMBULANCES.values()],
        ],
        widths=[1, 1, 1, 1],
    )
    document.heading(_("Each of the {n} rounds", n=ROUNDS))
    for number, (phase, steps) in enumerate(guide.STEPS.items(), 1):
        document.entry(numeral(style, number), PHASES[phase], joined(*steps), size=7)
    document.table(SCORING_TABLE, widths=[2.6, *[1] * BEDS])
    document.entry(numeral(style, len(PHASES) + 1), guide.SHIFT_CHANGE, guide.TIDY, size=7)
    document.heading(_("The end"))
    document.paragraph(
        _(
            "Blood bags: {bags}. Fatalities: {fatalities}. A tie goes to the fewest patients left, "
            "then to the highest total of their values. After that the rank is shared.",
            bags=_each(1),
            fatalities=_each(FATALITY_POINTS),
        )
    )
    document.heading(_("Variants"))
    for name, change in VARIANTS.values():
        left = paragraph(style.say(name), document.width * 0.3, points, bold=True)
        document.add(beside([left, paragraph(style.say(change), document.width * 0.7, points)], 0), gap=1)
    return document


KIT = Kit(
    DICE_HOSPITAL.title,
    {
        "summary": Part(
            SUMMARY, lambda order: in_largest_type(lambda points: summary(order.style, points), 12)
        ),
        "score-pad": Part(_("Score pad"), pad),
    },
)
