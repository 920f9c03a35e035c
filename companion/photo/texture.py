"""What is left of a patch without its lighting: the detail, at an even contrast."""

import cv2
import numpy as np

from companion.photo.geometry import Array

# Brightness, red against green, and yellow against blue.
_OPPONENTS = np.array([(0.4, 0.45, 0.15), (0.6, -0.6, 0), (0.25, 0.25, -0.5)], np.float32)
# Detail weaker than this share of the brightness is noise, and isn't made stronger.
_FAINT = 0.02


def blurred(pixels: Array, sigma: float) -> Array:
    width = 2 * round(2.5 * sigma) + 1
    return cv2.GaussianBlur(pixels, (width, width), sigma, borderType=cv2.BORDER_REFLECT)


def resized(pixels: Array, side: int) -> Array:
    method = cv2.INTER_AREA if side < len(pixels) else cv2.INTER_LINEAR
    return cv2.resize(pixels, (side, side), interpolation=method)


def broadly(pixels: Array, sigma: float) -> Array:
    """A wide blur of a square, made quickly at a quarter of its size."""
    return resized(blurred(resized(pixels, len(pixels) // 4), sigma / 4), len(pixels))


def summed(pixels: Array) -> Array:
    """Over the three channels."""
    total: Array = pixels[..., 0] + pixels[..., 1] + pixels[..., 2]
    return total


def brightness(pixels: Array) -> Array:
    return cv2.transform(pixels, _OPPONENTS[:1])


def hues(colours: Array) -> Array:
    """How far from grey, and which way, as complex numbers. Shade doesn't change it."""
    red, green, blue = np.moveaxis(np.maximum(colours, 0), -1, 0)
    found: Array = (red - (green + blue) / 2 + 0.866j * (green - blue)) / (red + green + blue + 0.15)
    return found


def texture(pixels: Array, finest: float, broadest: float) -> Array:
    """The detail between two widths of blur, in three channels of about unit strength together."""
    ground = blurred(pixels, broadest)
    # Each channel against its own level, which takes out the colour of the lamp.
    level = cv2.transform(ground, np.eye(3, dtype=np.float32) / 2 + 1 / 6) + 0.02
    detail = cv2.transform((blurred(pixels, finest) - ground) / level, _OPPONENTS)
    energy = summed(detail * detail)
    # Its own share caps a pixel, so that a dark cube can't outweigh a tile of thin lines.
    strength = np.sqrt(broadly(energy, 1.5 * broadest) + energy / 2 + _FAINT**2)
    even: Array = detail / cv2.merge([strength] * 3)
    return even


def likeness(one: Array, other: Array) -> float:
    """From -1 to 1."""
    return float(np.vdot(one, other) / np.sqrt(np.vdot(one, one) * np.vdot(other, other) + 1e-9))
