"""Tables of figures. Their charts are plain HTML, so they are there at once."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from html import escape

from babel.numbers import format_decimal

from companion.app.language import language

MOST_ROWS = 50


def table(head: Sequence[str], rows: Iterable[Sequence[object]], name: str) -> str:
    """The cells of `rows` are HTML."""
    top = "".join(f'<th scope="col">{escape(label)}</th>' for label in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f'<table class="figures {name}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'


def bar(share: float, text: str) -> str:
    return f'<div class="bar"><span>{text}</span><div><i style="width: {share:.0%}"></i></div></div>'


def rate(part: int, whole: int) -> str:
    return bar(part / whole, f"{_rounded(100 * part, whole, '1')}%") if whole else "–"


def mean(numbers: Sequence[int]) -> str:
    return (
        format_decimal(_rounded(sum(numbers), len(numbers), "0.01"), "0.0#", language()) if numbers else "–"
    )


def _rounded(total: int, count: int, step: str) -> Decimal:
    """As at school. Python's own formatting takes a half to the even digit."""
    return (Decimal(total) / count).quantize(Decimal(step), ROUND_HALF_UP)
