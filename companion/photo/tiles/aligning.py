"""Lucas and Kanade's alignment, with less say for whatever doesn't fit. OpenCV's is dragged off by a cube."""

import cv2
import numpy as np

from companion.photo.geometry import Array, inverse, shift
from companion.photo.texture import blurred

STEPS = 10
# How firmly the face keeps its size and shape, against the pull of the whole of its detail.
_STIFFNESS = 0.002


def alignment(face: Array, seen: Array) -> Array:
    """From the pixels of a face to those of a larger patch, in the middle of which it about lies."""
    side = len(face)
    half = (side - 1) / 2
    y, x = (np.indices(face.shape, np.float32) - half) / half
    down, across = np.gradient(face)
    pulls = np.stack([across * x, across * y, across, down * x, down * y, down]).reshape(6, -1)
    normal, start = shift(-1, -1, 1 / half), (len(seen) - side) / 2
    warp = shift(start, start)
    for _step in range(STEPS):
        moved = cv2.warpAffine(seen, warp[:2], (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        error = moved - face
        misfit = blurred(error * error, side / 30)
        weighted = pulls / (1 + misfit.ravel() / (2 * misfit.mean() + 1e-6)) ** 3
        curvature = weighted @ pulls.T
        curvature += _STIFFNESS * np.trace(curvature) * np.eye(6) + 1e-6 * np.eye(6)
        step = np.linalg.solve(curvature, weighted @ error.ravel())
        warp = warp @ inverse(np.eye(3) + np.vstack([step.reshape(2, 3), (0, 0, 0)]) @ normal)
        if abs(step).max() < 0.04:
            break
    return warp
