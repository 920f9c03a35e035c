"""What lists and statistics need to know of a game, so that they replay nothing."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from companion.games.closing import Closing, ClosingPosition
from companion.games.game import Move, Purchase
from companion.games.registry import RESULTS
from companion.games.reported import Reported, Total, Totals
from scoring.standings import Standing, standings


class Ending(NamedTuple):
    """The fields after `depth` are the columns of `games` that have their names."""

    # How many moves had been made.
    depth: int
    won: bool | None
    standings: bytes | None
    purchases: bytes | None
    totals: bytes | None


def ending(game: Closing, steps: Iterable[tuple[Move | None, ClosingPosition]]) -> Ending | None:
    """How the game last ended. That stands while its form is open again, but not once play goes on."""
    bought: list[Purchase] = []
    before = end = None
    for depth, (move, position) in enumerate(steps):
        if move and before:
            bought += game.purchases(before, move)
        if game.is_over(position):
            end = depth, position
        elif position.sheet is None:
            end = None
        before = position
    if end is None:
        return None
    (depth, position), encode = end, msgspec.json.encode
    return Ending(
        depth,
        game.is_won(position),
        encode(standings(game.scorer, game.tallies(position))) if game.scorer else None,
        encode(bought) if game.scorer else None,
        encode(game.rules.ranked(position.play)) if isinstance(game.rules, Reported) else None,
    )


def seats_of(players: Sequence[str], ranked: Sequence[Standing], totals: Totals | None) -> list[Total]:
    """Return what is known of each seat's result, from whichever summary the game has."""
    if totals:
        return [
            msgspec.structs.replace(one, name=name) for one, name in zip(totals.players, players, strict=True)
        ]
    seated = sorted(ranked, key=lambda player: player.seat)
    scored = [Total(one.name, one.points, one.rank == 1, one.rank, one.parts) for one in seated]
    return scored or [Total(name) for name in players]


class Result(NamedTuple):
    """How a play ended, without names. It is the same whether the play was tracked, scored or imported."""

    # Each seat's points and whether it won, if they are known. Empty where the table wins or loses as one.
    seats: tuple[tuple[int | None, bool | None], ...]
    won: bool | None
    counted: bool


def result_of(seats: Sequence[Total], won: bool | None, counted: bool) -> Result:
    outcomes = tuple((seat.points, seat.has_won) for seat in seats)
    return Result(outcomes if won is None else (), won, counted)


def stored_result(won: int | None, ranked: bytes | None, totals: bytes | None) -> Result:
    """Read a result from the columns of `games` that have these names."""
    reported = msgspec.json.decode(totals or b"null", type=Totals | None)
    scored = msgspec.json.decode(ranked or b"[]", type=list[Standing])
    seats = reported.players if reported else seats_of((), scored, None)
    return result_of(seats, None if won is None else bool(won), not reported or reported.counted)


def rank_again(sql: sqlite3.Connection) -> None:
    """Up to schema 2, an imported play that nobody won had a winner, and its unknown scores were zeros."""
    for game_id, kind, stored in sql.execute(
        "SELECT id, kind, totals FROM games WHERE totals NOTNULL"
    ).fetchall():
        with suppress(msgspec.DecodeError, LookupError, TypeError, ValueError):
            totals = RESULTS[kind].ranked(msgspec.json.decode(stored, type=Totals))
            sql.execute("UPDATE games SET totals = ? WHERE id = ?", (msgspec.json.encode(totals), game_id))
