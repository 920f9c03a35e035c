"""The kit's paper cubes, matched against their own artwork."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.photo.cubes.evidence import Sighting, cost, leeway, placed
from companion.photo.cubes.light import MARGIN, WHOLE, View
from companion.photo.geometry import Array
from companion.photo.sizes import CUBES, CUT_OUT
from companion.photo.texture import blurred, summed

# In pixels of a face. The first is the size that they are printed at unless another is asked for.
SIDES = (15, 11, 19, 25, 31)
MOST_BLOTS = 4
# The strength of a cut-out that fits nearly as well as the print.
NEARLY = -0.25
# The least distance between the middles of two that touch, as a share of their side.
CLOSEST = 0.85
_EDGE = MARGIN + 5
# The places that are tried around a blot, as steps through a view's pixels.
_PLACES = (WHOLE * np.arange(-5, 6)[:, None] + np.arange(-5, 6)).ravel()
_TURNS = np.exp(1j * np.radians(np.arange(0, 360, 15)))


class _Patterns(NamedTuple):
    # What a cut-out covers however it is turned, and some of its pixels as steps from its middle.
    disc: Array
    steps: Array
    # By turn, by ink and cube, and by step.
    colours: Array
    leeways: Array


class CutOuts:
    def __init__(self, arts: Array) -> None:
        self.arts = arts.reshape(-1, CUT_OUT, CUT_OUT, 3)
        self._patterns = cache(self._turned)

    def on(self, view: View) -> Iterator[Sighting]:
        """The likeliest cut-outs at the worst blots."""
        shade = blurred(summed(view.seen * view.bare), 3) / (blurred(summed(view.bare**2), 3) + 1e-3)
        error = summed((view.seen - np.clip(shade, 0.55, 1.2)[..., None] * view.bare) ** 2)
        wrong = cost(error / leeway(view.bare)) * view.known
        blots = blurred(wrong, 3.5)[_EDGE:-_EDGE, _EDGE:-_EDGE].copy()
        usual = float(np.median(blots))
        for _blot in range(MOST_BLOTS):
            _least, most, _where, (x, y) = cv2.minMaxLoc(blots)
            if most < usual + 0.3:
                return
            cv2.circle(blots, (x, y), 11, (0,), -1)
            for side in SIDES:
                yield (sighting := self._near(view, WHOLE * (y + _EDGE) + x + _EDGE, side, wrong))
                if sighting.strength > 0.8 * most or most < 0.7:
                    break

    def against(self, view: View, patient: Sighting, wrong: Array) -> Iterator[Sighting]:
        """Look for a cut-out that touches a patient. The two make one blot, so `on` finds only one."""
        for way in _TURNS[::3] * patient.side:
            x, y = np.clip(patient.foot + np.array([way.real, way.imag]), _EDGE, WHOLE - _EDGE - 1).astype(
                int
            )
            yield self._near(view, WHOLE * y + x, int(patient.side), wrong, patient)

    def may_hide(self, view: View, wrong: Array) -> bool:
        """In low ink, a grey cut-out on the place printed for it looks much like that place."""
        blots = blurred(wrong, 3.5)[_EDGE:-_EDGE, _EDGE:-_EDGE]
        x, y = cv2.minMaxLoc(blots)[3]
        best = self._near(view, WHOLE * (y + _EDGE) + x + _EDGE, SIDES[0], wrong)
        return best.cube == "grey" and best.strength > NEARLY

    def _near(self, view: View, at: int, side: int, wrong: Array, beside: Sighting | None = None) -> Sighting:
        disc, steps, colours, leeways = self._patterns(side, view.blur)
        pixels = (at + _PLACES)[:, None] + steps
        seen, bare = (
            whole.reshape(-1, 3).take(pixels, axis=0).reshape(len(pixels), -1)
            for whole in (view.seen, view.bare)
        )
        flat = colours.reshape(-1, seen.shape[1])
        # Least squares, with a shade for each, finds every cut-out's best place and turn.
        as_print = np.einsum("ij,ij->i", seen, bare) ** 2 / np.einsum("ij,ij->i", bare, bare)
        gains = (seen @ flat.T) ** 2 / np.einsum("ij,ij->i", flat, flat) - as_print[:, None]
        if beside:
            # Or the best would be a place over that one, which gains by its pixels.
            offsets = np.array(divmod(at + _PLACES, WHOLE))[::-1].T - beside.foot
            gains[np.hypot(*offsets.T) < CLOSEST * side] = -np.inf
        places, turns = np.divmod(gains.reshape(-1, len(self.arts)).argmax(axis=0), len(colours))
        arts = np.arange(len(self.arts))
        given, due = seen[places].reshape(len(arts), -1, 3), colours[turns, arts]
        shades = np.clip((given * due).sum(axis=(1, 2)) / (due * due).sum(axis=(1, 2)), 0.8, 1.15)
        after = cost(summed((given - shades[:, None, None] * due) ** 2) / leeways[turns, arts])
        strengths = (wrong.take(pixels[places]) - after).mean(axis=1)
        best = int(strengths.argmax())
        centres = np.array(divmod(at + _PLACES[places], WHOLE))[::-1].T
        centre = centres[best]
        # Each has its own place, and gains by the print that it hides there. The colour goes by fit alone.
        fits = np.where(abs(centres - centre).max(axis=1) <= 2, after.mean(axis=1), np.inf)
        return Sighting(
            CUBES[int(fits.argmin()) % len(CUBES)],
            False,
            float(strengths[best]),
            centre,
            side,
            placed(disc, centre),
        )

    def _turned(self, side: int, blur: float) -> _Patterns:
        y, x = np.indices((side, side)) - side // 2
        disc = np.hypot(x, y) < side / 2 - 0.3
        some = disc & ((x + 2 * y) % max(1, side * side // 200) == 0)
        scale = CUT_OUT / side
        points = ((x + 1j * y)[some] * scale * _TURNS[:, None] + (1 + 1j) * (CUT_OUT - 1) / 2).astype(
            np.complex64
        )
        soft = [blurred(art, np.hypot(blur, 0.5) * scale) for art in self.arts]

        def sampled(art: Array) -> Array:
            return cv2.remap(
                art, points.real.copy(), points.imag.copy(), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
            )

        leeways = [sampled(leeway(art, 2 * round(scale) + 1)) for art in soft]
        return _Patterns(
            disc, (WHOLE * y + x)[some], np.stack(list(map(sampled, soft)), axis=1), np.stack(leeways, axis=1)
        )
