"""Which group of tiles the photo is of, or why it can't be read."""

import cv2
import numpy as np

from assets.errors import Problem
from assets.quarantine.tileset import LOBBY
from assets.words import _
from companion.photo.geometry import Array, side_of
from companion.photo.texture import blurred
from companion.photo.tiles.layout import Layout, layouts
from companion.photo.tiles.matching import Matcher

# Pixels of the photo along a tile.
SMALLEST_TILE = 45
# Less of a tile than this in the frame, and it is cut off.
WHOLE_ENOUGH = 0.85


def subject(matcher: Matcher) -> tuple[Layout, list[Layout]]:
    """The hospital in the middle of the photo, and the other groups of tiles."""
    picture = matcher.picture
    found = sorted(layouts(matcher), key=lambda layout: layout.prominence, reverse=True)
    if not found:
        raise _nothing_found(matcher.picture.pixels)
    first = found[0]
    if any(picture.in_frame(match.pose).mean() < WHOLE_ENOUGH for match in first.tiles.values()):
        raise cut_off()
    if np.median([side_of(match.pose) for match in first.tiles.values()]) < SMALLEST_TILE:
        raise Problem(_("The tiles are too small in this photo. Go closer, or send it at a larger size."))
    return first, found[1:]


def is_rival(other: Layout, chosen: Layout) -> bool:
    """Whether the photo might as well be of this one."""
    kinds = [other.matcher.references.kinds[match.kind] for match in other.tiles.values()]
    return LOBBY in kinds and other.prominence > chosen.prominence / 2


def cut_off() -> Problem:
    return Problem(
        _("The hospital is cut off by the edge of the photo. Step back, and leave some table around it.")
    )


def too_blurred() -> Problem:
    return Problem(_("The photo is too blurred. Hold still, tap the hospital to focus, and take it again."))


def _nothing_found(pixels: Array) -> Problem:
    """The likely cause, by how steep the picture's edges are."""
    grey = np.pad(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), 1, "edge").astype(np.float32)
    fine, broad = (np.hypot(*np.gradient(blurred(grey, sigma)))[::3, ::3] for sigma in (1, 4))
    if 1.5 < np.quantile(broad, 0.998) > np.quantile(fine, 0.998) / 1.5:
        return too_blurred()
    advice = _("No hospital was found. Take the photo from above, with the whole hospital in it.")
    if np.quantile(fine, 0.99) < 8:
        return Problem(advice)
    return Problem(
        _("{advice} Only tiles printed by Bedside can be read, not the publisher's.", advice=advice)
    )
