"""A sheet's plays as they were read, for the table to check before they are scored."""

from html import escape

from assets.words import _, say
from scoring.scorer import Column, Counts
from scoring.sheets.plays import SheetPlay
from scoring.standings import standings


def play_table(play: SheetPlay, heading: object, lang: str) -> str:
    """Players go across, as on a score pad, so that four of them fit a phone."""

    def cell(tag: str, text: object) -> str:
        return f"<{tag}>{escape(say(text, lang))}</{tag}>"

    def row(label: object, cells: list[object]) -> str:
        return f"<tr>{cell('th', label)}{''.join(cell('td', each) for each in cells)}</tr>"

    scorer, tallies = play.scorer, play.tallies
    points = {player.seat: player.points for player in standings(scorer, tallies)}
    names = "".join(cell("th", tally.name) for tally in tallies)
    counts = "".join(
        row(column.label, [_count(column, tally.counts) for tally in tallies]) for column in scorer.columns
    )
    return (
        f"<figure><table>{cell('caption', heading)}<thead><tr><td></td>{names}</tr></thead>"
        f"<tbody>{counts}</tbody>"
        f"<tfoot>{row(_('Points'), [points[seat] for seat in sorted(points)])}</tfoot></table>"
        f"{cell('figcaption', play.note) if play.note else ''}</figure>"
    )


def _count(column: Column, counts: Counts) -> object:
    if column.key not in counts:
        return "?"
    return (_("yes") if counts[column.key] else _("no")) if column.flag else counts[column.key]
