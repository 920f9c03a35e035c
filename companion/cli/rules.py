"""`bedside rules`."""

import json
from textwrap import fill

import click

from assets.words import LANGUAGES, _
from companion.cli.console import tell
from companion.table.learn.search.answers import ask
from tilegen.drawing.style import Style
from tilegen.order import Order

WIDTH = 79


@click.command()
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    show_default=True,
    help="The language of the question and its answers.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the passages as JSON.")
def command(words: tuple[str, ...], lang: str, as_json: bool) -> None:
    """Ask the rules of Quarantine a question. The best answer comes first.

    \b
    Examples:
      bedside rules "when does the game end?"
      bedside rules holtverseny --lang hu --json
    """
    question = " ".join(words)
    found = [answer.document for answer in ask(question, Order(Style(lang=lang)))]
    if as_json:
        click.echo(json.dumps({"passages": [{"title": one.title, "text": one.text} for one in found]}))
    elif not found:
        tell(_("The rules have no answer to “{words}”. Try other words.", words=question).say(lang))
    else:
        parts = [
            f"{one.title}\n{fill(one.text, WIDTH, initial_indent='  ', subsequent_indent='  ')}"
            for one in found
        ]
        if any("†" in one.text for one in found):
            parts.append(_("† Bedside's own ruling, and not official.").say(lang))
        click.echo("\n\n".join(parts))
