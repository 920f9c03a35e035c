"""One version of a play: the one that is stored here, or one that a file holds."""

import zlib
from collections.abc import Iterable, Sequence, Set
from datetime import UTC, datetime, timedelta
from functools import cached_property
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec.structs import replace

from assets.errors import in_file
from assets.names import name_key
from companion.games.registry import find_game
from companion.games.reported import Totals
from companion.history.plays import Play
from companion.storage.dates import local, stamp
from companion.storage.details import with_name
from companion.storage.keys import former
from companion.storage.prepared import Prepared, prepare
from companion.storage.record import Edit, Record, Undone, parse_move, parse_setup
from companion.storage.summary import seats_of
from companion.transfer.likeness import files_of, is_day_assumed
from scoring.standings import Standing

# "record" is a file of one game, and "backup" is a ZIP file or a database.
Source = Literal["here", "record", "backup", "csv", "sheet", "bgg", "bgstats"]
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
_MOVES = msgspec.json.Decoder(tuple[list[msgspec.Raw], list[Undone]])


class Version:
    """It is replayed only if its result is asked for, which a game that is known by its id seldom needs."""

    def __init__(self, record: Record, source: Source, where: object = None) -> None:
        """`where` names it in a message."""
        self.source, self.where = source, where
        self.details = replace(record, setup=record.setup.copy(), moves=[], undone=[])
        self.length = len(record.moves)
        # An import holds thousands of games at once.
        moves = msgspec.json.format(msgspec.json.encode([record.moves, record.undone]), indent=-1)
        self.packed, self.size = zlib.compress(moves, 1), len(moves)
        # What its virtual bag follows from, and each seat's account on BoardGameGeek.
        self.secret: str | None = None
        self.usernames: Sequence[str] = ()
        # Ids that release 2.0 would have given it, had it come from another app.
        self.aliases: Sequence[str] = ()

    def but(self, **changes: object) -> "Version":
        """Return the same version with some fields of its record changed."""
        changed = Version(replace(self.record, **changes), self.source, self.where)
        changed.secret, changed.aliases = self.secret, self.aliases
        return changed

    @property
    def record(self) -> Record:
        moves, undone = _MOVES.decode(zlib.decompress(self.packed))
        return replace(self.details, moves=moves, undone=undone)

    @property
    def is_logged(self) -> bool:
        """Whether it only states a result, and has no edits to say how it came about."""
        return self.source in ("csv", "sheet", "bgg", "bgstats")

    @cached_property
    def id(self) -> str:
        return self.details.id or self.spare_id

    @cached_property
    def spare_id(self) -> str:
        """An id for when it has none or its own is taken. Made from the content, it is found again."""
        record, game = self.prepared.record, find_game(self.details.game)
        spelled = [game.id, record.setup, [parse_move(game, move) for move in self.record.moves]]
        facts: list[object] = [record.id, None if self.is_logged else record.started]
        if self.source == "sheet" and not is_day_assumed(self.play):
            # These tell apart the plays of one day that ended alike.
            facts += [record.finished or sorted(files_of(self.keys)), record.place]
        return sha256(msgspec.json.encode(facts) + msgspec.json.encode(spelled)).hexdigest()[:16]

    @cached_property
    def keys(self) -> frozenset[str]:
        """Its keys, with its id and the values that its edits replaced."""
        return frozenset({self.id, *self.details.keys, *replaced_values(self.details.edits)})

    @cached_property
    def changed(self) -> datetime:
        """When anything in it last changed, as far as it says."""
        stamps = (key[3:] for key in self.details.keys if key.startswith("at:"))
        moments = [EPOCH + int(text) * MICROSECOND for text in stamps if text.isdecimal() and len(text) < 18]
        moments += map(aware, filter(None, [self.details.updated, *(one.made for one in self.details.edits)]))
        return max(moments, default=EPOCH)

    @cached_property
    def names(self) -> Sequence[str]:
        game = find_game(self.details.game)
        return game.players(parse_setup(game, self.details.setup))

    @cached_property
    def prepared(self) -> Prepared:
        if self.where is None:
            return prepare(self.record)
        with in_file(self.where):
            return prepare(self.record)

    @cached_property
    def play(self) -> Play:
        """As History would list it."""
        record, end = self.details, self.prepared.end
        ranked = msgspec.json.decode((end and end.standings) or b"[]", type=list[Standing])
        totals = msgspec.json.decode((end and end.totals) or b"null", type=Totals | None)
        last = record.finished or (not end and record.updated) or record.started
        moments = record.started or record.finished, last
        started, ended = (moment and local(stamp(moment)) for moment in moments)
        return Play(
            *(self.id, record.game, started, started and ended, bool(end), end.won if end else None),
            players=list(self.names),
            standings=ranked,
            purchases=[],
            seats=seats_of(self.names, ranked, totals),
            place=record.place,
            note=record.note,
            copy_of=record.copy_of,
            counted=not totals or totals.counted,
            length=self.length,
        )

    def play_like(self, play: Play) -> Play:
        """Return `play` for a version that has its moves and result, without replaying them."""
        record, seats = self.details, zip(play.seats, self.names, strict=True)
        started, ended = (moment and local(stamp(moment)) for moment in (record.started, record.finished))
        return replace(
            play,
            players=list(self.names),
            seats=[replace(seat, name=name) for seat, name in seats],
            started=started or ended,
            ended=ended if play.over else play.ended,
            place=record.place,
            note=record.note,
        )


def replaced_values(edits: Iterable[Edit]) -> set[str]:
    return {former(edit.field, comparable(edit.field, edit.old)) for edit in edits}


def comparable(field: str, value: str) -> str:
    """Return an edit's value as keys have it: a name without its capitals, and a date without its time."""
    if field == "date" and value:
        return local(stamp(msgspec.convert(value, datetime))).date().isoformat()
    return name_key(value) if field == "name" else value


def changed_key(moment: datetime) -> str:
    return f"at:{max(0, (moment - EPOCH) // MICROSECOND)}"


def tidy_keys(keys: Set[str]) -> list[str]:
    """Return the keys in order, with only the latest of those that say when it changed."""
    stamps = sorted((key for key in keys if key.startswith("at:")), key=lambda key: (len(key), key))
    return sorted(keys - set(stamps[:-1]))


def aware(moment: datetime) -> datetime:
    return moment.replace(tzinfo=moment.tzinfo or UTC)


def is_same_setup(one: Record, other: Record) -> bool:
    """Whether two records begin alike, whatever their players are called."""
    return one.game == other.game and (one.setup == other.setup or _nameless(one) == _nameless(other))


def _nameless(record: Record) -> object:
    game = find_game(record.game)
    setup = parse_setup(game, record.setup)
    spelled = msgspec.json.encode(game.pinned(setup))
    for seat in range(len(game.players(setup))):
        spelled = with_name(spelled, seat, "")
    return msgspec.json.decode(spelled)
