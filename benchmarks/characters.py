"""The computer's three characters at one table: how they differ, and how strong each is."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from benchmarks.figures import Figure
from benchmarks.matches import FIRST_SEED
from companion.opponent import CHARACTERS
from companion.opponent.intervals import average, share
from companion.opponent.levels import skill_of
from companion.opponent.matches import chooser
from harness.opponent import habits

GAMES = 120
# A sixth of the expert's search, so that there can be more games.
EFFORT = 50


def figures() -> Iterator[Figure]:
    seatings = list(permutations(CHARACTERS))
    players = {each: chooser(skill_of("expert", each)._replace(effort=EFFORT)) for each in CHARACTERS}
    played: dict[str, list[Counter[str]]] = {character: [] for character in CHARACTERS}
    for game in range(GAMES):
        seating = seatings[game % len(seatings)]
        counts = habits([players[character] for character in seating], FIRST_SEED + game)
        for character, own in zip(seating, counts, strict=True):
            played[character].append(own)
    for character, games in played.items():
        wins = sum(own["wins"] for own in games)
        names = sorted({name for own in games for name in own} - {"wins"})
        means = ", ".join(f"{name} {average([own[name] for own in games])}" for name in names)
        yield Figure(f"The {character}: won {share(wins, GAMES)}, {means}", wins, "played", GAMES, "games")
