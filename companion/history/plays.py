"""Past games, read from the summaries that the log keeps. Nothing here replays a move."""

from collections.abc import Iterator, Mapping, Sequence, Set
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any

import msgspec

from assets.names import name_key
from assets.words import Phrase
from companion.games.game import Purchase
from companion.games.names import is_person
from companion.games.registry import GAMES, RESULTS, TEAM_GAMES, family_of, find_game
from companion.games.reported import Total, Totals
from companion.storage.dates import LONGEST_PLAY, local
from companion.storage.store import COMPUTERS, Store
from companion.storage.summary import seats_of
from scoring.standings import Standing

_SELECT = f"""SELECT id, kind, iif(undated, NULL, started), iif(undated, NULL, coalesce(finished, updated)),
                    over, won, players,
                    coalesce(standings, '[]'), coalesce(purchases, '[]'), totals,
                    iif(kind = 'pandemic', setup, NULL), place, note, copy_of,
                    result != (SELECT head FROM log WHERE game = id ORDER BY revision DESC),
                    EXISTS (SELECT 1 FROM games AS original WHERE original.id = games.copy_of
                            AND original.over AND original.deleted ISNULL),
                    {COMPUTERS}, length FROM games"""
_LISTED = {False: "over AND deleted ISNULL AND NOT example", True: "deleted NOTNULL AND NOT example"}
_LATEST_FIRST = "ORDER BY deleted DESC, undated, finished DESC, rowid DESC"
# All that a `Play` is made from, as it is stored.
Row = tuple[Any, ...]


class _Role(msgspec.Struct):
    role: str


class _Mission(msgspec.Struct):
    """What the statistics need of a cooperative game's set-up."""

    players: list[_Role]
    epidemics: int
    challenges: list[str] = []


_PLAYERS = msgspec.json.Decoder(list[str])
_LEVELS = msgspec.json.Decoder(list[str | None])
_STANDINGS = msgspec.json.Decoder(list[Standing])
_PURCHASES = msgspec.json.Decoder(list[Purchase])
_TOTALS = msgspec.json.Decoder(Totals)
_MISSION = msgspec.json.Decoder(_Mission)
_key = lru_cache(maxsize=4096)(name_key)


class Play(msgspec.Struct, frozen=True, dict=True):
    id: str
    kind: str
    # None if the date isn't known.
    started: datetime | None
    ended: datetime | None
    over: bool
    # In a game that the whole table wins or loses.
    won: bool | None
    players: list[str]
    # Empty unless everybody's points and rank are known. `seats` has whatever is.
    standings: list[Standing]
    purchases: list[Purchase]
    seats: Sequence[Total] = ()
    place: str = ""
    note: str = ""
    copy_of: str | None = None
    # Its form is open again. The result is the last one that was confirmed.
    is_being_corrected: bool = False
    counted: bool = True
    epidemics: int | None = None
    challenges: Sequence[str] = ()
    # It is a copy, and the game that it is a copy of is in the history too.
    has_original: bool = False
    # For each seat, the computer's level or None. Empty where only people played.
    computers: Sequence[str | None] = ()
    # How many moves have been made.
    length: int = 0

    @property
    def title(self) -> Phrase:
        return find_game(self.kind).title

    @cached_property
    def family(self) -> str:
        """The same for a game's tracked, score-only and imported plays."""
        return family_of(self.kind)

    @cached_property
    def timestamp(self) -> float | None:
        """When it ended. Times with zones are slow to compare."""
        return self.ended.timestamp() if self.ended else None

    @property
    def minutes(self) -> int | None:
        """How long it took, if the app was there for the play."""
        length = self.ended - self.started if self.ended and self.started else timedelta()
        minutes = round(length / timedelta(minutes=1))
        return (
            minutes
            if minutes > 0 and length <= LONGEST_PLAY and find_game(self.kind).rules.move_types
            else None
        )

    @cached_property
    def persons(self) -> Mapping[str, Total]:
        """By `name_key`. Stand-ins and teams are nobody, and nobody knows which of two namesakes is which."""
        if self.kind in TEAM_GAMES:
            return {}
        keyed = [(_key(seat.name), seat) for seat in self.seats if is_person(seat.name)]
        found = dict(keyed)
        if len(found) == len(keyed):
            return found
        return {key: seat for key, seat in keyed if sum(other == key for other, _seat in keyed) == 1}

    @cached_property
    def has_result(self) -> bool:
        """Each player is known to have won or not. That holds for a play that nobody won, too."""
        if self.won is not None:
            return True
        return self.kind not in TEAM_GAMES and {seat.has_won is not None for seat in self.seats} == {True}

    @cached_property
    def is_ranked(self) -> bool:
        """Several played, and each one's place is known."""
        return len(self.seats) > 1 and all(seat.rank for seat in self.seats)

    def by_rank(self) -> list[tuple[int, Total]]:
        """Each seat's number and result, best first."""
        return sorted(enumerate(self.seats), key=lambda seat: seat[1].rank or 0)


