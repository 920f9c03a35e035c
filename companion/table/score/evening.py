"""The evening that a finished game belongs to, for its result."""

from collections.abc import Sequence
from datetime import date, datetime
from zlib import crc32

from assets.names import name_key
from assets.words import Phrase, _, labelled, n_
from companion.games.registry import find_game
from companion.history.cheers import Cheer, cheers
from companion.history.evenings import evening_of
from companion.history.kept import kept_plays
from companion.history.plays import find_play
from companion.history.statistics import admitted
from companion.history.tonight import plays_of, showings
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.looks import LookView, look_views
from companion.table.score.totals import outcome_sentence
from companion.table.wire import Text, View

MOST_CHEERS = 2


class ShowingView(View, frozen=True):
    rank: int
    name: str
    look: LookView
    games: int
    wins: int
    placing: float | None


class EveningView(View, frozen=True):
    # A device that sends this back as `since` gets nothing until the evening has changed.
    stamp: int
    # None for a game with no date.
    day: date | None = None
    is_tonight: bool = False
    # A line for each, earliest first.
    games: Sequence[Text] = ()
    # Best first.
    players: Sequence[ShowingView] = ()
    cheers: Sequence[Text] = ()


def evening(store: Store, call: Call) -> EveningView | Reply:
    with store.open(call.game) as log:
        # The lesson and the example game are no part of any evening.
        own = None if log.is_example else find_play(store, call.game)
    if not (own and own.ended):
        return EveningView(0)
    day = evening_of(own.ended)
    plays, is_tonight = plays_of(store, day), day == evening_of(datetime.now().astimezone())
    table = showings(plays)
    looks = _looks(store, own.players, [one.name for one in table])
    # The cheers take the whole history, which is too much to read each time that a device asks.
    stamp = crc32(repr((is_tonight, plays, looks)).encode())
    if stamp == call.query.since:
        return Reply(b"", 204, None)
    earned = cheers(reversed(admitted(kept_plays(store))), {play.id for play in plays}) if plays else []
    earned.sort(key=lambda cheer: cheer.play.id != own.id)
    return EveningView(
        stamp,
        day,
        is_tonight,
        games=[labelled(play.title, outcome_sentence(play.seats, play.won)) for play in plays],
        players=[
            ShowingView(
                one.rank,
                one.name,
                look,
                one.games,
                one.wins,
                None if one.placing is None else float(one.placing),
            )
            for one, look in zip(table, looks, strict=True)
        ],
        cheers=[_sentence(cheer) for cheer in earned[:MOST_CHEERS]],
    )


def _looks(store: Store, seated: Sequence[str], names: Sequence[str]) -> list[LookView]:
    """Return a look for each name. Those who are seated wear the same as on the rest of the screen."""
    own = dict(zip(map(name_key, seated), look_views(store, seated), strict=True))
    company = [*seated, *(name for name in names if name_key(name) not in own)]
    worn = dict(zip(map(name_key, company), look_views(store, company), strict=True)) | own
    return [worn[name_key(name)] for name in names]


def _sentence(cheer: Cheer) -> Phrase:
    facts, n = {"names": cheer.names, "game": find_game(cheer.play.family).title}, cheer.number
    match cheer.feat:
        case "record":
            return n_(
                "A {game} record for {players} players: {names}, with {n} point!",
                "A {game} record for {players} players: {names}, with {n} points!",
                n,
                players=len(cheer.play.seats),
                **facts,
            )
        case "first win":
            return _("A first {game} win for {names}!", **facts)
        case "streak":
            return _("{n} {game} wins in a row for {names}!", n=n, **facts)
        case "best":
            return n_(
                "A personal best at {game} for {names}: {n} point!",
                "A personal best at {game} for {names}: {n} points!",
                n,
                **facts,
            )
