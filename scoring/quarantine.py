"""Quarantine's final score."""

from collections.abc import Collection

from assets.words import _
from scoring.scorer import Column, Counts, Part, Scorer, Tiebreak

Cell = tuple[int, int]


def stations(cells: Collection[Cell]) -> list[Cell]:
    """The north-west cell of every 2x2 block. Blocks overlap."""
    return [
        (x, y) for x, y in cells if (x + 1, y) in cells and (x, y + 1) in cells and (x + 1, y + 1) in cells
    ]


def _cube_points(counts: Counts) -> int:
    return (counts["cubes"] + counts["lab"] * counts["grey cubes"] // 2) // 2


QUARANTINE = Scorer(
    game="quarantine",
    title=_("Quarantine"),
    columns=(
        Column("special rooms", _("Special rooms"), 16),
        Column("stations", _("Nurses' stations"), 20),
        Column("cubes", _("Own patient cubes"), 96),
        Column("waiting", _("Patients waiting"), 96),
        Column("tiles", _("Tiles"), 29),
        Column("grey cubes", _("Own grey cubes"), 32, optional=True),
        Column("lab", _("Working Lab"), 1, optional=True, flag=True),
    ),
    parts=(
        Part("special_rooms", _("Special rooms"), lambda counts: counts["special rooms"]),
        Part("stations", _("Nurses' stations"), lambda counts: counts["stations"]),
        Part("cubes", _("Cubes"), _cube_points),
        Part("empty_line", _("Empty line"), lambda counts: int(counts["waiting"] == 0)),
    ),
    tiebreaks=(
        Tiebreak("tiles", True, _("fewer tiles")),
        Tiebreak("stations", True, _("fewer nurses' stations")),
    ),
    faults=lambda tallies: (),
    last_word=_("The rulebook gives the win to whoever stays healthy longest."),
)
