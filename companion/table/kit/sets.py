"""The question of which tile set to use, on the Print page and before a game."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

import msgspec

from assets.errors import Problem, in_file
from assets.quarantine.pictures import ENDINGS
from assets.quarantine.tile_names import namesakes
from assets.quarantine.tileset import Tile
from assets.quarantine.tileset_files import guesses, unpack_tile_set
from assets.words import Phrase, _, listed
from companion.storage.tile_sets import saved_names, saved_set
from companion.table.fields import Upload
from companion.table.form import Form
from companion.table.wire import Text

SET_FILES = ",".join((".toml", ".zip", *ENDINGS))


def ask_saved_set(form: Form) -> dict[str, Tile] | None:
    """The changes of a set from the Design page. None leaves the choice to `ask_set_files`."""
    if not form.store or form.has("tile-set"):
        return None
    names, wanted = saved_names(form.store.database), form.answer("saved-set", str)
    if not (names or wanted):
        return None
    options: dict[str, Text] = {"": _("Standard tiles"), **{name: name for name in names}}
    name = form.choose("saved-set", _("Tile set"), options)
    changes = saved_set(form.store.database, name) if name else None
    if wanted and changes is None:
        form.note(
            _("The set “{name}” has been deleted, so these are the standard tiles.", name=wanted), "warning"
        )
    return changes


def ask_set_files(form: Form, label: Phrase) -> dict[str, Tile]:
    files = form.files("tile-set", label, SET_FILES)
    if not files:
        return {}
    try:
        changes = read_set(files)
    except Problem as problem:
        form.refuse(problem.phrase)
        return {}
    form.note(_("Your tile set is in use."), "success")
    for warning in (*guesses({file.name: file.data for file in files}), *namesakes(changes)):
        form.note(warning, "warning")
    return changes


def read_set(files: Sequence[Upload]) -> dict[str, Tile]:
    with in_file(listed([file.name for file in files])):
        return dict(_unpacked(tuple(files)))


def fingerprint(thing: object) -> str:
    return sha256(msgspec.json.encode(thing)).hexdigest()[:24]


# The files come again with each change of the form, and large pictures take seconds to shrink.
@lru_cache(maxsize=1)
def _unpacked(files: tuple[Upload, ...]) -> dict[str, Tile]:
    return unpack_tile_set({file.name: file.data for file in files})
