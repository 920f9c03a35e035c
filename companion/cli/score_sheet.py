"""`bedside score-sheet`."""

from pathlib import Path

import click

from assets.files import write_new
from assets.words import LANGUAGES
from companion.cli.console import tell
from scoring.scorers import SCORERS, find_scorer
from scoring.sheets.blank import FORMATS, blank_sheet


@click.command()
@click.argument("file", type=click.Path(path_type=Path), default="scores.csv")
@click.option("--game", type=click.Choice(list(SCORERS)), default="quarantine", show_default=True)
@click.option("--lang", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
def command(file: Path, game: str, lang: str) -> None:
    """Write an empty score sheet to fill in.

    FILE ends in .csv or .xlsx, and is scores.csv if left out. A file that exists is never overwritten.

    \b
    Examples:
      bedside score-sheet
      bedside score-sheet friday.xlsx --game dice-hospital --lang hu
    """
    file_format = file.suffix.lower().removeprefix(".")
    if file_format not in FORMATS:
        raise click.BadParameter("the name must end in .csv or .xlsx.", param_hint="FILE")
    write_new(file, blank_sheet(find_scorer(game), file_format, lang))
    tell(f"Wrote {file}. Fill in a row for each player, then give it to `bedside score`.")