class Unreadable(msgspec.Struct, frozen=True):
    id: str


def list_games(store: Store, *, deleted: bool = False) -> list[Play | Unreadable]:
    """Return the finished games or the deleted ones, latest first. Those with no date come last."""
    return list(select_games(store, f"{_LISTED[deleted]} {_LATEST_FIRST}"))


def finished_rows(store: Store, games: Set[str] | None = None) -> list[Row]:
    """Return them all, latest first, or in any order those of these games."""
    if games is None:
        return _rows(store, f"{_LISTED[False]} {_LATEST_FIRST}")
    picked = f"id IN (SELECT value FROM json_each(?)) AND {_LISTED[False]}"
    return _rows(store, picked, msgspec.json.encode(games).decode())


def finished_ids(store: Store) -> list[str]:
    with store.database.transaction() as sql:
        found = sql.execute(f"SELECT id FROM games WHERE {_LISTED[False]} {_LATEST_FIRST}")
        return [game for (game,) in found]


def finished_plays(store: Store) -> list[Play]:
    return [play for play in list_games(store) if isinstance(play, Play)]


def read_play(store: Store, game_id: str) -> Play | None:
    """Return a game, finished or not, unless it can't be read."""
    return next((play for play in select_games(store, "id = ?", game_id) if isinstance(play, Play)), None)


def find_play(store: Store, game_id: str) -> Play | None:
    play = read_play(store, game_id)
    return play if play and play.over else None


def select_games(store: Store, where: str, *values: object) -> Iterator[Play | Unreadable]:
    """Read the games that an SQL condition picks."""
    return map(read_row, _rows(store, where, *values))


def read_row(row: Row) -> Play | Unreadable:
    try:
        return _play(row) if row[1] in GAMES or row[1] in RESULTS else Unreadable(row[0])
    except (ValueError, TypeError, OverflowError, msgspec.DecodeError):
        return Unreadable(row[0])


def _rows(store: Store, where: str, *values: object) -> list[Row]:
    with store.database.transaction() as sql:
        return sql.execute(f"{_SELECT} WHERE {where}", values).fetchall()


def _play(row: Row) -> Play:
    game_id, kind, started, ended, over, won, players, ranked, bought, totals, setup, *more = row
    place, note, copy_of, is_being_corrected, has_original, computers, length = more
    players, ranked, totals = (
        _PLAYERS.decode(players),
        _STANDINGS.decode(ranked),
        totals and _TOTALS.decode(totals),
    )
    seats, mission = seats_of(players, ranked, totals), setup and _MISSION.decode(setup)
    if mission:
        seats = [Total(name, role=seat.role) for name, seat in zip(players, mission.players, strict=True)]
    if totals and all(one.rank and one.points is not None for one in seats):
        known = (
            Standing(s.rank or 0, seat, s.name, s.points or 0, s.parts, {}) for seat, s in enumerate(seats)
        )
        ranked = sorted(known, key=lambda player: player.rank)
    return Play(
        *(game_id, kind, started and local(started), ended and local(ended)),
        *(bool(over), None if won is None else bool(won)),
        players=players,
        standings=ranked,
        purchases=_PURCHASES.decode(bought),
        seats=seats,
        place=place,
        note=note,
        copy_of=copy_of,
        is_being_corrected=bool(is_being_corrected),
        has_original=bool(has_original),
        computers=_LEVELS.decode(computers) if computers else (),
        length=length,
        counted=totals.counted if totals else True,
        epidemics=(mission or totals).epidemics if mission or totals else None,
        challenges=(mission or totals).challenges if mission or totals else (),
    )
