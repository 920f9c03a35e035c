"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from assets.text import ENCODINGS

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where the games are kept.  [default: your user data folder]",
)


def _known_encoding(_context: click.Context, _option: click.Parameter, name: str | None) -> str | None:
    try:
        "a".encode(name or "ascii")
    except (LookupError, ValueError) as error:
        raise click.BadParameter(f"{name!r} is no encoding. Try {', '.join(ENCODINGS)}.") from error
    return name


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="The encoding of a text file, such as cp1250, cp1252 or cp1253.  [default: Unicode, or a guess]",
)


def _pairs(_context: click.Context, option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    pairs = [text.rpartition("=") for text in given]
    if not all(subject and answer for subject, _sign, answer in pairs):
        raise click.BadParameter(f"write it as {option.name}=answer, as the question shows it.")
    return {f"{option.name}:{subject}": answer for subject, _sign, answer in pairs}


def answer_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the flags that answer a reader's questions. The command gets them as one mapping, `answers`."""

    @encoding_option
    @click.option(
        "--dates",
        type=click.Choice(["dmy", "mdy", "ymd"]),
        help="The order of day, month and year in a date such as 02/10/2026 or 26.10.02.",
    )
    @click.option(
        "--row",
        metavar="ROW=ANSWER",
        multiple=True,
        callback=_pairs,
        help="Answer a question about a sheet's row, such as 4=player or 4=summary.",
    )
    @click.option(
        "--column", metavar="COLUMN=ANSWER", multiple=True, callback=_pairs, help="The same, for a column."
    )
    @wraps(command)
    def answered(
        encoding: str | None, dates: str | None, row: dict[str, str], column: dict[str, str], **others: Any
    ) -> None:
        given = {"encoding": encoding, "dates": dates, **row, **column}
        command(answers={key: answer for key, answer in given.items() if answer}, **others)

    return answered
