"""A room that a tile set adds or gives a new look: the user's icon on a rug, or their picture in a frame."""

from assets.quarantine.pictures import is_picture
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, WHITE, deep, mix
from tilegen.drawing.pen import LOW_INK_KEY, Pen, around
from tilegen.drawing.shapes import Box
from tilegen.quarantine.rooms import floors
from tilegen.quarantine.rooms.clinics import EMERGENCY_BED
from tilegen.quarantine.rooms.furniture import CREAM, STEEL, bed, plant, sofa
from tilegen.quarantine.symbols import whole_picture

# Clear of the doors, and of the caption that may hang from the sign.
SHOWN = Box(7.2, 21.2, 35.6, 22)
BESIDE_BED = SHOWN._replace(width=22)


def own_room(pen: Pen, colour: str, sign: str, image: str, has_bed: bool) -> None:
    floors.diamonds(pen, 8, pen.light(0.15))
    place = BESIDE_BED if has_bed else SHOWN
    if has_bed:
        bed(pen.at(*EMERGENCY_BED), STEEL)
    picture = whole_picture(image, place) if is_picture(image) else None
    if not has_bed and (not picture or picture.box.width <= place.height):
        plant(pen.at(9.6, 23.4))
        plant(pen.at(40.4, 40.4, 30))
    if picture:
        pen.raised.box(*picture.box.inset(-0.7), WHITE, 0.6)
        pen.shapes.append(picture)
        return
    if not has_bed:
        sofa(pen.at(9.2, 35.6, 270, 0.9), 12, CREAM)
        sofa(pen.at(40.8, 28, 90, 0.9), 12, CREAM)
    (x, y), radius = place.middle, place.height / 2
    pen.flat.disc(x, y, radius + 0.6, mix(colour, INK, 0.6))
    pen.faint.discs(around(x, y, radius - 0.3, 24), 0.36, CREAM)
    pen.faint.disc(x, y, radius - 1.2, WHITE)
    pen.shapes.append(icon(sign, x, y, radius * 1.3, LOW_INK_KEY if pen.low_ink else deep(colour)))
