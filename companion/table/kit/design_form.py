"""The Design page's questions: the set's name, and all about one of its rooms."""

from functools import cache
from typing import Any

from assets.errors import Problem
from assets.quarantine.pictures import icon_names, is_picture
from assets.quarantine.tile_names import namesakes
from assets.quarantine.tileset import EXTRA_ROOMS, LOBBY, LONGEST, SPECIAL_ROOMS, Tile, is_special, tile_set
from assets.words import _, alphabetical, labelled, say
from companion.storage.record import parse_json
from companion.table.fields import Option
from companion.table.form import Form
from companion.table.kit.draft import USUAL_ICON, Draft
from companion.table.wire import Text
from tilegen.drawing.icons import icon_art
from tilegen.drawing.shapes import Paint
from tilegen.output.svg import to_symbols

UNNAMED = _("New room")
DOORS = {"N": _("Top"), "E": _("Right"), "S": _("Bottom"), "W": _("Left")}
SIGNS = {"usual": _("Our drawing"), "icon": _("An icon"), "picture": _("Your picture")}


def filled_design(body: bytes, lang: str) -> tuple[Form, Draft, str]:
    """The form for a device's answers, their draft, and the id of the room that is being edited."""
    answers = parse_json(body, dict[str, Any])
    form = Form(answers, lang)
    draft = Draft(form, answers)
    form.deal("room", next(iter(draft.rooms), draft.free_id))
    kind = form.answer("room", str) or draft.free_id
    _ask_design(form, draft, kind)
    return form, draft, kind


def _ask_design(form: Form, draft: Draft, kind: str) -> None:
    with form.group("columns"):
        form.words("name", _("Name of the set"), LONGEST["title"], _("Printed as the kit's title"))
        form.slot("sets")
    form.slot("rooms")
    _ask_room(form, draft, kind)
    form.slot("remove")
    for other, tile in draft.rooms.items():
        name = room_name(draft, other)
        if not draft.doors(other):
            form.lack(labelled(name, _("A room needs a door.")))
        if other not in draft.standard and not tile.name:
            form.lack(_("Give the new room a name."))
        if draft.sign(other) == "picture" and not is_picture(tile.image):
            form.lack(labelled(name, _("Choose its picture.")))
    if not draft.name:
        form.lack(_("Give the set a name."))
    try:
        # This checks every value too.
        for why in namesakes(draft.changes):
            form.lack(why)
    except Problem as problem:
        form.lack(problem.phrase)


def room_name(draft: Draft, kind: str) -> str:
    name = draft.rooms.get(kind, Tile()).name or draft.standard.get(kind, Tile()).name
    return say(_("{room} (extra)", room=name) if kind in EXTRA_ROOMS else name or UNNAMED, draft.form.lang)


def _ask_room(form: Form, draft: Draft, kind: str) -> None:
    before, is_own = draft.before(kind), kind not in draft.standard
    # What an empty field comes to.
    plain = draft.standard.get(kind) or draft.standard.get(draft.edited(kind).like, Tile())
    name, text = "" if is_own else say(plain.name, form.lang), say(plain.text, form.lang)
    with form.group("columns"):
        form.words(
            f"{kind} name", _("Name of the room"), LONGEST["name"], name, usual=say(before.name, form.lang)
        )
        if is_own:
            form.choose(f"{kind} like", _("Works like"), _abilities(form.lang), before.like, "list")
    written = say(before.text, form.lang) or ("" if is_own else text)
    form.words(f"{kind} text", _("Text"), LONGEST["text"], text, "lines", written)
    if is_own and not draft.edited(kind).like:
        form.note(_("The app gives this room its point. You apply its text by hand."))
    elif is_special(kind):
        form.note(_("The text changes what is printed, not what the room does."))
    with form.group("row"):
        if kind != LOBBY:
            form.pick(f"{kind} doors", _("Doors"), DOORS, draft.doors(kind))
        form.words(f"{kind} colour", _("Colour"), len("#rrggbb"), "", "color", before.colour or plain.colour)
    if not is_special(kind):
        return
    sign = form.choose(f"{kind} sign", _("Artwork"), SIGNS, draft.sign(kind))
    if sign == "icon":
        form.choose(f"{kind} icon", _("Icon"), _icons(), before.icon or USUAL_ICON)
    elif sign == "picture":
        form.slot("picture")


def _abilities(lang: str) -> dict[str, Text]:
    names = {kind: say(tile_set()[kind].name, lang) for kind in SPECIAL_ROOMS}
    return {"": _("No other room"), **dict(sorted(names.items(), key=lambda item: alphabetical(item[1])))}


@cache
def _icons() -> dict[str, Option]:
    def drawn(name: str) -> str:
        symbol = to_symbols({f"icon-{name}": icon_art(name, Paint("currentColor"))})
        return f'<svg>{symbol}<use href="#icon-{name}"/></svg>'

    return {
        name: Option(name, name.replace("_", " "), look="glyph", artwork=drawn(name)) for name in icon_names()
    }
