"""A play as another app or a sheet logged it, and the record that it becomes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache
from hashlib import sha256
from typing import NamedTuple
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from assets.errors import Problem, in_file
from assets.pandemic.cards import ROLES
from assets.printable import has_control_codes, quoted
from assets.words import LANGUAGES, Phrase, _, labelled
from companion.games.names import LONGEST_NAME, stand_in
from companion.games.registry import BGG_IDS, GAMES, family_of, find_game
from companion.games.reported import MOST_PLAYERS, MOST_POINTS, Total, Totals
from companion.storage.dates import LONGEST_PLAY
from companion.storage.details import LONGEST, tidied
from companion.storage.record import Field, Record, new_record
from scoring.sheets.headers import plain

MOST_PLAYS = 20_000
# BG Stats keeps a score as it was typed, which may be a sum.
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


class Logged(NamedTuple):
    family: str
    entries: Sequence[Entry]
    ended: datetime | None
    # What its source knows it by. Without one, its content says which play it is.
    key: str = ""
    minutes: float = 0
    place: str = ""
    note: str = ""
    counted: bool = True
    copy_of: str | None = None


class Found:
    """What a file holds."""

    def __init__(self, source: str) -> None:
        self.source = source
        # Each with whether its id is one that Bedside gave it.
        self.records: list[tuple[Record, bool]] = []
        self.others = 0
        self.warnings: list[Phrase] = []
        self.remarks: list[Phrase] = []
        self.undated = 0
        self._seen = Counter[bytes]()

    @property
    def ids(self) -> set[str]:
        return {record.id for record, _is_own in self.records if record.id}

    def add(self, play: Logged, where: object, own_id: str | None = None) -> None:
        """`where` names the play in messages."""
        with in_file(where):
            kind, totals = self._result(play, where)
            find_game(kind).start(setup := Totals(totals, play.counted))
        length = timedelta(
            minutes=play.minutes if 0 < play.minutes <= LONGEST_PLAY / timedelta(minutes=1) else 0
        )
        record = new_record(
            kind, setup, started=play.ended and play.ended - length, finished=play.ended, copy_of=play.copy_of
        )
        self.keep(record, where, play.place, play.note, key=play.key, own_id=own_id)

    def keep(
        self,
        record: Record,
        where: object,
        place: str,
        note: str,
        *,
        key: str = "",
        own_id: str | None = None,
    ) -> None:
        if len(self.records) >= MOST_PLAYS:
            raise Problem(_("The file holds more than {n} plays.", n=MOST_PLAYS))
        day = record.finished and record.finished.date()
        content = msgspec.json.encode(key or [record.game, record.setup, record.moves, day])
        # Two plays of a day may well have ended alike.
        self._seen[content] += not key
        made_id = f"{self.source}-{sha256(b'%b%d' % (content, self._seen[content])).hexdigest()[:16]}"
        place, note = self._text("place", place, where), self._text("note", note, where)
        self.records.append((replace(record, id=own_id or made_id, place=place, note=note), bool(own_id)))
        self.undated += record.finished is None

    def _result(self, play: Logged, where: object) -> tuple[str, tuple[Total, ...]]:
        if len(play.entries) > MOST_PLAYERS:
            raise Problem(_("A play may have up to {n} players.", n=MOST_PLAYERS))
        totals = [self._total(play, entry, seat, where) for seat, entry in enumerate(play.entries, 1)]
        if play.family != "pandemic":
            return f"{play.family}-result", tuple(totals)
        teams = [entry.team for entry in play.entries]
        if all(teams) and len(set(teams)) > 1 and len({total.won for total in totals}) > 1:
            return "pandemic-team-result", tuple(_teams(totals, teams))
        # People also mark only themselves as a cooperative game's winner, or give everybody one score.
        if len({(total.points, total.rank) for total in totals}) > 1 or any(total.parts for total in totals):
            return "pandemic-team-result", tuple(totals)
        return "pandemic-result", tuple(totals)

    def _total(self, play: Logged, entry: Entry, seat: int, where: object) -> Total:
        name = _cleaned("name", entry.name[: 4 * LONGEST_NAME])[:LONGEST_NAME].strip() or stand_in(seat).say()
        points = _points(entry.score)
        if points is None and entry.score.strip(" -–—"):
            cause = _(
                "{name}'s score “{score}” isn't a whole number, and is left empty.",
                name=name,
                score=quoted(entry.score),
            )
            self.warnings.append(labelled(where, cause))
        rank = entry.rank if entry.rank and 0 < entry.rank <= len(play.entries) else None
        role = _roles().get(plain(entry.role), "") if play.family == "pandemic" else ""
        return Total(name, points, entry.won, rank, entry.parts or {}, role)

    def _text(self, field: Field, text: str, where: object) -> str:
        clean = _cleaned(field, text[: 4 * LONGEST[field]])
        if len(clean) > LONGEST[field]:
            cause = _("“{text}” is cut to {n} characters.", text=quoted(clean), n=LONGEST[field])
            self.warnings.append(labelled(where, cause))
        return clean[: LONGEST[field]].strip()


def family_called(name: str, bgg_id: object = None) -> str | None:
    """Which of our games this is, by its id on BoardGameGeek or its title in any of our languages."""
    by_id = next((family for family, known in BGG_IDS.items() if str(known) == str(bgg_id)), None)
    return by_id or _titles().get(plain(name))


def is_lab(name: str) -> bool:
    return plain(name) == "pandemicinthelab"


def whole_number(text: str | None) -> int:
    """0 is how these formats say that there is none."""
    digits = (text or "").strip()
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0


def _points(score: str) -> int | None:
    text = "".join(normalize("NFKC", score[: _LONGEST_SCORE + 1]).replace("\N{MINUS SIGN}", "-").split())
    terms = list(_TERM.finditer(text))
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


@cache
def _titles() -> dict[str, str]:
    return {plain(find_game(kind).title.say(lang)): family_of(kind) for kind in GAMES for lang in LANGUAGES}


@cache
def _roles() -> dict[str, str]:
    return {plain(card.name.say(lang)): role for role, card in ROLES.items() for lang in LANGUAGES}
