"""The `bedside` command. Each subcommand is imported only when it runs."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Any

import click

from assets.errors import Problem

# Each command's module in `companion.cli`, which calls it `command`. They are strings, since importing them
# all would add over 0.1 s to every run. A test holds this table to the modules.
COMMANDS = {
    "play": "play",
    "print": "print_kit",
    "rules": "rules",
    "score": "score",
    "replay": "replay",
    "simulate": "simulate",
    "hint": "hint",
    "tile-set": "tile_set",
    "score-sheet": "score_sheet",
    "export": "export_games",
    "import": "import_games",
    "rename": "rename",
    "stats": "stats",
    "site": "site",
    "photo": "photo",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"companion.cli.{COMMANDS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Problem as problem:
            raise click.ClickException(str(problem)) from problem


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="bedside", prog_name="bedside")
def bedside() -> None:
    """Print, track and score Quarantine. Also tracks Dice Hospital and Pandemic.

    \b
    Examples:
      bedside play --lan
      bedside print --paper letter
      bedside score scores.csv
    """


def main() -> None:
    # A console that can't show a name gets a stand-in for it, not a crash.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
    bedside(prog_name="bedside")
