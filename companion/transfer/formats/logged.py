"""A play as another app or a sheet logged it, and the record that it becomes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from assets.errors import Problem, in_file
from assets.names import name_key
from assets.pandemic.cards import Challenge
from assets.printable import has_control_codes, quoted
from assets.words import _, labelled
from companion.games.names import LONGEST_NAME, stand_in
from companion.games.registry import find_game
from companion.games.reported import LONGEST_ROLE, MOST_PLAYERS, MOST_POINTS, Total, Totals
from companion.storage.dates import LONGEST_PLAY
from companion.storage.details import LONGEST, check_details, tidied
from companion.storage.keys import digest
from companion.storage.record import Field, Record, new_record
from companion.transfer.contents import Contents
from companion.transfer.formats.titles import role_called
from companion.transfer.version import Source, Version

MOST_PLAYS = 20_000
# BG Stats keeps a score as it was typed, which may be a sum, and that may be left open.
_TERM = re.compile(r"([+-]?)(\d{1,7})(?:[.,]0{1,2})?(?=[+-]|\Z)")
_LONGEST_SCORE = 200


class Entry(NamedTuple):
    """One player's line."""

    name: str
    score: str = ""
    won: bool | None = None
    rank: int | None = None
    role: str = ""
    team: str = ""
    parts: dict[str, int] | None = None
    username: str = ""


class Logged(NamedTuple):
    family: str
    entries: Sequence[Entry]
    ended: datetime | None
    # It names the play in messages.
    where: object
    # What its id is made from. With none, that is its content.
    name: str = ""
    keys: Sequence[str] = ()
    aliases: Sequence[str] = ()
    minutes: float = 0
    place: str = ""
    note: str = ""
    counted: bool = True
    epidemics: int | None = None
    # It was logged under the title of an expansion.
    is_expansion: bool = False
    # Only our own CSV says the rest.
    own_id: str = ""
    copy_of: str | None = None
    challenges: tuple[Challenge, ...] = ()
    computers: tuple[str | None, ...] = ()


class Logbook:
    """Adds one file's plays to its contents."""

    def __init__(self, contents: Contents, source: Source, owner: str) -> None:
        """`owner` says whose log it is, such as an account or a file's name."""
        self._contents, self._source, self._origin = contents, source, f"from:{digest([source, owner])}"
        self._seen = Counter[bytes]()

    def add(self, play: Logged) -> None:
        """Add a play of which only the totals are known."""
        with in_file(play.where):
            kind, players = self._result(play)
            setup = Totals(players, play.counted, play.epidemics, play.challenges, play.computers)
            find_game(kind).start(setup)
        self.keep(new_record(kind, setup), play)

    def keep(self, record: Record, play: Logged) -> None:
        """Add a record, with the id, the dates, the place and the note that `play` has for it."""
        content = msgspec.json.encode(
            play.name or [record.game, record.setup, record.moves, play.ended and play.ended.date()]
        )
        if play.name and content in self._seen:
            return
        # Two plays of a day may well have ended alike.
        self._seen[content] += not play.name
        if len(self._contents.versions) >= MOST_PLAYS and not play.own_id:
            raise Problem(_("The file holds more than {n} plays.", n=MOST_PLAYS))
        is_timed = 0 < play.minutes <= LONGEST_PLAY / timedelta(minutes=1)
        record = replace(
            record,
            id=play.own_id or made_id(self._source, content, self._seen[content]),
            started=play.ended and play.ended - timedelta(minutes=play.minutes if is_timed else 0),
            finished=play.ended,
            place=self._text("place", play.place, play.where),
            note=self._text("note", play.note, play.where),
            copy_of=play.copy_of,
            keys=sorted({*play.keys, *([] if play.own_id else [self._origin])}),
        )
        with in_file(play.where):
            check_details(record, 0)
        version = Version(record, "csv" if play.own_id else self._source, play.where)
        version.aliases = play.aliases
        if len(version.names) == len(play.entries):
            version.usernames = [_cleaned("name", entry.username[:LONGEST_NAME]) for entry in play.entries]
        self._contents.versions.append(version)

    def _result(self, play: Logged) -> tuple[str, tuple[Total, ...]]:
        if len(play.entries) > MOST_PLAYERS:
            raise Problem(_("A play may have up to {n} players.", n=MOST_PLAYERS))
        totals = tuple(self._total(play, entry, seat) for seat, entry in enumerate(play.entries, 1))
        if play.family != "pandemic":
            return f"{play.family}-result", totals
        teams, outcomes = [entry.team for entry in play.entries], {total.won for total in totals}
        if all(teams) and len(set(teams)) > 1 and len(outcomes) > 1:
            return "pandemic-team-result", tuple(_teams(totals, teams))
        # In a cooperative game people may mark only themselves as winners, or give only themselves a score.
        points, ranks = {total.points for total in totals} - {None}, {total.rank for total in totals}
        is_contest = (len(points) > 1 or (len(ranks) > 1 and None not in ranks)) and outcomes not in (
            {True},
            {False},
        )
        is_ours = play.own_id and any(ranks)
        is_teams = is_contest or is_ours or any(total.parts for total in totals)
        return "pandemic-team-result" if is_teams else "pandemic-result", totals

    def _total(self, play: Logged, entry: Entry, seat: int) -> Total:
        name = _cleaned("name", entry.name[: 4 * LONGEST_NAME])[:LONGEST_NAME].strip() or stand_in(seat).say()
        points = _points(entry.score)
        if points is None and entry.score.strip(" -–—"):
            cause = _(
                "{name}'s score “{score}” isn't a whole number, and is left empty.",
                name=name,
                score=quoted(entry.score),
            )
            self._contents.warnings.append(labelled(play.where, cause))
        rank = entry.rank if entry.rank and 0 < entry.rank <= len(play.entries) else None
        role = _cleaned("name", entry.role[:LONGEST_ROLE])[:LONGEST_ROLE]
        role = (role and play.family == "pandemic" and role_called(role)) or role
        return Total(name, points, entry.won, rank, entry.parts or {}, role)

    def _text(self, field: Field, text: str, where: object) -> str:
        clean = _cleaned(field, text[: 4 * LONGEST[field]])
        if len(clean) > LONGEST[field]:
            cause = _("“{text}” is cut to {n} characters.", text=quoted(clean), n=LONGEST[field])
            self._contents.warnings.append(labelled(where, cause))
        return clean[: LONGEST[field]].strip()


