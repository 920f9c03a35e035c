"""A sheet lacks a play that it had, and has one that seems new. They may be one, mended past all likeness."""

from collections.abc import Hashable, Iterator, Sequence, Set

from companion.transfer.known import MOST_COMPARED
from companion.transfer.likeness import SAME_NIGHT, are_rivals, days, files_of, may_be_rewritten, sheets_of
from companion.transfer.seats import Keyed
from companion.transfer.version import Version


def stand_ins(
    fresh: Sequence[Version], unmatched: Sequence[Keyed], earlier: Set[str]
) -> Iterator[tuple[int, Version, str]]:
    """Yield how likely it is that a sheet's new play stands for one that is here, with it and that one's id.

    `unmatched` are the plays here that the sheet lacks, oldest first. `earlier` are the keys of the sheets
    that it shares plays with.
    """
    # Release 2.0 didn't note a sheet's name, so its sheets may have had this one.
    same = {*earlier, *files_of(fresh[0].keys), ""}
    gone = {one.play.id: one for one in unmatched if sheets_of(one.play.id, one.keys) & same}
    in_order = list(gone.values())
    # Between two long lists every score comes twice by chance, so there the rows' order has to agree too.
    are_few = min(len(fresh), len(gone)) <= MOST_COMPARED
    shelves: dict[Hashable, list[Keyed]] = {}
    for one in unmatched:
        for label in _labels(one, by_day=one.play.id in gone, loosely=are_few and one.play.id in gone):
            shelves.setdefault(label, []).append(one)
    for at, there in enumerate(fresh if shelves else ()):
        near = (one for label in _labels(there) for one in shelves.get(label, ())[: -MOST_COMPARED - 1 : -1])
        for game_id, here in {one.play.id: one for one in (*in_order[at : at + 1], *near)}.items():
            shares_plays = bool(sheets_of(game_id, here.keys) & earlier)
            fit = may_be_rewritten(here, there, is_its_sheet=game_id in gone, shares_plays=shares_plays)
            # With no dates, the same players in the same row of two long lists say nothing.
            is_chance = fit == SAME_NIGHT and not (are_few or there.play.ended)
            if fit and not is_chance and not are_rivals(here.keys, there.keys):
                yield fit, there, game_id


def _labels(one: Keyed, *, by_day: bool = True, loosely: bool = True) -> Iterator[Hashable]:
    points = tuple(sorted(seat.points or 0 for seat in one.play.seats))
    for day in sorted(days(one)):
        yield day, points
        if by_day and (day or loosely):
            yield day
    if loosely:
        yield points
