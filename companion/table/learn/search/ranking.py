"""Ranking texts by how well they answer a question."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import log, sqrt
from typing import NamedTuple

from companion.table.learn.search.terms import RELATED, WEAK, Term, is_meaning, language, plain

MOST_HITS = 6
# After these, a hit is dropped if it scores less than this share of the best.
_ALWAYS_SHOWN, _WORTH_SHOWING = 3, 0.5
# How many mentions a term gets for being in the text, and in the title of a document that has no others.
_IN_TEXT, _IN_ONLY_TITLE = 0.6, 4
# A term with this many mentions counts by half, and no number of them counts in full.
_HALF_MENTIONS = 1.5
_LIKENESS_WEIGHT = 0.45
# What is left of a score when a term has given way to a related one.
_REWORDED = 0.8
# A stem that the vocabulary doesn't know is seldom what a question is about.
_WEAK_WEIGHT, _STEM_WEIGHT = 0.4, 0.5


class Document(NamedTuple):
    title: str
    text: str
    # Other titles, in English whatever the language.
    also_asked: tuple[str, ...] = ()
    weight: float = 1


class Hit(NamedTuple):
    document: int
    # The words of its title and text that were asked for.
    marks: list[str]


class Index:
    def __init__(self, documents: Sequence[Document], lang: str) -> None:
        self._language, self._documents = language(lang), documents
        self._terms = [[*self._language.terms(f"{one.title}. {one.text}")] for one in documents]
        self._titles = [self._title_keys(one, lang) for one in documents]
        self._mentions = [*map(_mentions, self._titles, self._terms)]
        self._words = {
            plain(term.words[0]): term.key for terms in self._terms for term in terms if len(term.words) == 1
        }
        # A term tells more the fewer texts have it.
        self._weights = {
            key: sqrt(log(1 + len(documents) / count)) * _weight_of_kind(key)
            for key, count in Counter(key for keys in self._mentions for key in keys).items()
        }

    def _title_keys(self, document: Document, lang: str) -> list[set[str]]:
        others = (
            {term.key for term in language("en").terms(title) if is_meaning(term.key) or lang == "en"}
            for title in document.also_asked
        )
        return [{term.key for term in self._language.terms(document.title)}, *others]

    def search(self, question: str) -> list[Hit]:
        """The best first."""
        meant = self._understand(question)
        asked = meant & self._weights.keys()
        # Weak terms alone find something only if no word was left unknown, as in "how to play".
        wanted = meant - WEAK or asked
        wordings = [(asked, 1.0)]
        if len(asked) > 1:
            wordings += [(asked - {key} | others, _REWORDED) for key, others in RELATED if key in asked]
        scores = {
            number: max(self._score(wording, number) * share for wording, share in wordings)
            for number, keys in enumerate(self._mentions)
            if keys.keys() & wanted
        }
        best = sorted(scores, key=lambda number: -scores[number])[:MOST_HITS]
        return [
            Hit(number, self._marks(asked - WEAK, number))
            for place, number in enumerate(best)
            if place < _ALWAYS_SHOWN or scores[number] >= _WORTH_SHOWING * scores[best[0]]
        ]

    def _understand(self, question: str) -> set[str]:
        return {self._known(term, question) for term in self._language.terms(question)}

    def _known(self, term: Term, question: str) -> str:
        if is_meaning(term.key) or term.key in self._weights:
            return term.key
        word = term.words[0]
        guess = self._language.guess(plain(word), self._words, is_unfinished=question.endswith(word))
        # Players of any language use some English words.
        return guess or language("en").key(plain(word))

    def _score(self, asked: set[str], number: int) -> float:
        """How much the document dwells on the terms, and how like them its nearest title is."""
        whole, mentions = self._weigh(asked), self._mentions[number]
        covered = sum(
            self._weights[key] * mentions[key] / (mentions[key] + _HALF_MENTIONS)
            for key in sorted(asked & mentions.keys())
        )
        likeness = max(
            (
                self._weigh(asked & title) / sqrt(whole * self._weigh(title))
                for title in self._titles[number]
                if asked & title
            ),
            default=0,
        )
        return (covered / whole + _LIKENESS_WEIGHT * likeness) * self._documents[number].weight

    def _weigh(self, keys: Collection[str]) -> float:
        return sum(self._weights[key] for key in sorted(keys))

    def _marks(self, asked: set[str], number: int) -> list[str]:
        return sorted({word for term in self._terms[number] if term.key in asked for word in term.words})


def _mentions(titles: Sequence[set[str]], terms: Sequence[Term]) -> dict[str, float]:
    """Of each term in a document. Its own title counts twice."""
    counted = Counter(key for title in (titles[0], *titles) for key in title)
    if len(titles) == 1:
        counted = Counter(dict.fromkeys(counted, _IN_ONLY_TITLE))
    return {**counted, **{term.key: counted[term.key] + _IN_TEXT for term in terms}}


def _weight_of_kind(key: str) -> float:
    if key in WEAK:
        return _WEAK_WEIGHT
    return 1 if is_meaning(key) else _STEM_WEIGHT
