"""Forms as data. The device keeps the answers, and each change runs the form's function on all of them.

Each question adds its field and returns its answer. An answer that doesn't fit, such as six players after a
change of game, is passed over but not forgotten.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, TypeVar

import msgspec

from assets.files import MEGABYTE
from assets.words import Phrase, _, labelled
from companion.table import fields
from companion.table.fields import AnyField, FormView, Option, Tone, Upload, Value
from companion.table.wire import Text

V = TypeVar("V", bound=Value)
T = TypeVar("T")
# It travels with every change of the form.
LARGEST_FILE = 10 * MEGABYTE
Answers = Mapping[str, object]


class Form:
    def __init__(self, answers: Answers, lang: str = "en") -> None:
        self.lang, self._answers = lang, dict(answers)
        self._fields: list[AnyField] = []
        self._dealt: dict[str, Value | Sequence[Value]] = {}
        self.fault: Phrase | None = None

    def view(self) -> FormView:
        return FormView(self._fields, self._dealt, self.fault)

    def answer(self, key: str, shape: type[T]) -> T | None:
        """An answer ahead of its question, or one that no field shows."""
        try:
            return msgspec.convert(self._answers.get(key), shape)
        except msgspec.ValidationError:
            return None

    def deal(self, key: str, value: Value | Sequence[Value]) -> None:
        """Give a question the answer that chance chose, unless it has one."""
        if self._answers.get(key) is None:
            self._answers[key] = self._dealt[key] = value

    def choose(
        self,
        key: str,
        label: Text,
        options: Mapping[V, Text | Option],
        usual: V | None = None,
        look: Literal["buttons", "cards", "list"] = "buttons",
    ) -> V:
        """One of the options: until it is answered, `usual` or the first."""
        usual = next(iter(options)) if usual is None else usual
        given = self.answer(key, type(usual))
        value = given if given is not None and given in options else usual
        self._fields.append(fields.Choice(key, label, _listed(options), value, look))
        return value

    def pick(
        self,
        key: str,
        label: Text,
        options: Mapping[V, Text | Option],
        usual: Sequence[V] = (),
        *,
        numbered: bool = False,
    ) -> list[V]:
        """Any number of the options, in the order of their taps."""
        given = self.answer(key, list[Value])
        picked = [
            one for tap in dict.fromkeys(usual if given is None else given) for one in options if one == tap
        ]
        self._fields.append(fields.Picks(key, label, _listed(options), picked, numbered))
        return picked

    def switch(self, key: str, label: Text, usual: bool = False, detail: Text | None = None) -> bool:
        given = self.answer(key, bool)
        self._fields.append(field := fields.Switch(key, label, usual if given is None else given, detail))
        return field.value

    def words(
        self,
        key: str,
        label: Text,
        longest: int,
        placeholder: Text = "",
        look: Literal["text", "lines", "date", "color"] = "text",
    ) -> str:
        typed = self.answer(key, str) or ""
        self._fields.append(fields.Words(key, label, typed, placeholder, longest, look))
        return " ".join(typed.split())

    def number(
        self, key: str, label: Text, least: float, most: float, usual: float | None = None, step: float = 1
    ) -> float | None:
        """None, and a fault, while it is empty or out of range: an unknown is not zero."""
        typed = str(self._answers.get(key, "" if usual is None else usual)).strip().replace(",", ".")
        value = float(typed) if re.fullmatch(r"-?([0-9]+\.?|[0-9]*\.[0-9]+)", typed) else None
        self._fields.append(fields.Number(key, label, value, least, most, step))
        is_whole = isinstance(step, int)
        if value is not None and least <= value <= most and (value == int(value) or not is_whole):
            return int(value) if is_whole else value
        limits = {"least": f"{least:g}", "most": f"{most:g}"}
        why = (
            _("Give a whole number from {least} to {most}.", **limits)
            if is_whole
            else _("Give a number from {least} to {most}.", **limits)
        )
        (self.refuse if typed else self.lack)(labelled(label, why))
        return None

    def file(self, key: str, label: Text, largest: int, accept: str = "") -> Upload | None:
        self._fields.append(fields.File(key, label, largest, accept))
        return self.answer(key, Upload)

    def suggest(self, label: Text, texts: Sequence[str], keys: Sequence[str]) -> None:
        self._fields.append(fields.Suggestions(label, texts, keys))

    def again(self, label: Text, keys: Sequence[str]) -> None:
        self._fields.append(fields.Again(label, keys))

    def links(self, label: Text, files: Sequence[tuple[str, str]]) -> None:
        self._fields.append(fields.Links(label, files))

    def note(self, text: Text, tone: Tone = "hint") -> None:
        self._fields.append(fields.Note(text, tone))

    def steps(self, steps: Sequence[Text]) -> None:
        self._fields.append(fields.Steps(steps))

    def lack(self, what: Phrase) -> None:
        """Something is still to be answered. The first such thing is said beside the form's button."""
        self.fault = self.fault or what

    def refuse(self, why: Phrase) -> None:
        """An answer is wrong. That is said here, and every answer stays as it is."""
        self.note(why, "fault")
        self.lack(why)

    @contextmanager
    def group(
        self, look: Literal["row", "columns", "stack", "fold"], title: Text | None = None
    ) -> Iterator[None]:
        outer, self._fields = self._fields, []
        outer.append(fields.Group(look, title, self._fields))
        try:
            yield
        finally:
            self._fields = outer

    def later(self) -> Callable[[Callable[[], T]], T]:
        """Keep this place for questions that depend on answers further down."""
        kept = fields.Group("stack", None, [])
        self._fields.append(kept)

        def fill(ask: Callable[[], T]) -> T:
            outer, self._fields = self._fields, kept.fields
            try:
                return ask()
            finally:
                self._fields = outer

        return fill


def _listed(options: Mapping[V, Text | Option]) -> list[Option]:
    return [shown if isinstance(shown, Option) else Option(value, shown) for value, shown in options.items()]
