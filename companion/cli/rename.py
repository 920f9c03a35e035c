"""`bedside rename`."""

from pathlib import Path

import click

from assets.errors import Problem
from assets.words import _
from companion.cli.backups import opened_store
from companion.cli.console import tell
from companion.cli.options import data_option
from companion.history.edits import rename, renamings, undo_renaming


@click.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@click.option(
    "--id", "game_id", metavar="ID", help="Only in this game. The CSV and a game's address show its id."
)
@click.option("--undo", is_flag=True, help="Take back the latest renaming. Give no names.")
@data_option
def command(old: str | None, new: str | None, game_id: str | None, undo: bool, data: Path | None) -> None:
    """Rename a player in every game. If NEW is another player, the two become one.

    \b
    Examples:
      bedside rename Anna Ana
      bedside rename "Player 2" Ben --id 3f9a1c07b2d45e68
      bedside rename --undo
    """
    if undo and (old is not None or game_id):
        raise click.UsageError("--undo takes no names and no --id.")
    if not undo and new is None:
        raise click.UsageError("give the OLD name and the NEW one, or --undo.")
    with opened_store(data) as store:
        if old is not None and new is not None:
            renaming = rename(store, old, new, game_id=game_id)
        elif latest := renamings(store, 1):
            renaming = undo_renaming(store, latest[0].id)
        else:
            raise Problem(_("There is no renaming to undo."))
    tell(renaming.told())
