"""Quarantine's tiles: which there are, and their doors, names and text."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.words import _

COLOURS = ("red", "yellow", "green", "blue")
LOBBY = "lobby"
STARTING_ROOMS = tuple(f"{colour}-start" for colour in COLOURS)
EXTRA_ROOMS = tuple(f"{colour}-extra" for colour in COLOURS)
SPECIAL_ROOMS = (
    *("cafeteria", "containment", "emergency", "gift-shop", "helipad", "lab", "maintenance"),
    *("on-call-room", "pathology", "pharmacy", "purchasing", "security", "supply-room", "triage"),
)
DEFAULT_SET = Path(__file__).parent / "quarantine.toml"

Doors = Annotated[str, msgspec.Meta(pattern=r"^(?!.*(.).*\1)[NESW]{1,4}\Z")]
# One text for every language, or `{language: text}`. Word it with `assets.words.say`.
Wording = str | dict[str, str]


class Tile(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A kind of tile. In a change to the default set, whatever is left empty stays as it was."""

    doors: Doors = ""
    name: Wording = ""
    text: Wording = ""
    colour: str = ""


TileSet = Mapping[str, Tile]


def tile_set(changes: TileSet | None = None) -> TileSet:
    """The default set, with a user's changes."""
    tiles = dict(_default_set())
    for kind, change in (changes or {}).items():
        if kind not in tiles:
            raise Problem(_("There is no tile called {tile}.", tile=kind))
        tiles[kind] = msgspec.structs.replace(tiles[kind], **msgspec.to_builtins(change))
    return tiles


@cache
def _default_set() -> TileSet:
    return msgspec.convert(tomllib.loads(DEFAULT_SET.read_text("utf-8"))["tiles"], dict[str, Tile])
