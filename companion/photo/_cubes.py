"""The cubes on a tile: where a wooden cube or a cut-out explains the photo better than the print does."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.games.quarantine.cubes import Cube
from companion.photo._geometry import Array
from companion.photo._light import MARGIN, WHOLE, View, as_printed
from companion.photo._references import CUBES, CUT_OUT, FINE
from companion.photo._texture import blurred, brightness, summed

# A cube's side, in pixels of a face: from 8 mm on the largest tile to 10 mm on the smallest.
WOODEN_SIDES = (11.0, 15.0, 19.0, 24.0)
CUT_OUT_SIDES = (15, 19, 25)
MOST_CUBES = 5


class Sighting(NamedTuple):
    cube: Cube
    # By how much better it explains each of its pixels, on average.
    strength: float
    # The middle of its foot, in the tile's unit square.
    foot: Array
    outline: Array
    wooden: bool


def _cost(squares: Array) -> Array:
    """Of a squared error, in units of the usual. Once a pixel is wrong, it hardly matters by how much."""
    return np.log1p(np.minimum(squares, 40))


def _hues(colours: Array) -> Array:
    """How far from grey, and which way, as complex numbers. Shade doesn't change it."""
    red, green, blue = np.moveaxis(np.maximum(colours, 0), -1, 0)
    hues: Array = (red - (green + blue) / 2 + 0.866j * (green - blue)) / (red + green + blue + 0.15)
    return hues


def _leeway(bare: Array) -> Array:
    """The usual squared error, which is greater at an edge in the print."""
    ring = np.ones((3, 3), np.uint8)
    edge = cv2.dilate(bare, ring) - cv2.erode(bare, ring)
    return 0.07**2 + 0.03 * summed(edge * edge)


def _print_cost(view: View) -> Array:
    """How badly the print explains each pixel, if it may lie in a shadow."""
    shade = np.clip(summed(view.seen * view.bare) / (summed(view.bare**2) + 1e-3), 0.5, 1.15)
    error = summed((view.seen - shade[..., None] * view.bare) ** 2) / _leeway(view.bare)
    return _cost(error + np.minimum((1 - shade) / 0.17, 2) ** 2)


