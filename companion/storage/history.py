"""Past games, read from the summaries that the log keeps. Nothing here replays a move."""

from collections.abc import Iterator, Sequence
from datetime import datetime

import msgspec

from assets.words import Phrase
from companion.games.game import Purchase
from companion.games.shelf import GAMES, find_game
from companion.storage.store import Store
from scoring.blank import as_csv
from scoring.standings import Standing

_SELECT = """SELECT id, kind, started, coalesce(finished, updated), over, won, players,
                    coalesce(standings, '[]'), coalesce(purchases, '[]') FROM games"""
_LISTED = {False: "over AND deleted ISNULL AND NOT example", True: "deleted NOTNULL AND NOT example"}
_PLAYERS = msgspec.json.Decoder(list[str])
_STANDINGS = msgspec.json.Decoder(list[Standing])
_PURCHASES = msgspec.json.Decoder(list[Purchase])


class Play(msgspec.Struct, frozen=True):
    id: str
    kind: str
    started: datetime
    ended: datetime
    over: bool
    # In a game that the whole table wins or loses.
    won: bool | None
    players: list[str]
    standings: list[Standing]
    purchases: list[Purchase]

    @property
    def title(self) -> Phrase:
        return find_game(self.kind).title

    @property
    def family(self) -> str:
        """The same for a game's tracked and score-only plays."""
        scorer = find_game(self.kind).scorer
        return scorer.game if scorer else self.kind

    @property
    def minutes(self) -> int | None:
        """How long it took, if the app was there for the play."""
        minutes = round((self.ended - self.started).total_seconds() / 60)
        return minutes if minutes > 0 and find_game(self.kind).rules.move_types else None


class Unreadable(msgspec.Struct, frozen=True):
    id: str


def count_games(store: Store, *, deleted: bool = False) -> int:
    with store.database.transaction() as sql:
        count: int = sql.execute(f"SELECT count(*) FROM games WHERE {_LISTED[deleted]}").fetchone()[0]
    return count


def list_games(
    store: Store, *, deleted: bool = False, skip: int = 0, most: int = -1
) -> list[Play | Unreadable]:
    """The finished games or the deleted ones, latest first."""
    order = "ORDER BY coalesce(deleted, finished) DESC LIMIT ? OFFSET ?"
    return list(_select(store, f"{_LISTED[deleted]} {order}", most, skip))


def finished_plays(store: Store) -> list[Play]:
    return [play for play in list_games(store) if isinstance(play, Play)]


def find_play(store: Store, game_id: str) -> Play | None:
    return next((play for play in _select(store, "id = ? AND over", game_id) if isinstance(play, Play)), None)


def _select(store: Store, where: str, *values: object) -> Iterator[Play | Unreadable]:
    with store.database.transaction() as sql:
        rows = sql.execute(f"{_SELECT} WHERE {where}", values).fetchall()
    for game_id, kind, started, ended, over, won, players, ranked, bought in rows:
        try:
            dates = [datetime.fromisoformat(date).astimezone() for date in (started, ended)]
            facts = _PLAYERS.decode(players), _STANDINGS.decode(ranked), _PURCHASES.decode(bought)
        except (ValueError, TypeError, OverflowError, OSError, msgspec.DecodeError):
            yield Unreadable(game_id)
        else:
            play = Play(
                game_id, kind, dates[0], dates[1], bool(over), None if won is None else bool(won), *facts
            )
            yield play if kind in GAMES else Unreadable(game_id)


def plays_csv(plays: Sequence[Play]) -> bytes:
    """A row for each player of each play. The columns of the points by source follow the fixed ones."""
    parts = list(dict.fromkeys(key for play in plays for player in play.standings for key in player.parts))
    rows: list[Sequence[object]] = [
        ["id", "date", "game", "minutes", "player", "seat", "rank", "winner", "points"]
        + [key.replace("_", " ") for key in parts]
    ]
    for play in plays:
        head = [play.id, f"{play.ended:%Y-%m-%d %H:%M}", play.family, play.minutes]
        for player in play.standings:
            result = [player.rank, "yes" if player.rank == 1 else "no", player.points]
            rows.append([*head, player.name, player.seat + 1, *result, *map(player.parts.get, parts)])
        if not play.standings:
            won = None if play.won is None else "yes" if play.won else "no"
            no_points = [None] * (1 + len(parts))
            rows += [[*head, name, seat, None, won, *no_points] for seat, name in enumerate(play.players, 1)]
    return as_csv(rows)
