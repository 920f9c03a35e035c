"""How well something explains the pixels of a tile."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.games.quarantine.cubes import Cube
from companion.photo.cubes.light import WHOLE
from companion.photo.geometry import Array
from companion.photo.texture import summed


class Sighting(NamedTuple):
    """What may be a cube."""

    cube: Cube
    wooden: bool
    # By how much better than the print it explains each of its pixels, on average.
    strength: float
    # The middle of its foot, and its side, in the pixels of a view.
    foot: Array
    side: float
    outline: Array

    @property
    def weight(self) -> float:
        """For choosing between sightings of one blot: the whole of a cube should beat its best part."""
        return self.strength * float(self.outline.sum() ** 0.8)


def cost(squares: Array) -> Array:
    """Of a squared error, in units of the usual. Once a pixel is wrong, it hardly matters by how much."""
    return np.asarray(np.log1p(np.minimum(squares, 40)))


def leeway(pattern: Array, width: int = 3) -> Array:
    """The usual squared error, which is greater at an edge in the print."""
    ring = np.ones((width, width), np.uint8)
    edge = cv2.dilate(pattern, ring) - cv2.erode(pattern, ring)
    return 0.07**2 + 0.02 * summed(edge * edge)


def placed(shape: Array, centre: Array) -> Array:
    """As a mask of a whole view."""
    matrix = np.array([(1, 0, centre[0] - len(shape) // 2), (0, 1, centre[1] - len(shape) // 2)], float)
    return cv2.warpAffine(shape.astype(np.float32), matrix, (WHOLE, WHOLE)) > 0.5


def widened(mask: Array, by: float) -> Array:
    """Narrowed, if `by` is negative."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * abs(round(by)) + 1,) * 2)
    return (cv2.dilate if by > 0 else cv2.erode)(mask.astype(np.uint8), disc) > 0
