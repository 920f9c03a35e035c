"""`bedside export`."""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import click

from assets.errors import Problem
from assets.files import write_whole
from assets.words import _, labelled, n_
from companion.cli.console import tell, warn
from companion.cli.options import data_option
from companion.history.plays import finished_plays, plays_csv
from companion.storage.record import dump_record
from companion.storage.salvage import sound_record
from companion.storage.store import Store
from companion.transfer.archive import export_games, kept_games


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
      .zip   every game, finished or not, as records that `bedside import` reads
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
    with closing(Store(data)) as store:
        chosen = [kept for kept in kept_games(store) if game_id in (None, kept)]
        # An empty export, from a mistyped --data, must not replace a good backup.
        if not chosen:
            cause = _("No game has the id “{id}”.", id=game_id) if game_id else _("There are no games yet.")
            raise Problem(labelled(store.database.path, cause))
        if ending == ".json":
            record, warning = sound_record(store, chosen[-1])
            content, count, warnings = dump_record(record), 1, [warning] if warning else []
        elif ending == ".csv":
            plays = [play for play in finished_plays(store) if game_id in (None, play.id)]
            content, count, warnings = plays_csv(plays), len(plays), []
        else:
            content, warnings = export_games(store, chosen)
            count = sum(name.endswith(".json") for name in ZipFile(BytesIO(content)).namelist())
    for warning in warnings:
        warn(warning)
    write_whole(file, content)
    tell(n_("Wrote {n} game to {file}.", "Wrote {n} games to {file}.", count, file=file))
