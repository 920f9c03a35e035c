"""What a room of the user's own may show: one of our icons, or their picture.

A picture is held as the data URL of a small JPEG file, so that a tile is whole wherever it goes.
"""

import struct
from base64 import b64decode, b64encode
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import msgspec

from assets.files import MEGABYTE, within
from assets.images import in_srgb, opened_picture, orientation, upright

ICONS = Path(__file__).parents[1] / "icons" / "icons.json"
LARGEST_PICTURE = 20 * MEGABYTE
ENDINGS = (".png", ".jpg", ".jpeg", ".heic", ".heif", ".webp")
# What is kept of a picture: enough for 300 dpi on a 50 mm tile.
KEPT_SIZE = (450, 300)
LARGEST_KEPT = 150_000
DATA_URL = "data:image/jpeg;base64,"
# In the comment of a file that we wrote, which is then read back as it is.
_STAMP = b"Bedside"
# Unless a program that kept the comment has added any of these.
_NOTES = ("exif", "icc_profile", "xmp")


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(msgspec.json.decode(ICONS.read_bytes(), type=dict[str, msgspec.Raw]))


def read_picture(data: bytes) -> str:
    """A picture file as a tile's `image`: upright, shrunk, in sRGB, on white, and with no camera's notes."""
    from PIL import Image

    with opened_picture(within(data, LARGEST_PICTURE)) as found:
        found.draft(None, (2 * KEPT_SIZE[0],) * 2)
        found.load()
        is_bare = found.info.get("comment") == _STAMP and found.info.keys().isdisjoint(_NOTES)
        if is_bare and is_picture(data_url(data)):
            return data_url(data)
        # Converting would clip sixteen bits of grey to eight, which leaves a white picture.
        small = found.point(lambda level: level / 257) if found.mode == "I;16" else found
        mode = {"1": "L", "I;16": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(small.mode, "RGB")
        has_alpha = small.has_transparency_data
        small = small if small.mode == mode + "A" * has_alpha else small.convert(mode + "A" * has_alpha)
        small.thumbnail(KEPT_SIZE[::-1] if orientation(small) >= 5 else KEPT_SIZE, Image.Resampling.LANCZOS)
        small = upright(small)
        flat = Image.new("RGB", small.size, "white")
        flat.paste(in_srgb(small.convert(mode)), mask=small.getchannel("A") if has_alpha else None)
    for quality in (90, 70, 40):
        file = BytesIO()
        flat.save(file, "JPEG", quality=quality, subsampling=0, comment=_STAMP)
        if file.tell() <= LARGEST_KEPT:
            break
    return data_url(file.getvalue())


def data_url(jpeg: bytes) -> str:
    return DATA_URL + b64encode(jpeg).decode()


def picture_file(image: str) -> bytes:
    return b64decode(image.removeprefix(DATA_URL), validate=True)


def picture_name(image: str) -> str:
    """A name for its file, which equal pictures share."""
    from hashlib import sha256

    return f"{sha256(image.encode()).hexdigest()[:16]}.jpg"


def is_picture(image: str) -> bool:
    """Whether it is a picture as we keep them, and so safe to hand to a PDF or a browser."""
    return image.startswith(DATA_URL) and picture_size(image) is not None


@lru_cache(maxsize=64)
def picture_size(image: str) -> tuple[int, int] | None:
    """In pixels. reportlab reads it because Python in the browser has no Pillow."""
    from reportlab.pdfbase.pdfdoc import PDFError
    from reportlab.pdfbase.pdfutils import readJPEGInfo

    try:
        data = picture_file(image)
        if len(data) > LARGEST_KEPT or not (data.startswith(b"\xff\xd8\xff") and data.endswith(b"\xff\xd9")):
            return None
        width, height, channels, _dpi = readJPEGInfo(BytesIO(data)) or (0, 0, 0, None)
    except (ValueError, struct.error, PDFError):
        return None
    return (
        (width, height)
        if channels == 3 and 0 < width <= KEPT_SIZE[0] and 0 < height <= KEPT_SIZE[1]
        else None
    )
