"""Photos of one small hospital, whose answers a test can state."""

from functools import cache
from io import BytesIO

from PIL import Image

from harness.photos.camera import photograph
from harness.photos.scenes import Laid, easy_scene

GPS = 0x8825
# The hospital of `harness.quarantine`.
STARTED = {
    (0, 0): Laid("lobby"),
    (0, -1): Laid("red-start", 0),
    (1, -1): Laid("yellow-start", 1),
    (2, -1): Laid("green-start", 1),
    (1, 0): Laid("blue-start", 3),
}
# With a Lab that makes a second station, a patient and a grey cube.
GROWN = STARTED | {
    (2, 0): Laid("lab", 2),
    (0, -1): STARTED[0, -1]._replace(patients=("red",)),
    (1, -1): STARTED[1, -1]._replace(quarantined=True),
}


@cache
def started():
    return photograph(easy_scene(1, hospital=STARTED))


@cache
def grown():
    return photograph(easy_scene(2, hospital=GROWN))


def resaved(data, kind):
    """In a format of Pillow's, with a place in its EXIF."""
    from pillow_heif import register_heif_opener

    register_heif_opener()
    picture, file = Image.open(BytesIO(data)), BytesIO()
    exif = picture.getexif()
    exif.get_ifd(GPS).update({1: "N", 2: (47.0, 30.0, 0.0)})
    quick = {"enc_params": {"preset": "ultrafast"}} if kind == "HEIF" else {}
    picture.save(file, kind, exif=exif.tobytes(), **quick)
    return file.getvalue()
