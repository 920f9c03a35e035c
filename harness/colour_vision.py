"""How far apart two colours look, to eyes with and without colour blindness."""

import numpy as np
from numpy.typing import NDArray

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": np.eye(3),
    "protan": np.array([[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]]),
    "deutan": np.array([[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    "tritan": np.array([[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
}
# Björn Ottosson's Oklab.
TO_CONES = np.array([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]])
TO_OKLAB = np.array([[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]])
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


def distance(one: str, other: str, vision: str = "usual") -> float:
    """Return the distance in Oklab, times 100. About 2 can just be seen."""
    first, second = (
        TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(VISIONS[vision] @ _linear(colour), 0, 1))
        for colour in (one, other)
    )
    return float(100 * np.linalg.norm(first - second))


def contrast(one: str, other: str) -> float:
    """Return WCAG's contrast ratio."""
    dark, light = sorted(float(LUMINANCE @ _linear(colour)) + 0.05 for colour in (one, other))
    return light / dark


def _linear(colour: str) -> NDArray[np.float64]:
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(channels > 0.04045, ((channels + 0.055) / 1.055) ** 2.4, channels / 12.92)
