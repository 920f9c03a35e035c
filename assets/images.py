"""Opening a user's picture file within limits, for a room's artwork and for the photo reader."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import TYPE_CHECKING

from assets.errors import Problem
from assets.words import _

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGAPIXELS = 50
# Each row and column costs memory of its own, however few pixels it has.
LONGEST_SIDE = 30_000
NO_PICTURE = _("This isn't a JPEG, PNG, HEIC or WebP picture, or it is damaged.")
_ORIENTATION = 0x0112
_TURNS = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
# Display P3's number in a HEIC file, and its red, green and blue as a profile has them.
_DISPLAY_P3 = 12
_P3_COLOURS = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


@contextmanager
def opened_picture(data: bytes, jpeg_megapixels: int = MOST_MEGAPIXELS) -> Iterator["Image"]:
    """The picture, not yet decoded. Damage that shows inside the block is refused too.

    A JPEG may have a higher limit, since it can be shrunk as it is decoded.
    """
    from PIL import Image

    formats = ["JPEG", "PNG", "WEBP"]
    if data[4:8] == b"ftyp":
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats = ["HEIF"]
    most = jpeg_megapixels if data.startswith(b"\xff\xd8") else MOST_MEGAPIXELS
    too_large = Problem(_("The picture has more than {n} megapixels. Use a smaller copy.", n=most))
    try:
        with warnings.catch_warnings(action="ignore"):
            found = Image.open(BytesIO(data), formats=formats)
            if found.width * found.height > most * 1e6:
                raise too_large
            if max(found.size) > LONGEST_SIDE:
                raise Problem(_("The picture is more than {n} pixels wide or high.", n=LONGEST_SIDE))
            yield found
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, RuntimeError, struct.error) as error:
        raise Problem(NO_PICTURE) from error


def orientation(picture: "Image") -> int:
    """EXIF's number for how the camera was held. From 5 on, the picture lies on its side."""
    found = picture.getexif().get(_ORIENTATION)
    return found if isinstance(found, int) and found in _TURNS else 1


def upright(picture: "Image") -> "Image":
    """Not Pillow's `exif_transpose`, which writes the camera's notes again and fails on damaged ones."""
    from PIL.Image import Transpose

    turn = _TURNS.get(orientation(picture))
    return picture.transpose(Transpose[turn]) if turn else picture


def in_srgb(picture: "Image") -> "Image":
    """The colours that its profile means, in RGB. With no usable profile they stay, as in a browser."""
    from PIL import ImageCms

    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    profile = picture.info.get("icc_profile")
    if not profile and picture.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3:
        profile = _display_p3(srgb.tobytes())
    if profile:
        # A file in greys may carry a profile for colours.
        for pixels in (picture, picture.convert("RGB")):
            with suppress(ImageCms.PyCMSError):
                converted = ImageCms.profileToProfile(pixels, BytesIO(profile), srgb, outputMode="RGB")
                assert converted
                return converted
    return picture.convert("RGB")


def _display_p3(srgb: bytes) -> bytes:
    """It differs from sRGB only in its three colours."""
    profile = bytearray(srgb)
    for tag, colour in _P3_COLOURS.items():
        (start,) = struct.unpack_from(">I", profile, profile.index(tag) + len(tag))
        struct.pack_into(">3i", profile, start + 8, *(round(part * 65536) for part in colour))
    return bytes(profile)
