"""`bedside export`."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import click

from assets.errors import Problem
from assets.files import write_whole
from assets.words import _, labelled, n_
from companion.cli.backups import opened_store
from companion.cli.console import tell, warn
from companion.cli.options import data_option
from companion.history.plays import Play, list_games
from companion.storage.salvage import sound_record, with_pictures
from companion.storage.tile_sets import all_sets
from companion.transfer.archive import DELETED, dump_to_fit, export_games, kept_games
from companion.transfer.plays_csv import left_out_of_csv, plays_csv


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--id", "game_id", metavar="ID", help="Only this game. The CSV and a game's address show its id."
)
@data_option
def command(file: Path, game_id: str | None, data: Path | None) -> None:
    """Write your games to a file, for a backup, another computer or a spreadsheet.

    \b
    The ending of FILE says what is written:
      .zip   a whole backup: every game, with its undone moves, and the tile sets
      .json  one game's record: the latest, or the one that --id names
      .csv   the finished plays, with a row for each player

    \b
    Examples:
      bedside export games.zip
      bedside export plays.csv
      bedside export friday.json --id 3f9a1c07b2d45e68
    """
    ending = file.suffix.lower()
    if ending not in (".zip", ".json", ".csv"):
        raise click.BadParameter("the name must end in .zip, .json or .csv.", param_hint="FILE")
    with opened_store(data) as store:
        is_backup = ending == ".zip" and not game_id
        chosen = [kept for kept in kept_games(store, with_deleted=is_backup) if game_id in (None, kept)]
        # An empty export, from a mistyped --data, must not replace a good backup.
        if not chosen and not (is_backup and all_sets(store.database)):
            cause = _("No game has the id “{id}”.", id=game_id) if game_id else _("There are no games yet.")
            raise Problem(labelled(store.database.path, cause))
        if ending == ".json":
            record, warning = sound_record(store, chosen[-1])
            content, cut = dump_to_fit(with_pictures(store, record))
            count, warnings = 1, [said for said in (warning, cut) if said]
        elif ending == ".csv":
            games = [game for game in list_games(store) if game_id in (None, game.id)]
            plays = [game for game in games if isinstance(game, Play)]
            content, count, warnings = plays_csv(store, plays), len(plays), left_out_of_csv(games)
        else:
            content, warnings = export_games(store, None if is_backup else chosen)
            count = sum(name.endswith((".json", DELETED)) for name in ZipFile(BytesIO(content)).namelist())
    for warning in warnings:
        warn(warning)
    write_whole(file, content)
    tell(n_("Wrote {n} game to {file}.", "Wrote {n} games to {file}.", count, file=file))
