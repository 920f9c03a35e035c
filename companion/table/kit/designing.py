"""The Design page's calls. The device keeps the draft, and only Save changes a stored set."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

import msgspec

from assets.errors import Problem, in_file
from assets.names import name_key
from assets.quarantine.pictures import LARGEST_PICTURE, read_picture
from assets.quarantine.tileset import LONGEST, MOST_OWN_ROOMS, Tile, tile_set, title_of
from assets.quarantine.tileset_files import pack_tile_set
from assets.words import _, say
from companion.storage import tile_sets
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.fields import File, FormView, Upload
from companion.table.form import LARGEST_FILE, Form
from companion.table.kit.design_form import ask_design, room_name
from companion.table.kit.draft import NEW_ROOM, Draft, answers_for
from companion.table.kit.sets import SET_FILES, read_set
from companion.table.wire import Text, View
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style
from tilegen.drawing.text import warnings
from tilegen.output.svg import to_svg
from tilegen.quarantine.tiles import face

PICTURE = File("picture", _("A PNG or JPEG picture"), LARGEST_PICTURE, "image/png,image/jpeg")
SET_FILE = File("set", _("Open a set from a file"), LARGEST_FILE, SET_FILES, several=True)


class Room(View, frozen=True):
    id: str
    name: str
    is_own: bool


class DesignView(FormView, frozen=True):
    # The one that is being edited, its face as SVG, and what on that isn't as it was written.
    room: Room
    preview: str | None
    warnings: Sequence[Text]
    # Those that the set adds or changes, and the standard ones that it doesn't.
    rooms: Sequence[Room]
    others: Sequence[Room]
    # For one more room, if the set may have it.
    free_id: str | None
    sets: Sequence[str]
    # The stored set that the draft is the same as.
    saved: str | None
    # Leaving the draft would lose something.
    unsaved: bool
    button: Text
    picture_field: File = PICTURE
    set_field: File = SET_FILE


def view(store: Store, call: Call) -> DesignView:
    form, draft, kind = _filled(call)
    names = tile_sets.saved_names(store.database)
    twin = next((name for name in names if name_key(name) == name_key(draft.name)), None)
    is_saved = twin == draft.name and tile_sets.saved_set(store.database, draft.name) == draft.changes
    is_anothers = twin and name_key(twin) != name_key(form.answer("opened", str) or "")
    listed = {
        one: Room(one, room_name(draft, one), one not in draft.standard) for one in [*draft.rooms, kind]
    }
    page = _face(draft, kind)
    return DesignView(
        form.view().fields,
        form.view().dealt,
        form.fault,
        listed[kind],
        to_svg(page).decode() if page else None,
        warnings([page] if page else []),
        list(listed.values()),
        [Room(one, room_name(draft, one), False) for one in draft.standard if one not in listed],
        draft.free_id if len(draft.rooms.keys() - draft.standard.keys()) < MOST_OWN_ROOMS else None,
        names,
        twin if is_saved and not form.fault else None,
        bool(draft.rooms) and not is_saved,
        _("Replace the saved set “{name}”", name=twin) if is_anothers else _("Save the set"),
    )


def save(store: Store, call: Call) -> str:
    form, draft, _kind = _filled(call)
    if form.fault:
        raise Problem(form.fault)
    tile_sets.save_set(store.database, draft.name, draft.changes)
    return draft.name


def delete(store: Store, call: Call) -> None:
    tile_sets.delete_set(store.database, parse_json(call.body, str))


def open_set(store: Store, call: Call) -> Mapping[str, object]:
    """The answers for a stored set's name, or for a set's files."""
    wanted: str | list[Upload] = parse_json(call.body, _Wanted).set
    if isinstance(wanted, str):
        changes, name = _stored(store, wanted), wanted
    else:
        changes = read_set(wanted)
        name = say(title_of(changes), call.query.lang) or PurePath(wanted[0].name).stem[: LONGEST["title"]]
    return answers_for(name, msgspec.to_builtins(changes), saved=isinstance(wanted, str))


def picture(_store: Store, call: Call) -> str:
    upload = parse_json(call.body, Upload)
    with in_file(upload.name):
        return read_picture(upload.data)


def file(store: Store, call: Call) -> Reply:
    stem = "-".join(re.findall(r"\w+", call.query.file.lower())) or "tile-set"
    name, data = pack_tile_set(_stored(store, call.query.file), stem)
    return Reply(data, media_type="application/octet-stream", file_name=name)


class _Wanted(msgspec.Struct):
    set: str | list[Upload]


def _stored(store: Store, name: str) -> dict[str, Tile]:
    changes = tile_sets.saved_set(store.database, name)
    if changes is None:
        raise Problem(_("The set “{name}” is no longer here.", name=name))
    return changes


def _filled(call: Call) -> tuple[Form, Draft, str]:
    answers = parse_json(call.body, dict[str, Any])
    form = Form(answers, call.query.lang)
    draft = Draft(form, answers)
    form.deal("room", next(iter(draft.rooms), draft.free_id))
    kind = form.answer("room", str) or draft.free_id
    ask_design(form, draft, kind)
    try:
        tile_set(draft.changes)
    except Problem as problem:
        form.lack(problem.phrase)
    return form, draft, kind


def _face(draft: Draft, kind: str) -> Page | None:
    """None for a room with a mistake, which the form names."""
    tile = draft.edited(kind)
    if kind not in draft.standard:
        tile = msgspec.structs.replace(
            tile, name=tile.name or room_name(draft, kind), doors=tile.doors or NEW_ROOM.doors
        )
    try:
        return Page(face(kind, tile_set({kind: tile})[kind], Style(lang=draft.form.lang)))
    except Problem:
        return None
