"""One player's page."""

from collections import Counter
from collections.abc import Mapping
from html import escape
from urllib.parse import quote, urlencode

from babel.dates import format_date

from assets.players import Look
from companion.app.language import language, t, tn
from companion.app.statistics.address import link
from companion.app.statistics.charts import Course, ratings_chart
from companion.app.statistics.figures import (
    FEW_PLAYS,
    MOST_ROWS,
    badge,
    card,
    decimal,
    hatching,
    headed,
    legend,
    meter,
    note,
    sample,
    table,
    words,
)
from companion.app.statistics.rooms import room
from companion.app.statistics.standings import rating
from companion.history.evenings import evening_of
from companion.history.season.habits import Habits, habits
from companion.history.season.seasons import Season
from companion.history.season.standings import Line
from companion.history.statistics import Career, careers, meetings
from scoring.scorers import find_scorer

RECENT_PLAYS, MOST_FAVOURITES = 12, 5


def player_page(season: Season, line: Line, looks: Mapping[str, Look]) -> str:
    look = looks[line.key]
    everyone, own, family = season.figures(careers), season.figures(habits, line.key), season.plays[0].family
    rated = season.ratings.players.get(line.key)
    return "".join(
        [
            _heading(line, look, season.plays[0].title),
            _sources(own, line.name, family),
            _hospital(own) + _favourites(own) if family == "quarantine" else "",
            _head_to_head(season.figures(meetings, line.key), everyone, looks),
            _latest(everyone[line.key]),
            ratings_chart([Course(line.name, look, rated.by_evening)]) if rated else "",
        ]
    )


def _heading(line: Line, look: Look, game: object) -> str:
    figures = {
        t("Plays"): line.plays,
        t("Wins"): line.wins,
        t("Average"): decimal(line.average),
        t("Best"): "–" if line.best is None else line.best,
        t("Provisional rating") if line.is_provisional else t("Rating"): rating(line),
    }
    tiles = "".join(f"<div><dt>{label}</dt><dd>{figure}</dd></div>" for label, figure in figures.items())
    name = f'{badge(look)}<bdi>{escape(line.name)}</bdi><span class="faint">{words(game)}</span>'
    back = link("‹ " + t("All players"), "button", player="")
    return headed(name, back, f"<dl>{tiles}</dl>", "portrait")


def _sources(own: Habits, name: str, family: str) -> str:
    title = t("Where the points come from")
    if not own.sources:
        return card(title, note(t("These plays have only totals. Score a game here to see its parts.")))
    most, rows = max(abs(n) for source in own.sources.values() for n in source) or 1, []
    for part in find_scorer(family).parts:
        if source := own.sources.get(part.key):
            bars = (
                meter(float(abs(n) / most), decimal(n), own.itemised, style)
                for n, style in zip(source, ("own", "winners"), strict=True)
            )
            rows.append(f"<dt>{words(part.label)}</dt><dd>{''.join(bars)}</dd>")
    key = legend({"own": name, "theirs": t("The winners of the same plays")}, sample(own.itemised))
    return card(title, f'<dl class="sources">{"".join(rows)}</dl>', key)


def _favourites(own: Habits) -> str:
    if not own.favourites:
        return ""
    rows = ([room(one.item, one.kind), one.plays, one.wins] for one in own.favourites[:MOST_FAVOURITES])
    found = table([t("Room"), t("Plays"), t("Wins")], rows, "favourites")
    return card(t("Favourite rooms"), found, legend({}, sample(own.tracked)))


def _hospital(own: Habits) -> str:
    if not own.hospital:
        return card(
            t("Best hospital"), note(t("Track a game to see the best hospital and the favourite rooms."))
        )
    play, seat = own.hospital
    facts = [
        tn("{n} point", "{n} points", play.seats[seat].points or 0),
        format_date(evening_of(play.ended), "long", language()) if play.ended else "",
        play.place,
    ]
    # With the number of moves, so that a corrected hospital has another address.
    picture = f"/bedside/games/{quote(play.id)}/hospital.svg?at={seat}&amp;since={play.length}"
    return card(
        t("Best hospital"),
        f'<a class="hospital" href="/table?{urlencode({"game": play.id})}"><img src="{picture}" alt="">',
        f"<span>{escape(' · '.join(filter(None, facts)))}</span></a>",
    )


def _head_to_head(
    rivals: Mapping[str, Counter[int]], everyone: Mapping[str, Career], looks: Mapping[str, Look]
) -> str:
    def name(key: str) -> str:
        # Only those in the standings' table have been dealt a look.
        return f"{badge(looks[key]) if key in looks else ''}<bdi>{escape(everyone[key].name)}</bdi>"

    shown = sorted(rivals.items(), key=lambda entry: -entry[1].total())[:MOST_ROWS]
    rows = [
        [
            link(name(rival), "player", player=rival),
            meter(met[1] / met.total(), str(met[1]), met.total()),
            met[0],
            met[-1],
        ]
        for rival, met in shown
    ]
    key_to_bars = hatching() * any(met.total() < FEW_PLAYS for _rival, met in shown)
    head = [t("Against"), t("Ahead"), t("Level"), t("Behind")]
    return card(t("Head to head"), table(head, rows, "rivals"), key_to_bars) if rows else ""


def _latest(career: Career) -> str:
    results = [(points, won) for points, won in career.results if points is not None][:RECENT_PLAYS][::-1]
    if not results:
        return ""
    top = max(1, *(points for points, _won in results))
    bars = (
        f'<li>{points}<i class="{"won" * won}" style="height: {max(0, points) / top * 0.85:.0%}"></i></li>'
        for points, won in results
    )
    key = note(t("Oldest on the left. Wins are the solid bars."))
    return card(t("Latest scores"), f'<ol class="latest">{"".join(bars)}</ol>', key)
