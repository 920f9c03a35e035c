"""Points for a place that are fair between tables of different sizes."""

from collections.abc import Sequence
from fractions import Fraction

# The least that gives whole numbers at tables of two, three and four.
FIRST_PLACE = 6


def placing_points(ranks: Sequence[int]) -> list[Fraction]:
    """Return each player's share of `FIRST_PLACE`: the share of their rivals that they beat.

    A level rival counts as half, so the average is the same at every table. It takes two players or more.
    """
    rivals = len(ranks) - 1
    beaten = (sum(rank < other for other in ranks) + Fraction(ranks.count(rank) - 1, 2) for rank in ranks)
    return [FIRST_PLACE * count / rivals for count in beaten]
