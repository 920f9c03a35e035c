"""The finished plays, kept in memory. After a write, only the games that it touched are read again."""

from weakref import WeakKeyDictionary

from companion.history.plays import Play, Row, Unreadable, finished_ids, finished_rows, read_row
from companion.storage.store import Store


class _Kept:
    def __init__(self) -> None:
        # By id, since hashing a whole row takes far longer than comparing it.
        self.rows: dict[str, tuple[Row, Play | Unreadable]] = {}
        self.plays: list[Play] = []

    def read(self, store: Store, changed: set[str] | None) -> None:
        if changed:
            # A copy's row says whether its original is here.
            changed = changed | {play.id for play in self.plays if play.copy_of in changed}
        fresh = {row[0]: self._decoded(row) for row in finished_rows(store, changed)}
        if changed is None:
            self.rows = fresh
        elif fresh or not changed.isdisjoint(self.rows):
            self.rows = {game: fresh.get(game) or self.rows[game] for game in finished_ids(store)}
        else:
            return
        plays = [game for _row, game in self.rows.values() if isinstance(game, Play)]
        if plays != self.plays:
            self.plays = plays

    def _decoded(self, row: Row) -> tuple[Row, Play | Unreadable]:
        known = self.rows.get(row[0])
        return known if known and known[0] == row else (row, read_row(row))


_kept: WeakKeyDictionary[Store, _Kept] = WeakKeyDictionary()


def kept_plays(store: Store) -> list[Play]:
    """Return them latest first, as the same list until one changes. It isn't for use inside a write."""
    kept = _kept.setdefault(store, _Kept())
    with store.database.transaction(), store.database.changes.taken() as changed:
        if changed != set():
            kept.read(store, changed)
        return kept.plays
