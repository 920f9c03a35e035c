"""A score sheet's plays, with all their counts."""

from collections.abc import Mapping, Sequence
from datetime import time

from assets.errors import in_file
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from companion.storage.dates import on_day
from companion.storage.record import new_record
from companion.transfer.formats.logged import Entry, Found, Logged
from scoring.sheets.cells import as_number, read_flag
from scoring.sheets.headers import plain
from scoring.sheets.play import SheetPlay
from scoring.sheets.seats import OWN_ID
from scoring.standings import standings


def sheet_plays(plays: Sequence[SheetPlay]) -> Found:
    found = Found("sheet")
    for number, play in enumerate(plays, 1):
        scorer, where = play.scorer, play.heading(number)
        if not play.has_counts:
            with in_file(play.where):
                logged = _totals(play)
            found.add(logged, play.where, play.own_id or None)
            continue
        with in_file(where):
            ended = on_day(play.date) if play.date else None
        if len(play.tallies) < scorer.fewest_players:
            # The score form isn't for one player, so only the points are kept.
            alone = [
                Entry(one.name, str(one.points), parts=one.parts) for one in standings(scorer, play.tallies)
            ]
            found.add(Logged(scorer.game, alone, ended, place=play.place, note=play.note), where)
            continue
        players = Players(tuple(tally.name for tally in play.tallies))
        moves = [*entries(scorer, play.tallies), Settle()]
        found.keep(
            new_record(score_only_id(scorer), players, moves, finished=ended), where, play.place, play.note
        )
    return found


def _totals(play: SheetPlay) -> Logged:
    def parts(cells: Mapping[str, str]) -> dict[str, int]:
        numbers = {part.key: as_number(cells.get(plain(part.key), "")) for part in play.scorer.parts}
        return {
            key: int(n) for key, n in numbers.items() if n is not None and n.is_integer() and abs(n) < 1e6
        }

    return Logged(
        play.game,
        [
            Entry(one.name, one.points, one.won, one.rank, parts=parts(one.cells))
            for one in play.players
            if one.name
        ],
        on_day(play.date, play.time or play.start or time(12)) if play.date else None,
        minutes=as_number(play.cell("minutes")) or 0,
        place=play.place,
        note=play.note,
        counted=not play.cell("counted") or bool(read_flag(play.cell("counted"))),
        copy_of=play.cell("copyof") if OWN_ID.fullmatch(play.cell("copyof")) else None,
    )
