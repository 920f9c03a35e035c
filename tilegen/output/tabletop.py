"""Tabletop Simulator's files: deck sheets, and the saved object that puts them on its table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec

from assets.words import _
from tilegen.drawing.shapes import Art, Box, Page
from tilegen.drawing.style import Style
from tilegen.kit import Loose, Piece
from tilegen.layout.sheets import batches

# Its default deck sheet, whose last place shows a hidden tile.
COLUMNS, ROWS, PIXELS = 10, 7, 400
ON_A_SHEET = COLUMNS * ROWS - 1
SQUARE_CORNERS = 1

Object = dict[str, Any]


def deck_sheets(pieces: Sequence[Piece]) -> list[tuple[str, Page]]:
    """Drawn a pixel to the millimetre."""
    places = [Box(x * PIXELS, y * PIXELS, PIXELS, PIXELS) for y in range(ROWS) for x in range(COLUMNS)]
    named = []
    for number, batch in enumerate(batches(pieces, ON_A_SHEET), 1):
        for side, arts in zip(("faces", "backs"), zip(*batch, strict=True), strict=True):
            shapes = [art.within(box) for art, box in zip(arts, places, strict=False)]
            shapes.append(batch[-1].back.within(places[-1]))
            named.append((f"tts-{number}-{side}", Page(Art(places[-1].right, places[-1].bottom, shapes))))
    return named


def saved_object(
    title: str,
    names: Sequence[str],
    pictures: Sequence[str],
    bags: Mapping[str, Iterable[Loose]],
    style: Style,
) -> bytes:
    """`names` are the tiles' own, in order. `pictures` are the addresses of each sheet's faces and backs."""
    sheets = {
        str(number): {
            "FaceURL": faces,
            "BackURL": backs,
            "NumWidth": COLUMNS,
            "NumHeight": ROWS,
            "BackIsHidden": True,
            "UniqueBack": True,
            "Type": SQUARE_CORNERS,
        }
        for number, (faces, backs) in enumerate(batches(pictures, 2), 1)
    }
    # A card's id is its sheet's number, then two digits for its place there.
    cards = [
        _object("Card", name, CardID=int(sheet) * 100 + place, CustomDeck={sheet: sheets[sheet]}, Hands=False)
        for sheet, batch in zip(sheets, batches(names, ON_A_SHEET), strict=True)
        for place, name in enumerate(batch)
    ]
    ids = [card["CardID"] for card in cards]
    deck = _object(
        "DeckCustom", style.say(_("Tiles")), DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards
    )
    objects = [deck if len(cards) > 1 else cards[0]]
    for number, (name, contents) in enumerate(bags.items(), 1):
        inside = [_block(loose, style) for loose in contents for _copy in range(loose.copies)]
        objects.append(_object("Bag", name, x=5 * number, ContainedObjects=inside))
    return msgspec.json.format(msgspec.json.encode({"SaveName": title, "ObjectStates": objects}))


def _block(loose: Loose, style: Style) -> Object:
    colour = {key: round(n / 255, 3) for key, n in zip("rgb", bytes.fromhex(loose.colour[1:]), strict=True)}
    return _object("BlockSquare", style.say(loose.name), scale=0.45, ColorDiffuse=colour)


def _object(kind: str, name: str, x: float = 0, scale: float = 1, **more: object) -> Object:
    place = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = dict.fromkeys(("scaleX", "scaleY", "scaleZ"), scale)
    white = dict.fromkeys("rgb", 1)
    return {"Name": kind, "Nickname": name, "Transform": place | size, "ColorDiffuse": white, **more}
