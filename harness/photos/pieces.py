"""Where a scene's tiles and cubes lie on the table, in millimetres."""

from functools import lru_cache
from io import BytesIO
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from assets.quarantine.tileset import COLOURS, special_rooms, tile_set
from harness.photos.scenes import Laid, random_hospital
from tilegen.drawing.shapes import Art, Box, Page
from tilegen.output.png import to_png
from tilegen.quarantine.symbols import cube_art, cube_colour
from tilegen.quarantine.tiles import face, marks

# Painted wood isn't the colour of the print.
PAINTS = {
    "red": (0.75, 0.14, 0.13),
    "yellow": (0.93, 0.76, 0.16),
    "green": (0.2, 0.56, 0.26),
    "blue": (0.17, 0.33, 0.7),
    "grey": (0.5, 0.5, 0.51),
}


class Piece(NamedTuple):
    # As x + iy.
    middle: complex
    side: float
    # Radians.
    angle: float
    # Paper has a picture, and a wooden cube a paint.
    picture: np.ndarray | None = None
    paint: np.ndarray | None = None

    def corners(self, height=0.0):
        flat = self.middle + self.side / 2 * np.exp(1j * self.angle) * np.array(
            [-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]
        )
        return np.stack([flat.real, flat.imag, np.full(4, -height)], axis=1)


@lru_cache(maxsize=300)
def _printed(art, pixels):
    return np.asarray(Image.open(BytesIO(to_png(Page(art), pixels * 25.4 / art.width))).convert("RGB"))


class Spread:
    """The hospital's own tiles come first."""

    def __init__(self, scene):
        self.scene, self.dice, self.kinds = scene, Random(scene.seed + 1), tile_set(scene.changes)
        self.pitch = scene.tile_size * (1 + np.radians(scene.askew) / 2) + scene.gap
        self.cube_size = scene.tile_size * 0.16 if scene.cut_outs else self.dice.choice((8, 8, 8, 10))
        shade = self.dice.uniform(0.8, 1.15)
        self.paints = {
            cube: np.clip(
                np.array(paint) * shade
                + [self.dice.gauss(0, 0.012 if cube == "grey" else 0.035) for _ in paint],
                0,
                1,
            )
            for cube, paint in PAINTS.items()
        }
        self.tiles, self.cubes = [], []
        self._lay(scene.hospital, 0, 1)
        if scene.neighbour:
            self._lay_apart(random_hospital(self.dice, self.kinds, 8), 2.2)
        if scene.set_aside:
            self._lay_apart(
                {(0, 0): Laid(self.dice.choice(special_rooms(self.kinds)))}, self.dice.uniform(1.6, 2.5)
            )
        for _stray in range(14):
            at = complex(self.dice.uniform(-5, 5), self.dice.uniform(-5, 5)) * self.pitch
            if all(abs(at - tile.middle) > 0.85 * self.pitch for tile in self.tiles):
                self._put(self.dice.choice((*COLOURS, "grey")), at)

    def _lay_apart(self, hospital, clearance):
        way, heading = np.exp(1j * np.array([self.dice.uniform(0, 7), self.dice.uniform(0, 7)]))
        offsets = np.array([complex(*cell) for cell in hospital]) * self.pitch * heading
        taken, origin = np.array([tile.middle for tile in self.tiles]), 20 * self.pitch * way
        while abs(origin + offsets[:, None] - taken).min() > clearance * self.pitch and abs(origin) > 5:
            origin -= 4 * way
        self._lay(hospital, origin, heading)

    def _lay(self, hospital, origin, heading):
        scene, slack = self.scene, self.scene.gap / 2
        for cell, laid in hospital.items():
            slip = complex(self.dice.uniform(-slack, slack), self.dice.uniform(-slack, slack))
            angle = np.angle(heading) + np.radians(90 * laid.turns + self.dice.uniform(-1, 1) * scene.askew)
            picture = _printed(face(laid.kind, self.kinds[laid.kind], scene.style), 400)
            tile = Piece(
                origin + heading * complex(*cell) * self.pitch + slip, scene.tile_size, angle, picture
            )
            self.tiles.append(tile)
            self._put_on(tile, laid)

    def _put_on(self, tile, laid):
        """Half are put near their printed places, and the rest anywhere."""
        places = marks(laid.kind, self.scene.style)
        reach = 0.46 * tile.side - 0.6 * self.cube_size
        for cube, mark in [
            *zip(laid.patients, ("bed", "spare-bed"), strict=False),
            *[("grey", "grey")] * laid.quarantined,
        ]:
            if cube == "grey" and laid.patients and self.scene.touching:
                self._put_against(self.cubes[-1], tile)
                break
            while True:
                offset = complex(self.dice.uniform(-reach, reach), self.dice.uniform(-reach, reach))
                if mark in places and self.dice.random() < 0.5:
                    offset = (complex(*places[mark]) - 25 - 25j) * tile.side / 50 + offset / 8
                at = tile.middle + offset * np.exp(1j * tile.angle)
                if all(abs(at - other.middle) > 1.3 * self.cube_size for other in self.cubes):
                    break
            self._put(cube, at)

    def _put_against(self, patient, tile):
        """Face to face with the patient, on a side that has room."""
        sides = [patient.middle + self.cube_size * np.exp(1j * patient.angle) * 1j**n for n in range(4)]
        free = [
            at for at in sides if all(abs(at - other.middle) > 0.99 * self.cube_size for other in self.cubes)
        ]
        self._put("grey", self.dice.choice(sorted(free, key=lambda at: abs(at - tile.middle))[:2]))
        self.cubes[-1] = self.cubes[-1]._replace(angle=patient.angle)

    def _put(self, cube, at):
        piece = Piece(at, self.cube_size, self.dice.uniform(0, 7), paint=self.paints[cube])
        if self.scene.cut_outs:
            art = cube_art(cube, cube_colour(self.kinds, cube), self.scene.style.low_ink)
            piece = piece._replace(picture=_printed(Art(8, 8, [art.within(Box(0.2, 0.2, 7.6, 7.6))]), 64))
        self.cubes.append(piece)
