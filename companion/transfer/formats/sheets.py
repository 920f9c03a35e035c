"""A spreadsheet's plays: with all their counts, with totals alone, or as our own CSV has them."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from pathlib import PurePath

from assets.errors import in_file
from assets.pandemic.cards import CHALLENGES
from assets.questions import Asker
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from companion.storage.dates import on_day
from companion.storage.record import new_record
from companion.transfer.contents import Contents
from companion.transfer.formats.logged import Entry, Logbook, Logged
from companion.transfer.formats.titles import epidemics_in, family_called
from companion.transfer.plays_csv import in_pieces
from scoring.sheets.cells import as_number, read_flag
from scoring.sheets.grids import LARGEST_FILE
from scoring.sheets.headers import plain
from scoring.sheets.play import SheetPlay
from scoring.sheets.reader import read_plays
from scoring.sheets.seats import OWN_ID
from scoring.standings import standings

_KEY = re.compile(r"[\w:.-]{1,80}")
# What a browser adds to the name of a file that is downloaded again.
_COPY_NUMBER = re.compile(r" ?\(\d{1,2}\)\Z")


def read_sheet(name: str, data: bytes, asker: Asker, contents: Contents) -> Iterator[tuple[int, int]]:
    book = Logbook(contents, "sheet", _COPY_NUMBER.sub("", PurePath(name).stem))
    pieces = in_pieces(data, LARGEST_FILE)
    for done, piece in enumerate(pieces, 1):
        reading = read_plays(piece, asker, family_called)
        contents.warnings += reading.warnings
        contents.remarks += reading.remarks
        contents.others += reading.others
        contents.sheet += [play for play in reading.plays if not play.own_id]
        for number, play in enumerate([] if asker.open else reading.plays, 1):
            _add(book, play, play.heading(number) if play.has_counts else play.where)
        yield done, len(pieces)


def _add(book: Logbook, play: SheetPlay, where: object) -> None:
    with in_file(where):
        ended, minutes = _when(play)
        logged = Logged(play.game, [], ended, where, minutes=minutes, place=play.place, note=play.note)
        logged = logged if play.has_counts else _with_totals(logged, play)
    if not play.has_counts:
        book.add(logged)
    elif len(play.players) < play.scorer.fewest_players:
        # The score form isn't for one player, so only the points are kept.
        alone = standings(play.scorer, play.tallies)
        book.add(
            logged._replace(entries=[Entry(one.name, str(one.points), parts=one.parts) for one in alone])
        )
    else:
        players, moves = Players(tuple(one.name for one in play.players)), entries(play.scorer, play.tallies)
        book.keep(new_record(score_only_id(play.scorer), players, [*moves, Settle()]), logged)


def _when(play: SheetPlay) -> tuple[datetime | None, float]:
    """Return when it ended, and how many minutes it took."""
    minutes = as_number(play.cell("minutes")) or 0
    if not play.date:
        return None, 0
    if not play.start:
        return on_day(play.date, play.time or time(12)), minutes
    began = on_day(play.date, play.start)
    if play.time:
        minutes = (on_day(play.date, play.time) - began) % timedelta(days=1) / timedelta(minutes=1)
    return began + timedelta(minutes=minutes if 0 < minutes < 24 * 60 else 0), minutes


def _with_totals(logged: Logged, play: SheetPlay) -> Logged:
    def parts(cells: Mapping[str, str]) -> dict[str, int]:
        numbers = {part.key: as_number(cells.get(plain(part.key), "")) for part in play.scorer.parts}
        return {
            key: int(n) for key, n in numbers.items() if n is not None and n.is_integer() and abs(n) < 1e6
        }

    level = play.cell("epidemics") or play.cell("difficulty")
    logged = logged._replace(
        entries=[
            Entry(one.name, one.points, one.won, one.rank, one.cells.get("role", ""), parts=parts(one.cells))
            for one in play.players
            if one.name
        ],
        counted=not play.cell("counted") or bool(read_flag(play.cell("counted"))),
        epidemics=epidemics_in(level) if play.game == "pandemic" else None,
    )
    if not play.own_id:
        return logged
    levels = [None if level == "-" else level[:20] for level in play.cell("computer").split()]
    return logged._replace(
        own_id=play.own_id,
        keys=list(filter(_KEY.fullmatch, play.cell("keys").split())),
        copy_of=play.cell("copyof") if OWN_ID.fullmatch(play.cell("copyof")) else None,
        challenges=tuple(one for one in CHALLENGES if one in play.cell("challenges").split()),
        computers=tuple(levels) if len(levels) == len(logged.entries) else (),
    )
