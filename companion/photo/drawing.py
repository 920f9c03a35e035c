"""Every face that a tile set can be printed with, drawn by tilegen, and the landmarks on them."""

from collections.abc import Sequence
from io import BytesIO

import numpy as np
from PIL import Image

from assets.quarantine.tileset import TileSet
from assets.words import LANGUAGES
from companion.photo.geometry import Array
from companion.photo.landmarks import face_landmarks
from companion.photo.sizes import CUBES, CUT_OUT, FINE
from tilegen.drawing.shapes import Art, Box, Page
from tilegen.drawing.style import ARTS, Style
from tilegen.output.png import to_png
from tilegen.quarantine.symbols import cube_art, cube_colour
from tilegen.quarantine.tiles import face


def draw_references(tiles: TileSet) -> dict[str, Array]:
    looks = [Style(art=art, low_ink=low_ink) for art in ARTS for low_ink in (False, True)]
    styles = [look._replace(lang=lang) for look in looks for lang in LANGUAGES]
    faces = _drawn([[face(kind, tile, style) for kind, tile in tiles.items()] for style in styles], FINE)
    faces = faces.reshape(len(looks), len(LANGUAGES), *faces.shape[1:])
    cubes = [[cube_art(cube, cube_colour(tiles, cube), low) for cube in CUBES] for low in (False, True)]
    places, descriptions = face_landmarks(faces)
    return {
        "faces": faces,
        "cut_outs": _drawn(cubes, CUT_OUT),
        "places": places,
        "descriptions": descriptions,
    }


def _drawn(rows: Sequence[Sequence[Art]], side: int) -> Array:
    """By row, column, y, x and channel. Drawn large and reduced, so that thin lines keep their weight."""
    drawn = []
    for row in rows:
        strip = Art(
            25.4 * len(row), 25.4, [art.within(Box(25.4 * n, 0, 25.4, 25.4)) for n, art in enumerate(row)]
        )
        picture = Image.open(BytesIO(to_png(Page(strip), 2 * side))).convert("RGB").reduce(2)
        drawn.append(np.split(np.asarray(picture), len(row), axis=1))
    return np.array(drawn)
