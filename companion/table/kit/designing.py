"""What the Design page shows. The device keeps the draft, and only Save changes a stored set."""

from collections.abc import Sequence

import msgspec

from assets.errors import Problem, in_file
from assets.names import name_key
from assets.quarantine.pictures import ENDINGS, LARGEST_PICTURE, read_picture
from assets.quarantine.tileset import MOST_OWN_ROOMS, tile_set
from assets.words import _
from companion.storage import tile_sets
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.fields import File, FormView, Upload
from companion.table.form import LARGEST_FILE
from companion.table.kit.design_form import filled_design, room_name
from companion.table.kit.draft import NEW_ROOM, Draft
from companion.table.kit.sets import SET_FILES, fingerprint
from companion.table.wire import Text, View
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style
from tilegen.drawing.text import warnings
from tilegen.output.svg import to_svg
from tilegen.quarantine.tiles import face

PICTURE = File("picture", _("A photo or a drawing"), LARGEST_PICTURE, ",".join(ENDINGS))
SET_FILE = File("set", _("Open a set from a file"), LARGEST_FILE, SET_FILES, several=True)
EARLIER_SHOWN = 5


class Room(View, frozen=True):
    id: str
    name: str
    is_own: bool


class Retired(View, frozen=True):
    id: str
    name: str
    when: str
    # Otherwise it is an earlier version of the set that is open.
    is_deleted: bool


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
    retired: Sequence[Retired]
    # The stored set that the draft is the same as.
    saved: str | None
    # Leaving the draft would lose something.
    unsaved: bool
    button: Text
    # Stands for the other set of this name, which the button offers to replace.
    replaces: str | None
    picture_field: File = PICTURE
    set_field: File = SET_FILE


def view(store: Store, call: Call) -> DesignView:
    form, draft, kind = filled_design(call.body, call.query.lang)
    names, twin = tile_sets.saved_names(store.database), tile_sets.saved_name(store.database, draft.name)
    stored = tile_sets.saved_set(store.database, draft.name)
    is_saved = twin == draft.name and stored == draft.changes
    is_anothers, after = twin and not draft.has_its_name, draft.saved_over(stored).changes
    is_behind = [_("Another device has changed this set. Saving keeps its changes too.")] * (
        after != draft.changes
    )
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
        [*warnings([page] if page else []), *is_behind],
        list(listed.values()),
        [Room(one, room_name(draft, one), False) for one in draft.standard if one not in listed],
        draft.free_id if len(draft.rooms.keys() - draft.standard.keys()) < MOST_OWN_ROOMS else None,
        names,
        _retired(store, names, draft.name),
        twin if is_saved and not form.fault else None,
        bool(draft.rooms) and after != stored,
        _("Replace the saved set “{name}”", name=twin) if is_anothers else _("Save the set"),
        fingerprint(stored) if is_anothers else None,
    )


def picture(_store: Store, call: Call) -> str:
    upload = parse_json(call.body, Upload)
    with in_file(upload.name):
        return read_picture(upload.data)


def _retired(store: Store, saved: Sequence[str], open_name: str) -> list[Retired]:
    """The last version of each deleted set, and the last few of the set that is open."""
    seen, found, earlier = {name_key(name) for name in saved}, list[Retired](), list[Retired]()
    for old in tile_sets.retired_sets(store.database):
        key = name_key(old.name)
        if key not in seen:
            found.append(Retired(old.id, old.name, old.retired or "", True))
        elif key == name_key(open_name) and len(earlier) < EARLIER_SHOWN:
            earlier.append(Retired(old.id, old.name, old.retired or "", False))
        seen.add(key)
    return earlier + found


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
