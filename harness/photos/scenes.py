"""What is in a simulated photo, and how it is taken."""

from random import Random
from typing import NamedTuple

from assets.quarantine.tileset import (
    COLOURS,
    EXTRA_ROOMS,
    LOBBY,
    STARTING_ROOMS,
    TREATS,
    special_rooms,
    tile_set,
)
from assets.words import LANGUAGES
from companion.games.quarantine.grid import frontier, opens_to_street, reading_order, rotations
from companion.games.quarantine.hospital import Hospital, Room
from tilegen.drawing.style import ARTS, Style

TABLES = ("wood", "wood", "felt", "white", "gingham", "flowers")
# Red, green and blue, after the camera has done what it can about them.
LAMPS = ((1, 1, 1), (1, 0.93, 0.82), (1, 0.85, 0.66), (0.9, 0.95, 1), (0.96, 1, 0.9))
SKINS = ((0.93, 0.76, 0.66), (0.86, 0.66, 0.52), (0.72, 0.52, 0.38), (0.45, 0.3, 0.22))


class Laid(NamedTuple):
    kind: str
    turns: int = 0
    quarantined: bool = False
    patients: tuple = ()


class Scene(NamedTuple):
    seed: int
    # A `Laid` for each cell.
    hospital: dict
    changes: dict
    style: Style
    table: str
    # Millimetres.
    tile_size: float
    gap: float
    # Degrees.
    askew: float
    tilt: float
    heading: float
    cut_outs: bool
    set_aside: bool
    neighbour: bool
    # How much of the frame the hospital spans, and how far off its middle it is.
    fill: float
    off_centre: float
    lamp: tuple
    exposure: float
    # From 0 to 1.
    shadow: float
    glare: float
    fading: float
    # Pixels, of a picture 1600 wide.
    blur: float
    shake: float
    noise: float
    size: tuple = (1600, 1200)
    orientation: int = 1
    # Each grey cube touches a patient, where there is one.
    touching: bool = False
    # The cell that a hand lies on, and the hand's colour.
    hand: tuple | None = None


def scene(seed, changes=None, **chosen):
    """Any field may be chosen. The seed decides the rest."""
    dice = Random(seed)
    return Scene(
        seed=seed,
        hospital=random_hospital(dice, tile_set(changes), dice.choice((5, 8, 9, 10, 11, 12, 13, 15, 18))),
        changes=changes or {},
        style=Style(art=dice.choice(ARTS), low_ink=dice.random() < 0.25, lang=dice.choice(list(LANGUAGES))),
        table=dice.choice(TABLES),
        tile_size=dice.choice((50, 50, 50, 50, 40, 44, 60, 70)),
        gap=dice.uniform(0.3, 2.5),
        askew=dice.uniform(0.5, 3.5),
        tilt=dice.uniform(0, 35),
        heading=dice.uniform(0, 360),
        cut_outs=dice.random() < 0.25,
        set_aside=dice.random() < 0.4,
        neighbour=dice.random() < 0.25,
        fill=dice.uniform(0.55, 0.85),
        off_centre=dice.uniform(0, 0.06),
        lamp=dice.choice(LAMPS),
        exposure=dice.uniform(0.65, 1.05),
        shadow=dice.choice((0, dice.uniform(0.2, 0.5))),
        glare=dice.choice((0, 0, dice.uniform(0.1, 0.4))),
        fading=dice.uniform(0, 0.3),
        blur=dice.uniform(0.5, 1.5),
        shake=dice.choice((0, 0, 0, dice.uniform(1, 4))),
        noise=dice.uniform(0.004, 0.02),
        orientation=dice.choice((1, 1, 6, 8, 3)),
    )._replace(**chosen)


def easy_scene(seed, changes=None, **chosen):
    """As the manual asks for it to be taken."""
    easy = {"style": Style(), "table": "felt", "tile_size": 50, "tilt": 10, "fill": 0.7, "exposure": 0.95}
    easy |= dict.fromkeys(("cut_outs", "set_aside", "neighbour", "shadow", "glare", "shake", "off_centre"), 0)
    return scene(seed, changes, **easy | {"blur": 0.7, "noise": 0.005} | chosen)


def touching_scene(seed):
    """Every patient has a grey cube right beside it."""
    taken = scene(seed, touching=True)
    crowded = {
        cell: laid._replace(quarantined=True) if laid.patients else laid
        for cell, laid in taken.hospital.items()
    }
    return taken._replace(hospital=crowded)


def hand_scene(seed):
    """A hand lies on the tile that was laid last, which the rules won't miss, and on no other."""
    taken = scene(seed, hospital=random_hospital(Random(seed), tile_set(), 9))
    return taken._replace(hand=([*taken.hospital][-1], SKINS[seed % len(SKINS)]))


def random_hospital(dice, tiles, count):
    """A legal one, with its cubes."""
    rest = dice.sample([*special_rooms(tiles), *EXTRA_ROOMS, *EXTRA_ROOMS], count - 5)
    hospital, laid = Hospital({(0, 0): Room(LOBBY, "NESW")}), {(0, 0): (LOBBY, 0)}
    for kind in [*dice.sample(STARTING_ROOMS, 4), *rest]:
        ways = [
            (cell, turns)
            for cell in frontier(laid)
            for turns in range(4)
            if hospital.connected(cell, _doors(tiles, kind, turns)) and opens_to_street({*laid, cell}, (0, 0))
        ]
        if ways:
            # Players build compactly, for the nurses' stations.
            cell, turns = min(dice.choices(ways, k=3), key=lambda way: sum(map(abs, way[0])))
            hospital = hospital.with_room(cell, Room(kind, _doors(tiles, kind, turns)))
            laid[cell] = kind, turns
    return {
        cell: Laid(kind, turns, kind != "containment" and dice.random() < 0.25, _patients(dice, kind))
        for cell, (kind, turns) in laid.items()
    }


def _patients(dice, kind):
    if kind in TREATS:
        return (TREATS[kind],) * dice.choices((0, 1, 2), (60, 36, 4))[0]
    return (dice.choice(COLOURS),) if kind == "emergency" and dice.random() < 0.5 else ()


def _doors(tiles, kind, turns):
    ways = rotations(tiles[kind].doors)
    return ways[turns % len(ways)]


def expected(scene):
    """The `tiles` that `bedside photo --json` should print."""
    tiles = tile_set(scene.changes)
    return [
        {
            "at": list(cell),
            "tile": laid.kind,
            "doors": _doors(tiles, laid.kind, laid.turns),
            "quarantined": laid.quarantined,
            "patients": list(laid.patients),
        }
        for cell in reading_order(scene.hospital)
        for laid in [scene.hospital[cell]]
    ]
