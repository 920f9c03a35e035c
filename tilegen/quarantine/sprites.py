"""The kit's artwork, as sprites for the tablet."""

from assets.quarantine.tileset import ANY_DOORS, TREATS, TileSet
from tilegen.drawing.icons import icon_art
from tilegen.drawing.shapes import Art, Paint
from tilegen.drawing.style import Style
from tilegen.output.svg import to_symbols
from tilegen.quarantine.plan import bold_walls, name_plate, screen_face
from tilegen.quarantine.shell import SIDE, north_mark
from tilegen.quarantine.symbols import CUBES, cube_art, cube_colour, icon_of, marker_art


def sprites(tiles: TileSet, lang: str) -> str:
    """SVG `<symbol>`s, each with a viewBox of 100.

    A tile is `face-<tile>` with `walls-<DOORS>` over it, and `lobby-mark` goes over the lobby's north door.
    A special room or the lobby also has `name-<tile>`, which stays upright, and `icon-<tile>` in the current
    colour. The pieces are `cube-<colour>` and `marker`.
    """
    style = Style(lang=lang)
    return to_symbols(
        {
            **{f"face-{kind}": screen_face(kind, tile, style) for kind, tile in tiles.items()},
            **{
                f"name-{kind}": name_plate(kind, tile, style)
                for kind, tile in tiles.items()
                if kind not in TREATS
            },
            **{f"walls-{doors}": bold_walls(doors) for doors in ANY_DOORS},
            **{f"cube-{cube}": cube_art(cube, cube_colour(tiles, cube)) for cube in CUBES},
            **{
                f"icon-{kind}": icon_art(icon_of(kind, tile), Paint("currentColor"))
                for kind, tile in tiles.items()
                if kind not in TREATS
            },
            "marker": marker_art(),
            "lobby-mark": Art(SIDE, SIDE, [north_mark()]),
        }
    )
