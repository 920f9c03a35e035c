"""95% confidence intervals, for the results of simulated games."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)
# With fewer values, the series for Student's t is too rough.
_FEWEST = 5


def share(count: int, total: int) -> str:
    """As "60% (39-78)", by Wilson's method."""
    if not total:
        return "-"
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return f"{count / total:.0%} ({max(0, middle - reach) * 100:.0f}-{(middle + reach) * 100:.0f})"


def average(values: Sequence[float], sign: str = "") -> str:
    """As "2.3 ± 0.4". A `sign` of "+" shows the mean's."""
    if len(values) < _FEWEST:
        return f"{fmean(values):{sign}.1f} ± ?" if values else "-"
    freedom = len(values) - 1
    t = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return f"{fmean(values):{sign}.1f} ± {t * stdev(values) / sqrt(len(values)):.1f}"
