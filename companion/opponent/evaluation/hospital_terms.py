"""What can be counted in a hospital's tiles. `fitted.py` has the worth of each measure."""

from collections.abc import Callable

from assets.quarantine.tileset import SPECIAL_ROOMS, is_special
from companion.games.quarantine.cubes import PATIENTS
from companion.opponent.evaluation.weights import POINT, Measures, Outlook
from companion.opponent.search.building import LINKED, room_to_grow
from companion.opponent.search.hospital import CompactHospital

# The abilities that make a cube of an action, with no bed.
BEDLESS = frozenset(("pharmacy", "gift-shop"))
# The abilities that are missed while they are quarantined.
MISSED = (
    "cafeteria",
    "emergency",
    "gift-shop",
    "lab",
    "on-call-room",
    "pathology",
    "pharmacy",
    "supply-room",
    "triage",
)
TIEBREAK = 0.001


def _specials(hospital: CompactHospital) -> int:
    return sum(bit for bit, kind in hospital.kinds if is_special(kind))


def is_bedless(hospital: CompactHospital) -> bool:
    return not BEDLESS.isdisjoint(hospital.tiles_with)


def stations(hospital: CompactHospital, outlook: Outlook) -> Measures:
    count = hospital.floor.corners.bit_count()
    yield POINT, count
    if outlook.turns:
        yield "station", count


def rooms(hospital: CompactHospital, outlook: Outlook) -> Measures:
    count = _specials(hospital).bit_count()
    yield POINT, count
    if outlook.turns:
        yield "special-room", count
        yield "set-aside", sum(map(is_special, hospital.aside))


def abilities(hospital: CompactHospital, outlook: Outlook) -> Measures:
    """One that the table applies by hand counts for nothing."""
    if outlook.turns:
        for ability, tiles in hospital.tiles_with.items():
            if ability in SPECIAL_ROOMS:
                yield ability, len(hospital.colours_at(tiles)) if ability in LINKED else 1
        # Both use up the same actions.
        yield "pharmacy-and-gift-shop", BEDLESS.issubset(hospital.tiles_with)


def beds(hospital: CompactHospital, outlook: Outlook) -> Measures:
    if outlook.turns:
        counts = [hospital.tiles_with.get(colour, 0).bit_count() for colour in PATIENTS]
        second, third = sum(count > 1 for count in counts), sum(count > 2 for count in counts)
        yield "colour-missing", counts.count(0)
        yield "second-room", second
        yield "third-room", third
        yield "room-not-needed", (second + third) * is_bedless(hospital)


def quarantine(hospital: CompactHospital, outlook: Outlook) -> Measures:
    grey, tiles_with, floor = hospital.grey, hospital.tiles_with, hospital.floor
    at_stake = 0 if outlook.quarantined_rooms_score else (_specials(hospital) & grey).bit_count()
    if not outlook.turns:
        yield POINT, -at_stake
        return
    yield POINT, -at_stake / (2 + outlook.turns)
    treatment = sum(tiles_with.get(colour, 0) for colour in PATIENTS)
    closed = sum(colour in tiles_with and colour not in hospital.working for colour in PATIENTS)
    stopped = [ability for ability in MISSED if ability in tiles_with and ability not in hospital.working]
    needed = (grey & treatment).bit_count() + len(stopped)
    yield "grey", grey.bit_count()
    yield "grey-treatment-room", (grey & treatment).bit_count()
    yield "colour-closed", closed
    yield "colour-closed-not-needed", closed * is_bedless(hospital)
    yield "grey-backlog", max(0, needed - 2)
    yield "grey-with-lab", grey.bit_count() * ("lab" in tiles_with)
    yield "grey-with-pathology", needed * ("pathology" in tiles_with)
    yield from ((f"grey-{ability}", 1) for ability in stopped)
    # The next grey cube must land beside the others, so a quarantine in a far corner protects the rest.
    healthy = floor.tiles & ~grey & ~tiles_with.get("containment", 0)
    exposed = healthy & (floor.beside(grey) or -1)
    yield "sealed", not exposed
    yield "exposed-treatment-room", bool(exposed & treatment)
    yield "exposed-ability", any(exposed & tiles_with.get(ability, 0) for ability in MISSED)
    in_stations = floor.corners | floor.corners << 1
    yield "exposed-station", bool(exposed & (in_stations | in_stations << floor.stride))


def growth(hospital: CompactHospital, outlook: Outlook) -> Measures:
    if not outlook.turns:
        # Fewer tiles break a tie, and then fewer stations.
        yield POINT, -TIEBREAK * (len(hospital.kinds) + hospital.floor.corners.bit_count() / 32)
        return
    gaps, doors = room_to_grow(hospital.floor)
    yield "gap", (gaps > 0) * outlook.stock
    yield "second-gap", (gaps > 1) * outlook.stock
    yield "open-door", min(doors, 6) * outlook.stock


HOSPITAL_TERMS: dict[str, Callable[[CompactHospital, Outlook], Measures]] = {
    term.__name__: term for term in (stations, rooms, abilities, beds, quarantine, growth)
}
