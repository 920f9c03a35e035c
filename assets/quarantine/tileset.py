"""Quarantine's tiles: which there are, and their doors, names, text and colours."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Literal, get_args

import msgspec

from assets.errors import in_file
from assets.files import within
from assets.images import NO_PICTURE
from assets.quarantine.pictures import DATA_URL, icon_names, is_picture
from assets.quarantine.tileset_values import (
    as_text,
    as_wording,
    check_text,
    mistake,
    picture_named,
    read_toml,
)
from assets.words import LANGUAGES, _

Colour = Literal["red", "yellow", "green", "blue"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
SIDES = "NESW"
ANY_DOORS = tuple("".join(sides) for count in (4, 3, 2, 1) for sides in combinations(SIDES, count))
LOBBY = "lobby"
STARTING_ROOMS = tuple(f"{colour}-start" for colour in COLOURS)
EXTRA_ROOMS = tuple(f"{colour}-extra" for colour in COLOURS)
# The colour of patient that each treatment room takes.
TREATS: Mapping[str, Colour] = dict(zip(STARTING_ROOMS + EXTRA_ROOMS, COLOURS * 2, strict=True))
SPECIAL_ROOMS = (
    *("cafeteria", "containment", "emergency", "gift-shop", "helipad", "lab", "maintenance"),
    *("on-call-room", "pathology", "pharmacy", "purchasing", "security", "supply-room", "triage"),
)
DEFAULT_SET = Path(__file__).parent / "tiles.toml"
OWN_COLOUR = "#7b3f98"
LARGEST_FILE = 100_000
LONGEST = {"name": 40, "text": 120, "title": 40}
MOST_OWN_ROOMS = 40
MOST_PICTURES = 20

# One text for every language, or `{language: text}`. Word it with `assets.words.say`.
Wording = str | dict[str, str]


class Tile(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A kind of tile. In a change to the default set, whatever is left empty stays as it was."""

    doors: str = ""
    name: Wording = ""
    text: Wording = ""
    colour: str = ""
    # The standard special room whose ability a room of the user's own has.
    like: str = ""
    icon: str = ""
    # As `assets.quarantine.pictures.read_picture` gives it. A bare file name is a picture that is missing.
    image: str = ""
    # The whole set's title, which its lobby carries.
    title: Wording = ""


TileSet = Mapping[str, Tile]
_KEYS = tuple(key for key in Tile.__struct_fields__ if key != "title")


def in_order(doors: Collection[str]) -> str:
    return "".join(side for side in SIDES if side in doors)


def is_special(kind: str) -> bool:
    """Whether it is a special room, standard or a user's own."""
    return kind != LOBBY and kind not in TREATS


def special_rooms(tiles: TileSet) -> tuple[str, ...]:
    """The special rooms that a set, or a change to the default set, offers: ours, then its own."""
    return (*SPECIAL_ROOMS, *(kind for kind in tiles if kind not in _default_set()))


def title_of(tiles: TileSet | None) -> Wording:
    """Empty where a set, or a change to the default set, has no title of its own."""
    return (tiles or {}).get(LOBBY, Tile()).title


def tile_set(changes: TileSet | None = None) -> TileSet:
    """The default set, with a user's changes, which are checked."""
    tiles = dict(_default_set())
    _check_counts(changes or {})
    for kind, change in (changes or {}).items():
        _check(kind, change)
        old = tiles.get(kind) or _blank(change.like)
        tiles[kind] = msgspec.structs.replace(
            change,
            doors=in_order(change.doors) or old.doors,
            name=_reworded(old.name, change.name),
            text=_reworded(old.text, change.text),
            colour=change.colour.lower() or old.colour,
        )
    return tiles


def parse_tile_set(data: bytes, find: Callable[[str], bytes] | None = None) -> dict[str, Tile]:
    """What a TOML file changes in the default set. `find` gives the picture file of a name."""
    document = read_toml(within(data, LARGEST_FILE))
    title = as_wording("title", document.pop("title")) if "title" in document else ""
    for key in document:
        if key != "tiles":
            raise mistake(key, _("Each tile goes under a heading such as [tiles.lab]."))
    tables = document.get("tiles", {})
    if not isinstance(tables, dict) or not (tables or title):
        raise mistake("tiles", _("Each tile goes under a heading such as [tiles.lab]."))
    written = {kind: _tile(kind, table) for kind, table in tables.items()}
    tiles = tile_set(written | {LOBBY: msgspec.structs.replace(written.get(LOBBY, Tile()), title=title)})
    picture = cache(lambda name: picture_named(name, find))
    for kind, tile in written.items():
        if tile.image:
            with in_file(f"tiles.{kind}.image"):
                tiles = {**tiles, kind: msgspec.structs.replace(tiles[kind], image=picture(tile.image))}
    changes = {kind: _difference(tile, _default_set().get(kind, Tile())) for kind, tile in tiles.items()}
    return {kind: change for kind, change in changes.items() if change != Tile()}


