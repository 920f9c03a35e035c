"""`bedside stats`."""

import json
from datetime import datetime
from pathlib import Path

import click

from assets.words import _
from companion.cli.backups import opened_store
from companion.cli.console import tell
from companion.cli.options import data_option
from companion.games.registry import BGG_IDS
from companion.games.reported import MOST_PLAYERS
from companion.history.filters import Filters
from companion.history.season.seasons import find_seasons
from companion.history.season.standings import Line

DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.option(
    "--game",
    type=click.Choice(list(BGG_IDS), case_sensitive=False),
    default="quarantine",
    show_default=True,
    help="The game whose plays count.",
)
@click.option("--since", type=DAY, metavar="DATE", help="The first evening that counts, such as 2026-01-01.")
@click.option("--until", type=DAY, metavar="DATE", help="The last evening that counts.")
@click.option("--place", default="", metavar="PLACE", help="Only the plays at this place, in any case.")
@click.option(
    "--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="Only tables of N players."
)
@click.option(
    "--who", metavar="NAME", multiple=True, help="Only the plays with this player. Can be repeated."
)
@data_option
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON.")
def command(
    game: str,
    since: datetime | None,
    until: datetime | None,
    place: str,
    players: int | None,
    who: tuple[str, ...],
    data: Path | None,
    as_json: bool,
) -> None:
    """Show the standings: each player's plays, wins, average, best score and rating.

    \b
    Examples:
      bedside stats --since 2026-01-01 --until 2026-12-31
      bedside stats --game pandemic --place "the club" --json
    """
    if since and until and since > until:
        raise click.BadParameter("it is later than --until.", param_hint="--since")
    first, last = (moment.date() if moment else None for moment in (since, until))
    with opened_store(data) as store:
        season = find_seasons(store, Filters(first, last, place.strip(), players, who)).by_game.get(game)
    lines = season.standings if season else []
    if as_json:
        click.echo(json.dumps({"players": [_report(line) for line in lines]}))
    elif lines:
        _print_table(lines)
    else:
        tell(_("No finished game with named players matches."))


def _report(line: Line) -> dict[str, object]:
    return {
        "name": line.name,
        "plays": line.plays,
        "wins": line.wins,
        "average": None if line.average is None else float(line.average),
        "best": line.best,
        "rating": line.rating,
        "provisional": line.is_provisional,
    }


def _print_table(lines: list[Line]) -> None:
    width = max(len("Player"), *(len(line.name) for line in lines))
    tell(f"{'':>3}  {'Player':{width}}  Plays   Wins  Average   Best  Rating")
    for line in lines:
        mean, best, rating = ("-" if n is None else str(n) for n in (line.average, line.best, line.rating))
        figures = (
            f"{line.plays:5}  {line.wins:5}  {mean:>7}  {best:>5}  {rating:>6}{'?' * line.is_provisional}"
        )
        tell(f"{line.rank:3}  {line.name:{width}}  {figures}")
    if any(line.is_provisional for line in lines):
        tell(_("A rating with ? is provisional: it rests on few plays."))
