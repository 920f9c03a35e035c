"""Turning words into the terms that are searched: a meaning from the vocabulary, or else a stem."""

import re
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import snowballstemmer

from assets.words import alphabetical as folded

_STEMMERS = {"en": "english", "el": "greek", "hu": "hungarian"}
_VOCABULARY = tomllib.loads(files("assets.quarantine").joinpath("vocabulary.toml").read_text("utf-8"))
_WORD = re.compile(r"\w+(?:['’×]\w+)*")
_LONGEST_PHRASE = 3
# Shorter words are too like each other for a guess at what was meant.
_SHORTEST_MISSPELT = 4
_SHORTEST_BEGINNING = 3
_SIMILARITY = 0.8
# A meaning starts with a sign that no stem has.
_MEANING = "="
_IGNORED = "=ignored"
# These tell one question from another, but find nothing by themselves.
WEAK = frozenset(_MEANING + name for name in _VOCABULARY["weak"])
# Each meaning, and a set of others that may be meant by it.
RELATED = [
    (_MEANING + name, {_MEANING + other for other in others.split()})
    for names, others in _VOCABULARY["related"].items()
    for name in names.split()
]


class Term(NamedTuple):
    key: str
    # As they were written.
    words: tuple[str, ...]


def is_meaning(key: str) -> bool:
    return key.startswith(_MEANING)


def plain(word: str) -> str:
    return re.sub("['’]", "", folded(word)).replace("×", "x")


class Language:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        # Most of an index's words are repeats.
        self.key = lru_cache(4096)(self._key)
        self._prefixes: list[str] = plain(_VOCABULARY["prefixes"].get(lang, "")).split()
        self._words: dict[str, str] = {}
        self._roots: dict[str, str] = {}
        self._stems: dict[str, str] = {}
        self._phrases: list[tuple[re.Pattern[str], str]] = []
        for name, languages in (_VOCABULARY["weak"] | _VOCABULARY["meanings"]).items():
            for entry in plain(languages.get(lang, "")).split():
                self._learn(entry, _MEANING + name)
        for entry in plain(_VOCABULARY["ignored"][lang]).split():
            (self._roots if entry.endswith("*") else self._words).setdefault(entry.rstrip("*"), _IGNORED)
        self._phrases.sort(key=lambda phrase: -phrase[0].pattern.count(" "))
        self._any_phrase = re.compile("|".join(rf"{pattern.pattern}\b" for pattern, _key in self._phrases))

    def _learn(self, entry: str, key: str) -> None:
        if "_" in entry:
            self._phrases.append((re.compile(entry.replace("_", " ").replace("*", r"\w*") + r"\b"), key))
        elif entry.endswith("*"):
            self._roots[entry[:-1]] = key
        else:
            self._words[entry] = key
            self._stems.setdefault(self._stem(entry), key)

    def _stem(self, word: str) -> str:
        # A stemmer keeps state, so threads can't share one.
        return str(snowballstemmer.stemmer(_STEMMERS[self._lang]).stemWord(word))

    def _key(self, word: str) -> str:
        """Of one plain word."""
        bare = [word.removeprefix(prefix) for prefix in self._prefixes if word.startswith(prefix)]
        for form in (word, *bare):
            roots = (self._roots.get(form[:end]) for end in range(len(form), 1, -1))
            if found := self._words.get(form) or next(filter(None, roots), None):
                return found
        stem = self._stem(word)
        # Very short stems are shared by words that have nothing in common.
        return self._stems.get(stem, stem) if len(stem) > 2 else word

    def terms(self, text: str) -> Iterator[Term]:
        written = _WORD.findall(text)
        words, at = [plain(word) for word in written], 0
        while at < len(words):
            key, length = self._phrase(" ".join(words[at : at + _LONGEST_PHRASE])) or (self.key(words[at]), 1)
            if key != _IGNORED:
                yield Term(key, tuple(written[at : at + length]))
            at += length

    def _phrase(self, words: str) -> tuple[str, int] | None:
        if not self._any_phrase.match(words):
            return None
        return next(
            (key, found[0].count(" ") + 1)
            for pattern, key in self._phrases
            if (found := pattern.match(words))
        )

    def guess(self, word: str, known: dict[str, str], *, is_unfinished: bool) -> str | None:
        """The term for a plain word that is misspelt or half typed. `known` has more words' terms."""
        known = known | self._roots | self._words
        begun = [other for other in known if other.startswith(word) and known[other] != _IGNORED]
        if is_unfinished and begun and len(word) >= _SHORTEST_BEGINNING:
            return known[min(begun, key=len)]
        if len(word) < _SHORTEST_MISSPELT:
            return None
        swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
        # A slip seldom falls on the first letter, and another word that rhymes is no slip.
        alike = [other for other in known if other[0] == word[0] or len(word) > 6]
        close = [swap for swap in swaps if swap in known] or get_close_matches(word, alike, 1, _SIMILARITY)
        return next((known[other] for other in close if known[other] != _IGNORED), None)


@cache
def language(lang: str) -> Language:
    return Language(lang)
