"""A photo of a hospital, read by comparing it with tilegen's artwork.

`reader.read_photo` does it, and `reading` has what it returns. Only the reader loads OpenCV and Pillow.
"""

import sys

from assets.files import MEGABYTE

LARGEST_PHOTO = 50 * MEGABYTE


def is_available() -> bool:
    """Whether photos can be read here. Python in the browser has no OpenCV."""
    return sys.platform != "emscripten"
