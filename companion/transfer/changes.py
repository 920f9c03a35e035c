"""What an import is going to write."""

import sqlite3
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.storage.store import Store
from companion.transfer.known import State, Stored, state_of
from companion.transfer.version import Version, is_same_setup

Difference = Literal["result", "names", "date", "place", "note", "details", "deleted", "restored", "repaired"]


class Update(NamedTuple):
    """How much of a stored game changes. With neither its details nor its moves, it only gains keys."""

    # What it was compared in.
    state: State
    has_details: bool
    has_moves: bool
    # Its old moves don't belong to its new set-up, or are damaged.
    is_afresh: bool


class Changes:
    def __init__(self) -> None:
        # Each play as it will be, by its id. Those that are here already are in `updates` too.
        self.versions: dict[str, Version] = {}
        self.updates: dict[str, Update] = {}

    @property
    def new(self) -> list[Version]:
        return [version for game_id, version in self.versions.items() if game_id not in self.updates]

    def add(self, version: Version) -> None:
        self.versions[version.id] = version

    def change(self, before: Version, after: Version) -> None:
        """Plan for a play that is stored, or planned, to become another version."""
        if (before.details, before.packed) == (after.details, after.packed):
            return
        self.versions[after.id] = after
        earlier = self.updates.get(after.id)
        if isinstance(before, Stored):
            earlier = Update(before.state, has_details=False, has_moves=False, is_afresh=False)
        if earlier is None:
            return
        has_setup = not is_same_setup(before.details, after.details)
        has_moves = has_setup or (before.packed, before.details.redo) != (after.packed, after.details.redo)
        has_details = has_moves or replace(before.details, keys=[]) != replace(after.details, keys=[])
        self.updates[after.id] = Update(
            earlier.state,
            earlier.has_details or has_details,
            earlier.has_moves or has_moves,
            earlier.is_afresh
            or has_setup
            or (has_moves and isinstance(before, Stored) and before.is_damaged),
        )

    def repair(self, store: Store, game_id: str, version: Version) -> None:
        """Plan to put a version in the place of a stored game that can't be read."""
        with store.database.transaction() as sql:
            self.updates[game_id] = Update(
                state_of(sql, game_id), has_details=True, has_moves=True, is_afresh=True
            )
        self.versions[game_id] = version.but(id=game_id)

    def is_overtaken(self, sql: sqlite3.Connection) -> bool:
        """Whether a table has changed any of these games since they were compared."""
        return any(state_of(sql, game_id) != update.state for game_id, update in self.updates.items())


def differences(before: Version, after: Version, is_replaced: bool) -> list[Difference]:
    """Return what somebody could notice. Keys and undone moves are gained in silence."""
    one, other = before.details, after.details
    found: dict[Difference, object] = {
        "result": is_replaced,
        "names": sorted(before.names) != sorted(after.names)
        or (not is_replaced and before.names != after.names),
        "date": one.finished != other.finished or (one.finished and one.started != other.started),
        "place": one.place != other.place,
        "note": one.note != other.note,
        "details": not is_replaced and not is_same_setup(one, other),
        "deleted": other.deleted and not one.deleted,
        "restored": one.deleted and not other.deleted,
    }
    return [difference for difference, is_so in found.items() if is_so]
