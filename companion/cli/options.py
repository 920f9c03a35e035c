"""Options that several commands share."""

from pathlib import Path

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
