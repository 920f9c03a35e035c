"""From a photo's bytes to the hospital in it."""

from assets.quarantine.tileset import LOBBY, STARTING_ROOMS, TileSet, tile_set
from companion.games.quarantine.grid import Cell, beside, reach, reading_order
from companion.games.quarantine.hospital import Room
from companion.games.quarantine.placement import MOST_ASIDE
from companion.photo.cubes.census import census
from companion.photo.cubes.light import views
from companion.photo.cubes.sightings import find_cubes
from companion.photo.geometry import SQUARE, Array, carried, turn
from companion.photo.picture import Picture
from companion.photo.reading import Corners, Doubt, DoubtfulCell, Reading, SeenTile
from companion.photo.references import references
from companion.photo.tiles.gaps import doubtful_cells
from companion.photo.tiles.layout import PROMINENT
from companion.photo.tiles.matching import Matcher
from companion.photo.tiles.rooms import identify
from companion.photo.tiles.rules import missing_links
from companion.photo.tiles.subject import is_rival, subject


def read_photo(data: bytes, changes: TileSet | None = None) -> Reading:
    """The hospital in a JPEG, PNG or HEIC file, if its tiles are the default set's with these changes.

    A picture that can't be read raises a `Problem` which says what to do.
    """
    picture = Picture(data)
    known = references(tile_set(changes))
    layout, others = subject(Matcher(picture, known))
    rooms = identify(layout)
    laid = {cell: Room(room.guess.kind, room.guess.doors) for cell, room in rooms.items()}
    gaps = list(doubtful_cells(layout, others, missing_links(laid, known.tiles)))
    # A starting room that lies by itself has been set aside.
    aside = [
        known.kinds[match.kind]
        for other in others
        if len(other.tiles) <= MOST_ASIDE
        for match in other.tiles.values()
    ]
    is_whole = set(STARTING_ROOMS) <= {*aside, *(room.kind for room in laid.values())}
    alone = layout.prominence > PROMINENT and not any(is_rival(other, layout) for other in others)
    lit, inks = views(picture, {cell: room.face for cell, room in rooms.items()})
    clues = find_cubes(lit, known.cut_outs, inks)
    joined = reach((0, 0), lambda cell: [other for other in beside(cell) if other in rooms])

    def corners(pose: Array) -> Corners:
        points = carried(picture.to_full_size @ pose @ turn(-layout.turns(pose)), SQUARE)
        return tuple((round(x, 1), round(y, 1)) for x, y in points.tolist())

    def seen(cell: Cell) -> SeenTile:
        guess, runners_up, sure, face = rooms[cell]
        cubes = census(clues[cell], guess.kind, known.tiles[guess.kind].like or guess.kind)
        belongs = cell in joined and (guess.kind != LOBBY or (cell == (0, 0) and alone))
        settled: dict[Doubt, bool] = {
            "tile": sure,
            "cubes": cubes.sure,
            "place": belongs,
            "missing": is_whole or cell != (0, 0),
        }
        return SeenTile(
            at=cell,
            kind=guess.kind,
            doors=guess.doors,
            turns=guess.turns,
            quarantined=cubes.quarantined,
            patients=cubes.patients,
            corners=corners(face.pose),
            doubts=tuple(doubt for doubt, clear in settled.items() if not clear),
            runners_up=runners_up,
        )

    width, height = picture.full_size.tolist()
    return Reading(
        size=(width, height),
        tiles=tuple(map(seen, reading_order(rooms))),
        doubtful_cells=tuple(DoubtfulCell(cell, corners(layout.cell_pose(cell)), why) for cell, why in gaps),
        grid=tuple((picture.to_full_size @ layout.grid).ravel().tolist()),
    )
