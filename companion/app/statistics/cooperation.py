"""How a table has fared in a game that it wins or loses together."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_date

from assets.pandemic.cards import LEVELS, ROLES
from assets.words import detailed, say
from companion.app.language import language, t, tn
from companion.app.statistics.figures import (
    MOST_ROWS,
    card,
    hatching,
    legend,
    meter,
    note,
    rate,
    table,
    words,
)
from companion.history.season.seasons import Season
from companion.history.season.tables import campaign
from companion.history.statistics import Missions, cooperation

# More plays than this in one period are a bar, and not a mark each.
MOST_MARKS = 6


def campaign_card(season: Season) -> str:
    months, periods = season.figures(campaign)
    levels = sorted({n for tallies in periods.values() for n in tallies}, key=lambda n: (n is None, n))
    rows = [
        [_period(day, months), *(_results(tallies.get(n)) for n in levels)]
        for day, tallies in periods.items()
    ]
    head = [t("Period"), *(say(_level(n), language()) for n in levels)]
    plays, won = len(season.plays), sum(bool(play.won) for play in season.plays)
    total = tn("Won together: {won} of {n} play.", "Won together: {won} of {n} plays.", plays, won=won)
    key = legend({"won": t("won together"), "lost": t("lost together")})
    chart = table(head, rows, "campaign") + key if rows else ""
    return card(t("Difficulty over time"), f"<p>{words(total)}</p>", chart, style="wide")


def cooperation_cards(season: Season) -> str:
    found, role_names = season.figures(cooperation), {str(role): one.name for role, one in ROLES.items()}
    is_partial = sum(tally.played for tally in found.by_epidemics.values()) < len(season.plays)
    return (
        _missions(t("Difficulty"), [(_level(n), tally) for n, tally in found.by_epidemics.items()])
        + _missions(t("Number of players"), list(found.by_table_size.items()))
        + _missions(t("Role"), [(role_names.get(role, role), tally) for role, tally in found.by_role.items()])
        + hatching()
        + note(t("An imported play counts only under what is known of it.")) * is_partial
    )


def _level(epidemics: int | None) -> object:
    return t("Difficulty unknown") if epidemics is None else detailed(LEVELS.get(epidemics, "?"), epidemics)


def _period(day: date, months: int) -> str:
    pattern = {1: "LLL y", 3: "QQQ y", 12: "y"}[months]
    return format_date(day, pattern, language())


def _results(tally: Missions | None) -> str:
    if not tally:
        return ""
    if tally.played > MOST_MARKS:
        return meter(tally.won / tally.played, f"{tally.won}/{tally.played}")
    marks = ["won"] * tally.won + ["lost"] * (tally.played - tally.won)
    return "".join(f'<i class="{mark}"></i>' for mark in marks)


def _missions(heading: str, groups: Sequence[tuple[object, Missions]]) -> str:
    rows = [
        [words(label), one.played, one.won, rate(one.won, one.played)] for label, one in groups[:MOST_ROWS]
    ]
    found = table([heading, t("Plays"), t("Wins"), t("Win rate")], rows, "missions")
    return f'<section class="card">{found}</section>' if rows else ""
