"""Ranking players by points and tiebreaks."""

from collections.abc import Sequence

import msgspec

from scoring.scorer import Scorer, Tally


class Standing(msgspec.Struct, frozen=True):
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
    parts = [{part.key: part.points(tally.counts) for part in scorer.parts} for tally in tallies]
    merits = [
        (sum(own.values()), *(tally.counts[t.column] * (-1 if t.fewer_wins else 1) for t in scorer.tiebreaks))
        for own, tally in zip(parts, tallies, strict=True)
    ]
    ranked = [
        Standing(
            rank=1 + sum(other > merits[seat] for other in merits),
            seat=seat,
            name=tally.name,
            points=merits[seat][0],
            parts=parts[seat],
            tiebreaks={t.column: tally.counts[t.column] for t in scorer.tiebreaks},
        )
        for seat, tally in enumerate(tallies)
    ]
    return sorted(ranked, key=lambda standing: standing.rank)
