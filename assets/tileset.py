"""Quarantine's tiles: which there are, and their doors, names, text and colours."""

import re
import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Literal, get_args

import msgspec

from assets.errors import Problem
from assets.files import within
from assets.printable import has_control_codes, quoted
from assets.text import decode
from assets.words import LANGUAGES, Phrase, _, labelled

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
DEFAULT_SET = Path(__file__).parent / "quarantine.toml"
OWN_COLOUR = "#7b3f98"
LARGEST_FILE = 100_000
LONGEST = {"name": 40, "text": 120}
# tomllib takes quadratic time and memory over one long dotted key.
LONGEST_LINE = 1_000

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


TileSet = Mapping[str, Tile]


def in_order(doors: Collection[str]) -> str:
    return "".join(side for side in SIDES if side in doors)


def is_special(kind: str) -> bool:
    """Whether it is a special room, standard or a user's own."""
    return kind != LOBBY and kind not in TREATS


def special_rooms(tiles: TileSet) -> tuple[str, ...]:
    """The special rooms that a set, or a change to the default set, offers: ours, then its own."""
    return (*SPECIAL_ROOMS, *(kind for kind in tiles if kind not in _default_set()))


def tile_set(changes: TileSet | None = None) -> TileSet:
    """The default set, with a user's changes, which are checked."""
    tiles = dict(_default_set())
    for kind, change in (changes or {}).items():
        _check(kind, change)
        old = tiles.get(kind) or _blank(change.like)
        tiles[kind] = Tile(
            doors=in_order(change.doors) or old.doors,
            name=_reworded(old.name, change.name),
            text=_reworded(old.text, change.text),
            colour=change.colour.lower() or old.colour,
            like=change.like,
        )
    return tiles


def parse_tile_set(data: bytes) -> dict[str, Tile]:
    """What a tile set file changes in the default set."""
    document = _read_toml(data)
    for key in document:
        if key != "tiles":
            raise _mistake(key, _("Each tile goes under a heading such as [tiles.lab]."))
    tables = document.get("tiles")
    if not isinstance(tables, dict) or not tables:
        raise _mistake("tiles", _("Each tile goes under a heading such as [tiles.lab]."))
    tiles = tile_set({kind: _tile(kind, table) for kind, table in tables.items()})
    changes = {kind: _difference(tile, _default_set().get(kind, Tile())) for kind, tile in tiles.items()}
    return {kind: change for kind, change in changes.items() if change != Tile()}


def _read_toml(data: bytes) -> dict[str, object]:
    rows = re.split(r"\r\n?|\n", decode(within(data, LARGEST_FILE)))
    for number, row in enumerate(rows, 1):
        if len(row) > LONGEST_LINE:
            raise Problem(_("Line {line} is longer than {most} characters.", line=number, most=LONGEST_LINE))
    try:
        return tomllib.loads("\n".join(rows))
    except tomllib.TOMLDecodeError as error:
        raise Problem(_("This isn't valid TOML: {cause}.", cause=error)) from error
    except RecursionError as error:
        raise Problem(_("The brackets in this file are nested too deeply.")) from error


def _tile(kind: str, table: object) -> Tile:
    if not isinstance(table, dict):
        raise _mistake(f"tiles.{kind}", _("Each tile goes under a heading such as [tiles.lab]."))
    for key, value in table.items():
        place = f"tiles.{kind}.{key}"
        if key not in Tile.__struct_fields__:
            raise _mistake(place, _("A tile's keys are {keys}.", keys=Tile.__struct_fields__))
        for lang, text in (value if key in LONGEST and isinstance(value, dict) else {"": value}).items():
            if not isinstance(text, str) or not text.strip():
                raise _mistake(f"{place}.{lang}", _("This needs some text, in quotation marks."))
    return Tile(**table | {"doors": table.get("doors", "").upper()})


def _check(kind: str, tile: Tile) -> None:
    place = f"tiles.{kind}"
    if kind not in _default_set():
        _check_own(kind, tile)
    elif tile.like:
        raise _mistake(f"{place}.like", _("Only a room of your own can work like another."))
    if len(set(tile.doors) & set(SIDES)) != len(tile.doors):
        raise _mistake(f"{place}.doors", _('Name each side once, from N, E, S and W, as in "NES".'))
    if kind == LOBBY and 0 < len(tile.doors) < len(SIDES):
        raise _mistake(f"{place}.doors", _("The lobby keeps all four doors."))
    if not re.fullmatch("(#[0-9a-fA-F]{6})?", tile.colour):
        raise _mistake(f"{place}.colour", _('Give a colour as six hexadecimal digits, as in "#7b3f98".'))
    for key, most in LONGEST.items():
        wording = getattr(tile, key)
        if isinstance(wording, str):
            _check_text(f"{place}.{key}", wording, most)
            continue
        for lang, text in wording.items():
            if lang not in LANGUAGES:
                raise _mistake(
                    f"{place}.{key}.{lang}", _("The languages are {known}.", known=list(LANGUAGES))
                )
            _check_text(f"{place}.{key}.{lang}", text, most)


def _check_own(kind: str, tile: Tile) -> None:
    place = f"tiles.{kind}"
    if not (tile.name and tile.doors):
        why = _(
            "There is no such tile. A room of your own needs a name and doors. The tiles are {tiles}.",
            tiles=list(_default_set()),
        )
        raise _mistake(place, why)
    if not re.fullmatch("[a-z][a-z0-9_-]{0,39}", kind):
        why = _("An id has up to 40 small letters from a to z, digits and hyphens, and starts with a letter.")
        raise _mistake(place, why)
    if tile.like and tile.like not in SPECIAL_ROOMS:
        raise _mistake(f"{place}.like", _("Name one of the special rooms: {known}.", known=SPECIAL_ROOMS))


def _blank(like: str) -> Tile:
    """What a room of the user's own starts from."""
    return Tile(text=_default_set()[like].text if like else "", colour=OWN_COLOUR)


def _check_text(place: str, text: str, most: int) -> None:
    if len(text) > most:
        raise _mistake(
            place, _("This has {length} characters, and {most} is the limit.", length=len(text), most=most)
        )
    # XML, and so SVG, can't hold U+FFFE or U+FFFF either.
    if has_control_codes(text) or "\ufffe" in text or "\uffff" in text:
        raise _mistake(place, _("Keep this on one line, with no tabs or control characters."))


def _mistake(key: str, cause: Phrase) -> Problem:
    return Problem(labelled(quoted(key.removesuffix("."), 80), cause))


def _reworded(old: Wording, new: Wording) -> Wording:
    """A change in one language leaves the others as they were."""
    return old | new if isinstance(old, dict) and isinstance(new, dict) else new or old


def _difference(tile: Tile, default: Tile) -> Tile:
    fields = msgspec.structs.asdict(tile)
    return Tile(**{key: value for key, value in fields.items() if value != getattr(default, key)})


@cache
def _default_set() -> TileSet:
    return msgspec.convert(tomllib.loads(DEFAULT_SET.read_text("utf-8"))["tiles"], dict[str, Tile])
