"""Which face a tile shows. They are compared patch by patch, so that a cube spoils only its own patches."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.photo.geometry import Array, turn
from companion.photo.sizes import FINE
from companion.photo.texture import blurred, likeness, summed, texture
from companion.photo.tiles.matching import Match, Matcher

# The widths of blur that are tried, in pixels of a face.
BLURS = (0.4, 0.8, 1.15, 1.55, 2.0, 2.6, 3.4)
_PATCHES = 24
# What a patch differs by even from its own face.
_GRAIN = 0.03


class Option(NamedTuple):
    """A kind and a way up that a tile may have."""

    kind: int
    language: int
    pose: Array
    # How much worse it fits than the best does.
    misfit: float


class Comparison(NamedTuple):
    look: int
    blur: float
    # Of the best option, from -1 to 1.
    likeness: float
    # The best first.
    options: list[Option]


def _texture(pixels: Array) -> Array:
    return texture(pixels, 0.6, 4)


def _pooled(products: Array) -> Array:
    """The mean over each of some overlapping patches, for each of a stack of faces."""
    tall = cv2.resize(
        summed(products).reshape(-1, FINE), (_PATCHES, len(products) * _PATCHES), interpolation=cv2.INTER_AREA
    )
    blocks = tall.reshape(-1, _PATCHES, _PATCHES)
    return (blocks[:, 1:, 1:] + blocks[:, 1:, :-1] + blocks[:, :-1, 1:] + blocks[:, :-1, :-1]) / 4


def _residue(seen: Array, faces: Array, energies: Array) -> Array:
    shared = _pooled(faces * seen)
    gain = np.clip(shared / (energies + 1e-6), 0.6, 1.4)
    left: Array = _pooled((seen * seen)[None]) - 2 * gain * shared + gain * gain * energies
    return left


class Comparer:
    def __init__(self, matcher: Matcher) -> None:
        self.matcher, self.references = matcher, matcher.references
        self._faces = cache(self._blurred_faces)

    def compare(self, match: Match) -> Comparison:
        patch = self.matcher.picture.patch(match.pose, FINE)
        blur = self._blur(_texture(patch), match)
        faces, energies = self._faces(match.look, blur)
        kinds = len(self.references.kinds)
        ways = self.matcher.likely_turns(match)
        seen = [_texture(np.ascontiguousarray(np.rot90(patch, turns))) for turns in ways]
        left = np.array([_residue(way, faces, energies) for way in seen])
        costs = np.log(left + _GRAIN).sum(axis=(2, 3)).reshape(len(ways), -1, kinds) / 4
        best_way, best = divmod(int(costs.argmin()), len(faces))
        options = []
        for way, turns in enumerate(ways):
            languages = costs[way].argmin(axis=0)
            misfits = costs[way].min(axis=0) - costs.min()
            pose = match.pose @ turn(turns)
            options += [Option(n, int(languages[n]), pose, float(misfits[n])) for n in range(kinds)]
        options.sort(key=lambda option: option.misfit)
        return Comparison(match.look, blur, likeness(seen[best_way], faces[best]), options)

    def _blur(self, seen: Array, match: Match) -> float:
        """Judged on the face in the language that fits, as another's letters would pass for blur."""

        def fit(face: Array, blur: float) -> float:
            return likeness(seen, _texture(blurred(face, blur)))

        faces = self.references.faces[match.look, :, match.kind] / np.float32(255)
        face = max(faces, key=lambda face: fit(face, 1))
        return max(BLURS, key=lambda blur: fit(face, blur))

    def _blurred_faces(self, look: int, blur: float) -> tuple[Array, Array]:
        sharp = self.references.faces[look].reshape(-1, FINE, FINE, 3) / np.float32(255)
        faces = np.array([_texture(blurred(face, blur)) for face in sharp])
        return faces, _pooled(faces * faces)
