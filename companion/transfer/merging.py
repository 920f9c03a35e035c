"""Making one version of a play out of two: whose moves or result it gets, and whether it is deleted."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from assets.names import name_key
from companion.games.registry import GAMES, RESULTS
from companion.games.reported import Totals
from companion.storage.keys import former
from companion.storage.lines import Lines
from companion.storage.record import Record, parse_json, replay
from companion.transfer.facts import Facts
from companion.transfer.likeness import is_from_a_sheet
from companion.transfer.seats import Pair, as_ours, as_theirs, pair_seats, result, says_less
from companion.transfer.version import (
    EPOCH,
    MICROSECOND,
    Version,
    aware,
    changed_key,
    is_same_setup,
    tidy_keys,
)

# How a doubt is settled for one play: with what the file says, or with what is here. With "keep" it still
# gains the moves or counts behind its result, and with "stay" it doesn't.
Answer = Literal["replace", "keep", "stay"]


class Merged(NamedTuple):
    record: Record
    # Whether it has the file's moves or result.
    is_replaced: bool


def merge(here: Version, there: Version, answer: Answer | None = None) -> Merged | None:
    """Return the play as it should be stored, or None if the two disagree and neither is the later."""
    ours, theirs = here.record, there.record
    is_one_game = is_same_setup(ours, theirs) and _are_seated_alike(here, there)
    pairs = [Pair(seat, seat) for seat in range(len(here.names))] if is_one_game else pair_seats(here, there)
    facts, lines, takes = Facts(here, there, pairs, answer), None, None
    if is_one_game and here.packed == there.packed and ours.redo == theirs.redo:
        takes = False
    elif is_one_game:
        lines, their_head, their_tip, takes = _by_moves(here, there)
    keys = {there.id, *ours.keys, *theirs.keys} - {here.id}
    if takes is None:
        takes = _by_results(here, there, pairs, facts.is_same_source)
        if answer == "replace":
            takes = takes is not False
        elif answer:
            takes = bool(takes) and answer == "keep" and depth(theirs.game) > depth(ours.game)
        if takes is None:
            return None
        facts.given_up |= (lost := _results_given_up(here, there, pairs, takes))
        facts.has_overruled = bool(lost) and not takes
    takes = takes and answer != "stay"
    record = theirs if takes else ours
    if lines is not None and (takes or (len(lines) > len(Lines(ours)) and not there.is_logged)):
        if takes:
            lines.head, lines.tip = their_head, their_tip
        record = lines.written(record)
    elif not is_one_game:
        record = _filled(record, ours if takes else theirs, pairs, takes)
    if (answer and lines is not None) or (takes and there.is_logged):
        record = replace(record, updated=max(datetime.now(UTC), here.changed, there.changed))
    record = _with_deletion(facts.merged(record, takes), here, there, takes)
    keys |= facts.given_up
    # What overruled the file has to be the later change, or the file's own folder would overrule it in turn.
    has_overruled = facts.has_overruled and here.changed <= there.changed
    if facts.is_unstamped or has_overruled:
        keys.add(changed_key(max(datetime.now(UTC), there.changed + MICROSECOND)))
    return Merged(replace(record, id=here.id, copy_of=ours.copy_of, keys=tidy_keys(keys)), takes)


def depth(kind: str) -> int:
    """Return how much a kind of record says: 0 for totals, 1 for all the counts, and 2 for every move."""
    return 0 if kind in RESULTS else 2 if GAMES[kind].move_types else 1


def _are_seated_alike(here: Version, there: Version) -> bool:
    def ever(version: Version, seat: int) -> set[str]:
        before = (edit.old for edit in version.details.edits if (edit.field, edit.seat) == ("name", seat))
        return set(map(name_key, (version.names[seat], *before)))

    return (
        depth(here.details.game) == 2
        or all(ever(here, seat) & ever(there, seat) for seat in range(len(here.names)))
        or all(pair.ours == pair.theirs for pair in pair_seats(here, there))
    )


def _by_moves(here: Version, there: Version) -> tuple[Lines, int, int, bool | None]:
    """Return both games' moves, the other's head and tip among them, and whether that is the later state.

    The later is the one that has been where the other stands. If both have, the clocks decide.
    """
    lines, theirs = Lines(here.record), Lines(there.record)
    our_count, numbers = len(lines), lines.absorb(theirs)
    # If a move can't be read, replaying the record refuses it by name.
    head, tip = numbers[there.prepared.length if theirs.head is None else theirs.head], numbers[theirs.tip]
    is_past, is_ahead = head <= our_count, lines.head in numbers
    if is_past and is_ahead:
        ours_at, theirs_at = (aware(one.details.updated or EPOCH) for one in (here, there))
        return lines, head, tip, head != lines.head and theirs_at > ours_at
    return lines, head, tip, is_ahead if is_past or is_ahead else None


def _by_results(here: Version, there: Version, pairs: Sequence[Pair], is_same_source: bool) -> bool | None:
    """Return whether the other's result is the later, or None if nothing says."""
    more = depth(there.details.game) - depth(here.details.game)
    if not (here.play.over and there.play.over):
        return False if here.play.over and depth(here.details.game) == 0 else None
    if here.play.family != there.play.family:
        return _by_games(here, there)
    ours, theirs = result(here.play), as_ours(there.play, pairs)
    is_past = former("result", theirs) in here.keys
    is_ahead = former("result", as_theirs(here.play, pairs)) in there.keys
    is_unticked = not is_same_source
    if ours == theirs and len(here.names) == len(there.names):
        return more > 0 or (more == 0 and _has_mended_counts(here, there))
    if is_past or is_ahead:
        takes = there.changed > here.changed if is_past and is_ahead else is_ahead
    elif says_less(theirs, ours, unticked=is_unticked) and len(there.names) <= len(here.names):
        takes = False
    elif says_less(ours, theirs, unticked=is_unticked):
        takes = True
    else:
        takes = is_same_source and there.is_logged and here.details.game in RESULTS and not here.length
        return takes or None
    # Totals never take the place of counts unasked.
    return None if takes and more < 0 else takes


