"""Homographies. A *pose* takes the unit square to a tile's, or a cell's, place in the picture."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]

SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_QUARTER = np.array([(0, -1, 1), (1, 0, 0), (0, 0, 1)], float)


def carried(matrix: Array, points: ArrayLike) -> Array:
    moved = np.asarray(points, float) @ matrix[:, :2].T + matrix[:, 2]
    flat: Array = moved[..., :2] / moved[..., 2:]
    return flat


def inverse(matrix: Array) -> Array:
    return np.linalg.inv(matrix)


def shift(x: float, y: float, scale: float = 1) -> Array:
    return np.array([(scale, 0, x), (0, scale, y), (0, 0, 1)], float)


def turn(turns: int) -> Array:
    """The unit square onto itself, by quarter turns clockwise."""
    return np.linalg.matrix_power(_QUARTER, turns % 4)


def from_pixels(side: int, margin: int = 0) -> Array:
    """From the pixels of a patch to the unit square, which fills `side` of them within a margin."""
    start = (0.5 - margin) / side
    return shift(start, start, 1 / side)


def middle(pose: Array) -> Array:
    return carried(pose, (0.5, 0.5))


def side_of(pose: Array) -> float:
    """The side of a square with the same area."""
    return float(np.sqrt(cv2.contourArea(carried(pose, SQUARE).astype(np.float32))))


def angle_of(pose: Array) -> float:
    """In quarter turns clockwise."""
    north_west, north_east, south_east, south_west = carried(pose, SQUARE)
    east = north_east - north_west + south_east - south_west
    south = south_west - north_west + south_east - north_east
    return float(np.arctan2(east[1] - south[0], east[0] + south[1]) / (np.pi / 2))


def is_squarish(pose: Array, most: float) -> bool:
    """Whether it isn't mirrored, and no direction is `most` times as long as another."""
    north_west, north_east, south_east, south_west = carried(pose, SQUARE)
    for axes in ((north_east, south_west) - north_west, (south_west, north_east) - south_east):
        if not np.isfinite(axes).all() or np.linalg.det(axes) <= 0 or np.linalg.cond(axes) > most:
            return False
    return True
