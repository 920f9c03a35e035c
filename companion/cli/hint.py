"""`bedside hint`."""

import json
from pathlib import Path

import click
import msgspec

from assets.errors import Problem
from assets.words import _
from companion.cli.console import tell, warn
from companion.games.game import game_over
from companion.games.quarantine.cubes import ALL_CUBES, Cube
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.turns import draws_left
from companion.opponent import Step, next_step
from companion.storage.record import read_record, replay


@click.command()
@click.argument("files", metavar="RECORD...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option(
    "--cube",
    type=click.Choice(list(ALL_CUBES), case_sensitive=False),
    help="The cube that has just been drawn: say where it goes.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def command(files: tuple[str, ...], cube: Cube | None, as_json: bool) -> None:
    """Show the expert's next move in a game of Quarantine, and its reason.

    The exit status is 1 if any record is refused.

    \b
    Examples:
      bedside hint game.json
      bedside hint game.json --cube grey --json
    """
    refused = False
    for file in files:
        shown = click.format_filename(file)
        try:
            step = _step(Path(file), shown, cube)
        except Problem as problem:
            refused = True
            tell(f"Error: {shown}: {problem}", err=True)
            answer: dict[str, object] = {"ok": False, "move": None, "why": None, "message": str(problem)}
        else:
            move = msgspec.to_builtins(step.move) if step.move else {"do": "draw"}
            answer = {"ok": True, "move": move, "why": str(step.why)}
            if not as_json:
                tell(f"{shown}: {step.say}\n  {step.why}")
        if as_json:
            click.echo(json.dumps({"file": file, **answer}))
    if refused:
        raise click.exceptions.Exit(1)


def _step(path: Path, shown: str, cube: Cube | None) -> Step:
    table = replay(read_record(path))
    board = table.play
    if not isinstance(board, Board):
        raise Problem(_("There are hints only for a tracked game of Quarantine."))
    if table.sheet is not None:
        raise Problem(game_over().message)
    if cube and isinstance(board, Position) and board.phase != "over" and not draws_left(board):
        warn(f"{shown}: no cube can be drawn now, so --cube is left out.")
        cube = None
    return next_step(board, cube=cube)
