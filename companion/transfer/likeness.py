"""Whether two plays that share no id are one play. Only the very same facts make that sure."""

from collections import Counter
from collections.abc import Sequence, Set
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from assets.names import name_key
from companion.history.plays import Play
from companion.storage.dates import LONGEST_PLAY
from companion.storage.keys import former
from companion.transfer.seats import RENAMED, Keyed, Pair, as_ours, as_theirs, pair_seats, result, says_less

# A likeness is 0 for two plays, SURE for one, and between them for a doubt. More is likelier.
SURE = 1000
# Of a rewritten play that has only its day and its players left.
SAME_NIGHT = 2
# What the ids of plays that were logged elsewhere begin with. Any other id was given at a table.
_LOGGED = ("bgg-", "bgstats-", "sheet-")
# A sheet that had no date is uploaded again within this time, or it is another evening's.
_SOON = timedelta(days=3)
# Two logs of one play give times that are no further apart.
_LOGGED_WITHIN = timedelta(hours=1)


def likeness(here: Keyed, there: Keyed, *, has_vanished: bool = False) -> int:
    """Compare two finished plays of one game.

    `has_vanished` says that `there` is from a later copy of the file that `here` came from, which lacks it.
    """
    ours, theirs, pairs = here.play, there.play, pair_seats(here, there)
    is_same_table = len(ours.seats) == len(theirs.seats) and all(pair.names >= RENAMED for pair in pairs)
    is_same = is_same_table and _has_same_result(here, there, pairs)
    shared = days(here) & days(there)
    if is_same and pairs and shared and (shared != {""} or _counts_agree(ours, theirs, pairs) is not False):
        # Two accounts may each have logged one play, or two.
        are_two = may_have_ended_alike(here, there, is_its_sheet=has_vanished)
        return SURE - (are_two or _are_in_one_app(here.keys, there.keys))
    is_soon = is_day_assumed(ours) and is_day_assumed(theirs) and _apart(ours, theirs) <= _SOON
    if shared and ours.won == theirs.won and (_is_lumped(ours, theirs) or _is_lumped(theirs, ours)):
        return SURE - 4
    if shared or is_soon:
        # Two corrections of one result may have nothing in common.
        are_corrected = is_same_table and all(_was_corrected(one.keys) for one in (here, there))
        return _mended(ours, theirs, pairs, bool(shared - {""}), has_vanished) or int(are_corrected)
    return _redated(here, there, pairs, has_vanished) if is_same and pairs else 0


def may_have_ended_alike(here: Keyed, there: Keyed, *, is_its_sheet: bool) -> bool:
    """Whether something speaks for two plays, though their day, players and result are the same."""
    ours, theirs = here.play, there.play
    if _counts_agree(ours, theirs, pair_seats(here, there)):
        return False
    if (one := _sitting(ours)) and (other := _sitting(theirs)) and days_played(ours) & days_played(theirs):
        apart = max(one[0], other[0]) - min(one[1], other[1])
        if apart > (timedelta() if _has_hour(ours) and _has_hour(theirs) else _LOGGED_WITHIN):
            return True
    if is_its_sheet or (_is_scored(ours) and _is_scored(theirs)):
        return False
    # The same players often have the same winner.
    places = {name_key(play.place) for play in (ours, theirs) if play.place}
    return len(places) > 1 or not (ours.ended or theirs.ended)


