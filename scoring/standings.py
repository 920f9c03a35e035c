"""Ranking players by points and tiebreaks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import msgspec

from scoring.scorer import Scorer, Tally, Tiebreak


class Standing(msgspec.Struct, frozen=True, gc=False):
    rank: int
    seat: int
    name: str
    points: int
    parts: dict[str, int]
    tiebreaks: dict[str, int]

    def report(self) -> dict[str, object]:
        """What `--json` prints. A tiebreak stands beside the points, unless it is one of their parts."""
        extra = {key.replace(" ", "_"): n for key, n in self.tiebreaks.items() if key not in self.parts}
        return {"rank": self.rank, "name": self.name, "points": self.points, "parts": self.parts, **extra}


def standings(scorer: Scorer, tallies: Sequence[Tally]) -> list[Standing]:
    """Best first. Players who share a rank (1, 1, 3) keep their seat order."""
    players = []
    for seat, (name, counts) in enumerate(tallies):
        parts = {part.key: part.points(counts) for part in scorer.parts}
        known = {t.column: counts[t.column] for t in scorer.tiebreaks if t.column in counts}
        players.append(Standing(0, seat, name, sum(parts.values()), parts, known))
    ranked: list[Standing] = []
    for tied, _lacking in _places(scorer, players):
        ranked += [msgspec.structs.replace(player, rank=len(ranked) + 1) for player in tied]
    return ranked


def open_ties(scorer: Scorer, ranked: Sequence[Standing]) -> list[tuple[list[Standing], Tiebreak]]:
    """Players who share a rank only because a count that would part them hasn't been given."""
    return [(tied, lacking) for tied, lacking in _places(scorer, ranked) if lacking]


Place = tuple[list[Standing], Tiebreak | None]


def _places(scorer: Scorer, players: Sequence[Standing]) -> Iterator[Place]:
    for _points, tied in groupby(sorted(players, key=lambda p: -p.points), lambda p: p.points):
        yield from _parted(list(tied), scorer.tiebreaks)


def _parted(tied: list[Standing], tiebreaks: Sequence[Tiebreak]) -> Iterator[Place]:
    if len(tied) == 1 or not tiebreaks:
        yield tied, None
        return
    first, *later = tiebreaks
    if any(first.column not in player.tiebreaks for player in tied):
        yield tied, first
        return
    for count in sorted({player.tiebreaks[first.column] for player in tied}, reverse=not first.fewer_wins):
        yield from _parted([player for player in tied if player.tiebreaks[first.column] == count], later)
