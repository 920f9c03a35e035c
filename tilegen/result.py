"""A game's result, on one page."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from assets.players import Look, deal_looks
from assets.words import _
from scoring.scorer import Column, Scorer, Tally
from scoring.standings import Standing
from scoring.verdict import verdict
from tilegen.drawing.blocks import Strong, badge, captioned, paragraph, stack
from tilegen.drawing.palette import INK, MUTED, RULE, TEAL
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line
from tilegen.drawing.style import Style
from tilegen.drawing.text import RIGHT, fit, label, warnings
from tilegen.layout.document import PAGE_MARGIN, Document

CHART_HEIGHT, PICTURE_HEIGHT, KEY_WIDTH, GAP = 58, 46, 40, 5
# The width of the tables' first column, where a player's is 1.
LABEL_SHARE = 1.2


class Result(NamedTuple):
    scorer: Scorer
    standings: Sequence[Standing]
    date: str
    # Both by seat, and empty for a game that was only scored.
    points_by_turn: Sequence[Sequence[int]] = ()
    pictures: Sequence[Art] = ()
    # What was counted, by seat.
    tallies: Sequence[Tally] = ()
    # By seat. Without them, the players are dealt the first looks.
    looks: Sequence[Look] = ()


def result_page(result: Result, style: Style, trimmed: bool = False) -> Page:
    """A trimmed page ends where its content does, which suits a picture."""
    document = Document(style, result.scorer.title, result.date)
    first, *more = verdict(result.scorer, result.standings)
    parts = [
        paragraph(
            style.say(first), document.width, 24 if len(style.say(first)) < 90 else 14, TEAL, bold=True
        ),
        *(paragraph(style.say(sentence), document.width, 11.5) for sentence in more),
    ]
    document.add(stack(parts, 1.5), GAP)
    _table(document, result)
    if result.pictures:
        document.add(_hospitals(style, result, document.width), GAP)
    names = [player.name for player in sorted(result.standings, key=lambda player: player.seat)]
    extras = []
    if result.points_by_turn:
        looks = result.looks or deal_looks(names, {})
        extras.append(_chart(style, names, looks, result.points_by_turn, document.width))
    # A reader who sees a stand-in for a letter is told why, on the page itself.
    extras += [paragraph(style.say(note), document.width, 8, MUTED) for note in warnings(document.pages())]
    if extras:
        below = stack(extras, GAP + 2)
        scale = min(1, (document.room - GAP - 1) / below.height)
        document.add(Art(below.width * scale, below.height * scale + GAP, [below.at(0, GAP, scale)]))
    art = document.pages()[0].art
    spare = max(0, document.room - PAGE_MARGIN / 4) if trimmed else 0
    return Page(Art(art.width, art.height - spare, art.shapes))


def _table(document: Document, result: Result) -> None:
    scorer, ranked = result.scorer, result.standings
    rows: list[Sequence[object]] = [["", *(f"{player.rank}. {player.name}" for player in ranked)]]
    rows += [[part.label, *(player.parts.get(part.key, "") for player in ranked)] for part in scorer.parts]
    rows.append([Strong(_("Points")), *(Strong(player.points) for player in ranked)])
    # Each player's share stays under 40%, below which a column is centred.
    widths = [LABEL_SHARE, *[1] * len(ranked)]
    document.table(rows, widths, 12, row_height=8)
    if counted := scorer.worth_showing(result.tallies):
        rows = [[_("Counts"), *(player.name for player in ranked)]]
        rows += [[one.label, *(_count(one, result.tallies[p.seat]) for p in ranked)] for one in counted]
        document.table(rows, widths, 9)
        return
    for column in scorer.columns:
        counts = [f"{p.name} {p.tiebreaks[column.key]}" for p in ranked if column.key in p.tiebreaks]
        if column.ties_only and len(counts) > 1:
            note = _("Tiebreak. {column}: {counts}", column=column.label, counts=", ".join(counts))
            document.paragraph(note, colour=MUTED)


def _hospitals(style: Style, result: Result, width: float) -> Art:
    """Draw each hospital under its player's column of the table."""
    each = width / (LABEL_SHARE + len(result.standings))
    figures = [
        captioned(style, result.pictures[player.seat], player.name, each - 2, PICTURE_HEIGHT, True)
        for player in result.standings
    ]
    shapes = [art.at((LABEL_SHARE + place) * each + 1, 0) for place, art in enumerate(figures)]
    return Art(width, max(art.height for art in figures), shapes)


def _count(column: Column, tally: Tally) -> object:
    count = tally.counts.get(column.key)
    return "–" if count is None else (_("no"), _("yes"))[count] if column.flag else count


def _chart(
    style: Style, names: Sequence[str], looks: Sequence[Look], series: Sequence[Sequence[int]], width: float
) -> Art:
    plot = Box(8, 10, width - 8 - KEY_WIDTH, CHART_HEIGHT - 12)
    low, high = min(0, *map(min, series)), max(1, *map(max, series))
    step = ceil((high - low) / 5)
    low, high = low // step * step, ceil(high / step) * step

    def height(points: int) -> float:
        return plot.y + plot.height * (high - points) / (high - low)

    shapes: list[Shape] = [
        *fit(style.say(_("Points as the game went")), Box(0, 0, width, 6), 12.5, TEAL, bold=True)
    ]
    for points in range(low, high + 1, step):
        y = height(points)
        shapes.append(line([(plot.x, y), (plot.x + plot.width, y)], Paint(stroke=RULE, width=0.15)))
        shapes.append(label(str(points), plot.x - 2, y, 8, MUTED, align=RIGHT))
    ends: dict[Box, Shape] = {}
    for seat, (name, look, own) in enumerate(zip(names, looks, series, strict=True)):
        # Level players would hide each other, so each line runs a hair apart.
        spots = [
            (plot.x + plot.width * turn / (len(own) - 1), height(points) + 0.5 * seat - 0.75)
            for turn, points in enumerate(own)
        ]
        # The rim keeps a pale colour in sight, and the emblems serve a black-and-white printer.
        shapes += [line(spots, Paint(None, INK, 0.9)), line(spots, Paint(None, look.colour, 0.65))]
        emblem, (end_x, end_y) = badge(look, style.low_ink), spots[-1]
        place = Box(end_x - 2.5, end_y - 2.5, 5, 5)
        while any(place.overlaps(other) for other in ends):
            place = place._replace(x=place.x - 5.5)
        ends[place] = emblem.within(place)
        x, y = plot.right + 6, plot.y + 3 + 8 * seat
        shapes += [emblem.within(Box(x, y - 2.5, 5, 5)), *fit(name, Box(x + 7, y - 4, KEY_WIDTH - 13, 8), 10)]
    return Art(width, CHART_HEIGHT, [*shapes, *ends.values()])