def may_be_rewritten(here: Keyed, there: Keyed, *, is_its_sheet: bool, shares_plays: bool) -> int:
    """Compare a sheet's play with one of any game that the sheet lacks. It is a doubt at most.

    `is_its_sheet` says that `here` came from a sheet of this name, or from one that `shares_plays` with it.
    """
    ours, theirs, pairs = here.play, there.play, pair_seats(here, there)
    strangers = max(len(ours.seats), len(theirs.seats)) - sum(pair.names > 0 for pair in pairs)
    is_one_game, shared = ours.family == theirs.family, days(here) & days(there)
    are_assumed = is_day_assumed(ours) and is_day_assumed(theirs)
    is_one_night = not strangers and (_apart(ours, theirs) <= _SOON if are_assumed else bool(shared))
    has_same_points = len(ours.seats) == len(theirs.seats) and all(
        ours.seats[pair.ours].points == theirs.seats[pair.theirs].points for pair in pairs
    )
    has_same_scores = has_same_points and any(seat.points is not None for seat in ours.seats)
    if is_one_night and has_same_scores and not is_one_game:
        return SAME_NIGHT + 1
    if not is_its_sheet or strangers > 1:
        return 0
    are_two_sittings = _has_hour(ours) and _has_hour(theirs) and ours.ended != theirs.ended
    if is_one_night and (shares_plays or ((is_one_game or has_same_points) and not are_two_sittings)):
        return SAME_NIGHT
    if is_one_game and _counts_agree(ours, theirs, pairs) is False:
        return 0
    return int(has_same_scores or (shares_plays and has_same_points and ours.won == theirs.won))


def are_rivals(one: Set[str], other: Set[str]) -> bool:
    """Whether the keys say that these are two plays: somebody said so, or one log has both."""
    if any(key.startswith("not:") and key[4:] in b for a, b in ((one, other), (other, one)) for key in a):
        return True
    logs = [files_of(keys) for keys in (one, other)]
    is_one_log = not all(logs) or bool(logs[0] & logs[1])
    return is_one_log and _are_in_one_app(one, other)


def is_from_a_table(keys: Set[str]) -> bool:
    return any(":" not in key and not key.startswith(_LOGGED) for key in keys)


def is_from_a_sheet(play: Play) -> bool:
    return play.id.startswith("sheet-")


def is_day_assumed(play: Play) -> bool:
    """Whether it has the date on which it was uploaded. A sheet's own dates are in whole seconds."""
    return is_from_a_sheet(play) and bool(play.ended and play.ended.microsecond)


def files_of(keys: Set[str]) -> set[str]:
    return {key for key in keys if key.startswith("from:")}


def sheets_of(game_id: str, keys: Set[str]) -> set[str]:
    """Return the keys of a play's logs, or an empty one for a sheet that left none."""
    return (files_of(keys) or {""}) if game_id.startswith("sheet-") else files_of(keys)


def days_played(play: Play) -> set[str]:
    """Return the day on which it ended and the one on which it began, or an empty one for no date."""
    if not (play.ended and play.started):
        return {""}
    is_one_sitting = timedelta() < play.ended - play.started <= LONGEST_PLAY / 2
    return {moment.date().isoformat() for moment in (play.ended, play.started)[: 1 + is_one_sitting]}


def days(one: Keyed) -> set[str]:
    """Return every day that a file may give it, also those that it had before."""
    before = {key[5:] for key in one.keys if key.startswith("date:")}
    return days_played(one.play) | before | ({""} if is_day_assumed(one.play) else set())


def _has_hour(play: Play) -> bool:
    """Whether a sheet gave its time. A bare date is at noon."""
    is_timed = bool(play.ended and play.ended.time() != time(12))
    return is_timed and is_from_a_sheet(play) and not is_day_assumed(play)


def _sitting(play: Play) -> tuple[datetime, datetime] | None:
    """Return when it began and ended, if more than its day is known."""
    if not (play.started and play.ended) or is_day_assumed(play):
        return None
    # A bare date is at noon or, from BG Stats, at midnight.
    is_bare = {time(0), time(12)} & {play.started.time(), play.ended.time()}
    return None if is_bare else (play.started, play.ended)


def _is_lumped(one: Play, other: Play) -> bool:
    """Release 2.0 stored a cell such as "Ana, Ben" as one player."""
    if len(one.players) != 1 or len(other.players) < 2:
        return False
    return all(name_key(name) in name_key(one.players[0]) for name in other.players)


