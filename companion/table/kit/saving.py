"""The Design page's calls that open, save and delete a stored set."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath

import msgspec

from assets.errors import Problem
from assets.quarantine.tileset import LONGEST, Tile, tile_set, title_of
from assets.quarantine.tileset_files import pack_tile_set
from assets.words import Phrase, _, say
from companion.storage import tile_sets
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.fields import Upload
from companion.table.kit.design_form import filled_design, room_name
from companion.table.kit.draft import answers_for
from companion.table.kit.merging import base_of
from companion.table.kit.sets import fingerprint, read_set
from companion.table.wire import Text, View


class Saved(View, frozen=True):
    # For the draft to go on with. After a merge they are all of its answers, and otherwise only some.
    answers: Mapping[str, object]
    is_merged: bool
    remarks: Sequence[Text]


class _Wanted(msgspec.Struct):
    # A saved set's name, or a set's files.
    set: str | list[Upload] = ""
    # Or the id of a set that was changed or deleted.
    retired: str = ""


def save(store: Store, call: Call) -> Saved:
    """The answer `replaces` must name the other set of that name, if there is one, as the page showed it."""
    form, draft, kind = filled_design(call.body, call.query.lang)
    if form.fault:
        raise Problem(form.fault)
    with store.writing():
        stored = tile_sets.saved_set(store.database, draft.name)
        changes, moved, clashes = draft.saved_over(stored)
        is_anothers = stored not in (None, changes) and not draft.has_its_name
        if is_anothers and form.answer("replaces", str) != fingerprint(stored):
            raise Problem(
                _("Another set is saved as “{name}”. Replace it, or choose another name.", name=draft.name)
            )
        tile_set(changes)
        tile_sets.save_set(store.database, draft.name, changes)
    answers: dict[str, object]
    if changes == draft.changes:
        answers, remarks = {"opened": draft.name, "base": base_of(changes)}, list[Phrase]()
    else:
        answers = answers_for(draft.name, changes, saved=True) | {"room": moved.get(kind, kind)}
        remarks = [_("It also has what was saved on another device.")]
    if clashes:
        rooms = [room_name(draft, one) for one in clashes]
        remarks.append(
            _("Both devices changed {rooms}. The other's version is under Your sets.", rooms=rooms)
        )
    return Saved(answers, changes != draft.changes, remarks)


def delete(store: Store, call: Call) -> str | None:
    """Answers with the id to bring it back by."""
    return tile_sets.delete_set(store.database, parse_json(call.body, str))


def open_set(store: Store, call: Call) -> Mapping[str, object]:
    """The answers for a draft of the wanted set."""
    wanted = parse_json(call.body, _Wanted)
    for old in tile_sets.retired_sets(store.database) if wanted.retired else ():
        if old.id == wanted.retired:
            return answers_for(old.name, tile_sets.with_pictures(store.database, old.changes), saved=False)
    if isinstance(wanted.set, str):
        return answers_for(wanted.set, _stored(store, wanted.set), saved=True)
    changes = read_set(wanted.set)
    name = say(title_of(changes), call.query.lang) or PurePath(wanted.set[0].name).stem[: LONGEST["title"]]
    return answers_for(name, changes, saved=False)


def file(store: Store, call: Call) -> Reply:
    stem = "-".join(re.findall(r"\w+", call.query.file.lower())) or "tile-set"
    name, data = pack_tile_set(_stored(store, call.query.file), stem)
    return Reply(data, media_type="application/octet-stream", file_name=name)


def _stored(store: Store, name: str) -> dict[str, Tile]:
    changes = tile_sets.saved_set(store.database, name)
    if changes is None:
        raise Problem(_("The set “{name}” is no longer here.", name=name))
    return changes
