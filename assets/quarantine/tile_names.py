"""Telling the rooms of a tile set apart by their names."""

from itertools import combinations

from assets.names import name_key
from assets.quarantine.tileset import TREATS, Tile, TileSet, tile_set
from assets.words import LANGUAGES, Phrase, _, say


def namesakes(changes: TileSet) -> list[Phrase]:
    """A sentence for each name that two rooms of a set share, in any language.

    The starting and the extra room of one colour are meant to.
    """
    tiles = tile_set(changes)
    names = {
        kind: {(lang, name_key(say(tile.name, lang))) for lang in LANGUAGES} for kind, tile in tiles.items()
    }
    shared = [
        say(tiles[second].name, min(both)[0])
        for first, second in combinations(tiles, 2)
        if (both := names[first] & names[second])
        and not (first in TREATS and TREATS[first] == TREATS.get(second))
        and (changes.get(first, Tile()).name or changes.get(second, Tile()).name)
    ]
    return [
        _("Two rooms are called “{name}”. Give one of them another name.", name=name)
        for name in dict.fromkeys(shared)
    ]
