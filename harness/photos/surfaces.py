"""Tables and cloths, each a square that is mirrored to cover the rest."""

import cv2
import numpy as np

SIDE = 768


def clouds(rng, across, down, size=(SIDE, SIDE)):
    """Smooth noise of about unit strength."""
    return cv2.resize(rng.standard_normal((down, across), np.float32), size, interpolation=cv2.INTER_CUBIC)


def surface(table, rng):
    return np.clip(
        {"wood": _wood, "felt": _felt, "white": _white, "gingham": _gingham, "flowers": _flowers}[table](rng),
        0,
        1,
    ).astype(np.float32)


def _wood(rng):
    grain = 1 + 0.08 * clouds(rng, 5, 160) + 0.07 * clouds(rng, 3, 40)
    return grain[..., None] * np.array([0.8, 0.62, 0.42]) * rng.uniform(0.45, 1.05)


def _felt(rng):
    colour = rng.choice(
        [(0.13, 0.4, 0.22), (0.14, 0.14, 0.14), (0.45, 0.12, 0.15), (0.15, 0.22, 0.42), (0.5, 0.5, 0.5)]
    )
    return (1 + 0.04 * clouds(rng, 400, 400))[..., None] * colour


def _white(rng):
    return (0.9 + 0.01 * clouds(rng, 20, 20))[..., None] * np.array([1, 0.99, 0.96])


def _gingham(rng):
    stripes = (np.arange(SIDE) // rng.choice((12, 24, 48, 64))) % 2
    dye = rng.choice([(0.75, 0.15, 0.15), (0.15, 0.3, 0.65), (0.15, 0.5, 0.3)])
    return 0.93 + ((stripes[:, None] + stripes) / 2)[..., None] * (dye - 0.93)


def _flowers(rng):
    cloth = np.full((SIDE, SIDE, 3), rng.choice([(230, 222, 200), (40, 50, 90)]), np.uint8)
    dyes = rng.integers(30, 230, (4, 3)).tolist()
    for x, y, reach, dye in rng.integers((0, 0, 5, 0), (SIDE, SIDE, 16, 4), (260, 4)).tolist():
        for angle in range(x, x + 180, 60):
            cv2.ellipse(cloth, (x, y), (reach, reach // 3), angle, 0, 360, dyes[dye], -1, cv2.LINE_AA)
        cv2.circle(cloth, (x, y), reach // 4, dyes[dye - 1], -1, cv2.LINE_AA)
    return cloth / 255
