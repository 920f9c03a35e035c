"""The Names tab: renaming a player in every game, merging two, and undoing that."""

from collections.abc import Sequence
from datetime import date

import msgspec

from assets.names import name_key
from companion.games.names import LONGEST_NAME
from companion.history.edits import Renaming, rename, renamings, undo_renaming
from companion.history.players import Regular, misspellings, roster
from companion.storage.caching import kept_until_a_write
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.wire import Text, View

MOST_UNDOS = 10
MOST_SUGGESTIONS = 5


class Wish(msgspec.Struct):
    old: str
    new: str


class PlayerView(View, frozen=True):
    # The same for every way of writing the name.
    key: str
    name: str
    games: int


class Lookalikes(View, frozen=True):
    """Two like names that never sat at one table."""

    rare: PlayerView
    usual: PlayerView


class Change(View, frozen=True):
    id: str
    sentence: Text
    day: date


class NamesView(View, frozen=True):
    players: Sequence[PlayerView]
    lookalikes: Sequence[Lookalikes]
    # Those that can be undone, latest first.
    changes: Sequence[Change]
    longest_name: int = LONGEST_NAME


class Renamed(View, frozen=True):
    sentence: Text
    # The key that the player has now.
    key: str


def view(store: Store, _call: Call) -> NamesView:
    return _view(store)


@kept_until_a_write
def _view(store: Store) -> NamesView:
    everyone = roster(store)
    return NamesView(
        [_player(player) for player in everyone.values()],
        [Lookalikes(*map(_player, pair)) for pair in misspellings(everyone, MOST_SUGGESTIONS)],
        [Change(one.id, one.told(), one.made.date()) for one in renamings(store, MOST_UNDOS)],
    )


def rename_player(store: Store, call: Call) -> Renamed:
    wish = parse_json(call.body, Wish)
    return _renamed(rename(store, wish.old, wish.new))


def undo(store: Store, call: Call) -> Renamed:
    return _renamed(undo_renaming(store, parse_json(call.body, str)))


def _player(player: Regular) -> PlayerView:
    return PlayerView(name_key(player.name), player.name, len(player.games))


def _renamed(renaming: Renaming) -> Renamed:
    return Renamed(renaming.told(), name_key(renaming.new))
