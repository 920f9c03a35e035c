"""The expert's own result on a day's deal. It plays a turn at each call, so any host can show progress."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from msgspec.structs import replace

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.position import Board
from companion.storage.settings import recall, remember
from companion.storage.store import Store
from companion.table.quarantine.opponent import next_moves
from companion.table.quarantine.thinking import thinking
from companion.table.solo.starting import DEAL_LEVEL, deal_setup
from companion.table.wire import View
from scoring.standings import standings


class Mark(View, frozen=True):
    # From 0 to 1.
    progress: float
    # None until the game is over: ask again.
    points: int | None = None


@dataclass
class _Game:
    position: Board


@lru_cache(2)
def _game_of(day: date) -> _Game:
    return _Game(QUARANTINE.start(replace(deal_setup(day, "en"), computers=("expert", DEAL_LEVEL))))


def known_mark(store: Store, day: date) -> int | None:
    return recall(store.database, f"deal/{day}", int)


def play_further(store: Store, day: date) -> Mark:
    """The expert sits in the person's seat, and learns each cube only by drawing it."""
    if (points := known_mark(store, day)) is not None:
        return Mark(1, points)
    with thinking():
        game = _game_of(day)
        position = game.position
        while position.passes == game.position.passes and not QUARANTINE.is_over(position):
            for move in next_moves(position, ""):
                position = QUARANTINE.apply(position, move)
        game.position = position
    if not QUARANTINE.is_over(position):
        return Mark(len(position.drawn) / (len(position.drawn) + sum(position.bag.values()) + 1))
    ranked = standings(QUARANTINE.scorer, QUARANTINE.tallies(position))
    points = next(player.points for player in ranked if player.seat == 0)
    remember(store.database, f"deal/{day}", points)
    return Mark(1, points)
