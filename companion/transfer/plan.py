"""An import's plan: what each arriving game is to those that are here. Nothing is written yet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256

import msgspec

from companion.games.registry import RESULTS, family_of
from companion.games.reported import Totals
from companion.storage.details import check_details
from companion.storage.prepared import prepare
from companion.storage.record import Record, parse_json
from companion.storage.store import Store
from companion.transfer.lookalikes import Lookalikes
from companion.transfer.versions import Played, Version, planned_version, stored_version
from companion.transfer.writing import Changes, Extension


class Intake:
    def __init__(self, store: Store) -> None:
        self._store, self._lookalikes = store, Lookalikes(store)
        self.changes = Changes()
        # "added", "copies", "continued", "edited", "known", "alike" and "deleted".
        self.counts = Counter[str]()

    def take(self, record: Record) -> str:
        """Plan for a record, and return the id that it will have."""
        played = Played(record)
        if record.id and self._fits(record.id, played):
            return record.id
        # An id made from the content, so that importing it again finds it.
        game_id = sha256(msgspec.json.encode([record.id, record.started]) + played.spelled()).hexdigest()[:16]
        rival = record.id and self._kind(record.id)
        is_same_game = bool(rival) and family_of(rival or "") == family_of(record.game)
        if self._kind(game_id):
            if not self._fits(game_id, played):
                self.counts["known"] += 1
        elif record.id and is_same_game and record.game in RESULTS and rival not in RESULTS:
            self.counts["known"] += 1
            return record.id
        elif record.id and is_same_game and rival in RESULTS and record.game not in RESULTS:
            # Only its result came before, in a CSV file. The whole game takes that one's place.
            self._add(game_id, record, "continued")
            self.changes.replaced.add(record.id)
        elif record.id:
            self._add(game_id, msgspec.structs.replace(record, copy_of=record.id), "copies")
        else:
            self._add(game_id, record, "added")
        return game_id

    def take_logged(self, record: Record, source: str | None) -> str:
        """A play from another app or a sheet or, with no `source`, a CSV row with one of our own ids."""
        assert record.id
        if not self._kind(record.id):
            game = prepare(record)
            twin = source and self._lookalikes.claim(game, source, self.changes.new)
            self.counts["alike" if twin else "added"] += 1
            if twin and (record.game in RESULTS or self._kind(twin) not in RESULTS):
                return twin
            self.changes.new[record.id] = game
            if twin:
                # A sheet with all the counts says more than the totals did.
                self.changes.replaced.add(twin)
        elif self._is_deleted(record.id):
            # Another app exports all its plays each time. Those that were weeded out here stay out.
            self.counts["deleted"] += 1
        elif source and self._has_other_scores(record):
            return self.take(record)
        else:
            self.counts["known"] += 1
        return record.id

    def put_away(self, game_ids: Iterable[str]) -> int:
        """Plan to delete those of these games that are here, and return how many they are."""
        here = {game_id for game_id in game_ids if self._kind(game_id) and not self._is_deleted(game_id)}
        self.changes.replaced |= here
        return len(here)

    def _has_other_scores(self, record: Record) -> bool:
        """Than when it first came. Names don't count: a player may have been renamed, there or here."""
        if record.game not in RESULTS:
            return False
        if planned := self.changes.new.get(record.id or ""):
            return _scores(planned.record.setup) != _scores(record.setup)
        with self._store.database.transaction() as sql:
            (setup,) = sql.execute("SELECT setup FROM games WHERE id = ?", (record.id,)).fetchone()
        return _scores(setup) != _scores(record.setup)

    def _fits(self, game_id: str, played: Played) -> bool:
        """Plan for the game under this id, unless another game has it."""
        changes, record = self.changes, played.record
        if not self._kind(game_id):
            self._add(game_id, record, "added")
            return True
        stored = None if game_id in changes.new else stored_version(self._store, game_id)
        longer = changes.extended.get(game_id)
        planned = longer.game if longer else changes.new.get(game_id)
        version = stored
        if planned and not (stored and len(stored.path(played) or ()) > len(record.moves)):
            version = planned_version(planned)
        if version is None or (path := version.path(played)) is None:
            return False
        outcome = "known"
        if len(path) <= len(record.moves):
            if version.head not in path:
                return False
            outcome = self._continue(game_id, record, version, path)
        if self._merge_edits(game_id, played, version) and outcome == "known":
            outcome = "edited"
        if self._is_deleted(game_id) and game_id not in changes.restored:
            changes.restored.add(game_id)
            outcome = "added"
        self.counts[outcome] += 1
        return True

    def _continue(self, game_id: str, record: Record, version: Version, path: Sequence[int]) -> str:
        changes, game = self.changes, prepare(record)
        if earlier := changes.new.get(game_id):
            changes.new[game_id] = game
            changes.edits.append((game_id, earlier.record.edits))
            return "known"
        if longer := changes.extended.get(game_id):
            changes.extended[game_id] = longer._replace(game=game)
            return "known"
        changes.extended[game_id] = Extension(game, path, version.revision)
        return "continued"

    def _merge_edits(self, game_id: str, played: Played, version: Version) -> bool:
        here = {edit.id for edit in version.edits}
        if fresh := [edit for edit in played.record.edits if edit.id not in here]:
            check_details(played.record, len(version.names))
            self.changes.edits.append((game_id, fresh))
        return bool(fresh)

    def _add(self, game_id: str, record: Record, outcome: str) -> None:
        self.changes.new[game_id] = prepare(record)
        self.counts[outcome] += 1

    def _kind(self, game_id: str) -> str | None:
        """Of the game that has this id, here or earlier in this import."""
        if planned := self.changes.new.get(game_id):
            return planned.record.game
        with self._store.database.transaction() as sql:
            row = sql.execute(
                "SELECT kind FROM games WHERE id = ? AND arriving ISNULL", (game_id,)
            ).fetchone()
        return row[0] if row else None

    def _is_deleted(self, game_id: str) -> bool:
        with self._store.database.transaction() as sql:
            return bool(
                sql.execute("SELECT 1 FROM games WHERE id = ? AND deleted NOTNULL", (game_id,)).fetchone()
            )


def _scores(setup: bytes | msgspec.Raw) -> Counter[tuple[int | None, bool]]:
    return Counter((player.points, bool(player.won)) for player in parse_json(setup, Totals).players)
