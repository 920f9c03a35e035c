"""Is there a tile about here, and where exactly?"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.photo.geometry import Array, from_pixels, inverse, is_squarish, shift, side_of, turn
from companion.photo.picture import Picture
from companion.photo.references import References, coarse_texture
from companion.photo.sizes import COARSE, RIM
from companion.photo.texture import blurred, resized, summed, texture
from companion.photo.tiles.aligning import alignment

# A likeness at a glance that is worth a closer look.
HINT = 0.3
# The same beside a known tile, and how many faces then get one.
FAINT_HINT, SECOND_LOOKS = 0.21, 4
# An agreement that no other face need be tried against.
PLAIN = 0.65
_INNER, _CLOSE = COARSE - 2 * RIM, 2 * COARSE


class Match(NamedTuple):
    # Of the upright face.
    pose: Array
    look: int
    kind: int
    # From -1 to 1.
    score: float


class Matcher:
    def __init__(self, picture: Picture, references: References) -> None:
        self.picture, self.references = picture, references
        self._face = cache(self._face_texture)

    def find(self, pose: Array, reach: int = 5) -> Match:
        """The face that is most like what lies near a pose, aligned with it. It scores 0 if none is."""
        match = self._nearest(pose, reach)
        if match.score < HINT:
            return match._replace(score=0)
        match = max(match, self._nearest(self._aligned(match, COARSE), 0), key=lambda match: match.score)
        return self.refined(match) if match.score > HINT + 0.06 else match._replace(score=0)

    def second_look(self, pose: Array, look: int) -> Match:
        """Large cubes on thin lines mislead a glance, so a few faces are each aligned and judged."""
        hopeful = [match for match in self._glances(pose, 3, SECOND_LOOKS, look) if match.score > FAINT_HINT]
        judged = (self._judged(match._replace(pose=self._aligned(match, _CLOSE))) for match in hopeful)
        best = max(judged, key=lambda match: match.score, default=Match(pose, look, 0, 0))
        return self.refined(best) if best.score > HINT else best

    def refined(self, match: Match) -> Match:
        same = match._replace(pose=self._aligned(match, _CLOSE))
        better = self._judged(self._nearest(same.pose, 0))
        return better if better.score > PLAIN else max(better, self._judged(same), key=lambda one: one.score)

    def likely_turns(self, match: Match) -> list[int]:
        """The further quarter turns that can't be ruled out at a glance."""
        seen = coarse_texture(self.picture.patch(match.pose, COARSE)).ravel()
        scores = (self.references.coarse[match.look] @ seen).max(axis=0)
        return [turns for turns in range(4) if scores[turns] >= scores.max() - 0.15 * abs(scores.max())]

    def _nearest(self, pose: Array, reach: int) -> Match:
        return self._glances(pose, reach, 1)[0]

    def _glances(self, pose: Array, reach: int, most: int, look: int | None = None) -> list[Match]:
        """The best faces and quarter turns, each at its best shift of up to `reach` coarse pixels."""
        seen = coarse_texture(self.picture.patch(pose, COARSE, reach))
        windows = sliding_window_view(seen, (_INNER, _INNER, 3))[:, :, 0]
        faces = self.references.coarse if look is None else self.references.coarse[look : look + 1]
        flat = faces.reshape(-1, faces.shape[-1])
        framed = self.picture.in_frame(pose, COARSE)[RIM:-RIM, RIM:-RIM]
        rows = windows.reshape(-1, flat.shape[1])
        if not framed.all():
            mask = np.repeat(framed.ravel(), 3)
            rows, flat = rows[:, mask], flat[:, mask]
            flat = flat / (np.linalg.norm(flat, axis=1, keepdims=True) + 1e-6)
        scores = rows @ flat.T / np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1e-6)[:, None]

        def match(face: int) -> Match:
            y, x = divmod(int(scores[:, face].argmax()), len(windows))
            nth_look, kind, turns = map(int, np.unravel_index(face, faces.shape[:3]))
            moved = pose @ shift((x - reach) / COARSE, (y - reach) / COARSE) @ turn(turns)
            return Match(moved, (look or 0) + nth_look, kind, float(scores[:, face].max()))

        return list(map(match, np.argsort(-scores.max(axis=0))[:most].tolist()))

    def _judged(self, match: Match) -> Match:
        return match._replace(score=self._agreement(match))

    def _aligned(self, match: Match, side: int) -> Array:
        """The pose, stretched and moved until the photo fits the face."""
        margin, rim = side // 16, side * RIM // COARSE + 1
        face, seen = (
            self._face(match.look, match.kind, side),
            _texture(self.picture.patch(match.pose, side, margin)),
        )
        warp = alignment(face[rim:-rim, rim:-rim, 0], seen[..., 0].copy())
        change = from_pixels(side, margin) @ warp @ inverse(from_pixels(side, -rim))
        return (
            match.pose @ change if is_squarish(change, 1.3) and 0.8 < side_of(change) < 1.25 else match.pose
        )

    def _agreement(self, match: Match) -> float:
        """The likeness of each neighbourhood, averaged: a cube spoils only those that it lies in."""
        face, seen = (
            self._face(match.look, match.kind, _CLOSE),
            _texture(self.picture.patch(match.pose, _CLOSE)),
        )
        shared, due, given = (
            blurred(summed(a * b), 3) for a, b in ((face, seen), (face, face), (seen, seen))
        )
        weight = (due * self.picture.in_frame(match.pose, _CLOSE))[3:-3, 3:-3]
        return float(
            (weight * (shared / np.sqrt(due * given + 1e-4))[3:-3, 3:-3]).sum() / (weight.sum() + 1e-6)
        )

    def _face_texture(self, look: int, kind: int, side: int) -> Array:
        return _texture(resized(self.references.blend(look, kind), side))


def _texture(pixels: Array) -> Array:
    return texture(pixels, 0.7, 2)