def made_id(source: Source, content: bytes, nth: int = 0) -> str:
    """Every folder, and release 2.0, gives a play the same id when it first comes from the same file."""
    return f"{source}-{sha256(b'%b%d' % (content, nth)).hexdigest()[:16]}"


def without_twins(plays: Sequence[Logged]) -> list[Logged]:
    """An expansion is often logged beside its game. That is one play, if nothing says otherwise."""
    kept, free = dict(enumerate(plays)), dict[object, list[int]]()
    for at, play in enumerate(plays):
        if play.family == "pandemic" and not play.is_expansion:
            free.setdefault(play.ended and play.ended.date(), []).append(at)
    for at, play in enumerate(plays):
        bases = free.get(play.ended and play.ended.date(), []) if play.is_expansion else []
        if (base := next((base for base in bases[:50] if _is_twin(plays[base], play)), None)) is not None:
            bases.remove(base)
            del kept[at]
            one = plays[base]
            kept[base] = one._replace(
                keys=[*one.keys, *play.keys],
                entries=one.entries or play.entries,
                epidemics=one.epidemics or play.epidemics,
            )
    return list(kept.values())


def whole_number(text: str | None) -> int:
    """0 is how these formats say that there is none."""
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0


def _is_twin(base: Logged, expansion: Logged) -> bool:
    if (
        base.ended
        and expansion.ended
        and abs(base.ended - expansion.ended) > timedelta(minutes=30 + base.minutes)
    ):
        return False
    tables = [
        ({name_key(one.name) for one in play.entries}, any(one.won for one in play.entries))
        for play in (base, expansion)
    ]
    return not (base.entries and expansion.entries) or tables[0] == tables[1]


def _points(score: str) -> int | None:
    text = "".join(normalize("NFKC", score[: _LONGEST_SCORE + 1]).replace("\N{MINUS SIGN}", "-").split())
    terms = list(_TERM.finditer(text := text.rstrip("+-")))
    if not text or len(score) > _LONGEST_SCORE or "".join(term[0] for term in terms) != text:
        return None
    points = sum(int(term[1] + term[2]) for term in terms)
    return points if abs(points) <= MOST_POINTS else None


def _teams(totals: Sequence[Total], teams: Sequence[str]) -> Iterator[Total]:
    for team in dict.fromkeys(teams):
        members = [total for total, own in zip(totals, teams, strict=True) if own == team]
        name = " & ".join(member.name for member in members)[:LONGEST_NAME]
        points = next((member.points for member in members if member.points is not None), None)
        yield Total(name, points, any(member.won for member in members))


def _cleaned(field: Field, text: str) -> str:
    text = tidied(field, normalize("NFC", text))
    return "".join(letter for letter in text if letter == "\n" or not has_control_codes(letter))
