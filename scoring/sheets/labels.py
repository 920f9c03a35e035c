"""What the words in a row's first cells say that it is: a caption, a summary or a game's title."""

import re
from collections.abc import Set
from functools import lru_cache

from scoring.sheets.dates import in_title
from scoring.sheets.headers import PLAY_WORDS, plain, words

# Nobody is called only this.
TOTAL_WORDS = words(
    "total totals subtotal subtotals sums average averages avg median maximum minimum highest lowest overall "
    "summary difference diff stdev combined altogether standings leaderboard "
    "σύνολο σύνολα υποσύνολο άθροισμα μέσος μ.ο. μέγιστο ελάχιστο καλύτερο καλύτερος διαφορά κατάταξη "
    "összesen összeg összes összesítés végösszeg részösszeg mindösszesen átlag legjobb legtöbb legkevesebb "
    "különbség tabella "
    "gesamt summe durchschnitt mittelwert totale totaal moyenne promedio celkem součet průměr razem średnia"
)
WINNER_WORDS = words("winner winners νικητής győztes nyertes")
CAPTION_WORDS = PLAY_WORDS | words("round week night γύρος forduló")
# These say nothing of who, or of which game.
FILLERS = CAPTION_WORDS | words(
    "grand running season league club log point points score scores result results games plays per "
    "player players of the all so far όρος γενικό πόντοι σεζόν αποτελέσματα "
    "pont pontok pontszám szezon eredmények"
)
SEAT_WORDS = words("player team παίκτης ομάδα játékos csapat")


def words_of(label: str) -> list[str]:
    """List a label's plain words, without its numbers."""
    found = (plain(word) for word in re.findall(r"[^\s\-_/():]+", re.sub(r"['’]s\b", "", label[:80])))
    return [word for word in found if word and not word.isdigit()]


def is_total(label: str, names: Set[str] = frozenset()) -> bool:
    """Whether a label can only be a summary's: "Grand total", or "Uma total" where `names` has Uma."""
    said = set(words_of(label))
    rest = said - TOTAL_WORDS - FILLERS
    return (bool(said & TOTAL_WORDS) and rest <= names) or (bool(rest) and rest <= WINNER_WORDS)


def is_numbered(text: str, known: Set[str]) -> bool:
    """Whether a text begins like "Game 2" or "2nd game", with one of those words."""
    found = re.match(r"([^\W\d]+)[ #]*\d|\d+\S* ([^\W\d]+)", text[:80])
    return found is not None and plain(found[1] or found[2]) in known


def is_caption(text: str) -> bool:
    return is_numbered(text, CAPTION_WORDS) or bool(in_title(text))


@lru_cache(maxsize=1024)
def subject_of(title: str) -> str:
    """Keep what may name a game: "Quarantine league 2026" gives "quarantine", and "Game 2" nothing."""
    return " ".join(word for word in words_of(re.sub(r"\d", " ", title[:80])) if word not in FILLERS)