def _was_corrected(keys: Set[str]) -> bool:
    return any(key.startswith("result:") for key in keys)


def _are_in_one_app(*keys: Set[str]) -> bool:
    prefixes = ((f"{app}-", f"{app}:") for app in ("bgg", "bgstats"))
    return any(all(any(key.startswith(app) for key in some) for some in keys) for app in prefixes)


def _has_same_result(here: Keyed, there: Keyed, pairs: Sequence[Pair]) -> bool:
    ours, theirs = result(here.play), as_ours(there.play, pairs)
    are_scored = _is_scored(here.play) and _is_scored(there.play)
    if are_scored and (says_less(ours, theirs, unticked=True) or says_less(theirs, ours, unticked=True)):
        return True
    was_ours = former("result", theirs) in here.keys
    return ours == theirs or was_ours or former("result", as_theirs(here.play, pairs)) in there.keys


def _is_scored(play: Play) -> bool:
    return play.won is None and bool(play.seats) and all(seat.points is not None for seat in play.seats)


def _counts_agree(ours: Play, theirs: Play, pairs: Sequence[Pair]) -> bool | None:
    """None if either has only totals."""
    parts = [(ours.seats[pair.ours].parts, theirs.seats[pair.theirs].parts) for pair in pairs]
    return all(one == other for one, other in parts) if parts and all(map(all, parts)) else None


def _apart(one: Play, other: Play) -> timedelta:
    return abs(one.ended.date() - other.ended.date()) if one.ended and other.ended else timedelta.max


def _mended(ours: Play, theirs: Play, pairs: Sequence[Pair], is_dated: bool, has_vanished: bool) -> int:
    """Plays of one day are in doubt if three in four of their names and scores agree."""
    seats, names = (len(ours.seats) + len(theirs.seats)) / 2, sum(pair.names > 0 for pair in pairs)
    if not all(
        any(seat.points is not None for seat in play.seats) and play.won is None for play in (ours, theirs)
    ):
        one, other = result(ours), as_ours(theirs, pairs)
        is_possible = says_less(one, other, unticked=True) or says_less(other, one, unticked=True)
        if has_vanished and is_dated and names >= max(1, seats - 1):
            return 1 + names + is_possible
        return 1 + names if is_possible and (names == seats or (is_dated and not pairs)) else 0
    # Among all the plays that have no date, some score is bound to come twice. Its counts are not.
    by_counts = not is_dated and _counts_agree(ours, theirs, pairs) is not None
    scores = [
        Counter((seat.points, *sorted(seat.parts.items() if by_counts else ())) for seat in play.seats)
        for play in (ours, theirs)
    ]
    agreeing = names + (scores[0] & scores[1]).total()
    return agreeing if agreeing >= seats * (1 if has_vanished and is_dated else 1.5) else 0


def _redated(here: Keyed, there: Keyed, pairs: Sequence[Pair], has_vanished: bool) -> int:
    """The same players often end alike on another day, so it takes more than that to raise a doubt."""
    ours, theirs = here.play, there.play
    has_same_counts, is_same_file = (
        _counts_agree(ours, theirs, pairs),
        files_of(here.keys) & files_of(there.keys),
    )
    are_sheets = is_from_a_sheet(ours) and is_from_a_sheet(theirs)
    if has_same_counts is False:
        return 0
    if "" in days(here) | days(there) or _turned(ours) == (theirs.ended and theirs.ended.date()):
        return SURE if are_sheets and (has_same_counts or has_vanished) else SURE - 2
    is_overnight = not are_sheets and _apart(ours, theirs) == timedelta(days=1)
    is_likely = has_same_counts or has_vanished or (_is_scored(ours) and (is_same_file or is_overnight))
    return SURE - 3 if is_likely else 0


def _turned(play: Play) -> date | None:
    """Return its date with the day and the month changed round."""
    with suppress(ValueError):
        return play.ended and date(play.ended.year, play.ended.day, play.ended.month)
    return None
