"""The standings, and the charts under them."""

from collections.abc import Mapping, Sequence
from html import escape

import streamlit as st

from assets.players import Look
from companion.app.language import language, t
from companion.app.statistics.address import address_of, link
from companion.app.statistics.charts import Course, ratings_chart, scores_chart, seats_chart
from companion.app.statistics.figures import (
    FEW_PLAYS,
    MOST_ROWS,
    badge,
    decimal,
    hatching,
    headed,
    note,
    rate,
    sample,
    table,
    words,
)
from companion.history.season.ratings import START
from companion.history.season.seasons import Season
from companion.history.season.standings import Line
from companion.history.season.tables import scores_by_size, wins_by_seat


def standings_card(season: Season, looks: Mapping[str, Look]) -> str:
    latest, lines = season.plays[0], season.standings[:MOST_ROWS]
    is_cooperative = latest.won is not None
    head = [t("Player"), t("Plays"), t("Wins"), t("Win rate"), t("Average"), t("Best"), t("Rating")]
    rows = [_row(line, looks[line.key], is_cooperative) for line in lines]
    columns = 4 if is_cooperative else len(head)
    sheet = address_of("/bedside/standings.pdf", lang=language(), locale=st.context.locale or "")
    label = t("Print the standings")
    return headed(
        f"{words(latest.title)} {sample(len(season.plays))}",
        f'<a class="button" download href="{sheet}">{label}</a>',
        table(head[:columns], (row[:columns] for row in rows), "players") + _notes(season, lines),
    )


def charts(season: Season, looks: Mapping[str, Look]) -> str:
    rated = season.ratings.players
    regulars = sorted(season.standings[:MOST_ROWS], key=lambda line: -line.plays)
    courses = [
        Course(one.name, looks[one.key], rated[one.key].by_evening) for one in regulars if one.key in rated
    ]
    return (
        ratings_chart(courses, "wide")
        + scores_chart(season.figures(scores_by_size))
        + seats_chart(season.figures(wins_by_seat), len(season.plays))
    )


def rating(line: Line) -> str:
    if line.rating is None:
        return "–"
    return (
        f'<span class="provisional">{line.rating}?</span>' if line.is_provisional else f"<b>{line.rating}</b>"
    )


def _row(line: Line, look: Look, is_cooperative: bool) -> list[object]:
    name = f"{badge(look)}<bdi>{escape(line.name)}</bdi>"
    player = (
        f'<span class="player">{name}</span>' if is_cooperative else link(name, "player", player=line.key)
    )
    best = "–" if line.best is None else line.best
    placed = f'<div class="placed" data-rank="{line.rank}">{player}</div>'
    return [
        placed,
        line.plays,
        line.wins,
        rate(line.wins, line.plays),
        decimal(line.average),
        best,
        rating(line),
    ]


def _notes(season: Season, lines: Sequence[Line]) -> str:
    left_out = len(season.standings) - len(lines)
    key = hatching() * any(line.plays < FEW_PLAYS and line.wins > 0 for line in lines)
    return key + note(
        t("Everybody's rating starts at {n}.", n=START) * any(line.rating is not None for line in lines),
        t("A rating with ? is provisional: it rests on few plays.")
        * any(one.is_provisional for one in lines),
        t("Players not shown: {n}. Find one under “Who played”.", n=left_out) * bool(left_out),
    )
