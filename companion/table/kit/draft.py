"""A tile set while it is being designed: the set that was opened, and over it the form's answers.

The answer `tiles` holds that set, `opened` the name that it is saved under, and `base` how it was when this
device last opened or saved it. Each room's answers are named after it, as in `lab colour`.
"""

import re
from collections.abc import Iterable

from msgspec import to_builtins
from msgspec.structs import replace

from assets.names import name_key
from assets.quarantine.tileset import LOBBY, OWN_COLOUR, Tile, TileSet, Wording, in_order, tile_set, title_of
from assets.words import say
from companion.table.form import Form
from companion.table.kit.merging import Base, Merged, base_of, free_id, merged

NEW_ROOM = Tile(doors="NS", colour=OWN_COLOUR)
USUAL_ICON = "favorite"


class Draft:
    def __init__(self, form: Form, answered: Iterable[str]) -> None:
        self.form, self.standard = form, tile_set()
        self.opened = form.answer("tiles", dict[str, Tile]) or {}
        named = [key.partition(" ")[0] for key in answered]
        touched = [kind for kind in named if kind in self.standard or re.fullmatch("room-[0-9]{1,4}", kind)]
        edited = {kind: self.edited(kind) for kind in dict.fromkeys([*self.opened, *touched])}
        # A room that is only looked at isn't part of the set. One that still lacks something is.
        self.rooms = {
            kind: tile
            for kind, tile in edited.items()
            if tile != self._untouched(kind) or not self.doors(kind) or self.sign(kind) == "picture"
        }
        self.name = self._line("name") or ""
        self.base = form.answer("base", Base) or base_of(self.opened)
        # Saving changes the set that was opened, and makes no copy.
        self.has_its_name = name_key(self.name) == name_key(form.answer("opened", str) or "")

    @property
    def changes(self) -> dict[str, Tile]:
        """The set's name is its title too."""
        lobby = self.rooms.get(LOBBY, Tile())
        return self.rooms | {LOBBY: replace(lobby, title=self._reworded(title_of(self.opened), self.name))}

    @property
    def free_id(self) -> str:
        return free_id([*self.rooms, *self.base])

    def saved_over(self, stored: TileSet | None) -> Merged:
        """What saving makes of the set that is stored under the draft's name."""
        if stored is None or not self.has_its_name:
            return Merged(self.changes, {}, [])
        return merged(self.base, self.changes, stored)

    def before(self, kind: str) -> Tile:
        return replace(self.opened.get(kind) or self._untouched(kind), title="")

    def sign(self, kind: str) -> str:
        before = self.before(kind)
        usual = "picture" if before.image else "icon" if before.icon else "usual"
        return self.form.answer(f"{kind} sign", str) or usual

    def edited(self, kind: str) -> Tile:
        """As a change to the standard set."""
        before, standard, sign = self.before(kind), self.standard.get(kind, Tile()), self.sign(kind)

        def text(key: str) -> str:
            typed = self._line(f"{kind} {key}")
            return getattr(before, key) if typed is None else typed

        def wording(key: str) -> Wording:
            typed, old = self._line(f"{kind} {key}"), getattr(before, key)
            new = old if typed is None else self._reworded(old, typed)
            return "" if new == say(getattr(standard, key), self.form.lang) else new

        doors = in_order(self.doors(kind))
        return Tile(
            "" if doors == standard.doors else doors,
            wording("name"),
            wording("text"),
            "" if text("colour") == standard.colour else text("colour"),
            text("like"),
            {"icon": text("icon") or USUAL_ICON, "picture": text("icon")}.get(sign, ""),
            text("image") if sign == "picture" else "",
        )

    def doors(self, kind: str) -> list[str]:
        picked = self.form.answer(f"{kind} doors", list[str])
        return (
            list(self.before(kind).doors or self.standard.get(kind, NEW_ROOM).doors)
            if picked is None
            else picked
        )

    def _untouched(self, kind: str) -> Tile:
        return Tile() if kind in self.standard else NEW_ROOM

    def _line(self, key: str) -> str | None:
        typed = self.form.answer(key, str)
        return None if typed is None else " ".join(typed.split())

    def _reworded(self, old: Wording, typed: str) -> Wording:
        """A set that came in several languages keeps the others."""
        if typed == say(old, self.form.lang):
            return old
        return old | {self.form.lang: typed} if typed and isinstance(old, dict) else typed


def answers_for(name: str, changes: TileSet, *, saved: bool) -> dict[str, object]:
    return {
        "name": name,
        "opened": name if saved else "",
        "tiles": to_builtins(changes),
        "base": base_of(changes),
    }
