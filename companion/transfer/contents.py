"""What a file holds, whatever its format."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from assets.words import Phrase
from companion.storage.tile_sets import StoredSet
from companion.transfer.version import Version

if TYPE_CHECKING:
    from scoring.sheets.play import SheetPlay


@dataclass
class Contents:
    versions: list[Version] = field(default_factory=list)
    # How many plays it has of games that Bedside doesn't know.
    others: int = 0
    warnings: list[Phrase] = field(default_factory=list)
    # What was passed over or assumed, and could change no result.
    remarks: list[Phrase] = field(default_factory=list)
    # A sheet's plays as they were read, to be shown.
    sheet: list["SheetPlay"] = field(default_factory=list)
    # BoardGameGeek gives its plays in pages: the ids on these, and how many plays there are in all.
    entries: set[str] = field(default_factory=set)
    total: int = 0
    # A backup's pictures by name, its tile sets, and what its tables noted of their own copies of a game.
    pictures: dict[str, bytes] = field(default_factory=dict)
    sets: list[StoredSet] = field(default_factory=list)
    notes: dict[str, dict[str, str]] = field(default_factory=dict)
