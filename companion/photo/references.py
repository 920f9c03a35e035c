"""What a photo is compared with. Drawing it takes longer than reading, so it is kept, like bytecode."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile
from zlib import crc32

import cv2
import msgspec
import numpy as np

from assets.errors import Problem
from assets.files import write_whole
from assets.quarantine.tileset import Tile, TileSet
from companion.photo.geometry import Array
from companion.photo.sizes import COARSE, RIM
from companion.photo.texture import resized, texture

KEPT = Path(__file__).parent / "__pycache__"
MOST_KEPT = 6
_ROOT = Path(__file__).parents[2]
_SOURCES = (
    *("tilegen/**/*.py", "companion/photo/**/*.py"),
    *("assets/locale/*/kit.po", "assets/icons/*.json", "assets/fonts/*.ttf"),
)


class References:
    """A *look* is a kind of art, in colour or in low ink."""

    def __init__(self, tiles: TileSet, drawn: dict[str, Array]) -> None:
        self.tiles, self.kinds = tiles, list(tiles)
        # By look, language and kind.
        self.faces = drawn["faces"]
        # By ink and cube.
        self.cut_outs = drawn["cut_outs"]
        self.places, self.descriptions = drawn["places"], drawn["descriptions"].astype(np.float32)
        # Small print is a smudge at this size, so the languages are averaged.
        small = [
            [coarse_texture(resized(self.blend(look, kind), COARSE)) for kind in range(len(tiles))]
            for look in range(len(self.faces))
        ]
        turned: Array = np.stack([np.rot90(small, -turns, (2, 3)) for turns in range(4)], axis=2)
        # By look, kind and turns.
        self.coarse = turned.reshape(*turned.shape[:3], -1)
        self.coarse /= np.linalg.norm(self.coarse, axis=3, keepdims=True)

    def blend(self, look: int, kind: int) -> Array:
        """A face in every language at once."""
        mean: Array = self.faces[look, :, kind].mean(axis=0, dtype=np.float32) / 255
        return mean


def coarse_texture(pixels: Array) -> Array:
    """Without the rim, where the edge of a low-ink tile would be taken for its wall."""
    return texture(pixels, 0.6, 1.8)[RIM:-RIM, RIM:-RIM]


def references(tiles: TileSet) -> References:
    return _references(msgspec.json.encode(tiles))


@lru_cache(maxsize=2)
def _references(encoded: bytes) -> References:
    tiles = msgspec.json.decode(encoded, type=dict[str, Tile])
    sources = [path.read_bytes() for pattern in _SOURCES for path in sorted(_ROOT.glob(pattern))]
    kept = KEPT / f"{crc32(b''.join([*sources, cv2.__version__.encode()])):08x}{crc32(encoded):08x}.npz"
    with suppress(OSError, ValueError, EOFError, KeyError, BadZipFile), kept.open("rb") as file:
        return References(tiles, dict(np.load(file)))
    # Only now, since loading tilegen would add a good part to the time of every photo.
    from companion.photo.drawing import draw_references

    drawn = draw_references(tiles)
    np.savez(fresh := BytesIO(), allow_pickle=False, **drawn)
    with suppress(OSError, Problem):
        write_whole(kept, fresh.getvalue())
        for old in sorted(KEPT.glob("*.npz"), key=lambda path: path.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
    return References(tiles, drawn)
