"""What one player's things are worth, in the points that they should come to.

Floats are only added, multiplied and divided, in a fixed order, so that every machine gets the same ones.
`sum` is kept for whole numbers: its rounding differs between Python versions.
"""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from assets.quarantine.tileset import LOBBY, SPECIAL_ROOMS, is_special
from companion.games.quarantine.cubes import PATIENTS
from companion.games.quarantine.floor import bits
from companion.opponent.evaluation.weights import Weights
from companion.opponent.search.building import LINKED, room_to_grow
from companion.opponent.search.hospital import CompactHospital
from companion.opponent.search.node import CompactPlayer

# The abilities that make a cube of an action, with no bed.
BEDLESS = ("pharmacy", "gift-shop")
SHORT_LINE = 4
CASH = 4
TIEBREAK = 0.001


class Outlook(msgspec.Struct, frozen=True, cache_hash=True):
    """What is still to come for a player."""

    weights: Weights
    # After the turn in progress.
    turns: int
    # From 0 to 1: how much there is left to buy.
    stock: float
    quarantined_rooms_score: bool

    @property
    def span(self) -> float:
        """The turns to come, with the far ones counting for less."""
        return self.turns * 13 / (12 + self.turns)


class Building(NamedTuple):
    stations: float
    rooms: float
    abilities: float
    beds: float
    quarantine: float
    growth: float


class Running(NamedTuple):
    cubes: float
    patients: float
    line: float
    markers: float


def ability_rate(weights: Weights, hospital: CompactHospital, ability: str) -> float:
    """A turn's use of an ability. One that the table applies by hand counts for nothing."""
    if ability not in SPECIAL_ROOMS:
        return 0
    rate: float = getattr(weights, ability.replace("-", "_"))
    # Both use up the same actions.
    return rate * 0.4 if ability == BEDLESS[1] and BEDLESS[0] in hospital.tiles_with else rate


@lru_cache(4096)
def building(hospital: CompactHospital, outlook: Outlook) -> Building:
    weights, floor, tiles_with = outlook.weights, hospital.floor, hospital.tiles_with
    specials = sum(bit for bit, kind in hospital.kinds if is_special(kind))
    at_stake = 0 if outlook.quarantined_rooms_score else specials
    stations, rooms = floor.corners.bit_count(), specials.bit_count()
    if not outlook.turns:
        # Fewer tiles break a tie, and then fewer stations.
        ties = -TIEBREAK * (len(hospital.kinds) + stations / 32)
        return Building(stations, rooms, 0, 0, -(at_stake & hospital.grey).bit_count(), ties)
    span, abilities, beds, quarantine, threat = outlook.span, 0.0, 0.0, 0.0, 0.0
    # The next grey cube must land beside the others, so a quarantine in a far corner protects the rest.
    exposed = (floor.beside(hospital.grey) or -1) & ~tiles_with.get("containment", 0)
    cleaning = weights.cleaning * (0.6 if "lab" in hospital.working or "pathology" in hospital.working else 1)
    need_for_beds = 0.4 if BEDLESS[0] in tiles_with or BEDLESS[1] in tiles_with else 1
    for ability, tiles in tiles_with.items():
        if ability in PATIENTS:
            rate, spare = weights.first_room * need_for_beds, weights.further_room * need_for_beds
            beds += spare * span * (tiles.bit_count() - 1) + weights.first_room * span
        else:
            rate, spare = ability_rate(weights, hospital, ability), 0
            rate *= len(hospital.colours_at(tiles)) if ability in LINKED else 1
            abilities += rate * span + (weights.claim * outlook.stock if ability != LOBBY else 0)
        for bit in bits(tiles):
            # A second copy stands in for the first.
            is_spare = (tiles ^ bit) & ~hospital.grey or (bit & hospital.grey and tiles & bit - 1)
            lost = spare if is_spare else rate
            point = 1 if bit & at_stake else 0
            harm = weights.grey + min(lost * span + point, cleaning + lost * weights.outage + point / 8)
            if bit & hospital.grey:
                quarantine -= harm
            elif bit & exposed:
                threat = max(threat, harm)
    quarantine -= weights.exposure * threat
    for kind in hospital.aside:
        abilities += (is_special(kind) + ability_rate(weights, hospital, hospital.ability(kind)) * span) / 2
    gaps, doors = room_to_grow(floor)
    growth = weights.gap * (gaps > 0) + weights.second_gap * (gaps > 1) + weights.door * min(doors, 6)
    return Building(stations, rooms, abilities, beds, quarantine, growth * outlook.stock)


def running(player: CompactPlayer, outlook: Outlook) -> Running:
    hospital, line, weights, turns = player.hospital, player.line, outlook.weights, outlook.turns
    red, yellow, green, blue, grey = player.cubes
    cubes, working = red + yellow + green + blue, hospital.working
    if not turns:
        return Running((cubes + (grey // 2 if "lab" in working else 0)) // 2, 0, not line, 0)
    purse = cubes / 2 + weights.cash * outlook.stock * min(cubes, CASH)
    if grey and "lab" in hospital.tiles_with:
        purse += grey * (0.24 if "lab" in working else 0.2)
    patients, seen = 0.0, hospital.on_call[:]
    for bit, patient in player.lying:
        if bit & hospital.grey:
            patients += weights.lying / 2
        else:
            patients += weights.cured_along if patient in seen else weights.lying
            seen.append(patient)
    waiting = len(line)
    queue = weights.ready * len(hospital.admitted(line, player.lying)) if line else 0
    queue += weights.waiting * min(waiting, SHORT_LINE) * (2 if "pharmacy" in working else 1)
    queue -= weights.crowding * max(0, waiting - SHORT_LINE)
    if turns <= 2:
        # The point for an empty line comes within reach.
        queue += max(0, 1 - waiting / (3 * turns + 3)) / turns
    marker = weights.marker * (1.4 if BEDLESS[0] in working or BEDLESS[1] in working else 1)
    return Running(purse, patients, queue, marker * player.markers * (1 - player.markers / 32))


def under_way(player: CompactPlayer) -> float:
    """In a player's last turn: the work that scores nothing yet, but may before the turn is out."""
    hospital = player.hospital
    worth = sum(player.cubes[: len(PATIENTS)]) % 2 / 2 + player.cubes[-1] % 4 / 5
    worth += 0.2 * sum(not bit & hospital.grey for bit, _patient in player.lying) + 0.3 * player.markers
    ready = len(hospital.admitted(player.line, player.lying))
    return worth + 0.06 * ready - 0.15 * min(5, len(player.line) - ready) - 0.01 * hospital.grey.bit_count()
