"""The pieces of the statistics, as HTML, which is there at once where a chart library would have to load."""

from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from html import escape

from babel.numbers import format_decimal

from assets.players import Look
from assets.words import say
from companion.app.language import language, t, tn
from companion.history.season.standings import percent

MOST_ROWS = 50
# A figure from fewer plays than this is drawn hatched.
FEW_PLAYS = 5


def words(text: object) -> str:
    """Return a phrase or a user's text as HTML."""
    return escape(say(text, language()))


def card(title: str, *content: str, style: str = "") -> str:
    return f'<section class="card {style}"><h2>{escape(title)}</h2>{"".join(content)}</section>'


def note(*sentences: str) -> str:
    return f'<p class="faint">{escape(" ".join(filter(None, sentences)))}</p>'


def sample(plays: int) -> str:
    """Say how many plays a figure rests on, and mark a number that is too small to go by."""
    count, only = tn("{n} play", "{n} plays", plays), tn("Only {n} play", "Only {n} plays", plays)
    return f"<mark>{only}</mark>" if plays < FEW_PLAYS else f'<span class="faint">{count}</span>'


def legend(marks: Mapping[str, str], after: str = "") -> str:
    """`marks` has the words for each class of mark. `after` is HTML."""
    entries = "".join(f'<bdi class="{style}">{escape(text)}</bdi>' for style, text in marks.items())
    return f'<p class="key">{entries}{after}</p>'


def headed(title: str, control: str, content: str, style: str = "") -> str:
    """Return a wide card with a control beside its title. All of it is HTML."""
    return f'<section class="card wide {style}"><header><h2>{title}</h2>{control}</header>{content}</section>'


def hatching() -> str:
    return legend({"hatched": t("Fewer than {n} plays", n=FEW_PLAYS)})


def table(head: Sequence[str], rows: Iterable[Sequence[object]], name: str) -> str:
    """The cells of `rows` are HTML."""
    top = "".join(f'<th scope="col">{escape(label)}</th>' for label in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f'<table class="figures {name}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'


def meter(share: float, text: str, plays: int = FEW_PLAYS, style: str = "") -> str:
    fill = f'<i class="{"few" * (plays < FEW_PLAYS)}" style="width: {share:.0%}"></i>'
    return f'<div class="meter {style}"><span>{text}</span><div>{fill}</div></div>'


def rate(part: int, whole: int) -> str:
    return meter(part / whole, f"{percent(part, whole)}%", whole) if whole else "–"


def decimal(number: Decimal | None) -> str:
    return "–" if number is None else format_decimal(number, "0.00", language())


def drawing(shapes: str, attributes: str, style: str) -> str:
    """Streamlit strips SVG from HTML, so it goes as a picture. The words around it say what it shows."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{shapes}</svg>'
    return f'<img class="{style}" alt="" src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'


def badge(look: Look) -> str:
    shapes = (
        f'<circle cx="50" cy="50" r="50" fill="{look.colour}"/><path d="{look.emblem}" fill="{look.ink}"/>'
    )
    return drawing(shapes, 'viewBox="0 0 100 100"', "player-badge")
