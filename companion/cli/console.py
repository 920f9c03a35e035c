"""Lines for the terminal that quote a file or its name, either of which may hold control codes."""

import click

from assets.printable import defused


def tell(words: object, *, err: bool = False) -> None:
    click.echo(defused(str(words)), err=err)


def warn(cause: object) -> None:
    tell(f"Warning: {cause}", err=True)
