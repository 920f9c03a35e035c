"""People have printed the tiles, and the photo reader knows them, so they never change."""

import json
from hashlib import sha256
from itertools import product

import pytest

from assets.quarantine.tileset import tile_set
from assets.words import LANGUAGES
from harness.folders import ROOT
from tilegen.drawing.shapes import Text
from tilegen.drawing.style import Style
from tilegen.quarantine.tiles import BACKS, back, face


def fingerprint(art):
    """Of every line, letter and colour, to a thousandth of a millimetre."""

    def spelled(value):
        if isinstance(value, tuple):
            # What follows `shortened` is only for warnings.
            return [spelled(part) for part in (value[:8] if isinstance(value, Text) else value)]
        if isinstance(value, int | float):
            return f"{value:z.3f}"
        return spelled((value.width, value.height, value.shapes)) if hasattr(value, "shapes") else value

    return sha256(json.dumps(spelled(art)).encode()).hexdigest()[:12]


def drawn(art):
    styles = [Style(lang=lang, art=art) for lang in LANGUAGES] + [Style(low_ink=True, art=art)]
    ways = list(product(styles, (0, 2)))
    found = {kind: [fingerprint(face(kind, tile, *way)) for way in ways] for kind, tile in tile_set().items()}
    if art == "rooms":
        found |= {f"back-{family}": [fingerprint(back(family, *way)) for way in ways] for family in BACKS}
    return found


@pytest.mark.parametrize(("art", "release"), [("plain", "1.0"), ("rooms", "2.0")])
def test_the_tiles_are_drawn_exactly_as_they_were_released(art, release):
    released = json.loads((ROOT / "tests" / "release" / f"tiles-{release}.json").read_text("utf-8"))
    assert drawn(art) == released
