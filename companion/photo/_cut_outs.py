"""The kit's paper cubes, matched against their own artwork."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.photo._evidence import Sighting, cost, leeway, placed
from companion.photo._geometry import Array
from companion.photo._light import MARGIN, View
from companion.photo._references import CUBES, CUT_OUT
from companion.photo._texture import blurred, summed

# In pixels of a face. The first is the size that they are printed at unless another is asked for.
SIDES = (15, 19, 25, 31)
MOST_BLOTS = 4
_REACH = 5


class _Patterns(NamedTuple):
    # What a cut-out covers however it is turned.
    disc: Array
    # By turn, by ink and cube, and by pixel of the disc.
    colours: Array
    leeways: Array


class CutOuts:
    def __init__(self, arts: Array) -> None:
        self.arts = arts.reshape(-1, CUT_OUT, CUT_OUT, 3)
        self._patterns = cache(self._turned)

    def on(self, view: View) -> Iterator[Sighting]:
        """The likeliest cut-out of each size, at each of the worst blots."""
        shade = blurred(summed(view.seen * view.bare), 3) / (blurred(summed(view.bare**2), 3) + 1e-3)
        error = summed((view.seen - np.clip(shade, 0.55, 1.2)[..., None] * view.bare) ** 2)
        wrong = cost(error / leeway(view.bare)) * view.known
        edge = MARGIN + 5
        blots = blurred(wrong, 3.5)[edge:-edge, edge:-edge].copy()
        for _blot in range(MOST_BLOTS):
            _least, most, _where, at = cv2.minMaxLoc(blots)
            if most < 0.3:
                return
            cv2.circle(blots, at, 11, (0,), -1)
            yield from (self._near(view, np.array(at) + edge, side, wrong) for side in SIDES)

    def _near(self, view: View, at: Array, side: int, wrong: Array) -> Sighting:
        disc, colours, leeways = self._patterns(side, view.blur)
        left, top = at - side // 2 - _REACH
        region = np.s_[top : top + side + 2 * _REACH, left : left + side + 2 * _REACH]
        seen, bare = (
            sliding_window_view(pixels[region], (side, side, 3))[:, :, 0][:, :, disc].reshape((2 * _REACH + 1) ** 2, -1)
            for pixels in (view.seen, view.bare)
        )
        flat = colours.reshape(-1, seen.shape[1])
        # Least squares, with a shade for each, finds every cut-out's best place and turn.
        as_print = np.einsum("ij,ij->i", seen, bare) ** 2 / np.einsum("ij,ij->i", bare, bare)
        gains = (seen @ flat.T) ** 2 / np.einsum("ij,ij->i", flat, flat) - as_print[:, None]
        places, turns = np.divmod(gains.reshape(-1, len(self.arts)).argmax(axis=0), len(colours))
        arts = np.arange(len(self.arts))
        given, due = seen[places].reshape(len(arts), -1, 3), colours[turns, arts]
        shades = np.clip((given * due).sum(axis=(1, 2)) / (due * due).sum(axis=(1, 2)), 0.8, 1.15)
        after = cost(summed((given - shades[:, None, None] * due) ** 2) / leeways[turns, arts]).mean(axis=1)
        before = sliding_window_view(wrong[region], (side, side))[:, :, disc].mean(axis=2).ravel()
        best = int((before[places] - after).argmax())
        centre = at + np.array(divmod(places[best], 2 * _REACH + 1))[::-1] - _REACH
        strength = float(before[places[best]] - after[best])
        return Sighting(CUBES[best % len(CUBES)], False, strength, centre, side, placed(disc, centre))

    def _turned(self, side: int, blur: float) -> _Patterns:
        disc = np.hypot(*(np.indices((side, side)) - side // 2)) < side / 2 - 0.3
        middle = (CUT_OUT - 1) / 2
        soft = [blurred(art, np.hypot(blur, 0.5) * CUT_OUT / side) for art in self.arts]
        colours, leeways = [], []
        for degrees in range(0, 360, 20):
            matrix = cv2.getRotationMatrix2D((middle, middle), degrees, side / CUT_OUT)
            matrix = matrix + np.array([0, 0, side // 2 - middle])
            turned = [cv2.warpAffine(art, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE) for art in soft]
            colours.append([art[disc] for art in turned])
            leeways.append([leeway(art)[disc] for art in turned])
        return _Patterns(disc, np.array(colours), np.array(leeways))
