"""`bedside site`."""

from pathlib import Path

import click

from assets.words import _
from companion.cli.console import tell
from companion.site.building import write_site


@click.command()
@click.option("--out", type=click.Path(path_type=Path), required=True, metavar="DIR", help="Where to write.")
def command(out: Path) -> None:
    """Write the tablet edition: a static site that needs no computer.

    It works from any folder of any HTTPS host, and after one visit with no network. Making it needs Node.js
    with npm, and a connection.

    \b
    Examples:
      bedside site --out site
    """
    write_site(out, tell)
    click.echo(out / "index.html")
    tell(_("Put the whole folder on any HTTPS host, and open it on the tablet."))
