"""Sentences that are worded only when shown, in the reader's language."""

from collections.abc import Mapping, Sequence
from unicodedata import combining, normalize

import msgspec

from assets.catalogue import translations
from assets.you import SAID_TO_YOU, is_you

LANGUAGES = {"en": "English", "el": "Ελληνικά", "hu": "Magyar"}


class Phrase(msgspec.Struct, frozen=True):
    """English text with `{placeholders}`, and the facts that fill them."""

    text: str
    facts: Mapping[str, object]
    plural: str | None = None
    count: int = 1

    def say(self, lang: str = "en") -> str:
        known, one, many = translations(lang), self.text, self.plural
        if (other := SAID_TO_YOU.get(one)) and is_you(self.facts.get(other.fact)):
            one, many = other.said
        text = known.ngettext(one, many, self.count) if many else known.gettext(one)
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
