"""What is worth a cheer in an evening: a record, a first win, a streak, a personal best."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, get_args

from companion.history.plays import Play

# A best score is news only once there were this many to beat.
FEWEST_EARLIER_SCORES = 2
SHORTEST_STREAK = 3
# The rarest comes first.
Feat = Literal["record", "first win", "streak", "best"]


class Cheer(NamedTuple):
    feat: Feat
    play: Play
    names: tuple[str, ...]
    # The points, or the wins in a row.
    number: int = 0


class _Past:
    """What the plays of one game have shown so far. Players are known by their names' keys."""

    def __init__(self) -> None:
        self.has_plays = False
        # Each play's highest score by the number of players, since fewer players score more.
        self.highest: defaultdict[int, list[int]] = defaultdict(list)
        self.scores: defaultdict[str, list[int]] = defaultdict(list)
        # An unknown result may have been a win.
        self.may_have_won: set[str] = set()
        self.streaks: Counter[str] = Counter()

    def feats(self, play: Play) -> Iterator[tuple[Feat, int, str]]:
        """Yield each feat of the next play, with its number and its player's key."""
        for key, seat in play.persons.items():
            if play.won or seat.has_won:
                if self.has_plays and key not in self.may_have_won:
                    yield "first win", 0, key
                if self.streaks[key] + 1 >= SHORTEST_STREAK:
                    yield "streak", self.streaks[key] + 1, key
            if seat.points is None:
                continue
            if seat.points == _highest(play) and _beats(seat.points, self.highest[len(play.seats)]):
                yield "record", seat.points, key
            elif _beats(seat.points, self.scores[key]):
                yield "best", seat.points, key

    def add(self, play: Play) -> None:
        self.has_plays = True
        if (highest := _highest(play)) is not None:
            self.highest[len(play.seats)].append(highest)
        for key, seat in play.persons.items():
            won = seat.has_won if play.won is None else play.won
            if won is not False:
                self.may_have_won.add(key)
            if seat.points is not None:
                self.scores[key].append(seat.points)
            # Nobody knows where a play with no date comes in a streak.
            if play.ended:
                self.streaks[key] = self.streaks[key] + 1 if won else 0


def cheers(plays: Iterable[Play], evening: Collection[str]) -> list[Cheer]:
    """Return the cheers of the plays whose ids are in `evening`, latest play first.

    `plays` is the whole history, earliest first. A feat that the evening went on to better is left out.
    """
    pasts: defaultdict[str, _Past] = defaultdict(_Past)
    found: list[Cheer] = []
    for play in plays:
        if play.id in evening:
            new = list(_cheers_of(play, pasts[play.family]))
            found = new + [old for old in found if not any(_betters(one, old) for one in new)]
        pasts[play.family].add(play)
    return found


def _cheers_of(play: Play, past: _Past) -> Iterator[Cheer]:
    persons, order = play.persons, get_args(Feat)
    feats = sorted(past.feats(play), key=lambda feat: (order.index(feat[0]), -feat[1]))
    for (feat, number), sharers in groupby(feats, lambda feat: feat[:2]):
        yield Cheer(feat, play, tuple(persons[key].name for *_feat, key in sharers), number)


def _betters(new: Cheer, old: Cheer) -> bool:
    if new.play.family != old.play.family or new.number <= old.number:
        return False
    if new.feat == old.feat == "record":
        return len(new.play.seats) == len(old.play.seats)
    is_alike = new.feat == old.feat or (new.feat, old.feat) == ("record", "best")
    return is_alike and set(old.names) <= set(new.names)


def _highest(play: Play) -> int | None:
    return max((seat.points for seat in play.seats if seat.points is not None), default=None)


def _beats(points: int, earlier: Sequence[int]) -> bool:
    return len(earlier) >= FEWEST_EARLIER_SCORES and points > max(earlier)
