"""Sentences that are worded only when shown, in the reader's language."""

from collections.abc import Mapping, Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import combining, normalize

import msgspec

if TYPE_CHECKING:
    from babel.messages import Catalog

LANGUAGES = {"en": "English", "el": "Ελληνικά", "hu": "Magyar"}
LOCALE = Path(__file__).parent / "locale"


class Phrase(msgspec.Struct, frozen=True):
    """English text with `{placeholders}`, and the facts that fill them."""

    text: str
    facts: Mapping[str, object]
    plural: str | None = None
    count: int = 1

    def say(self, lang: str = "en") -> str:
        known = _translations(lang)
        text = known.ngettext(self.text, self.plural, self.count) if self.plural else known.gettext(self.text)
        return text.format_map({name: say(fact, lang) for name, fact in self.facts.items()})

    def __str__(self) -> str:
        return self.say()


def _(text: str, /, **facts: object) -> Phrase:
    return Phrase(text, facts)


def n_(one: str, many: str, n: int, /, **facts: object) -> Phrase:
    """A phrase that depends on a number, which fills `{n}`."""
    return Phrase(one, {"n": n, **facts}, many, n)


def labelled(name: object, text: object) -> Phrase:
    return _("{name}: {text}", name=name, text=text)


def detailed(what: object, detail: object) -> Phrase:
    return _("{what} ({detail})", what=what, detail=detail)


def listed(items: Sequence[object]) -> Phrase:
    """A list as one phrase. It has no words of its own to translate."""
    return Phrase("{items}", {"items": items})


def say(fact: object, lang: str = "en") -> str:
    """Word a phrase, a `{language: text}` mapping or a list ("a, b and c"). Other things stay as they are."""
    if isinstance(fact, Phrase):
        return fact.say(lang)
    if isinstance(fact, Mapping):
        return str(fact.get(lang) or fact.get("en") or next(iter(fact.values()), ""))
    if isinstance(fact, list | tuple):
        items = [say(item, lang) for item in fact]
        if len(items) < 2:
            return "".join(items)
        return _("{some} and {last}", some=", ".join(items[:-1]), last=items[-1]).say(lang)
    return str(fact)


def alphabetical(name: str) -> str:
    """A key to sort by, in which case and accents don't count."""
    return "".join(letter for letter in normalize("NFD", name.casefold()) if not combining(letter))


@cache
def catalog(lang: str) -> "Catalog":
    """Every `.po` file of a language, as one catalogue."""
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    merged = Catalog(locale=lang, fuzzy=False)
    for path in sorted((LOCALE / lang).glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and any(message.string or ""):
                    merged[message.id] = message
    return merged


@cache
def _translations(lang: str) -> NullTranslations:
    if lang == "en":
        return NullTranslations()
    # Compiled in memory, so no .mo file can be stale or missing from a wheel.
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, catalog(lang))
    compiled.seek(0)
    return GNUTranslations(compiled)
