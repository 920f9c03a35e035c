"""A page of score sheets to fill in by pencil, for any game's scorer."""

from collections.abc import Sequence

from assets.words import Phrase, _
from scoring.scorer import Scorer
from tilegen.drawing.blocks import masthead, paragraph, stack, table_rows
from tilegen.drawing.palette import GOLD, INK, MUTED, RULE, TEAL, tint
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, lines, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import fit
from tilegen.layout.document import Head
from tilegen.layout.sheets import how_many, sheet

# A line's label, and the small print under it.
Row = tuple[Phrase, Phrase | None]
GAP = 7.0
LEAST_ROW = 7.0
MASTHEAD = 9.0


def score_pad(
    style: Style,
    scorer: Scorer,
    rows: Sequence[Row] = (),
    notes: Sequence[Phrase] = (),
    lookup: Sequence[Sequence[object]] = (),
    title: object = None,
    head: Head | None = None,
) -> list[Page]:
    """As many sheets as fit. `rows` are by default the scorer's columns, and `notes` go under each sheet.

    `lookup` is a small table of points, each of its rows a label and then numbers.
    """
    ties = [column for column in scorer.columns if column.ties_only]
    rows = rows or [(column.label, column.hint) for column in scorer.columns if not column.ties_only]
    breaks = [tiebreak.label for tiebreak in scorer.tiebreaks]
    rule = [_("Tiebreaks, in this order: {list}.", list=", ".join(map(style.say, breaks)))] if breaks else []
    area = style.text_area(9)
    width = (area.width - GAP) / 2
    words = " ".join(style.say(note) for note in (*notes, *rule, scorer.last_word) if note)
    foot = paragraph(words, width, 7.5)
    if lookup:
        numbers = len(lookup[0]) - 1
        widths = [width * 0.19, *[width * 0.81 / numbers] * numbers]
        foot = stack([stack(table_rows(style, lookup, widths, 7, 0), 0), foot], 0.8)
    every: list[Row] = [(_("Player"), None), *rows, (_("Total"), None), *((c.label, c.hint) for c in ties)]
    fixed = MASTHEAD + foot.height + 2 + GAP
    down = max(1, how_many(area.height + GAP, fixed + LEAST_ROW * len(every)))
    pitch = (area.height + GAP) / down
    table = _table(style, every, len(rows) + 1, scorer.most_players, Box(0, 0, width, pitch - fixed))
    game, name = title or scorer.title, _("Score pad")
    top = head(style, name, game, width, MASTHEAD) if head else masthead(style, game, name, width, MASTHEAD)
    pad = stack([top, table, foot], 1)
    pads = [pad.at(area.x + x * (width + GAP), area.y + y * pitch) for y in range(down) for x in (0, 1)]
    between = [[(area.middle[0], area.y), (area.middle[0], area.bottom)]]
    between += [[(x, area.y + n * pitch - GAP / 2) for x in (area.x, area.right)] for n in range(1, down)]
    return [sheet(style, _("Score pad"), [*pads, lines(between, Paint(stroke=RULE, width=0.2, dash=1.5))])]


def _table(style: Style, rows: Sequence[Row], total: int, players: int, box: Box) -> Art:
    step, left = box.height / len(rows), box.width * 0.42
    shapes: list[Shape] = []
    for number, (name, hint) in enumerate(rows):
        y, strong = number * step, number in (0, total)
        if not style.low_ink:
            colour = tint(GOLD, 0.4) if number == total else tint(TEAL, 0.12)
            shapes.append(rect(Box(0, y, box.width if strong else left, step), Paint(colour)))
        cell = Box(1.5, y + max(0.3, step / 2 - 3.5), left - 2.5, min(step - 0.6, 7))
        if hint:
            shapes += fit(style.say(hint), cell._replace(y=cell.bottom - 2.8, height=2.8), 6.5, MUTED)
            cell = cell._replace(height=cell.height - 2.8)
        shapes += fit(style.say(name), cell, 10 if strong else 8.5, bold=strong or not style.low_ink)
    across = [[(0, y * step), (box.width, y * step)] for y in range(len(rows) + 1)]
    xs = [left + (box.width - left) * n / players for n in range(players + 1)]
    shapes.append(
        lines([*across, *([(x, 0), (x, box.height)] for x in (0, *xs))], Paint(stroke=RULE, width=0.2))
    )
    shapes.append(lines([across[1], across[total], across[total + 1]], Paint(stroke=INK, width=0.2)))
    return Art(box.width, box.height, shapes)
