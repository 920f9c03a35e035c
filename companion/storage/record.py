"""The game record: a set-up and its moves, as JSON."""

from collections import deque
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE, read_bytes, within
from assets.text import decode
from assets.words import _
from companion.games.closing import Closing, ClosingPosition
from companion.games.game import Move, Refusal, malformed
from companion.games.registry import find_game
from companion.games.reported import MOST_POINTS
from companion.storage.json_faults import malformed_json, wrong_value
from companion.storage.pictures import put_back, taken_out
from scoring.standings import Standing

FORMAT = "bedside-record"
VERSION = 1
LARGEST_FILE = 5 * MEGABYTE
MOST_MOVES = 10_000

T = TypeVar("T")
Id = Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,64}\Z")]
Key = Annotated[str, msgspec.Meta(pattern=r"^[\w:.-]{1,80}\Z")]
Field = Literal["name", "date", "place", "note"]


class Edit(msgspec.Struct, frozen=True, omit_defaults=True):
    """A change that has been made to a game's details. The edits of one renaming share an id."""

    id: Id
    made: datetime
    field: Field
    old: str
    new: str
    seat: Annotated[int, msgspec.Meta(ge=0)] = 0
    undoes: Id | None = None


class Undone(msgspec.Struct, frozen=True, array_like=True):
    """A move that was taken back. Moves are numbered from 1, and the undone ones follow the others."""

    # The number of the move before it, or 0 for the opening.
    after: Annotated[int, msgspec.Meta(ge=0)]
    move: msgspec.Raw


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Set-up and moves stay raw until they are replayed, so that a bad move is refused at its index."""

    format: str
    version: int
    game: str
    id: Id | None = None
    started: datetime | None = None
    finished: datetime | None = None
    # When a move was last made or undone, when the game went to Deleted, and when it last came back.
    updated: datetime | None = None
    deleted: datetime | None = None
    restored: datetime | None = None
    place: str = ""
    note: str = ""
    # The game that this is another version of.
    copy_of: Id | None = None
    # See `companion.storage.keys`.
    keys: list[Key] = []
    setup: msgspec.Raw
    # Kept with a finished game, so that no later change to the rules can change who won.
    standings: list[Standing] | None = None
    edits: list[Edit] = []
    undone: list[Undone] = []
    # The number of the last move that Redo can reach, if there is any to redo.
    redo: int = 0
    # Only in a file. Once it is read, the set-up holds them.
    pictures: dict[str, bytes] = {}
    moves: list[msgspec.Raw]


class RefusedMove(Problem):
    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(
            _("Move {index} is refused ({rule}): {why}", index=index, rule=refusal.rule, why=refusal.message)
        )
        self.index, self.refusal = index, refusal


class _Header(msgspec.Struct):
    format: str = ""
    version: int = VERSION


def new_record(game_id: str, setup: msgspec.Struct, moves: Sequence[Move] = (), **more: Any) -> Record:
    raw = [msgspec.Raw(msgspec.json.encode(part)) for part in (setup, *moves)]
    return Record(format=FORMAT, version=VERSION, game=game_id, setup=raw[0], moves=raw[1:], **more)


def read_record(path: Path) -> Record:
    return parse_record(read_bytes(path, LARGEST_FILE))


def parse_record(data: bytes, encoding: str | None = None) -> Record:
    text = decode(within(data, LARGEST_FILE), encoding)
    header = parse_json(text, _Header)
    if header.format != FORMAT:
        raise Problem(_("This isn't a game record: its “format” should be “{format}”.", format=FORMAT))
    if header.version != VERSION:
        raise Problem(
            _(
                "This record has version {n}, and this Bedside reads version {known}.",
                n=header.version,
                known=VERSION,
            )
        )
    record = parse_json(text, Record)
    if len(record.moves) > MOST_MOVES:
        raise Problem(_("The record has more than {n} moves.", n=MOST_MOVES))
    if record.pictures:
        record = msgspec.structs.replace(record, setup=put_back(record.setup, record.pictures), pictures={})
    return _with_own_standings(record) if record.standings else record


def _with_own_standings(record: Record) -> Record:
    """Saved standings take their names from the set-up, and are dropped if they can't be this table's."""
    game, saved = find_game(record.game), record.standings or []
    names = game.players(parse_setup(game, record.setup))
    if sorted(player.seat for player in saved) != list(range(len(names))) or not _could_be(saved, game):
        return msgspec.structs.replace(record, standings=None)
    named = [msgspec.structs.replace(player, name=names[player.seat]) for player in saved]
    return msgspec.structs.replace(record, standings=named)


def _could_be(ranked: Sequence[Standing], game: Closing) -> bool:
    """Whether some reading of the rules could have given them. They needn't be what today's gives."""
    if not game.scorer:
        return False
    parts, tiebreaks = {p.key for p in game.scorer.parts}, {t.column for t in game.scorer.tiebreaks}
    return (
        ranked[0].rank == 1
        and all(
            behind.points <= ahead.points
            and (behind.rank == place or (behind.rank, behind.points) == (ahead.rank, ahead.points))
            for place, (ahead, behind) in enumerate(pairwise(ranked), 2)
        )
        and all(
            one.parts.keys() <= parts
            and one.tiebreaks.keys() <= tiebreaks
            and all(abs(n) <= MOST_POINTS for n in (one.points, *one.parts.values(), *one.tiebreaks.values()))
            for one in ranked
        )
    )


def parse_json(text: str | bytes | msgspec.Raw, shape: type[T], root: str = "$") -> T:
    try:
        return _decoder(shape).decode(text)  # type: ignore[no-any-return, arg-type]
    except msgspec.ValidationError as error:
        raise Problem(wrong_value(error, root)) from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Problem(malformed_json(error, text)) from error
    except RecursionError as error:
        raise Problem(_("The JSON is nested too deeply.")) from error


def dump_record(record: Record) -> bytes:
    """One move to a line, so that a record reads well and a changed move is a changed line."""
    setup, pictures = taken_out(record.setup)
    rest = msgspec.structs.replace(record, setup=setup, pictures=pictures, moves=[])
    head = msgspec.json.format(msgspec.json.encode(rest), indent=0)
    moves = b",".join(b"\n  " + msgspec.json.format(move, indent=0) for move in record.moves)
    return head.removesuffix(b' "moves": []}') + b'\n"moves": [' + moves + b"\n]}\n"


def parse_setup(game: Closing, raw: bytes | msgspec.Raw) -> Any:
    return parse_json(raw, game.setup_type, "setup")


def parse_move(game: Closing, raw: str | bytes | msgspec.Raw) -> Move:
    move: Move = parse_json(raw, _any_move(game), "move")
    return move


def play_through(record: Record, *, lenient: bool = False) -> Iterator[tuple[Move | None, ClosingPosition]]:
    """The opening position, then each move with the position after it. Raises `RefusedMove` at a bad one."""
    game = find_game(record.game)
    position = game.start(parse_setup(game, record.setup))
    yield None, position
    for index, raw in enumerate(record.moves):
        try:
            move = parse_move(game, raw)
        except Problem as problem:
            raise RefusedMove(index, malformed(problem.phrase)) from problem
        if refusal := game.check(position, move, lenient=lenient):
            raise RefusedMove(index, refusal)
        position = game.apply(position, move)
        yield move, position


def replay(record: Record, *, lenient: bool = False) -> ClosingPosition:
    [(_move, position)] = deque(play_through(record, lenient=lenient), maxlen=1)
    return position


@cache
def _any_move(game: Closing) -> Any:
    return reduce(or_, game.move_types)


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)
