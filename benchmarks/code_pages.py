"""How often a short sheet's code page is guessed rightly, by our call of charset-normalizer and by others."""

from collections.abc import Iterator

from charset_normalizer import from_bytes

from assets.text import decode
from benchmarks.figures import Figure
from harness.code_pages import GROUPS, sheets

COUNT = 200
CALLS = {
    "Bedside's call": decode,
    "With letter frequencies": lambda data: _best(data, "cp1250", "cp1253"),
    "With those and cp1252": lambda data: _best(data, "cp1250", "cp1252", "cp1253"),
    "With no limits": lambda data: str(from_bytes(data).best()),
}


def _best(data: bytes, *code_pages: str) -> str:
    return str(from_bytes(data, cp_isolation=["ascii", "utf_8", *code_pages]).best())


def figures() -> Iterator[Figure]:
    for name, call in CALLS.items():
        for group in GROUPS:
            right = sum(call(data) == text for text, data in sheets(group, COUNT))
            yield Figure(f"{name}: {group}", right, "All", COUNT, "sheets")
