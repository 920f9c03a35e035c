"""The players' looks, as the scripts get and change them."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.players import LOOKS, Look
from assets.words import _
from companion.storage.details import announce
from companion.storage.looks import choose_look, looks_of
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call
from companion.table.wire import Text, View


class LookView(View, frozen=True):
    id: str
    colour: str
    ink: str
    emblem: str


class Offered(View, frozen=True):
    look: LookView
    name: Text


class Looks(View, frozen=True):
    # By seat.
    worn: Sequence[LookView]
    offered: Sequence[Offered]


class Company(msgspec.Struct):
    """The players who sit together. With `look`, the one in `seat` takes it."""

    names: Annotated[list[str], msgspec.Meta(max_length=len(LOOKS))]
    seat: int = 0
    look: str | None = None


def look_view(look: Look) -> LookView:
    return LookView(look.id, look.colour, look.ink, look.emblem)


def look_views(store: Store, names: Sequence[str], characters: Sequence[str | None] = ()) -> list[LookView]:
    """A character of the computer's has no emblem, because a style sheet draws its face there."""
    views = [look_view(look) for look in looks_of(store.database, names)]
    for seat, character in enumerate(characters):
        if character:
            views[seat] = replace(views[seat], id=character, emblem="")
    return views


def looks(store: Store, call: Call) -> Looks:
    """Called about a game, it also has every device there show the change."""
    company = parse_json(call.body, Company)
    if company.look is not None:
        if company.look not in LOOKS:
            raise Problem(_("There is no such emblem."))
        if company.seat not in range(len(company.names)):
            raise Problem(_("The game has no such player."))
        with store.writing() as sql:
            choose_look(store.database, company.names, company.seat, company.look)
            announce(sql, call.game)
    return Looks(
        look_views(store, company.names), [Offered(look_view(one), one.name) for one in LOOKS.values()]
    )
