"""The copy of Quarantine that is on the table: printed here or published, and the doors of its tiles."""

from collections.abc import Mapping

from msgspec.structs import replace

from assets.quarantine.components import Doors
from assets.quarantine.tileset import (
    ANY_DOORS,
    EXTRA_ROOMS,
    SIDES,
    SPECIAL_ROOMS,
    STARTING_ROOMS,
    Tile,
    tile_set,
)
from assets.words import _, say
from companion.games.quarantine.grid import rotations
from companion.storage.database import Database
from companion.storage.settings import NOTES, recall, remember
from companion.table.fields import Option
from companion.table.form import Form

# Both are notes, so they go into exports and backups. The table adds to the doors as tiles are laid.
COPY, DOORS = f"{NOTES}copy", f"{NOTES}quarantine"
COPIES: dict[Doors, Option] = {
    "printed": Option("printed", _("Printed from Bedside"), _("The app knows every tile's doors.")),
    "any": Option("any", _("The published game"), _("Its doors differ from ours. You enter them once.")),
    "ignored": Option(
        "ignored", _("Published, doors ignored"), _("Nothing to enter: tiles that touch are connected.")
    ),
}
# A tile can be turned, so these are all the ways that its doors can be.
SHAPES = {
    "N": _("One door"),
    "NE": _("Two doors, at a corner"),
    "NS": _("Two doors, opposite"),
    "NEW": _("Three doors"),
    SIDES: _("Four doors"),
}
KINDS = (
    (_("Starting rooms"), STARTING_ROOMS),
    (_("Extra treatment rooms"), EXTRA_ROOMS),
    (_("Special rooms"), SPECIAL_ROOMS),
)


def remembered_copy(database: Database) -> Doors | None:
    """None until the table has been asked."""
    kept = _notes(database, COPY).get("quarantine")
    return next((copy for copy in COPIES if copy == kept), None)


def noted_doors(notes: Mapping[str, str]) -> dict[str, str]:
    """The doors of each published tile that the table has entered or laid."""
    return {kind: notes[kind] for _title, kinds in KINDS for kind in kinds if notes.get(kind) in ANY_DOORS}


def with_doors(changes: Mapping[str, Tile], doors: Mapping[str, str]) -> dict[str, Tile]:
    return {**changes, **{kind: replace(changes.get(kind, Tile()), doors=own) for kind, own in doors.items()}}


def ask_copy(form: Form, *, has_tiles: bool) -> tuple[Doors, dict[str, str]]:
    """Ask which copy it is and, of a published one, for its doors. Starting the game remembers both.

    `has_tiles` says whether this game tracks tiles. If it doesn't, a question passed over isn't answered.
    """
    database = form.store.database if form.store else None
    kept = remembered_copy(database) if database else None
    known = noted_doors(_notes(database, DOORS)) if database else {}
    # Doors that were noted before anybody was asked can only be a published game's.
    usual: Doors = kept or ("any" if known else "printed")
    question = _("Which tiles are on your table?")
    if kept:
        with form.group("fold", _("Your copy of the game")):
            copy = form.choose("copy", question, COPIES, usual, "cards")
            form.summarize(COPIES[copy].label)
    else:
        form.step(question)
        copy = form.choose("copy", question, COPIES, usual, "cards")
        form.step(None)
    entered = _ask_doors(form, known, is_needed=has_tiles) if copy == "any" else {}
    if database and (has_tiles or form.has("copy")):
        form.when_used(lambda: _add_notes(database, COPY, {"quarantine": copy}))
    if database and entered:
        form.when_used(lambda: _add_notes(database, DOORS, entered))
    return copy, known | entered if copy == "any" else {}


def _ask_doors(form: Form, known: Mapping[str, str], *, is_needed: bool) -> dict[str, str]:
    """Return the doors that differ from those known."""
    tiles, chosen = tile_set(), {}
    options = {shape: Option(shape, name, artwork=_picture(shape)) for shape, name in SHAPES.items()}
    before = {kind: next(one for one in SHAPES if one in rotations(doors)) for kind, doors in known.items()}
    with form.group("fold", _("Your tiles' doors"), is_open=is_needed and not known):
        form.note(_("Tap each tile's doors, turned any way. Those that you skip, you set as you lay them."))
        for title, kinds in KINDS:
            with form.group("doors", title):
                for kind in kinds:
                    name = say(tiles[kind].name, form.lang)
                    chosen[kind] = form.choose(f"doors-{kind}", name, options, before.get(kind, ""))
        form.summarize(_("{n} of {all} entered", n=sum(map(bool, chosen.values())), all=len(chosen)))
    return {kind: shape for kind, shape in chosen.items() if shape != before.get(kind, "")}


def _picture(doors: str) -> str:
    """A square of walls, with a gap for each door."""
    wall = '<path d="M4 4h24"/>'
    door = '<path d="M4 4h4M24 4h4"/><rect x="11" y="1" width="10" height="7" rx="2"/>'
    sides = [
        f'<g transform="rotate({turn * 90} 16 16)">{door if side in doors else wall}</g>'
        for turn, side in enumerate(SIDES)
    ]
    return f'<svg viewBox="0 0 32 32">{"".join(sides)}</svg>'


def _notes(database: Database, name: str) -> dict[str, str]:
    return recall(database, name, dict[str, str]) or {}


def _add_notes(database: Database, name: str, notes: Mapping[str, str]) -> None:
    remember(database, name, _notes(database, name) | dict(notes))
