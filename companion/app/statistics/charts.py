"""Ratings over time, scores by the number of players, and wins by seat."""

from collections.abc import Mapping, Sequence
from datetime import date
from html import escape
from math import ceil
from typing import NamedTuple

from babel.dates import format_date

from assets.players import Look
from companion.app.language import language, t, tn
from companion.app.statistics.figures import FEW_PLAYS, badge, card, decimal, drawing, legend, note, sample
from companion.history.season.ratings import START
from companion.history.season.standings import percent
from companion.history.season.tables import Scores, SeatWins

MOST_LINES, MOST_POINTS, MOST_DOTS = 8, 80, 24
# In hundredths of the chart: where the lines end and lead on to their names, and a name's height.
LAST_DAY, NAME_HEIGHT = 94, 10.5
# Colour alone doesn't tell lines apart for everybody.
DASHES = ("none", "12 5", "none", "4 4", "12 4 3 4", "20 5", "2 5", "7 7")
_PENS = """<style>path { fill: none; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.edge { stroke: #1d3044 } @media (prefers-color-scheme: dark) { .edge { stroke: #dfe6e6 } }</style>"""


class Course(NamedTuple):
    name: str
    look: Look
    by_evening: Mapping[date, int]


def ratings_chart(courses: Sequence[Course], style: str = "") -> str:
    """Draw a line for each of the first few players, with their name at its end."""
    shown, title = courses[:MOST_LINES], t("Ratings over time")
    first = min((min(course.by_evening) for course in shown), default=None)
    last = max((max(course.by_evening) for course in shown), default=None)
    if not first or not last or first == last:
        return card(title, note(t("The chart begins with the second evening.")), style=style)
    lines = [_thinned(list(course.by_evening.items())) for course in shown]
    ticks = _ticks([START, *(points for line in lines for _day, points in line)])

    def down(points: int) -> float:
        return 100 * (ticks[-1] - points) / (ticks[-1] - ticks[0])

    shapes, names, labels = [], [], []
    ends = _spread([down(line[-1][1]) for line in lines])
    for course, line, end, dashes in zip(shown, lines, ends, DASHES, strict=False):
        spots = [(1 + (LAST_DAY - 1) * (day - first) / (last - first), down(n)) for day, n in line]
        shapes.append(_line(spots, end, course.look.colour, dashes))
        labels.append(f"{badge(course.look)}<bdi>{escape(course.name)}</bdi> <b>{line[-1][1]}</b>")
        names.append(f'<li style="top: {end:.1f}%">{labels[-1]}</li>')
    grid = "".join(
        f'<span class="{"start" * (n == START)}" style="top: {down(n):.1f}%">{n}</span>' for n in ticks
    )
    picture = drawing(
        _PENS + "".join(shapes[::-1]), 'viewBox="0 -3 100 106" preserveAspectRatio="none"', "lines"
    )
    days = "".join(f"<span>{format_date(day, 'medium', language())}</span>" for day in (first, last))
    return card(
        title,
        f'<div class="ratings-chart"><div class="plot">{grid}{picture}</div><ul>{"".join(names)}</ul>',
        f'<div class="days">{days}</div></div>',
        # For a phone, which has no room for names beside the lines.
        f'<p class="key names">{"".join(f"<span>{label}</span>" for label in labels)}</p>',
        note(t("The {n} who played most.", n=MOST_LINES)) * (len(courses) > MOST_LINES),
        style=style,
    )


def scores_chart(by_size: Mapping[int, Scores]) -> str:
    if not by_size:
        return ""
    low, high = min(one.lowest for one in by_size.values()), max(one.highest for one in by_size.values())

    def across(points: float) -> float:
        return (points - low) / (high - low) if high > low else 0.5

    rows = []
    for size, scores in by_size.items():
        left, right = across(scores.lowest), across(scores.highest)
        marks = [("average", scores.average), ("winners", scores.winners_average)]
        rows += [
            f'<h3>{_table_size(size)} {sample(scores.plays)}</h3><div class="range">',
            f'<div class="{_few(scores.plays)}" style="left: {left:.1%}; right: {1 - right:.1%}">',
            f"<span>{scores.lowest}</span><span>{scores.highest}</span></div>",
            *(
                f'<b class="{style}" style="left: {across(float(n)):.1%}">{decimal(n)}</b>'
                for style, n in marks
                if n is not None
            ),
            "</div>",
        ]
    key = legend({"average": t("Average"), "winners": t("Winners' average"), "span": t("Lowest to highest")})
    return card(t("Scores by number of players"), *rows, key)


def seats_chart(by_size: Mapping[int, SeatWins], all_plays: int) -> str:
    groups, is_partial = [], sum(one.plays for one in by_size.values()) < all_plays
    for size, (plays, wins) in by_size.items():
        columns = "".join(
            f"<li><b>{percent(won.numerator, won.denominator * plays)}%</b>"
            f'<i class="{_few(plays)}" style="height: {float(won / plays) * 100:.0f}px"></i>'
            f"<span>{seat}</span></li>"
            for seat, won in enumerate(wins, 1)
        )
        chart = f'<ol class="seats" style="--fair: {100 / size:.0f}px">{columns}</ol>'
        groups.append(f"<div>{chart}<h3>{_table_size(size)} {sample(plays)}</h3></div>")
    return card(
        t("Wins by seat"),
        f'<div class="tables">{"".join(groups)}</div>' * bool(groups),
        note(
            t("Seat 1 begins. The dashed line is a fair share.") * bool(groups),
            t("Imported totals don't count here, since a log may list its players in any order.")
            * is_partial,
        ),
    )


def _table_size(size: int) -> str:
    return tn("{n} player", "{n} players", size)


def _few(plays: int) -> str:
    return "few" * (plays < FEW_PLAYS)


def _line(spots: Sequence[tuple[float, float]], end: float, colour: str, dashes: str) -> str:
    """Each stroke has an edge, since some colours vanish on a light page and some on a dark one."""
    steps = [f"{x:.1f} {y:.1f}" for x, y in spots]
    dotted = steps if len(steps) <= MOST_DOTS else steps[-1:]
    strokes = [
        (f'd="M{"L".join(steps)}" stroke-dasharray="{dashes}"', 3),
        (f'd="{"".join(f"M{step}h.001" for step in dotted)}" stroke-linecap="round"', 8),
    ]
    leader = f'd="M{steps[-1]}H{LAST_DAY}L100 {end:.1f}" stroke-dasharray="1 3" opacity=".6"'
    return f'<path class="edge" {leader}/>' + "".join(
        f'<path class="edge" {path} stroke-width="{width + 1.4}"/>'
        f'<path stroke="{colour}" {path} stroke-width="{width}"/>'
        for path, width in strokes
    )


def _thinned(line: list[tuple[date, int]]) -> list[tuple[date, int]]:
    """Keep the first point and the last, and few enough between them to be seen."""
    return [*line[: -1 : ceil(len(line) / MOST_POINTS)], line[-1]]


def _ticks(ratings: Sequence[int]) -> range:
    low, high = min(ratings), max(ratings)
    step = 50 * max(1, ceil((high - low) / 250))
    below, above = ceil((START - low) / step), ceil((high - START) / step)
    return range(START - below * step, START + max(above, not below) * step + 1, step)


def _spread(heights: Sequence[float]) -> list[float]:
    """Move names apart until none overlaps another or leaves the chart."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread, above = list(heights), -NAME_HEIGHT
    for place, line in enumerate(order):
        lowest = 100 - (len(order) - 1 - place) * NAME_HEIGHT
        spread[line] = above = min(max(heights[line], above + NAME_HEIGHT), lowest)
    return spread