def _by_games(here: Version, there: Version) -> bool | None:
    """Of two versions that name different games, the later is the one that has given up the other's."""
    is_past = former("game", there.play.family) in here.keys
    is_ahead = former("game", here.play.family) in there.keys
    if is_past and is_ahead:
        return there.changed > here.changed
    return is_ahead if is_past or is_ahead else None


def _has_mended_counts(here: Version, there: Version) -> bool:
    """A count may be mended in a sheet without changing anybody's points."""
    if there.source != "sheet" or there.id in here.keys or not is_from_a_sheet(here.play):
        return False
    ours, theirs = (
        sorted(sorted(one.counts.items()) for one in replay(version.record, lenient=True).sheet or ())
        for version in (here, there)
    )
    return ours != theirs


def _results_given_up(here: Version, there: Version, pairs: Sequence[Pair], takes: bool) -> set[str]:
    if not (here.play.over and there.play.over):
        return set()
    if here.play.family != there.play.family:
        return {former("game", (here if takes else there).play.family)}
    if takes:
        kept, lost = result(there.play), as_theirs(here.play, pairs)
    else:
        kept, lost = result(here.play), as_ours(there.play, pairs)
    is_same = kept == lost and len(here.names) == len(there.names)
    return set() if is_same else {former("result", lost)}


def _filled(record: Record, other: Record, pairs: Sequence[Pair], is_theirs: bool) -> Record:
    """Return an imported play with the roles and the difficulty that only its other version has."""
    if record.game != other.game or record.game not in RESULTS:
        return record
    totals, more = parse_json(record.setup, Totals), parse_json(other.setup, Totals)
    players = list(totals.players)
    for seat, theirs in ((pair.theirs, pair.ours) if is_theirs else pair[:2] for pair in pairs):
        one, twin = players[seat], more.players[theirs]
        parts = twin.parts if one.points == twin.points else {}
        players[seat] = replace(one, role=one.role or twin.role, parts=one.parts or parts)
    filled = replace(
        totals,
        players=tuple(players),
        epidemics=totals.epidemics or more.epidemics,
        challenges=totals.challenges or more.challenges,
    )
    return record if filled == totals else replace(record, setup=msgspec.Raw(msgspec.json.encode(filled)))


def _with_deletion(record: Record, here: Version, there: Version, takes: bool) -> Record:
    """The later of deleting and bringing back stands. A game that was played on elsewhere stays."""
    ours, theirs = here.details, there.details
    deleted, restored = (
        max((aware(moment) for moment in moments if moment), default=None)
        for moments in ((ours.deleted, theirs.deleted), (ours.restored, theirs.restored))
    )
    is_wanted = False
    if ours.deleted and not theirs.deleted:
        # Whoever imports one game's own record wants it back.
        is_wanted = there.source == "record" or (takes and not here.play.over)
    elif theirs.deleted and not ours.deleted:
        is_wanted = not (takes or there.play.over) and there.record.moves != here.record.moves
    if deleted and is_wanted:
        restored = max(deleted, restored or deleted, datetime.now(UTC))
    is_deleted = deleted and not (restored and restored >= deleted)
    return replace(record, deleted=deleted if is_deleted else None, restored=None if is_deleted else restored)
