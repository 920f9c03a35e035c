"""What can be counted in a player's cubes, patients, line and markers."""

from collections.abc import Callable
from functools import lru_cache

from companion.games.quarantine.cubes import PATIENTS, Cube
from companion.opponent.evaluation.hospital_terms import BEDLESS
from companion.opponent.evaluation.weights import POINT, Measures, Outlook
from companion.opponent.search.node import CompactPlayer

# So many patients at the front of a line matter, each less than the one before.
HORIZON = 10


def cubes(player: CompactPlayer, outlook: Outlook) -> Measures:
    red, yellow, green, blue, grey = player.cubes
    count = red + yellow + green + blue
    if not outlook.turns:
        return ((POINT, (count + (grey // 2 if "lab" in player.hospital.working else 0)) // 2),)
    return (
        (POINT, count / 2),
        ("cash", min(count, 4) * outlook.stock),
        ("cash-for-contracts", min(count, 3) * outlook.special_stock),
        ("grey-cube", grey if "lab" in player.hospital.tiles_with else 0),
    )


def patients(player: CompactPlayer, outlook: Outlook) -> Measures:
    if not (outlook.turns and player.lying):
        return ()
    found, grey, seen = [], player.hospital.grey, player.hospital.on_call[:]
    for bit, patient in player.lying:
        if bit & grey:
            found.append(("lying-in-quarantine", 1))
        else:
            found.append(("cured-along" if patient in seen else "lying", 1))
            seen.append(patient)
    return found


@lru_cache(8192)
def _flow(front: tuple[Cube, ...], capacity: tuple[int, ...]) -> Measures:
    """How a line would pass through empty beds: who must wait for another Admit, and who shares a Cure."""
    waiting = jams = pairs = 0.0
    batch: list[Cube] = []
    for place, patient in enumerate(front):
        nearness, same = 1 - place / HORIZON, batch.count(patient)
        waiting += nearness
        if same >= capacity[PATIENTS.index(patient)]:
            jams, batch = jams + nearness, []
        elif same:
            pairs += nearness
        batch.append(patient)
    return ("waiting", waiting), ("jam", jams), ("pair", pairs), ("first-waiting", min(len(front), 3))


def line(player: CompactPlayer, outlook: Outlook) -> Measures:
    hospital, waiting, turns = player.hospital, len(player.line), outlook.turns
    if not turns:
        return ((POINT, not waiting),)
    ready = len(hospital.admitted(player.line, player.lying)) if waiting else 0
    return (
        *_flow(player.line[:HORIZON], hospital.capacity),
        ("ready", ready),
        ("waiting-for-pharmacy", min(waiting, 6) if "pharmacy" in hospital.tiles_with else 0),
        ("line-nearly-empty", max(0, 1 - waiting / (3 * turns + 3)) / turns if turns <= 2 else 0),
        # Where nothing else decides, a patient is better in somebody else's line.
        (POINT, -0.001 * waiting),
    )


def markers(player: CompactPlayer, outlook: Outlook) -> Measures:
    if not (outlook.turns and player.markers):
        return ()
    has_use = not BEDLESS.isdisjoint(player.hospital.tiles_with)
    return (
        ("marker", player.markers),
        ("marker-for-a-cube", player.markers * has_use),
        ("marker-hoarded", max(0, player.markers - 2)),
    )


PLAYER_TERMS: dict[str, Callable[[CompactPlayer, Outlook], Measures]] = {
    term.__name__: term for term in (cubes, patients, line, markers)
}


def under_way(player: CompactPlayer) -> float:
    """In a player's last turn: the work that scores nothing yet, but may before the turn is out."""
    hospital = player.hospital
    worth = sum(player.cubes[: len(PATIENTS)]) % 2 / 2 + player.cubes[-1] % 4 / 5
    worth += 0.2 * sum(not bit & hospital.grey for bit, _patient in player.lying) + 0.3 * player.markers
    ready = len(hospital.admitted(player.line, player.lying))
    return worth + 0.06 * ready - 0.15 * min(5, len(player.line) - ready) - 0.01 * hospital.grey.bit_count()
