"""What people call our games, Pandemic's roles and its difficulty, in any of our languages."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

from assets.pandemic.cards import LEVELS, ROLES
from assets.words import LANGUAGES
from companion.games.registry import BGG_IDS, GAMES, family_of, find_game
from scoring.sheets.headers import plain

IN_THE_LAB = 137136
_LEVEL_NAMES = {"intro": 4, "easy": 4, "normal": 5, "medium": 5, "hard": 6}
_EPIDEMICS = r"epidemics?|επιδημ\w*|járvány\w*"
_LEVEL_WORDS = r"difficulty|level|mode|δυσκολ\w*|επίπεδ\w*|nehézség\w*|szint\w*"
# What else a clause about the difficulty may say. "Lost after 5 epidemics" is about something else.
_FILLERS = re.compile(
    rf"{_EPIDEMICS}|{_LEVEL_WORDS}|cards?|game|we|play(ed)?|won|win|lost|loss|with|on|at|an?|the|x|με|κάρτες"
)


def family_called(name: str, bgg_id: int | None = None) -> str | None:
    """Return which of our games this is. Other games share their titles, so BoardGameGeek's id decides."""
    if is_lab(name, bgg_id):
        return "pandemic"
    if bgg_id:
        return next((family for family, known in BGG_IDS.items() if known == bgg_id), None)
    return _titles().get(plain(name))


def is_lab(name: str, bgg_id: int | None = None) -> bool:
    return bgg_id == IN_THE_LAB if bgg_id else plain(name) in ("pandemicinthelab", "inthelab")


@lru_cache(maxsize=256)
def role_called(text: str) -> str | None:
    """Return one of Pandemic's roles, even if it is misspelled a little."""
    return next((_roles()[name] for name in get_close_matches(plain(text), _roles(), 1, 0.9)), None)


def epidemics_in(variant: str, comments: str = "") -> int | None:
    """Return the one difficulty that a play's variant names, or else a clause of its comments."""
    for text, is_variant in ((variant, True), (comments, False)):
        clauses = re.split(r"[\n,.;!()/／|+#]| - ", text[:4000].casefold())
        if found := {
            n for clause in clauses for n in _levels_in(re.findall(r"\d+|[^\W\d]+", clause), is_variant)
        }:
            return found.pop() if len(found) == 1 else None
    return None


def _levels_in(words: list[str], is_variant: bool) -> set[int]:
    levels = {_levels()[plain(word)] for word in words if plain(word) in _levels()}
    numbers = {int(word) for word in words if word in ("4", "5", "6", "7")}
    others = [word for word in words if plain(word) not in _levels() and word not in ("4", "5", "6", "7")]
    is_about_it = any(re.fullmatch(f"{_EPIDEMICS}|{_LEVEL_WORDS}", word) for word in words)
    if is_variant:
        return levels | (numbers if is_about_it or not others else set())
    if not all(map(_FILLERS.fullmatch, others)):
        return set()
    # "Easy win" and "a heroic loss" say how it went.
    is_plain = not _LEVEL_NAMES.keys() & words and (not others or "on" in others)
    return levels | numbers if is_about_it else levels if is_plain else set()


@cache
def _levels() -> dict[str, int]:
    return _LEVEL_NAMES | {plain(name.say(lang)): n for n, name in LEVELS.items() for lang in LANGUAGES}


@cache
def _titles() -> dict[str, str]:
    return {plain(find_game(kind).title.say(lang)): family_of(kind) for kind in GAMES for lang in LANGUAGES}


@cache
def _roles() -> dict[str, str]:
    return {plain(card.name.say(lang)): role for role, card in ROLES.items() for lang in LANGUAGES}
