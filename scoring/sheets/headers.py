"""The words that head a sheet's columns, in any of our languages."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from assets.words import LANGUAGES, _
from scoring.scorer import Column
from scoring.scorers import find_scorer

LONGEST_HEADER = 80


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Keep only the letters and digits, with no case, accents or bracketed remark."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_HEADER]).casefold().partition("(")[0]
    return "".join(filter(str.isalnum, letters))


def words(text: str) -> set[str]:
    """Make a set of plain words. A hyphen joins the words of one phrase."""
    return set(map(plain, text.split()))


PLAYER = Column("player", _("Player"), 0)
GAME_WORDS = words("game παιχνίδι játék")
PLAY_WORDS = GAME_WORDS | words("play match session table παρτίδα αγώνας τραπέζι játszma parti meccs asztal")
ONE_PLAYER = words("player name player-name player's-name παίκτης όνομα játékos név")
SEVERAL_PLAYERS = words("players names participants παίκτες ονόματα játékosok nevek résztvevők")
# Under one of these, a date may begin with its year.
HUNGARIAN = words(
    "nap mikor időpont játékos játékosok név nevek résztvevők győztes nyertes pont pontok pontszám"
)
# What a column may hold, other than a game's counts.
KINDS = {
    "player": ONE_PLAYER | SEVERAL_PLAYERS | words("who team team-name ποιος ομάδα csapat"),
    "game": GAME_WORDS | words("title game-name game-title"),
    "play": {word + number for word in PLAY_WORDS for number in ("", "no", "nr", "number", "id")} - GAME_WORDS
    | words("round γύρος forduló"),
    "date": words("date day played played-on date-played play-date game-date when timestamp")
    | words("ημερομηνία ημ/νία ημέρα dátum nap mikor időpont"),
    "time": words("time end end-time ώρα idő"),
    "start": words("start start-time started έναρξη kezdés"),
    "minutes": words("minutes length duration λεπτά διάρκεια perc időtartam"),
    "place": words("place location venue where τόπος τοποθεσία μέρος πού hely helyszín hol"),
    "note": words("note notes comment comments remark remarks σημείωση σημειώσεις σχόλιο σχόλια")
    | words("megjegyzés megjegyzések jegyzet"),
    "points": words("points pts total score scores total-points total-score final-score vp")
    | words("πόντοι βαθμοί σύνολο σκορ pont pontok pontszám összesen"),
    "winner": words("winner winners won win result outcome win/loss won/lost")
    | words("νικητής νικητές νίκη αποτέλεσμα győztes győztesek nyertes nyert eredmény"),
    "rank": words("rank position θέση helyezés"),
    "id": {"id"},
    "seat": {"seat"},
}
# As in "Player 1, Score 1, Player 2, Score 2".
NUMBERED = {
    f"nth {kind}": {f"{word}{n}" for word in KINDS[kind] for n in range(1, 10)}
    for kind in ("player", "points")
}
KIND_OF = {word: kind for kind, known in (KINDS | NUMBERED).items() for word in known}


@cache
def count_keys(game: str, languages: Sequence[str]) -> dict[str, str]:
    """Map each plain header of a game's counts to its column's key."""
    return {
        plain(header): column.key
        for column in find_scorer(game).columns
        for header in (column.key, *column.aliases, *map(column.label.say, languages))
    }


def is_needed(column: Column) -> bool:
    return not (column.optional or column.ties_only)


def header_of(column: Column, lang: str) -> str:
    """Word a column's header as an empty sheet has it."""
    return column.key if lang == "en" else column.label.say(lang)


def called(column: Column) -> dict[str, str]:
    """Quote a column's header, for a message in any language."""
    return {lang: f"“{header_of(column, lang)}”" for lang in LANGUAGES}
