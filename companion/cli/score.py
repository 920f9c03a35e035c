"""`bedside score`."""

import json
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import click

from assets.errors import Problem, in_file
from assets.files import read_bytes
from assets.questions import Asker
from assets.text import read_text
from assets.words import Phrase, _
from companion.cli.console import tell, warn
from companion.cli.options import answer_options
from scoring.scorer import Scorer
from scoring.scorers import SCORERS
from scoring.sheets.grids import LARGEST_FILE
from scoring.sheets.reader import read_plays
from scoring.standings import Standing, standings
from scoring.verdict import verdict


class _Result(NamedTuple):
    scorer: Scorer
    ranked: list[Standing]
    heading: str = ""


# With the warnings, and the remarks.
Scored = tuple[list[_Result], list[Phrase], list[Phrase]]


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--game", type=click.Choice(list(SCORERS)), help="By default, the game that the file is for.")
@click.option("--json", "as_json", is_flag=True, help="Print the standings as JSON, a line for each play.")
@answer_options
def command(file: Path, game: str | None, as_json: bool, answers: Mapping[str, str]) -> None:
    """Rank a score sheet or a game record.

    FILE is a sheet (CSV, TSV or XLSX) or a record (JSON). `bedside score-sheet` writes an empty sheet.

    \b
    Examples:
      bedside score scores.csv
      bedside score friday.xlsx --game dice-hospital
      bedside score season.csv --encoding cp1252
      bedside score season.csv --dates dmy --row 4=player
      bedside score game.json --json
    """
    with in_file(file):
        data = read_bytes(file, LARGEST_FILE)
        results, warnings, remarks = (_score_record if _is_record(file, data) else _score_sheet)(
            data, game, answers
        )
    for remark in remarks:
        tell(f"Note: {file}: {remark}", err=True)
    for warning in warnings:
        warn(f"{file}: {warning}")
    if as_json:
        for result in results:
            click.echo(json.dumps({"standings": [standing.report() for standing in result.ranked]}))
    else:
        click.echo("\n\n".join(map(_worded, results)))


def _worded(result: _Result) -> str:
    scorer, ranked, heading = result
    winner, *ties = map(str, verdict(scorer, ranked))
    return "\n".join(
        [*filter(None, [heading]), click.style(winner, bold=True), *ties, "", *_table(scorer, ranked)]
    )


def _is_record(file: Path, data: bytes) -> bool:
    # A byte-order mark and the zeroes of UTF-16 may come before the brace.
    return file.suffix.lower() == ".json" or data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def _score_sheet(data: bytes, game: str | None, answers: Mapping[str, str]) -> Scored:
    asker = Asker(answers)
    reading = read_plays(data, asker, games=[game] if game else SCORERS)
    # Nothing is stored here, and neither a date nor a name's letters change who won.
    asker.refuse_if_open(but=("dates", "encoding"))
    undated = [question.with_flags for question in asker.open if question.key == "dates"]
    results = [
        _Result(
            play.scorer,
            standings(play.scorer, play.tallies),
            str(play.heading(number)) if len(reading.plays) > 1 else "",
        )
        for number, play in enumerate(reading.plays, 1)
    ]
    return results, [*reading.source.warnings, *undated, *reading.warnings], reading.remarks


def _score_record(data: bytes, game_id: str | None, answers: Mapping[str, str]) -> Scored:
    source = read_text(data, answers.get("encoding"))
    scorer, ranked, warnings = _replayed(source.text.encode("utf-8-sig", "replace"), game_id)
    return [_Result(scorer, ranked)], source.warnings + warnings, []


def _replayed(data: bytes, game_id: str | None) -> tuple[Scorer, list[Standing], list[Phrase]]:
    from companion.games.registry import find_game
    from companion.storage.record import parse_record, replay

    record = parse_record(data)
    game = find_game(record.game)
    # A game that was finished in the app stands, whatever has been mended in the rules since.
    position = replay(record, lenient=bool(record.standings))
    if not (game.scorer and (tallies := game.tallies(position))):
        raise Problem(_("This game has no scores."))
    if game_id not in (None, game.scorer.game):
        raise Problem(_("This is a record of another game: {game}.", game=game.title))
    ranked = standings(game.scorer, tallies)
    if record.standings and record.standings != ranked:
        return game.scorer, record.standings, [_("These are the saved standings. The moves give others.")]
    unfinished = _("The game isn't over. This is the score as if it ended now.")
    doubts = [] if game.is_over(position) else [unfinished]
    if game.lacking(position):
        doubts.append(_("Some counts weren't tracked or filled in. They are scored as 0."))
    return game.scorer, ranked, doubts


def _table(scorer: Scorer, ranked: Sequence[Standing]) -> list[str]:
    """Laid out here, because importing rich would double the time that the command takes."""
    extras = [column for column in scorer.columns if column.ties_only]
    labels = [part.label for part in scorer.parts] + [column.label for column in extras]
    rows = [["", "Player", "Points", *map(str, labels)]]
    for player in ranked:
        parts = [player.parts.get(part.key, "") for part in scorer.parts]
        counts = [player.tiebreaks.get(column.key, "") for column in extras]
        rows.append([str(cell) for cell in (player.rank, player.name, player.points, *parts, *counts)])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            cell + gap if at == 1 else gap + cell
            for at, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        ]
        # A bar keeps the tiebreaks apart from the points.
        if extras:
            cells.insert(-len(extras), "|")
        lines.append("  ".join(cells).rstrip())
    return lines


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )
