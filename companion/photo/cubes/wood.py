"""Wooden cubes: one hue in any shade, over the outline of a leaning cube."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.photo.cubes.evidence import Sighting, cost, placed
from companion.photo.cubes.light import WHOLE, View
from companion.photo.geometry import SQUARE, Array
from companion.photo.sizes import CUBES
from companion.photo.texture import blurred, brightness, hues, resized

# A cube's side, in pixels of a face: from 8 mm on the largest tile to 10 mm on the smallest.
SIDES = (10.5, 12.5, 15.0, 17.5, 20.5, 24.0, 27.0)
_REACH = 3
# The brightness of a grey cube's top, where paper has 1.
PALEST_GREY = 0.65


class Wood:
    def __init__(self, view: View, paints: Array, sides: Sequence[float]) -> None:
        self.known, self.lean = view.known, view.lean
        self.costs = _paint_costs(view.seen, paints)
        self.kinds = [(side, degrees) for side in sides for degrees in range(0, 90, 15)]
        width = 2 * int(sides[-1] * (0.71 + abs(view.lean).max() / 2)) + 3
        self.shapes = np.array([_silhouette(side, degrees, view.lean, width) for side, degrees in self.kinds])

    def best(self, wrong: Array, taken: Array) -> Sighting:
        """`wrong` is what each pixel costs as print, and `taken` what is explained already."""
        # On the table there is no print to compare with, and a cube may lean out over it.
        gains = np.where(
            taken,
            np.float32(-0.3),
            self.known * (wrong - self.costs) + (1 - self.known) * 0.25 * (1 - self.costs),
        )
        hopeful = np.maximum(gains, -0.3) * self.known
        glances = [cv2.minMaxLoc(blurred(resized(gain, WHOLE // 2), 2)) for gain in hopeful]
        index = max(range(len(gains)), key=lambda index: glances[index][1])
        centre = 2 * np.array(glances[index][3])
        width = self.shapes.shape[1]
        shapes = self.shapes.reshape(len(self.shapes), -1)
        areas, padded = shapes.sum(axis=1), np.pad(gains[index], width)
        for step in (2, 1):
            left, top = np.clip(centre, 0, WHOLE) + width - width // 2 - step * _REACH
            span = width + 2 * step * _REACH
            windows = sliding_window_view(padded[top : top + span, left : left + span], (width, width))[
                ::step, ::step
            ]
            totals = windows.reshape(-1, width * width) @ shapes.T
            place, which = divmod(int((totals / areas**0.3).argmax()), len(shapes))
            centre = np.clip(centre, 0, WHOLE) + step * (np.array(divmod(place, len(windows)))[::-1] - _REACH)
        side, strength = self.kinds[which][0], float(totals[place, which] / areas[which])
        return Sighting(
            CUBES[index],
            True,
            strength,
            centre - self.lean * side / 2,
            side,
            placed(self.shapes[which], centre),
        )


def _paint_costs(pixels: Array, paints: Array) -> Array:
    """For each of the cubes. Any hue will do at a pinch, so even the right one costs something."""
    seen = blurred(pixels, 0.7)
    hue, level = hues(seen), brightness(seen)
    # The hue of a dark face is mostly noise.
    noise = 0.025 / (np.maximum(level, 0) + 0.08)
    along = hue * (np.conj(paints) / abs(paints) ** 2)[:, None, None]
    off = (np.maximum(0.6 - along.real, 0) / 0.16) ** 2 + (along.imag / (0.1 + 0.17 * abs(along))) ** 2
    grey = abs(hue) ** 2 / (0.04**2 + noise**2 / 2) + (np.maximum(level - PALEST_GREY, 0) / 0.06) ** 2
    return 0.3 + cost(np.concatenate([off / (1 + (noise / 0.15) ** 2), grey[None]]))


def _silhouette(side: float, degrees: float, lean: Array, width: int) -> Array:
    square = (SQUARE - 0.5) @ cv2.getRotationMatrix2D((0, 0), degrees, side - 1)[:, :2]
    corners = np.concatenate([square - lean * side / 2, square + lean * side / 2]) + width // 2
    shape = np.zeros((width, width), np.float32)
    return cv2.fillConvexPoly(shape, cv2.convexHull((16 * corners).astype(np.int32)), (1,), cv2.LINE_8, 4)
