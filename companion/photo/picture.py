"""A photo's bytes as pixels, and square patches of them."""

from io import BytesIO
from math import ceil

import cv2
import numpy as np
from PIL import Image

from assets.files import within
from assets.images import opened_picture, upright
from companion.photo import LARGEST_PHOTO
from companion.photo.geometry import Array, carried, from_pixels, inverse, shift, side_of

# JPEG is shrunk as it is decoded. The others must be held whole.
JPEG_MEGAPIXELS = 120
# A photo is read at between one and two times this length.
WORKING_SIDE = 1400
# A phone's main camera, in lengths of the picture.
FOCAL_LENGTH = 0.85


class Picture:
    def __init__(self, data: bytes) -> None:
        self.pixels, self.full_size = _decoded(within(data, LARGEST_PHOTO))
        self.size = np.array(self.pixels.shape[1::-1])

    @property
    def to_full_size(self) -> Array:
        return np.asarray(np.diag([*(self.full_size / self.size), 1]) @ shift(0.5, 0.5))

    def patch(self, pose: Array, side: int, margin: int = 0) -> Array:
        """What lies in a pose, as if seen from straight above, in RGB from 0 to 1."""
        # Sampled finely and then averaged, or thin lines would break up.
        finer, whole = min(ceil(side_of(pose) / side / 1.5), 6) or 1, side + 2 * margin
        large = cv2.warpPerspective(
            self.pixels,
            pose @ from_pixels(side * finer, margin * finer),
            (whole * finer,) * 2,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cv2.resize(large, (whole, whole), interpolation=cv2.INTER_AREA).astype(np.float32) / 255

    def in_frame(self, pose: Array, side: int = 24) -> Array:
        """Which pixels of a patch the photo has."""
        points = carried(pose @ from_pixels(side), np.indices((side, side)).T)
        return np.asarray(((points >= 0) & (points < self.size)).all(axis=2))

    def lean(self, pose: Array) -> Array:
        """How far across a tile the top of something seems to be from its foot, for each unit of height."""
        focal = FOCAL_LENGTH * self.size.max()
        rays = inverse(shift(self.size[0] / 2, self.size[1] / 2, focal)) @ pose @ shift(0.5, 0.5)
        east, south, sight = rays.T
        down = np.cross(east, south) / np.sqrt(np.linalg.norm(east) * np.linalg.norm(south))
        across, along, height = np.linalg.solve(np.stack([east, south, down], axis=1), sight)
        return np.array([across / height, along / height]).clip(-1.5, 1.5)


def bare_copy(data: bytes) -> bytes:
    """A JPEG that any browser can show. Only pixels go into it, so it can't say where it was taken."""
    Image.fromarray(Picture(data).pixels).save(copy := BytesIO(), "JPEG", quality=85)
    return copy.getvalue()


def _decoded(data: bytes) -> tuple[Array, Array]:
    """The upright pixels at the working size, and the width and height that they had."""
    with opened_picture(data, JPEG_MEGAPIXELS) as found:
        width, height = found.size
        factor = max(1, max(width, height) // WORKING_SIDE)
        found.draft("RGB", (ceil(width / factor), ceil(height / factor)))
        found.load()
        small = _shrunk(found)
        turned = upright(small)
    return np.asarray(turned), np.array((width, height) if turned.size == small.size else (height, width))


def _shrunk(found: Image.Image) -> Image.Image:
    # Converting would clip sixteen bits of grey to eight, which leaves a white picture.
    levels = found.point(lambda level: level / 257) if found.mode == "I;16" else found
    coloured = levels if levels.mode == "RGB" else levels.convert("RGB")
    return coloured.reduce(max(1, max(found.size) // WORKING_SIDE))
