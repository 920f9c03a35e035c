"""Sorting the plays that come in into new, known, changed and in doubt. Nothing is written yet."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from companion.games.registry import family_of
from companion.history.plays import Play
from companion.storage.details import check_details
from companion.storage.keys import former
from companion.storage.salvage import Unsalvageable
from companion.storage.store import Store
from companion.transfer.changes import Changes, Difference, differences
from companion.transfer.known import Known, Stored, is_id
from companion.transfer.likeness import (
    SURE,
    are_rivals,
    files_of,
    is_from_a_table,
    likeness,
    may_have_ended_alike,
    sheets_of,
)
from companion.transfer.merging import depth, merge
from companion.transfer.vanished import stand_ins
from companion.transfer.version import Version, is_same_setup

Outcome = Literal["new", "known", "changed", "doubt"]
# What settles a doubt: they are two plays, or one that is as the file says, or one that stays as it is here.
Decision = Literal["add", "replace", "keep"]
# Among the decisions, the key of the one that settles every doubt that has none of its own.
EVERY_DOUBT = ""


class Sorted(NamedTuple):
    outcome: Outcome
    # The id that the play has here, or will have.
    id: str
    is_deleted: bool = False
    # As it is here and as it would be. A known play has neither, and a new one only the second.
    before: Play | None = None
    after: Play | None = None
    differences: Sequence[Difference] = ()
    # What a decision about it goes by, if it is or was in doubt.
    doubt: str = ""


class Sorter:
    """A play is found by its ids first, then by having the very same facts, then by nearly having them."""

    def __init__(self, store: Store, decisions: Mapping[str, Decision]) -> None:
        self._store, self._decisions = store, decisions
        self.known, self.changes = Known(store), Changes()
        self.plays: list[Sorted] = []
        # The plays here that the file in hand has accounted for. Its other plays are other plays.
        self._claimed: set[str] = set()
        # For a sheet, the keys of the earlier sheets that it has plays from. An empty one is for no key.
        self._earlier: set[str] = set()
        # Most of the file's plays are here by their ids, which is no chance.
        self._is_again = False

    def sort(self, versions: Sequence[Version]) -> Iterator[int]:
        """Sort one file's plays, and keep yielding how many have been looked at."""
        self._claimed, self._earlier, first = set(), set(), len(self.plays)
        left: list[Version] = []
        self._is_again = sum(there.id in self.known.games for there in versions) > max(2, len(versions) / 2)
        for there in sorted(versions, key=self._urgency):
            if target := self._linked(there):
                self.plays.append(self._matched(there, target))
                yield len(self.plays) - first
            else:
                left.append(there)
        for is_last in (False, True):
            matches = {}
            for there in left:
                matches[there] = self._lookalikes(there, is_last)
                if not is_last:
                    yield len(self.plays) - first + len(matches)
            best = sorted(
                ((fit, there, id_) for there in left for fit, id_ in matches[there]), key=lambda m: -m[0]
            )
            for fit, there, target in best:
                if there in matches and target not in self._claimed and (is_last or fit == SURE):
                    del matches[there]
                    self.plays.append(self._matched(there, target, is_sure=fit == SURE))
            left = list(matches)
        for there in self._without_stand_ins(left):
            # A file may hold two states of one game.
            is_twice = (
                not there.is_logged and self._has(there.id, there) and there.id in self.changes.versions
            )
            self.plays.append(self._matched(there, there.id) if is_twice else self._added(there))
        for game_id in dict.fromkeys(play.id for play in self.plays[first:]):
            if version := self.changes.versions.get(game_id):
                self.known.add(version)

    def _without_stand_ins(self, left: Sequence[Version]) -> list[Version]:
        """Put in doubt the plays that may stand for ones that their sheet has lost, and return the rest."""
        rest = dict.fromkeys(left)
        if fresh := [there for there in left if there.source == "sheet" and there.play.over]:
            looks = {one.play.id: one for one in self.known.finished() if one.play.id not in self._claimed}
            unmatched = [looks[game_id] for game_id in self.known.games if game_id in looks]
            for _fit, there, target in sorted(
                stand_ins(fresh, unmatched, self._earlier), key=lambda m: -m[0]
            ):
                if there in rest and target not in self._claimed:
                    del rest[there]
                    self.plays.append(self._matched(there, target, is_sure=False))
        return list(rest)

    def _urgency(self, there: Version) -> tuple[bool, bool]:
        """A sheet's id is made from its content, so a mended play has the better claim by its key."""
        return bool(there.details.deleted), there.source == "sheet" and there.id in self.known.games

    def _has(self, game_id: str, there: Version) -> bool:
        """Whether a play that could be this one has this id. Only in a log can a play's game be mended."""
        row, planned = self.known.games.get(game_id), self.changes.versions.get(game_id)
        kind = planned.details.game if planned else row and row.kind
        if not kind:
            return False
        ours, theirs = family_of(kind), family_of(there.details.game)
        if ours == theirs or there.is_logged:
            return True
        return former("game", ours) in there.keys or former("game", theirs) in self.known.keys.get(
            game_id, ()
        )

    def _linked(self, there: Version) -> str | None:
        games = self.known.games
        found = [one for one in self.known.linked({*there.keys, *there.aliases}) if self._has(one, there)]
        if there.id in found and (there.details.deleted or not games[there.id].is_deleted):
            found.insert(0, there.id)
        if there.source == "sheet" or there.details.deleted:
            found = [one for one in found if one not in self._claimed]
        if not found and there.id in games and self._has(there.spare_id, there):
            return there.spare_id
        return next(iter(found), None)

    def _only_ended_alike(self, here: Version, there: Version) -> bool:
        """A sheet's id is made from a play's day, players and result, which a second play may have too."""
        if there.source != "sheet" or there.id not in here.keys:
            return False
        is_its_sheet = self._is_again or bool(files_of(here.keys) & files_of(there.keys))
        return may_have_ended_alike(here, there, is_its_sheet=is_its_sheet)

    def _lookalikes(self, there: Version, with_doubts: bool) -> list[tuple[int, str]]:
        if not there.play.over or there.details.copy_of:
            return []
        found = []
        for here in self.known.near(there, self._claimed):
            are_ours = is_from_a_table(here.keys) and is_from_a_table(there.keys)
            if (are_ours and there.details.id) or are_rivals(here.keys, there.keys):
                continue
            # Another folder's export has all that it took from a sheet, just as the sheet has.
            is_whole = there.source in ("backup", "csv") and there.id.startswith("sheet-")
            earlier = files_of(there.keys) if is_whole else self._earlier
            has_vanished = with_doubts and bool(sheets_of(here.play.id, here.keys) & earlier)
            fit = likeness(here, there, has_vanished=has_vanished)
            if are_ours:
                # A record with no id may be a game that is here, but then it has the very same result.
                fit = min(fit, SURE - 1) if fit > SURE / 2 else 0
            if fit:
                found.append((fit, here.play.id))
        return sorted(found, key=lambda match: self.known.games[match[1]].is_deleted)

    def _matched(self, there: Version, target: str, *, is_sure: bool = True) -> Sorted:
        self._claimed.add(target)
        try:
            here = self.changes.versions.get(target) or Stored(self._store, target)
        except Unsalvageable:
            here = None
        if here and self._only_ended_alike(here, there):
            is_sure = False
        elif there.source == "sheet":
            self._earlier |= sheets_of(target, self.known.keys.get(target, set()))
            there = self._in_its_line(there)
        if not here:
            self.changes.repair(self._store, target, there)
            return Sorted("changed", target, after=there.play, differences=["repaired"])
        merged, doubt = merge(here, there) if is_sure else None, ""
        if merged is None:
            if target != there.spare_id and self._has(there.spare_id, there):
                return self._matched(there, there.spare_id)
            doubt = f"{there.id}/{target}"
            decision = self._decisions.get(doubt) or self._decisions.get(EVERY_DOUBT)
            if decision == "add":
                self._claimed.discard(target)
                return self._added(there, unlike=target)._replace(doubt=doubt)
            if not (merged := decision and merge(here, there, decision)):
                is_deleted, is_gone = bool(here.details.deleted), bool(there.details.deleted)
                return Sorted(
                    "doubt", target, is_deleted, here.play, there.play, ["deleted"] if is_gone else [], doubt
                )
        after = Version(merged.record, "here", there.where)
        check_details(after.details, len(after.names))
        after.secret = (merged.is_replaced and there.secret) or here.secret
        if (
            merged.is_replaced
            and depth(here.details.game) == 2
            and not is_same_setup(here.details, after.details)
        ):
            self._keep_a_copy(here)
        found, is_deleted = differences(here, after, merged.is_replaced), bool(after.details.deleted)
        self.changes.change(here, after)
        if not found:
            return Sorted("known", target, is_deleted, doubt=doubt)
        shown = after.play if merged.is_replaced else after.play_like(here.play)
        return Sorted("changed", target, is_deleted, here.play, shown, found, doubt)

    def _added(self, there: Version, unlike: str | None = None) -> Sorted:
        there = self._in_its_line(there)
        is_taken = there.id in self.known.games or there.id in self.changes.versions
        if is_taken or unlike:
            shared = self.known.keys.get(unlike or "", set())
            keys = [key for key in there.details.keys if not (is_id(key) and key in shared)]
            keys += [f"not:{unlike}"] if unlike else []
            there = there.but(id=there.spare_id if is_taken else there.id, keys=keys)
        if there.id in self.known.games:
            return Sorted("known", there.id, self.known.games[there.id].is_deleted)
        self.changes.add(there)
        return Sorted("new", there.id, bool(there.details.deleted), after=there.play)

    def _keep_a_copy(self, here: Version) -> None:
        """Nobody's moves are lost: a tracked game that is replaced goes to Deleted."""
        self.changes.add(here.but(id=here.spare_id, keys=[], copy_of=here.id, deleted=datetime.now(UTC)))

    def _in_its_line(self, there: Version) -> Version:
        """A sheet that shares plays with an earlier one is that sheet, whatever it is called now."""
        earlier = sorted(filter(None, self._earlier))[:1]
        if there.source != "sheet" or not earlier or files_of(there.keys) == set(earlier):
            return there
        return there.but(keys=earlier)
