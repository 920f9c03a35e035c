"""Where tiles may lie, by SIFT: each landmark that is also on a face votes for that face's pose."""

from collections.abc import Iterator

import cv2
import numpy as np

from companion.photo.geometry import Array, is_squarish, shift

MOST_LANDMARKS = 5000
MOST_ON_A_FACE = 70
# How many of the faces' landmarks each of the photo's is paired with.
PAIRS = 2
LEAST_VOTES = 4


def _landmarks(grey: Array, most: int) -> tuple[Array, Array]:
    """Their places, as x + iy and as size times direction, and descriptions of length 255."""
    points, found = cv2.SIFT.create(most, contrastThreshold=0.025).detectAndCompute(grey, None)
    if not points:
        return np.zeros((0, 2), complex), np.zeros((0, 128), np.uint8)
    rows = np.array([(*point.pt, point.size, point.angle) for point in points])
    places = np.stack(
        [rows[:, 0] + 1j * rows[:, 1], rows[:, 2] * np.exp(1j * np.radians(rows[:, 3]))], axis=1
    )
    roots = np.sqrt(found / (found.sum(axis=1, keepdims=True) + 1e-6))
    return places, (255 * roots).round().astype(np.uint8)


def face_landmarks(faces: Array) -> tuple[Array, Array]:
    """In the unit square. The kinds take turns at the languages, as one tile is enough to start from."""
    places, descriptions = [], []
    for look in faces:
        for kind in range(look.shape[1]):
            grey = cv2.cvtColor(look[kind % len(look), kind], cv2.COLOR_RGB2GRAY)
            place, description = _landmarks(cv2.GaussianBlur(grey, (0, 0), 0.7), MOST_ON_A_FACE)
            places.append((place + np.array([0.25 + 0.25j, 0])) / len(grey))
            descriptions.append(description)
    return np.concatenate(places), np.concatenate(descriptions)


def likely_poses(pixels: Array, side: int, known: Array, descriptions: Array) -> Iterator[Array]:
    """The best supported first, from the photo shrunk to this length."""
    scale = min(1, side / max(pixels.shape))
    size = [max(1, round(length * scale)) for length in pixels.shape[1::-1]]
    grey = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), size, interpolation=cv2.INTER_AREA)
    seen, found = _landmarks(cv2.normalize(grey, grey, 0, 255, cv2.NORM_MINMAX), MOST_LANDMARKS)
    if len(seen) < LEAST_VOTES:
        return
    ours, theirs = _paired(found, descriptions)
    here, there = seen[ours, 0], known[theirs, 0]
    # Each pair gives a tile's top side as a vector, and so its middle.
    tops = seen[ours, 1] / known[theirs, 1]
    middles = here + tops * (0.5 + 0.5j - there)
    agree = _agreement(middles, tops) & (abs(tops) > 24) & (abs(tops) < side)
    votes = agree.sum(axis=1)
    while votes.max() >= LEAST_VOTES:
        voters = agree[votes.argmax()].copy()
        votes[votes.argmax()] = 0
        votes[voters] = 0
        for pose in _fitted(there[voters], here[voters], float(np.median(abs(tops[voters])))):
            yield shift(0.25 / scale - 0.5, 0.25 / scale - 0.5, 1 / scale) @ pose


def _paired(found: Array, descriptions: Array) -> tuple[Array, Array]:
    """The indices of the most alike pairs."""
    best, scores = [], []
    for part in np.array_split(found.astype(np.float32), len(found) // 500 + 1):
        alike, rows = part @ descriptions.T, np.arange(len(part))
        columns, values = [], []
        for _pair in range(PAIRS):
            columns.append(alike.argmax(axis=1))
            values.append(alike[rows, columns[-1]])
            alike[rows, columns[-1]] = 0
        best.append(np.stack(columns, axis=1))
        scores.append(np.stack(values, axis=1))
    kept = np.argsort(-np.concatenate(scores).ravel())[:1500]
    return kept // PAIRS, np.concatenate(best).ravel()[kept]


def _agreement(middles: Array, tops: Array) -> Array:
    middles, tops = middles.astype(np.complex64), tops.astype(np.complex64)
    sides = abs(tops)[:, None]
    both: Array = (abs(middles[:, None] - middles) < 0.2 * sides) & (abs(tops[:, None] - tops) < 0.35 * sides)
    return both


def _fitted(on_face: Array, in_photo: Array, side: float) -> Iterator[Array]:
    if len(np.unique(in_photo)) < LEAST_VOTES:
        return
    source, target = (np.stack([z.real, z.imag], axis=1).astype(np.float32) for z in (on_face, in_photo))
    for fit in (cv2.estimateAffine2D, cv2.estimateAffinePartial2D):
        affine, _inliers = fit(source, target, ransacReprojThreshold=0.04 * side, maxIters=200)
        if affine is not None and is_squarish(pose := np.vstack([affine, (0, 0, 1)]), 1.8):
            yield pose
            return
