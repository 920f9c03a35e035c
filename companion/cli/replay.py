"""`bedside replay`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from assets.errors import Problem
from assets.files import read_bytes
from assets.text import read_text
from companion.cli.console import tell, warn
from companion.games.closing import Closing, ClosingPosition
from companion.games.registry import find_game
from companion.storage.record import LARGEST_FILE, RefusedMove, parse_record, play_through
from scoring.standings import Standing, standings


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[str, ...], as_json: bool) -> None:
    """Judge game records move by move, and show where each stands.

    Moves count from 0. The exit status is 1 if any record is refused.

    \b
    Examples:
      bedside replay game.json
      bedside replay monday.json friday.json --json
    """
    refused = False
    for file in files:
        shown = click.format_filename(file)
        try:
            summary, lines = _replayed(Path(file))
        except Problem as problem:
            refused = True
            tell(f"Error: {shown}: {problem}", err=True)
            summary, lines = _refused(problem), []
        if as_json:
            click.echo(json.dumps({"file": file, **summary}))
        elif lines:
            tell(f"{shown}: " + "\n  ".join(lines))
    if refused:
        raise click.exceptions.Exit(1)


def _replayed(path: Path) -> tuple[dict[str, Any], list[str]]:
    """Where a record stands, for a script and for a person."""
    data = read_bytes(path, LARGEST_FILE)
    record = parse_record(data)
    for guess in read_text(data).warnings_without_choice:
        warn(f"{click.format_filename(path)}: {guess}")
    game = find_game(record.game)
    steps = play_through(record)
    _none, position = next(steps)
    before, last, corrections = position, None, 0
    for move, after in steps:
        before, last, position = position, move, after
        corrections += bool(move and move.is_correction)
    summary = {"ok": True, "moves": len(record.moves), "position": game.report(position)}
    stage = "over" if game.is_over(position) else "not over yet"
    lines = [f"{game.title}, {stage}. Moves: {len(record.moves)}, none refused. Corrections: {corrections}."]
    if last:
        lines.append(f"Last move: {game.describe(before, last)}")
    if game.scorer:
        ranked = standings(game.scorer, game.tallies(position))
        summary["standings"] = [standing.report() for standing in ranked]
        lines += _ranking(game, position, ranked)
    else:
        lines += _plain_facts(game.report(position))
    return summary, lines


def _ranking(game: Closing, position: ClosingPosition, ranked: list[Standing]) -> Iterator[str]:
    assert game.scorer
    if ranked:
        yield "Final score:" if game.is_over(position) else "If the game ended now:"
    for player in ranked:
        parts = ", ".join(f"{part.label} {player.parts[part.key]}" for part in game.scorer.parts)
        yield f"{player.rank}. {player.name}: {player.points} ({parts})"


def _plain_facts(report: dict[str, Any]) -> Iterator[str]:
    for key, fact in report.items():
        if isinstance(fact, str | int | float):
            shown = f"{fact:.3g}" if isinstance(fact, float) else fact
            yield f"{key.replace('_', ' ').capitalize()}: {shown}"


def _refused(problem: Problem) -> dict[str, Any]:
    if isinstance(problem, RefusedMove):
        why = problem.refusal
        return {"ok": False, "move": problem.index, "rule": why.rule, "message": str(why.message)}
    return {"ok": False, "move": None, "rule": None, "message": str(problem)}