def _tile(kind: str, table: object) -> Tile:
    if not isinstance(table, dict):
        raise mistake(f"tiles.{kind}", _("Each tile goes under a heading such as [tiles.lab]."))
    for key, value in table.items():
        place = f"tiles.{kind}.{key}"
        if key not in _KEYS:
            raise mistake(place, _("A tile's keys are {keys}.", keys=_KEYS))
        (as_wording if key in LONGEST else as_text)(place, value)
    return Tile(**table | {"doors": table.get("doors", "").upper()})


def _check_counts(changes: TileSet) -> None:
    if len(special_rooms(changes)) - len(SPECIAL_ROOMS) > MOST_OWN_ROOMS:
        raise mistake("tiles", _("A set adds at most {n} rooms.", n=MOST_OWN_ROOMS))
    if sum(bool(tile.image) for tile in changes.values()) > MOST_PICTURES:
        raise mistake("tiles", _("At most {n} rooms can have a picture.", n=MOST_PICTURES))


def _check(kind: str, tile: Tile) -> None:
    place = f"tiles.{kind}"
    if kind not in _default_set():
        _check_own(kind, tile)
    elif tile.like:
        raise mistake(f"{place}.like", _("Only a room of your own can work like another."))
    if len(set(tile.doors) & set(SIDES)) != len(tile.doors):
        raise mistake(f"{place}.doors", _('Name each side once, from N, E, S and W, as in "NES".'))
    if kind == LOBBY and 0 < len(tile.doors) < len(SIDES):
        raise mistake(f"{place}.doors", _("The lobby keeps all four doors."))
    if not re.fullmatch("(#[0-9a-fA-F]{6})?", tile.colour):
        raise mistake(f"{place}.colour", _('Give a colour as six hexadecimal digits, as in "#7b3f98".'))
    _check_sign(kind, tile)
    for key, most in LONGEST.items():
        wording, where = getattr(tile, key), key if key == "title" else f"{place}.{key}"
        if isinstance(wording, str):
            check_text(where, wording, most)
            continue
        for lang, text in wording.items():
            if lang not in LANGUAGES:
                raise mistake(f"{where}.{lang}", _("The languages are {known}.", known=list(LANGUAGES)))
            check_text(f"{where}.{lang}", text, most)


def _check_own(kind: str, tile: Tile) -> None:
    place = f"tiles.{kind}"
    if not (tile.name and tile.doors):
        why = _(
            "There is no such tile. A room of your own needs a name and doors. The tiles are {tiles}.",
            tiles=list(_default_set()),
        )
        raise mistake(place, why)
    if not re.fullmatch("[a-z][a-z0-9_-]{0,39}", kind):
        why = _("An id has up to 40 small letters from a to z, digits and hyphens, and starts with a letter.")
        raise mistake(place, why)
    if tile.like and tile.like not in SPECIAL_ROOMS:
        raise mistake(f"{place}.like", _("Name one of the special rooms: {known}.", known=SPECIAL_ROOMS))


def _check_sign(kind: str, tile: Tile) -> None:
    place = f"tiles.{kind}"
    if (tile.icon or tile.image) and not is_special(kind):
        raise mistake(place, _("Only a special room can have an icon or a picture."))
    if tile.icon and tile.icon not in icon_names():
        raise mistake(f"{place}.icon", _("The icons are {known}.", known=icon_names()))
    if tile.image.startswith(DATA_URL) and not is_picture(tile.image):
        raise mistake(f"{place}.image", NO_PICTURE)


def _blank(like: str) -> Tile:
    """What a room of the user's own starts from."""
    return Tile(text=_default_set()[like].text if like else "", colour=OWN_COLOUR)


def _reworded(old: Wording, new: Wording) -> Wording:
    """A change in one language leaves the others as they were."""
    return old | new if isinstance(old, dict) and isinstance(new, dict) else new or old


def _difference(tile: Tile, default: Tile) -> Tile:
    fields = msgspec.structs.asdict(tile)
    return Tile(**{key: value for key, value in fields.items() if value != getattr(default, key)})


@cache
def _default_set() -> TileSet:
    return msgspec.convert(tomllib.loads(DEFAULT_SET.read_text("utf-8"))["tiles"], dict[str, Tile])
