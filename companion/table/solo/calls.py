"""The calls of the Play alone page."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.quarantine.setup import Character, Level, Setup
from companion.opponent import CHARACTERS, LEVELS
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import LARGEST_MESSAGE, Call, Handler, Token
from companion.table.game_calls import Made
from companion.table.solo import mark
from companion.table.solo.records import Attempt, LevelRecord, attempts, level_records
from companion.table.solo.starting import DEAL_LEVEL, Starter, deal_setup, solo_setup
from companion.table.wire import Text, View

_ABOUT_LEVELS = {
    "easy": _("Careless, and stops early. Good for a first game."),
    "medium": _("Sensible, but pays you little attention."),
    "expert": _("Plans its whole turn, and gets in your way."),
}


class _Day(msgspec.Struct):
    # By the device's calendar.
    day: date


class _Deal(_Day):
    # The device chooses it, so that a second tap starts no second game.
    id: Token


class _Match(msgspec.Struct):
    id: Token
    level: Level
    rivals: Annotated[list[Character], msgspec.Meta(min_length=1)]
    starter: Starter


class Rival(View, frozen=True):
    id: Character
    name: Text
    role: Text
    about: Text


class Difficulty(View, frozen=True):
    id: Level
    name: Text
    about: Text


class Deal(View, frozen=True):
    rival: Character | None
    level: Text
    # The expert's points, if they have been worked out.
    mark: int | None
    attempts: Sequence[Attempt]


class Solo(View, frozen=True):
    rivals: Sequence[Rival]
    levels: Sequence[Difficulty]
    records: Sequence[LevelRecord]
    deal: Deal


def view(store: Store, call: Call) -> Solo:
    day = parse_json(call.body, _Day).day
    rival = deal_setup(day, call.query.lang).character(1)
    return Solo(
        [Rival(each, style.name, style.role, style.about) for each, style in CHARACTERS.items()],
        [Difficulty(level, name, _ABOUT_LEVELS[level]) for level, name in LEVELS.items()],
        list(level_records(store)),
        Deal(rival, LEVELS[DEAL_LEVEL], mark.known_mark(store, day), attempts(store, day)),
    )


def begin_match(store: Store, call: Call) -> Made:
    asked = parse_json(call.body, _Match)
    if len(set(asked.rivals)) < len(asked.rivals):
        raise Problem(_("Each rival can take only one seat."))
    return _begin(store, asked.id, solo_setup(asked.level, asked.rivals, asked.starter, call.query.lang))


def begin_deal(store: Store, call: Call) -> Made:
    """Start the day's deal, or go on with the one that is under way."""
    asked = parse_json(call.body, _Deal)
    with store.writing():
        under_way = [each.game for each in attempts(store, asked.day) if each.points is None]
        return (
            Made(under_way[0])
            if under_way
            else _begin(store, asked.id, deal_setup(asked.day, call.query.lang))
        )


def deal_mark(store: Store, call: Call) -> mark.Mark:
    return mark.play_further(store, parse_json(call.body, _Day).day)


def _begin(store: Store, game_id: str, setup: Setup) -> Made:
    with store.writing():
        if store.revision(game_id) is None:
            store.create("quarantine", setup, game_id=game_id)
    return Made(game_id)


CALLS = {
    "solo": Handler(view, LARGEST_MESSAGE),
    "solo-begin": Handler(begin_match, LARGEST_MESSAGE),
    "deal-begin": Handler(begin_deal, LARGEST_MESSAGE),
    "deal-mark": Handler(deal_mark, LARGEST_MESSAGE),
}
