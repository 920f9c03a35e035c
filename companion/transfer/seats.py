"""Telling which seat of one version of a play is which seat of another."""

from collections.abc import Sequence, Set
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple, Protocol

from assets.names import name_key
from assets.text import ENCODINGS
from companion.games.names import is_person, members
from companion.history.plays import Play
from companion.storage.keys import former
from companion.storage.summary import Result, result_of
from scoring.sheets.headers import plain

# How alike two names are.
OTHER, SIMILAR, RENAMED, SAME = range(4)
_key = lru_cache(maxsize=4096)(name_key)


class Keyed(Protocol):
    """A play with its keys."""

    @property
    def play(self) -> Play: ...

    @property
    def keys(self) -> Set[str]: ...


class Pair(NamedTuple):
    ours: int
    theirs: int
    names: int = SAME


def pair_seats(here: Keyed, there: Keyed) -> list[Pair]:
    """Pair the seats by their names, then by their points, then by their order. Some may be left over."""
    ours, theirs = here.play.seats, there.play.seats
    if here.play.players == there.play.players and len(set(here.play.players)) == len(ours):
        return [Pair(seat, seat) for seat in range(len(ours))]

    def fit(pair: Pair) -> tuple[int, bool, int]:
        one, other = ours[pair.ours], theirs[pair.theirs]
        is_level = (one.points, one.has_won) == (other.points, other.has_won)
        return pair.names, is_level, -abs(pair.ours - pair.theirs)

    every = (
        Pair(seat, other, _names_alike(ours[seat].name, theirs[other].name, here.keys, there.keys))
        for seat, other in product(range(len(ours)), range(len(theirs)))
    )
    pairs: list[Pair] = []
    for pair in sorted(every, key=fit, reverse=True):
        if not any(pair.ours == taken.ours or pair.theirs == taken.theirs for taken in pairs):
            pairs.append(pair)
    # A player who was renamed on both sides is known by the name that both had before.
    shared = sum(key.startswith("name:") for key in here.keys & there.keys)
    if 0 < sum(pair.names < RENAMED for pair in pairs) <= shared:
        pairs = [pair._replace(names=max(pair.names, RENAMED)) for pair in pairs]
    return sorted(pairs)


def result(play: Play, order: Sequence[int] | None = None) -> Result:
    """Return a play's result, with its seats in this order if that has them all."""
    is_whole = order is not None and len(order) == len(play.seats)
    seats = [play.seats[seat] for seat in order] if order and is_whole else play.seats
    return result_of(seats, play.won, play.counted)


def as_ours(there: Play, pairs: Sequence[Pair]) -> Result:
    return result(there, [pair.theirs for pair in pairs])


def as_theirs(here: Play, pairs: Sequence[Pair]) -> Result:
    return result(here, [pair.ours for pair in sorted(pairs, key=lambda pair: pair.theirs)])


def says_less(one: Result, other: Result, *, unticked: bool = False) -> bool:
    """Whether all that one result says is in the other. With `unticked`, having no winner says nothing."""
    is_unticked = unticked and not any(won for _points, won in one.seats)
    seats = [(points, None if is_unticked else won) for points, won in one.seats]
    if one.counted != other.counted or one.won not in (None, other.won):
        return False
    if all(seat == (None, None) for seat in seats):
        return True
    return len(seats) == len(other.seats) and all(
        points in (None, theirs[0]) and won in (None, theirs[1])
        for (points, won), theirs in zip(seats, other.seats, strict=True)
    )


def is_shorter(short: str, full: str) -> bool:
    """Whether one name says less than another: it is a stand-in, or has initials where that has words."""
    if not is_person(short) and len(members(short)) == 1:
        return True
    some, words = (_key(name).replace(".", " ").split() for name in (short, full))
    pairs = list(zip(some, words, strict=False))
    has_initial = any(len(one) == 1 < len(word) for one, word in pairs)
    return has_initial and len(some) <= len(words) and all(one in (word, word[0]) for one, word in pairs)


def is_garbled(one: str, other: str) -> bool:
    """Whether the two names are the same bytes, read in different code pages."""
    if one.isascii() or other.isascii():
        return False
    for wrong, right in permutations(ENCODINGS, 2):
        with suppress(UnicodeError):
            if one.encode(wrong).decode(right) == other:
                return True
    return False


def _names_alike(ours: str, theirs: str, our_keys: Set[str], their_keys: Set[str]) -> int:
    if _key(ours) == _key(theirs):
        return SAME
    if _was_called(theirs) in our_keys or _was_called(ours) in their_keys:
        return RENAMED
    return _spelled_alike(ours, theirs)


@lru_cache(maxsize=4096)
def _was_called(name: str) -> str:
    return former("name", _key(name))


@lru_cache(maxsize=4096)
def _spelled_alike(one: str, other: str) -> int:
    if is_garbled(one, other):
        return RENAMED
    short, long = sorted((plain(one), plain(other)), key=len)
    is_near = short and (long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= 0.65)
    return SIMILAR if is_near or is_shorter(one, other) or is_shorter(other, one) else OTHER
