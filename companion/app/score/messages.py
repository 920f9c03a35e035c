"""What a reader says of a file, as one message."""

from collections.abc import Sequence

from assets.words import Phrase
from companion.app.language import plain, t

MOST_SHOWN = 30


def listed(phrases: Sequence[Phrase]) -> str:
    shown, more = [plain(phrase) for phrase in phrases[:MOST_SHOWN]], len(phrases) - MOST_SHOWN
    if more > 0:
        shown.append(t("And {n} more like these.", n=more))
    return shown[0] if len(shown) == 1 else "\n".join(f"- {line}" for line in shown)
