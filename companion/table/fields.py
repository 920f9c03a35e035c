"""A form as the component draws it."""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec

from companion.table.looks import LookView
from companion.table.wire import Text, View

Value = str | int | bool
ChoiceLook = Literal["buttons", "cards", "list", "segments", "emblem", "lots"]
GroupLook = Literal["row", "columns", "stack", "fold", "stage", "player", "doors"]
Tone = Literal["hint", "heading", "text", "warning", "fault", "success"]


class Upload(msgspec.Struct, frozen=True):
    name: str
    data: bytes


class Option(View, frozen=True):
    value: Value
    label: Text
    detail: Text | None = None
    # A class for the form's style sheet, such as a colour's.
    look: str | None = None
    # SVG that the server drew and escaped.
    artwork: str | None = None
    # A player's colour and emblem.
    badge: LookView | None = None


class Field(View, frozen=True, tag_field="is", tag=str.lower):
    pass


class _Asking(Field, frozen=True):
    key: str
    label: Text


class Choice(_Asking, frozen=True):
    options: Sequence[Option]
    value: Value | None
    look: ChoiceLook


class Picks(_Asking, frozen=True):
    options: Sequence[Option]
    # In the order of their taps.
    value: Sequence[Value]
    # Shows each pick's place in that order.
    numbered: bool


class Switch(_Asking, frozen=True):
    value: bool
    detail: Text | None


class Words(_Asking, frozen=True):
    value: str
    placeholder: Text
    longest: int
    look: Literal["text", "lines", "date", "color"]


class Number(_Asking, frozen=True):
    value: float | None
    least: float
    most: float
    step: float


class File(_Asking, frozen=True):
    largest: int
    accept: str
    several: bool = False


class Suggestions(Field, frozen=True):
    """Names to seat. `keys` has one for each possible seat, and `count`, one of `counts`, are in use."""

    label: Text
    texts: Sequence[str]
    keys: Sequence[str]
    counts: Sequence[int]
    count: int


class Again(Field, frozen=True):
    """A button that forgets some answers, so that they are dealt afresh."""

    label: Text
    keys: Sequence[str]


class Note(Field, frozen=True):
    text: Text
    tone: Tone


class Steps(Field, frozen=True):
    steps: Sequence[Text]


class Slot(Field, frozen=True):
    """A place for something that the page's own script draws."""

    name: str


class Group(Field, frozen=True):
    look: GroupLook
    title: Text | None
    fields: "list[AnyField]"
    # The answers inside that aren't the usual ones, which a closed fold would hide.
    unusual: list[Text] = msgspec.field(default_factory=list)
    # Whether a fold is open until somebody closes it.
    is_open: bool = False


AnyField = Choice | Picks | Switch | Words | Number | File | Suggestions | Again | Note | Steps | Slot | Group


class FormView(View, frozen=True):
    fields: Sequence[AnyField]
    # Answers that chance gave. The device keeps them, so that they aren't dealt again.
    dealt: Mapping[str, Value | Sequence[Value]]
    # Why the form can't be used yet.
    fault: Text | None
