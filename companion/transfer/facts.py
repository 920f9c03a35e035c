"""Merging the names, date, place and note of two versions of a play, each by itself."""

from collections.abc import Sequence
from datetime import UTC, datetime, time

import msgspec
from msgspec.structs import replace

from companion.storage.dates import stamp
from companion.storage.details import with_name
from companion.storage.keys import digest, former
from companion.storage.record import Edit, Field, Record
from companion.transfer.likeness import days_played, files_of, is_day_assumed, is_from_a_sheet
from companion.transfer.seats import Pair, is_garbled, is_shorter
from companion.transfer.version import EPOCH, MICROSECOND, Version, aware, comparable


class Facts:
    """A value that the play has had is old news. Of two edits, the later stands."""

    def __init__(self, here: Version, there: Version, pairs: Sequence[Pair], answer: str | None) -> None:
        self._here, self._there, self._pairs, self._answer = here, there, pairs, answer
        # Only where the play came from can correct it. Another log merely says it in its own way.
        self.is_same_source = (
            there.id in here.keys
            or (there.is_logged and bool(files_of(here.keys) & files_of(there.keys)))
            or (there.source == "sheet" and is_from_a_sheet(here.play))
        )
        # The keys of the values that lost.
        self.given_up: set[str] = set()
        # Whether one of the file's values lost, and whether one won with no time of its change.
        self.has_overruled = self.is_unstamped = False

    def merged(self, record: Record, is_theirs: bool) -> Record:
        """Return one version's record with the facts and the edits of both."""
        here, there = self._here, self._there
        moved = {pair.ours: pair.theirs for pair in self._pairs}
        if is_theirs:
            ours, theirs = _reseated(here.details.edits, moved), there.details.edits
        else:
            ours, theirs = (
                here.details.edits,
                _reseated(there.details.edits, {b: a for a, b in moved.items()}),
            )
        edits = list({(edit.id, edit.field, edit.seat): edit for edit in (*theirs, *ours)}.values())

        def settle(field: Field, our_value: str, their_value: str, seat: int = 0) -> str:
            latest = (_latest(some, field, seat) for some in (ours, theirs))
            value = their_value if self._takes(field, our_value, their_value, *latest) else our_value
            edits.extend(self._caught_up(_latest(edits, field, seat), value))
            return value

        names = list((there if is_theirs else here).names)
        for pair in self._pairs:
            seat = pair.theirs if is_theirs else pair.ours
            if (name := settle("name", here.names[pair.ours], there.names[pair.theirs], seat)) != names[seat]:
                record, names[seat] = (
                    replace(record, setup=msgspec.Raw(with_name(record.setup, seat, name))),
                    name,
                )
        dated = self._dated(is_theirs, *(_latest(some, "date") for some in (ours, theirs))).details
        if dated.finished:
            edits.extend(self._caught_up(_latest(edits, "date"), stamp(dated.finished)))
        return replace(
            record,
            started=dated.started,
            finished=dated.finished,
            place=settle("place", here.details.place, there.details.place),
            note=settle("note", here.details.note, there.details.note),
            standings=record.standings and [replace(one, name=names[one.seat]) for one in record.standings],
            edits=sorted(edits, key=lambda edit: aware(edit.made)),
        )

    def _takes(
        self, field: Field, ours: str, theirs: str, our_edit: Edit | None, their_edit: Edit | None
    ) -> bool:
        if ours == theirs:
            return False
        takes = self._is_later(field, ours, theirs, our_edit, their_edit)
        lost, kept = (comparable(field, value) for value in ((ours, theirs) if takes else (theirs, ours)))
        if (takes or lost) and lost != kept and not (our_edit and their_edit):
            self.given_up.add(former(field, lost))
            self.has_overruled |= not takes
        self.is_unstamped |= takes and self._there.is_logged and self._there.changed == EPOCH
        return takes

    def _is_later(
        self, field: Field, ours: str, theirs: str, our_edit: Edit | None, their_edit: Edit | None
    ) -> bool:
        here, there = self._here, self._there
        if our_edit and their_edit and our_edit.id != their_edit.id:
            return _order(their_edit) > _order(our_edit)
        is_past = former(field, comparable(field, theirs)) in here.keys
        is_ahead = former(field, comparable(field, ours)) in there.keys
        if is_past and is_ahead:
            return _when(there, their_edit) > _when(here, our_edit)
        if is_past or is_ahead or not (ours and theirs):
            return is_ahead or not (is_past or ours)
        if self._answer:
            return self._answer == "replace"
        if field == "name" and (is_shorter(ours, theirs) or is_shorter(theirs, ours)):
            return not is_shorter(theirs, ours)
        if our_edit:
            return self.is_same_source and _when(there, their_edit) >= aware(our_edit.made)
        return self.is_same_source or (field == "name" and there.is_logged and is_garbled(ours, theirs))

    def _dated(self, is_theirs: bool, our_edit: Edit | None, their_edit: Edit | None) -> Version:
        """Return the version whose start and end the play gets."""
        here, there = self._here, self._there
        ours, theirs = here.details, there.details
        if (ours.started, ours.finished) == (theirs.started, theirs.finished):
            return here
        if not (here.play.over and there.play.over):
            return there if is_theirs and (theirs.started or there.play.over) else here
        if is_day_assumed(there.play) and there.is_logged:
            return here
        if days_played(here.play).isdisjoint(days_played(there.play)):
            ends = (stamp(one.play.ended) if one.play.ended else "" for one in (here, there))
            is_guess = is_day_assumed(here.play) and not our_edit and there.play.ended
            return (
                there
                if self._takes("date", next(ends), next(ends), our_edit, their_edit) or is_guess
                else here
            )
        if our_edit or their_edit:
            return there if their_edit and (not our_edit or _order(their_edit) > _order(our_edit)) else here
        # On the same day, the version that knows the time has it. BG Stats knows it best.
        is_closer = (is_theirs and not there.is_logged) or (there.source == "bgstats" and here.id == there.id)
        return there if _timed(there) > _timed(here) or (is_closer and _timed(there)) else here

    def _caught_up(self, latest: Edit | None, value: str) -> list[Edit]:
        """Return the edit that it takes for a fact's last edit to end at its value."""
        if not latest or value == latest.new:
            return []
        if latest.field == "date" and comparable("date", value) == comparable("date", latest.new):
            return []
        is_unstamped = self._there.is_logged and self._there.changed == EPOCH
        made = max(
            aware(latest.made) + MICROSECOND, datetime.now(UTC) if is_unstamped else self._there.changed
        )
        return [Edit(digest([latest.id, value], 16), made, latest.field, latest.new, value, latest.seat)]


def _reseated(edits: Sequence[Edit], seats: dict[int, int]) -> list[Edit]:
    kept = (edit for edit in edits if edit.field != "name" or edit.seat in seats)
    return [replace(edit, seat=seats[edit.seat]) if edit.field == "name" else edit for edit in kept]


def _order(edit: Edit) -> tuple[datetime, str]:
    return aware(edit.made), edit.id


def _latest(edits: Sequence[Edit], field: Field, seat: int = 0) -> Edit | None:
    return max((edit for edit in edits if (edit.field, edit.seat) == (field, seat)), key=_order, default=None)


def _when(version: Version, edit: Edit | None) -> datetime:
    return aware(edit.made) if edit else version.changed


def _timed(version: Version) -> int:
    """Return how much it knows of the time: its length, and its hour. A bare date is at noon."""
    play = version.play
    return bool(play.minutes) + bool(play.ended and play.ended.time() != time(12))
