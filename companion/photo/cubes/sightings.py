"""The cubes on a tile: where a wooden cube or a cut-out explains the photo better than the print does."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from companion.games.quarantine.grid import Cell
from companion.photo.cubes.cut_outs import CutOuts
from companion.photo.cubes.evidence import Sighting, cost, leeway, widened
from companion.photo.cubes.light import MARGIN, WHOLE, View, as_printed
from companion.photo.cubes.wood import SIDES, Wood
from companion.photo.geometry import Array
from companion.photo.sizes import CUT_OUT, FINE
from companion.photo.texture import blurred, brightness, hues, summed

MOST_CUBES = 6
FAINTEST = 0.2
# The least that a tile may differ from its print by, with a cut-out on it.
SMUDGE = 0.22
# For a grey shape beside a cube to be doubted: its least side, as a share of the cube's, its least strength,
# and the least that must be left of that once the print that shows through it is counted.
CUBE_SIZED, FAINT_GREY, PLAIN_SHADOW = 0.75, 0.35, -0.05
# The least strength for a cut-out beside a patient to be doubted. In low ink, it hides little but white.
FAINT_PAPER = -0.4


class Clues(NamedTuple):
    # The best first.
    sightings: list[Sighting]
    # How strong the worst mark is that none of them explains.
    blot: float
    # Something right beside a cube may be a grey cube.
    may_touch: bool = False


def find_cubes(views: Mapping[Cell, View], cut_outs: Array, inks: Array) -> dict[Cell, Clues]:
    papers = CutOuts(as_printed(cut_outs / np.float32(255), inks))
    paints = hues(cut_outs[0, :-1, CUT_OUT // 2, CUT_OUT // 7] / np.float32(255))
    found = {cell: _clues(view, papers, paints, SIDES) for cell, view in views.items()}
    # A table's cubes are of about one size: two that touch aren't one, and a scrap of shadow is none.
    clear = [
        one.side for clues in found.values() for one in clues.sightings if one.wooden and one.strength > 0.9
    ]
    if len(clear) > 1:
        usual = [side for side in SIDES if 0.76 < side / median(clear) < 1.3]
        for cell, clues in found.items():
            if any(one.wooden and one.side not in usual for one in clues.sightings):
                found[cell] = _clues(views[cell], papers, paints, usual)
    return found


def _clues(view: View, papers: CutOuts, paints: Array, sides: Sequence[float]) -> Clues:
    shade = np.clip(summed(view.seen * view.bare) / (summed(view.bare**2) + 1e-3), 0.45, 1.2)
    error = summed((view.seen - shade[..., None] * view.bare) ** 2) / leeway(view.bare)
    # A shadow explains a darker pixel, though not as well as plain light explains a right one.
    wrong = cost(error + np.minimum(abs(1 - shade) / 0.17, 2) ** 2)
    worst = cv2.blur(wrong * view.known, (9, 9))
    if worst.max() < 0.4:
        return Clues([], float(worst.max() > SMUDGE and papers.may_hide(view, wrong * view.known)))
    wood, cut_outs = Wood(view, paints, sides), list(papers.on(view))
    taken, shaded = np.zeros((2, WHOLE, WHOLE), bool)
    sightings: list[Sighting] = []
    touching: list[Sighting] = []
    may_touch = False
    for _cube in range(MOST_CUBES):
        rivals = [paper for paper in cut_outs if taken[paper.outline].mean() < 0.2]
        best = max([wood.best(wrong, taken), *rivals], key=lambda sighting: sighting.weight)
        if best.strength < FAINTEST:
            break
        if (abs(best.foot + 0.5 - WHOLE / 2) < FINE / 2).all():
            is_beside = bool(shaded[best.outline].mean() > 0.5)
            judged = _unless_shadow(best, view, is_beside)
            if is_beside and sightings:
                may_touch |= _may_be_cube(best, judged, sightings[0])
            sightings.append(judged)
            if not best.wooden and best.cube != "grey":
                touching += papers.against(view, best, wrong * view.known)
        taken |= widened(best.outline, 2 if best.wooden else best.side / 4)
        shaded |= widened(best.outline, best.side * (1.1 if best.wooden else 0.5))
    may_touch |= any(paper.strength > FAINT_PAPER and taken[paper.outline].mean() < 0.5 for paper in touching)
    left = np.where(shaded, cost(error) / 2, wrong) * view.known * ~widened(taken, 2)
    # The edge of an arm's shadow is a long mark, and a cube a short one.
    blots = cv2.blur(left, (9, 9)) - cv2.blur(left, (27, 27))
    inner = slice(MARGIN + 6, -MARGIN - 6)
    return Clues(sightings, float(blots[inner, inner].max()), may_touch)


def _may_be_cube(found: Sighting, judged: Sighting, beside: Sighting) -> bool:
    """A grey shape beside a cube is mostly its shadow. On plain print, only its size tells them apart."""
    is_cube_sized = found.cube == "grey" and found.side >= CUBE_SIZED * beside.side
    return is_cube_sized and found.strength > FAINT_GREY and judged.strength > PLAIN_SHADOW


def _unless_shadow(sighting: Sighting, view: View, beside_another: bool) -> Sighting:
    """Weaker, if the print shows through it."""
    if not sighting.wooden:
        return sighting
    inside = (widened(sighting.outline, -2) * view.known).astype(np.float32)
    weight = blurred(inside, 2.5) + 1e-4
    logs = (np.log(np.maximum(brightness(pixels), 0) + 0.15) for pixels in (view.seen, view.bare))
    seen, bare = (((log - blurred(log * inside, 2.5) / weight) * inside).ravel() for log in logs)
    # 0 for a cube, 1 for a shadow, and a half where there is no print to tell by.
    through = float(np.clip((seen @ bare + 0.02) / (bare @ bare + 0.04), 0.2, 1)) - 0.2
    return sighting._replace(strength=sighting.strength - through * (0.8 if beside_another else 0.4))