class CubeFinder:
    def __init__(self, cut_outs: Array, inks: Array) -> None:
        self.cut_outs = as_printed(cut_outs / np.float32(255), inks)
        self.paints = _hues(cut_outs[0, :-1, CUT_OUT // 2, CUT_OUT // 7] / np.float32(255))
        self._turned = cache(self._turned_cut_outs)

    def find(self, view: View, lean: Array) -> tuple[list[Sighting], float]:
        """The best first, and how strong the worst blot is that none of them explains."""
        wrong = _print_cost(view)
        free = np.ones((WHOLE, WHOLE), np.float32)
        gains = [
            cv2.resize(
                view.known * (wrong - cost) + (1 - view.known) * 0.2 * (1 - cost),
                None,
                fx=0.5,
                fy=0.5,
                interpolation=cv2.INTER_AREA,
            )
            for cost in self._paint_costs(view)
        ]
        papers = list(self._cut_outs_on(view))
        found: list[Sighting] = []
        while len(found) < MOST_CUBES:
            rivals = [paper for paper in papers if free[paper.outline].mean() > 0.7]
            best = max([self._wooden(gains, free, lean), *rivals], key=_weight)
            if best.strength < 0.1:
                break
            found.append(best)
            free[cv2.dilate(best.outline.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0] = 0
        inner = slice(MARGIN + 6, -MARGIN - 6)
        blots = cv2.blur(wrong * view.known * free, (11, 11))[inner, inner]
        return found, float(blots.max())

    def _paint_costs(self, view: View) -> Iterator[Array]:
        seen = blurred(view.seen, 0.7)
        hues, level = _hues(seen), brightness(seen)
        # The hue of a dark face is mostly noise.
        noise = 0.025 / (np.maximum(level, 0) + 0.08)
        for paint in self.paints:
            along = hues * np.conj(paint) / abs(paint) ** 2
            off = (np.maximum(0.6 - along.real, 0) / 0.16) ** 2 + (
                along.imag / (0.1 + 0.17 * abs(along))
            ) ** 2
            yield 0.3 + _cost(off / (1 + (noise / 0.15) ** 2))
        yield 0.3 + _cost(
            abs(hues) ** 2 / (0.03**2 + noise**2 / 2) + (np.maximum(level - 0.62, 0) / 0.06) ** 2
        )

    def _wooden(self, gains: list[Array], free: Array, lean: Array) -> Sighting:
        taken = free[::2, ::2] == 0
        best = -np.inf, 0, 0.0, (0, 0), np.zeros(0)
        for index, gain in enumerate(gains):
            left = np.where(taken, np.float32(-0.5), gain)
            if index and left.max() < 0.3:
                continue
            for side in WOODEN_SIDES:
                shape = _silhouette(side / 2, *lean)
                area = float(shape.sum())
                _least, most, _where, at = cv2.minMaxLoc(
                    cv2.filter2D(left, -1, shape, borderType=cv2.BORDER_CONSTANT)
                )
                if most / area**0.25 > best[0]:
                    best = most / area**0.25, index, most / area, (at[0], at[1]), np.array(side)
        _score, index, strength, at, size = best
        centre = 2 * np.array(at) + 0.5
        outline = _placed(_silhouette(float(size), *lean), centre.astype(int))
        return Sighting(CUBES[index], strength, (centre - lean * size / 2 - MARGIN) / FINE, outline, True)

    def _cut_outs_on(self, view: View) -> Iterator[Sighting]:
        leeway = _leeway(view.bare)
        error = summed((view.seen - view.bare) ** 2)
        wrong = _cost(error / leeway) * view.known
        blots = cv2.blur(wrong, (13, 13))[MARGIN + 2 : -MARGIN - 2, MARGIN + 2 : -MARGIN - 2].copy()
        for _cube in range(3):
            _least, most, _where, at = cv2.minMaxLoc(blots)
            if most < 0.3:
                return
            cv2.circle(blots, at, 12, 0, -1)
            yield max(
                (
                    self._cut_out_near(view, np.array(at) + MARGIN + 2, side, error, wrong, leeway)
                    for side in CUT_OUT_SIDES
                ),
                key=_weight,
            )

    def _cut_out_near(
        self, view: View, at: Array, side: int, error: Array, wrong: Array, leeway: Array
    ) -> Sighting:
        disc, templates = self._turned(side, view.blur)
        reach = 5
        left, top = at - side // 2 - reach
        region = np.s_[top : top + side + 2 * reach, left : left + side + 2 * reach]
        windows = sliding_window_view(view.seen[region], (side, side, 3))[:, :, 0][:, :, disc].reshape(
            (2 * reach + 1) ** 2, -1
        )
        before = sliding_window_view(error[region], (side, side))[:, :, disc].sum(axis=2).ravel()
        after = (windows**2).sum(axis=1)[:, None] - 2 * windows @ templates.T + (templates**2).sum(axis=1)
        place, which = divmod(int((before[:, None] - after).argmax()), len(templates))
        centre = at + np.array(divmod(place, 2 * reach + 1))[::-1] - reach
        outline = _placed(disc, centre)
        left_over = _cost(
            summed((windows[place] - templates[which]).reshape(-1, 3) ** 2)
            / np.maximum(leeway[outline], 0.11**2)
        )
        strength = float((wrong[outline] - left_over).mean())
        return Sighting(CUBES[which % len(CUBES)], strength, (centre + 0.5 - MARGIN) / FINE, outline, False)

    def _turned_cut_outs(self, side: int, blur: float) -> tuple[Array, Array]:
        """The disc that a cut-out covers however it is turned, and each cut-out's pixels in that disc."""
        disc = np.hypot(*(np.indices((side, side)) - side // 2)) < side / 2 - 0.3
        middle = (CUT_OUT - 1) / 2
        soft = [blurred(art, blur * CUT_OUT / side) for art in self.cut_outs.reshape(-1, CUT_OUT, CUT_OUT, 3)]
        templates = []
        for degrees in range(0, 360, 20):
            matrix = cv2.getRotationMatrix2D((middle, middle), degrees, 0.98 * side / CUT_OUT)
            matrix = matrix + np.array([0, 0, side // 2 - middle])
            templates += [
                cv2.warpAffine(art, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE)[disc].ravel()
                for art in soft
            ]
        return disc, np.array(templates)


def _weight(sighting: Sighting) -> float:
    return sighting.strength * float(sighting.outline.sum() ** 0.75)


def _silhouette(side: float, across: float, down: float) -> Array:
    """A cube however it is turned: a disc, swept from its foot to its top."""
    lean = side * complex(across, down)
    reach = int(0.55 * side + abs(lean) / 2) + 1
    y, x = np.indices((2 * reach + 1,) * 2) - reach
    points = x + 1j * y
    along = np.clip((points * np.conj(lean)).real / (abs(lean) ** 2 + 1e-6), -0.5, 0.5)
    return np.asarray(np.clip(0.53 * side + 0.5 - abs(points - along * lean), 0, 1), np.float32)


def _placed(shape: Array, centre: Array) -> Array:
    matrix = np.array([(1, 0, centre[0] - len(shape) // 2), (0, 1, centre[1] - len(shape) // 2)], float)
    return cv2.warpAffine(shape.astype(np.float32), matrix, (WHOLE, WHOLE)) > 0.5
