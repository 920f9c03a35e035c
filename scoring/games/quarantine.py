"""Quarantine's final score."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import ceil, sqrt
from typing import Any

from assets.quarantine.components import COPIES, GREY_CUBES, MARKET_KINDS, PATIENTS_OF_A_COLOUR, special_stack
from assets.words import _, n_
from scoring.scorer import Cell, Column, Counts, Fault, Part, Plan, Scorer, Sketching, Tally, Tiebreak

PATIENT_CUBES = 4 * PATIENTS_OF_A_COLOUR
SPECIAL_TILES = 28
TILES = 56
# A lobby, four starting rooms and the whole market.
LARGEST_HOSPITAL = 29


def stations(cells: Collection[Cell]) -> list[Cell]:
    """The north-west cell of every 2x2 block. Blocks overlap."""
    return [
        (x, y) for x, y in cells if (x + 1, y) in cells and (x, y + 1) in cells and (x + 1, y + 1) in cells
    ]


def most_stations(tiles: int) -> int:
    """What the squarest hospital of that size has: every tile but its top row and left column adds one."""
    return tiles and tiles + 1 - ceil(2 * sqrt(tiles))


def _cube_points(counts: Counts) -> int:
    return (counts["cubes"] + counts["lab"] * counts["grey cubes"] // 2) // 2


def _sketched(plan: Plan) -> Counts:
    special = sum(room == "special" for room in plan.values())
    return {"special rooms": special, "stations": len(stations(plan)), "tiles": len(plan)}


def _faults(tallies: Sequence[Tally], lab: object = None) -> Iterator[Fault]:
    for seat, tally in enumerate(tallies):
        yield from _hospital_faults(seat, tally, lab)

    def total(*keys: str) -> int:
        return sum(tally.counts[key] for tally in tallies for key in keys)

    if (n := total("cubes", "waiting")) > PATIENT_CUBES:
        message = _(
            "Own cubes and patients waiting add up to {n}, and the game has {most} patient cubes.",
            n=n,
            most=PATIENT_CUBES,
        )
        yield Fault(None, "cubes", message)
    if (n := total("grey cubes")) > GREY_CUBES:
        message = _("The grey cubes add up to {n}, and the game has {most}.", n=n, most=GREY_CUBES)
        yield Fault(None, "grey cubes", message)
    on_sale = MARKET_KINDS * special_stack(len(tallies))
    if (n := total("special rooms")) > SPECIAL_TILES:
        message = _("The special rooms add up to {n}, and the game has {most}.", n=n, most=SPECIAL_TILES)
        yield Fault(None, "special rooms", message)
    elif n > on_sale:
        message = _("The special rooms add up to {n}, and the usual market has {most}.", n=n, most=on_sale)
        yield Fault(None, "special rooms", message, warning=True)


def _hospital_faults(seat: int, tally: Tally, lab: object) -> Iterator[Fault]:
    name, counts = tally
    tiles = counts.get("tiles", LARGEST_HOSPITAL)
    if tiles == 0:
        yield Fault(seat, "tiles", _("{name}: a hospital can't have 0 tiles. The lobby is one.", name=name))
        return
    if counts["stations"] > most_stations(tiles):
        message = n_(
            "{name}: {n} tile can't make {stations} nurses' stations. The most is {most}.",
            "{name}: {n} tiles can't make {stations} nurses' stations. The most is {most}.",
            tiles,
            name=name,
            stations=counts["stations"],
            most=most_stations(tiles),
        )
        yield Fault(seat, "stations", message)
    if counts["special rooms"] >= tiles:
        message = _(
            "{name}: too many special rooms ({n}) for the tiles ({tiles}, the lobby among them).",
            name=name,
            n=counts["special rooms"],
            tiles=tiles,
        )
        yield Fault(seat, "special rooms", message)
    if tiles > LARGEST_HOSPITAL:
        message = _(
            "{name}: {n} tiles are more than the usual market allows ({most}).",
            name=name,
            n=tiles,
            most=LARGEST_HOSPITAL,
        )
        yield Fault(seat, "tiles", message, warning=True)
    if counts["lab"] and not counts["special rooms"]:
        message = _("{name}: the Lab is a special room, but none is counted.", name=name)
        if lab:
            message = _("{name}: “{room}” is a special room, but none is counted.", name=name, room=lab)
        yield Fault(seat, "special rooms", message, warning=True)


QUARANTINE = Scorer(
    game="quarantine",
    title=_("Quarantine"),
    columns=(
        Column(
            "special rooms",
            _("Special rooms"),
            COPIES * MARKET_KINDS,
            aliases=("special", "specials", "special room"),
            hint=_("1 point each"),
        ),
        Column(
            "stations",
            _("Nurses' stations"),
            most_stations(TILES),
            aliases=("nurse stations", "nursing stations", "Θέση Νοσοκόμων", "Kartonozó"),
            hint=_("1 point per 2×2 block"),
        ),
        Column(
            "cubes",
            _("Own patient cubes"),
            PATIENT_CUBES,
            aliases=("own cubes", "patient cubes", "Κύβοι", "Kockák", "Kocka"),
            hint=_("1 point for every two"),
        ),
        Column(
            "waiting",
            _("Patients waiting"),
            PATIENT_CUBES,
            aliases=(
                "waiting line",
                "waiting patients",
                "Σειρά Αναμονής",
                "Αναμονή",
                "Várólista",
                "Várakozók",
            ),
            hint=_("1 point if nobody is waiting"),
            who=_("Whose line is empty?"),
        ),
        Column(
            "tiles",
            _("Tiles"),
            TILES,
            ties_only=True,
            aliases=("hospital tiles", "Lapka"),
            hint=_("The lobby counts"),
        ),
        Column(
            "grey cubes",
            _("Own grey cubes"),
            GREY_CUBES,
            optional=True,
            aliases=("gray cubes", "grey", "gray", "Γκρι κύβοι", "Szürke kockák", "Szürke kocka"),
            hint=_("Two make a cube, with a Lab"),
            only_with="lab",
        ),
        Column(
            "lab",
            _("Working Lab"),
            1,
            optional=True,
            flag=True,
            aliases=("Εργαστήριο", "Labor"),
            who=_("Who has a working Lab?"),
        ),
    ),
    parts=(
        Part("special_rooms", _("Special rooms"), lambda counts: counts["special rooms"]),
        Part("stations", _("Nurses' stations"), lambda counts: counts["stations"]),
        Part("cubes", _("Cubes"), _cube_points),
        Part("empty_line", _("Empty line"), lambda counts: int(counts["waiting"] == 0)),
    ),
    tiebreaks=(
        Tiebreak("tiles", fewer_wins=True, label=_("fewer tiles")),
        Tiebreak("stations", fewer_wins=True, label=_("fewer nurses' stations")),
    ),
    faults=_faults,
    last_word=_("The rulebook gives the win to whoever stays healthy longest."),
    sketching=Sketching(
        {"room": _("Lobby or treatment room"), "special": _("Special room")}, _sketched, stations
    ),
)


def with_lab_called(name: object) -> Scorer:
    """The scorer for a tile set in which another room does the Lab's work."""
    reworded: dict[str, dict[str, Any]] = {
        "grey cubes": {"hint": _("Two make a cube, with “{room}”", room=name)},
        "lab": {
            "label": _("Working “{room}”", room=name),
            "who": _("Who has a working “{room}”?", room=name),
        },
    }
    columns = [column._replace(**reworded.get(column.key, {})) for column in QUARANTINE.columns]
    return QUARANTINE._replace(columns=columns, faults=partial(_faults, lab=name))
