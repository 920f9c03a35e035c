"""A score sheet's plays, with all their counts."""

from collections.abc import Sequence

from assets.errors import in_file
from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from companion.storage.dates import on_day
from companion.storage.record import new_record
from companion.transfer.formats.logged import Entry, Found, Logged
from scoring.sheets.plays import SheetPlay
from scoring.standings import standings


def sheet_plays(plays: Sequence[SheetPlay]) -> Found:
    found = Found("sheet")
    for number, play in enumerate(plays, 1):
        scorer, where = play.scorer, play.heading(number)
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
