"""Dice Hospital's final score."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from assets.words import Phrase, _, n_
from scoring.scorer import Column, Counts, Fault, Part, Scorer, Tally, Tiebreak

ROUNDS = 8
BEDS = 12
DISCHARGE_POINTS = (0, 1, 3, 5, 7, 9, 11, 14, 17, 21, 25, 30, 35)
EMPTY_WARDS_POINTS = 5
FATALITY_POINTS = -2
HIGHEST_FACE = 6
# The patients who pass through a hospital. A tracker that knows better, from the variants in play, says so
# in a count under the key `ARRIVALS`.
USUAL_ARRIVALS = 27
MOST_ARRIVALS = 37
ARRIVALS = "arrivals"
# Likewise, how many patients a hospital starts with, and how many each round brings.
STARTING, EACH_ROUND = "starting patients", "arrivals a round"
USUAL_INTAKE = 3
ROUND_KEYS = tuple(f"round {n}" for n in range(1, ROUNDS + 1))


def discharge_points(discharged: int) -> int:
    return DISCHARGE_POINTS[discharged]


def _discharges(counts: Counts) -> int:
    return sum(discharge_points(counts[key]) for key in ROUND_KEYS)


def early_discharges(tally: Tally) -> Phrase | None:
    """Name the first round by which more patients were discharged than had arrived."""
    name, counts = tally
    for round_, discharged in enumerate(accumulate(counts[key] for key in ROUND_KEYS), 1):
        arrived = counts.get(STARTING, USUAL_INTAKE) + counts.get(EACH_ROUND, USUAL_INTAKE) * round_
        if discharged > arrived:
            return _(
                "{name}: {n} patients are discharged by round {round}, but only {arrived} had arrived.",
                name=name,
                n=discharged,
                round=round_,
                arrived=arrived,
            )
    return None


def _faults(tallies: Sequence[Tally]) -> Iterator[Fault]:
    for seat, (name, counts) in enumerate(tallies):
        if early := early_discharges(tallies[seat]):
            yield Fault(seat, None, early, warning=True)
        if (left := counts.get("patients left")) is None:
            continue
        pips = counts.get("pips left", left)
        if not left <= pips <= left * HIGHEST_FACE:
            message = n_(
                "{name}: {n} patient left can't show {pips} pips.",
                "{name}: {n} patients left can't show {pips} pips.",
                left,
                name=name,
                pips=pips,
            )
            yield Fault(seat, "pips left", message)
        seen = sum(counts[key] for key in ROUND_KEYS) + counts["fatalities"] + left
        if seen != (arrivals := counts.get(ARRIVALS, USUAL_ARRIVALS)):
            message = _(
                "{name}: discharges, fatalities and patients left add up to {n}, not {arrivals}. "
                "Check them, unless a variant brought more patients.",
                name=name,
                n=seen,
                arrivals=arrivals,
            )
            yield Fault(seat, None, message, warning=True)


DICE_HOSPITAL = Scorer(
    game="dice-hospital",
    title=_("Dice Hospital"),
    columns=(
        *(
            Column(key, _("Round {n}", n=n), BEDS, aliases=(f"r{n}",), hint=_("Patients discharged"))
            for n, key in enumerate(ROUND_KEYS, 1)
        ),
        Column(
            "empty rounds",
            _("Empty rounds"),
            ROUNDS,
            optional=True,
            aliases=("empty wards",),
            hint=_("Ended with empty wards"),
        ),
        Column("bonus", _("Bonus"), 99, optional=True, hint=_("Points from administrators")),
        Column("blood bags", _("Blood bags"), 99),
        Column("fatalities", _("Fatalities"), MOST_ARRIVALS, aliases=("deaths",)),
        Column("patients left", _("Patients left"), BEDS, ties_only=True),
        Column(
            "pips left",
            _("Pips left"),
            BEDS * HIGHEST_FACE,
            ties_only=True,
            hint=_("Add up the dice still in the wards"),
        ),
    ),
    parts=(
        Part("discharges", _("Discharges"), _discharges),
        Part("empty_wards", _("Empty wards"), lambda counts: counts["empty rounds"] * EMPTY_WARDS_POINTS),
        Part("bonus", _("Bonus"), lambda counts: counts["bonus"]),
        Part("blood_bags", _("Blood bags"), lambda counts: counts["blood bags"]),
        Part("fatalities", _("Fatalities"), lambda counts: counts["fatalities"] * FATALITY_POINTS),
    ),
    tiebreaks=(
        Tiebreak("patients left", fewer_wins=True, label=_("fewer patients left")),
        Tiebreak("pips left", fewer_wins=False, label=_("more pips left")),
    ),
    faults=_faults,
)
