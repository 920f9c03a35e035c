"""Is there a tile about here, and where exactly?"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.photo._aligning import alignment
from companion.photo._geometry import Array, from_pixels, inverse, is_squarish, shift, side_of, turn
from companion.photo._picture import Picture
from companion.photo._references import COARSE, RIM, References, coarse_texture
from companion.photo._texture import resized, texture

# Likenesses: worth aligning, and a tile.
HINT, TILE = 0.3, 0.55
_INNER = COARSE - 2 * RIM


class Match(NamedTuple):
    # Of the upright face.
    pose: Array
    look: int
    kind: int
    score: float


class Matcher:
    def __init__(self, picture: Picture, references: References) -> None:
        self.picture, self.references = picture, references

    def find(self, pose: Array, reach: int = 5) -> Match:
        """The face that is most like what lies near a pose, aligned with it if it is like it at all."""
        match = self.nearest(pose, reach)
        for _round in range(2):
            if match.score < HINT:
                break
            better = self.nearest(self.aligned(match, COARSE), 0)
            if better.score < match.score:
                break
            match, same = better, better[1:3] == match[1:3]
            if same:
                break
        return self.refined(match) if match.score > TILE - 0.1 else match

    def refined(self, match: Match) -> Match:
        better = self.nearest(self.aligned(match, 2 * COARSE), 0)
        return better if better.score > match.score - 0.03 else match

    def nearest(self, pose: Array, reach: int) -> Match:
        """Over every face, every quarter turn, and every shift of up to `reach` coarse pixels."""
        seen = coarse_texture(self.picture.patch(pose, COARSE, reach))
        windows = sliding_window_view(seen, (_INNER, _INNER, 3))[:, :, 0]
        faces = self.references.coarse
        flat = faces.reshape(-1, faces.shape[-1])
        framed = self.picture.in_frame(pose, COARSE)[RIM:-RIM, RIM:-RIM]
        rows = windows.reshape(-1, flat.shape[1])
        if not framed.all():
            mask = np.repeat(framed.ravel(), 3)
            rows, flat = rows[:, mask], flat[:, mask]
            flat = flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6)
        scores = rows @ flat.T / np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1e-6)[:, None]
        y, x, look, kind, turns = map(
            int, np.unravel_index(scores.argmax(), (*windows.shape[:2], *faces.shape[:3]))
        )
        moved = pose @ shift((x - reach) / COARSE, (y - reach) / COARSE) @ turn(turns)
        return Match(moved, look, kind, float(scores.max()))

    def likely_turns(self, match: Match) -> list[int]:
        """The further quarter turns that can't be ruled out at a glance."""
        seen = coarse_texture(self.picture.patch(match.pose, COARSE)).ravel()
        scores = (self.references.coarse[match.look] @ seen).max(axis=0)
        return [turns for turns in range(4) if scores[turns] >= scores.max() - 0.15 * abs(scores.max())]

    def aligned(self, match: Match, side: int) -> Array:
        """The pose, stretched and moved until the photo fits the face."""
        margin, rim = side // 16, side * RIM // COARSE + 1
        widths = (0.7, 1.8) if side == COARSE else (0.7, 2.2)
        face = texture(resized(self.references.blend(match.look, match.kind), side), *widths)
        seen = texture(self.picture.patch(match.pose, side, margin), *widths)
        warp = alignment(face[rim:-rim, rim:-rim, 0], seen[..., 0].copy())
        change = from_pixels(side, margin) @ warp @ inverse(from_pixels(side, -rim))
        return (
            match.pose @ change if is_squarish(change, 1.4) and 0.75 < side_of(change) < 1.3 else match.pose
        )
