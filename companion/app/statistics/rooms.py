"""How often each room was bought, and how its owners fared."""

from collections.abc import Sequence

from assets.quarantine.tileset import tile_set
from companion.app.language import t, tn
from companion.app.statistics.figures import MOST_ROWS, decimal, hatching, meter, note, rate, table, words
from companion.games.registry import find_game
from companion.history.plays import Play
from companion.history.season.seasons import Season
from companion.history.season.standings import average
from companion.history.statistics import trades


def rooms_card(season: Season) -> str:
    found = season.figures(trades)
    head = [
        t("Room"),
        t("Times bought"),
        t("Average price"),
        t("Owners' win rate"),
        t("Owners' average score"),
    ]
    rows = (
        [
            room(trade.item, trade.kind),
            meter(trade.bought / found[0].bought, str(trade.bought)),
            decimal(average(trade.prices)),
            rate(trade.owners_wins, len(trade.owners_points)),
            decimal(average(trade.owners_points)),
        ]
        for trade in found[:MOST_ROWS]
    )
    source = tn(
        "From {n} tracked game. Prices are in cubes.",
        "From {n} tracked games. Prices are in cubes.",
        season.figures(count_tracked),
    )
    return f'<section class="card wide">{table(head, rows, "rooms")}{hatching()}{note(source)}</section>'


def count_tracked(plays: Sequence[Play]) -> int:
    return sum(bool(play.purchases) for play in plays)


def room(item: str, kind: str) -> str:
    """Return a room's name, and its picture if it is one of the standard set."""
    is_standard = kind == "quarantine" and item in tile_set()
    picture = (
        f'<img src="/bedside/room.svg?rooms={item}" alt="" loading="lazy">' if is_standard else "<i></i>"
    )
    return f'<span class="room">{picture}{words(find_game(kind).item_name(item))}</span>'
