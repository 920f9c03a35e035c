"""Each tile as it would look in even white light, beside how it should look with nothing on it."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.games.quarantine.grid import Cell
from companion.photo.geometry import Array, from_pixels, inverse
from companion.photo.picture import Picture
from companion.photo.sizes import FINE
from companion.photo.texture import blurred, brightness, broadly, resized, summed
from companion.photo.tiles.layout import around
from companion.photo.tiles.rooms import Face

# A cube leans out over the edge of its tile.
MARGIN = 16
WHOLE = FINE + 2 * MARGIN
_LARGER_THAN_A_CUBE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (23, 23))


class View(NamedTuple):
    """A tile, upright, within a margin."""

    seen: Array
    bare: Array
    # 1 where a tile lies, 0 on the table.
    known: Array
    blur: float
    lean: Array


def views(picture: Picture, faces: Mapping[Cell, Face]) -> tuple[dict[Cell, View], Array]:
    """Also how this printer and this camera change colours, for `as_printed`."""
    raw = {cell: _view(picture, faces, cell) for cell in faces}
    lamp = _lamp(list(raw.values()))
    inks = _inks([_evenly_lit(view, lamp) for view in raw.values()])
    printed = {cell: view._replace(bare=as_printed(view.bare, inks)) for cell, view in raw.items()}
    return {cell: _evenly_lit(view, (lamp + 3 * _lamp([view])) / 4) for cell, view in printed.items()}, inks


def as_printed(colours: Array, inks: Array) -> Array:
    changed: Array = colours + _terms(colours) @ inks
    return changed


def _view(picture: Picture, faces: Mapping[Cell, Face], cell: Cell) -> View:
    own = faces[cell]
    bare, known = np.full((WHOLE, WHOLE, 3), 128, np.uint8), np.zeros((WHOLE, WHOLE), np.uint8)
    for face in [*(faces[other] for other in around(cell) if other in faces), own]:
        matrix = inverse(own.pose @ from_pixels(FINE, MARGIN)) @ face.pose @ from_pixels(FINE)
        for source, target in ((face.pixels, bare), (np.ones((FINE, FINE), np.uint8), known)):
            cv2.warpPerspective(source, matrix, (WHOLE, WHOLE), target, borderMode=cv2.BORDER_TRANSPARENT)
    # The table's colour runs a little way into a tile.
    inside = cv2.erode(known, np.ones((2 * round(own.blur + 1) + 1,) * 2, np.uint8))
    seen = picture.patch(own.pose, FINE, MARGIN)
    return View(
        seen,
        blurred(bare / np.float32(255), own.blur),
        inside.astype(np.float32),
        own.blur,
        picture.lean(own.pose),
    )


def _samples(views: list[View]) -> tuple[Array, Array]:
    """Some colours of the photo, and the print's at the same places."""
    some = np.s_[::3, ::3]
    seen = [view.seen[some][view.known[some] > 0] for view in views]
    return np.concatenate(seen), np.concatenate([view.bare[some][view.known[some] > 0] for view in views])


def _lamp(views: list[View]) -> Array:
    """The colour of the light, from the palest parts of the tiles."""
    seen, bare = _samples(views)
    palest = bare.min(axis=1)
    pale = palest >= np.quantile(palest, 0.9) - 0.03
    ratios = (seen[pale] + 0.01) / (bare[pale] + 0.01)
    lamp: Array = np.median(ratios / ratios.mean(axis=1, keepdims=True), axis=0)
    return lamp


def _evenly_lit(view: View, lamp: Array) -> View:
    seen = view.seen / lamp
    given, due = resized(brightness(seen), WHOLE // 2), resized(brightness(view.bare), WHOLE // 2)
    known = resized(view.known, WHOLE // 2)
    glare = _glare(given, due, known)
    lit = np.maximum(given - glare, 0.01)
    ratio = lit / (due + 0.01)
    # These filters keep the edge of an arm's shadow, and pass over anything as small as a cube.
    telling = known * (due > 0.25)
    usual = float(np.median(ratio[telling > 0.5])) if telling.max() > 0.5 else 1.0
    nearby = (broadly(ratio * telling, 4) + 1e-4 * usual) / (broadly(telling, 4) + 1e-4)
    steps = np.clip(np.where(telling > 0.5, ratio, nearby) * 100 / usual, 10, 255).astype(np.uint8)
    closed = cv2.morphologyEx(cv2.medianBlur(steps, 7), cv2.MORPH_CLOSE, _LARGER_THAN_A_CUBE)
    gain = cv2.medianBlur(closed, 25) * np.float32(usual / 100 / 1.01)
    return view._replace(seen=(seen - resized(glare, WHOLE)[..., None]) / resized(gain, WHOLE)[..., None])


def _glare(given: Array, due: Array, known: Array) -> Array:
    """What black would come out as, by small neighbourhoods in which the photo follows the print."""
    total = blurred(known, 2) + 1e-4
    x, y, xx, xy, yy = (
        blurred(known * term, 2) / total for term in (due, given, due * due, due * given, given * given)
    )
    spread, shared = np.maximum(xx - x * x, 0) + 1e-4, np.maximum(xy - x * y, 0)
    weight = known * spread * np.minimum(shared**2 / (spread * (abs(yy - y * y) + 1e-4)), 1) ** 6
    black = np.clip(y - shared / spread * x, -0.4 * y, 0.8 * y)
    glare: Array = broadly(weight * black, 7) / (broadly(weight, 7) + 2e-4)
    return glare


def _terms(colours: Array) -> Array:
    return np.concatenate([colours, colours * colours, np.ones_like(colours[..., :1])], axis=-1)


def _inks(views: list[View]) -> Array:
    seen, bare = _samples(views)
    terms, change = _terms(bare).astype(float), seen - bare
    inks = np.zeros((terms.shape[1], 3))
    for tolerance in (0.15, 0.08, 0.06):
        weighted = terms / (1 + summed((change - terms @ inks) ** 2)[:, None] / tolerance**2) ** 2
        inks = np.linalg.solve(
            weighted.T @ terms + 1e-4 * len(terms) * np.eye(len(inks)), weighted.T @ change
        )
    return inks.astype(np.float32)
