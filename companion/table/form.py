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
from companion.storage.store import Store
from companion.table import fields
from companion.table.fields import AnyField, ChoiceLook, FormView, GroupLook, Option, Tone, Upload, Value
from companion.table.wire import Text

V = TypeVar("V", bound=Value)
T = TypeVar("T")
# It travels with every change of the form.
LARGEST_FILE = 10 * MEGABYTE
Answers = Mapping[str, object]


class Form:
    def __init__(self, answers: Answers, lang: str = "en", store: Store | None = None) -> None:
        self.lang, self.store, self.answers = lang, store, dict(answers)
        # The groups that the next question is in.
        self._around: list[fields.Group] = []
        self._outermost: list[AnyField] = []
        self._fields = self._outermost
        self.lasting: list[str] = []
        self._when_used: list[Callable[[], None]] = []
        self._dealt: dict[str, Value | Sequence[Value]] = {}
        self.fault: Phrase | None = None

    def view(self) -> FormView:
        return FormView(self._outermost, self._dealt, self.fault)

    def keep(self, *keys: str) -> None:
        """Have the device start the next such form with these answers."""
        self.lasting += keys

    def when_used(self, store: Callable[[], None]) -> None:
        """Leave something to be stored once the form is used. Filling it in stores nothing."""
        self._when_used.append(store)

    def use(self) -> None:
        for store in self._when_used:
            store()

    def answer(self, key: str, shape: type[T]) -> T | None:
        """An answer ahead of its question, or one that no field shows."""
        try:
            return msgspec.convert(self.answers.get(key), shape)
        except msgspec.ValidationError:
            return None

    def has(self, key: str) -> bool:
        return bool(self.answers.get(key))

    def deal(self, key: str, value: Value | Sequence[Value]) -> None:
        """Give a question the answer that chance chose, unless it has one."""
        if self.answers.get(key) is None:
            self.answers[key] = self._dealt[key] = value

    def choose(
        self,
        key: str,
        label: Text,
        options: Mapping[V, Text | Option],
        usual: V | None = None,
        look: ChoiceLook = "buttons",
    ) -> V:
        """One of the options: until it is answered, `usual` or the first."""
        usual = next(iter(options)) if usual is None else usual
        given = self.answer(key, type(usual))
        value = given if given is not None and given in options else usual
        self.show_choice(key, label, options, value, look)
        if value != usual:
            shown = options[value]
            self._unusual(labelled(label, shown.label if isinstance(shown, Option) else shown))
        return value

    def show_choice(
        self, key: str, label: Text, options: Mapping[V, Text | Option], value: V, look: ChoiceLook
    ) -> None:
        """A choice whose value the caller has worked out, since other answers bear on it."""
        self._fields.append(fields.Choice(key, label, _listed(options), value, look))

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
        if set(picked) != set(usual):
            self._unusual(labelled(label, len(picked)))
        return picked

    def switch(self, key: str, label: Text, usual: bool = False, detail: Text | None = None) -> bool:
        given = self.answer(key, bool)
        self._fields.append(field := fields.Switch(key, label, usual if given is None else given, detail))
        if field.value and not usual:
            self._unusual(label)
        return field.value

    def words(
        self,
        key: str,
        label: Text,
        longest: int,
        placeholder: Text = "",
        look: Literal["text", "lines", "date", "color"] = "text",
        usual: str = "",
    ) -> str:
        given = self.answer(key, str)
        typed = usual if given is None else given
        self._fields.append(fields.Words(key, label, typed, placeholder, longest, look))
        return " ".join(typed.split())

    def number(
        self,
        key: str,
        label: Text,
        least: float,
        most: float,
        usual: float | None = None,
        step: float = 1,
        *,
        optional: bool = False,
    ) -> float | None:
        """None, and a fault, while it is empty or out of range: an unknown is not zero."""
        typed = str(self.answers.get(key, "" if usual is None else usual)).strip().replace(",", ".")
        value = float(typed) if re.fullmatch(r"-?([0-9]+\.?|[0-9]*\.[0-9]+)", typed) else None
        self._fields.append(fields.Number(key, label, value, least, most, step))
        if value != usual:
            self._unusual(labelled(label, typed or "?"))
        if optional and not typed:
            return None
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

    def files(self, key: str, label: Text, accept: str = "") -> list[Upload]:
        self._fields.append(fields.File(key, label, LARGEST_FILE, accept, several=True))
        files = self.answer(key, list[Upload]) or []
        if self.has(key) and not files:
            self.refuse(_("The file was too large to keep through a reload. Choose it again, or remove it."))
        for file in files:
            self._unusual(file.name)
        return files

    def slot(self, name: str) -> None:
        self._fields.append(fields.Slot(name))

    def suggest(
        self, label: Text, texts: Sequence[str], keys: Sequence[str], counts: Sequence[int], count: int
    ) -> None:
        self._fields.append(fields.Suggestions(label, texts, keys, list(counts), count))

    def again(self, label: Text, keys: Sequence[str]) -> None:
        self._fields.append(fields.Again(label, keys))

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

    def step(self, title: Text | None) -> None:
        """Begin the next numbered step, which lasts until another begins. None ends the last one."""
        self._fields = self._outermost
        if title:
            self._outermost.append(step := fields.Group("stage", title, []))
            self._fields = step.fields

    def summarize(self, summary: Text) -> None:
        """Say this under the title of the fold that is being filled, in place of its unusual answers."""
        self._around[-1].unusual[:] = [summary]

    @contextmanager
    def group(self, look: GroupLook, title: Text | None = None, *, is_open: bool = False) -> Iterator[None]:
        self._fields.append(group := fields.Group(look, title, [], is_open=is_open))
        with self._within([*self._around, group]):
            yield

    def later(self) -> Callable[[Callable[[], T]], T]:
        """Keep this place for questions that depend on answers further down."""
        with self.group("stack"):
            place = self._around

        def fill(ask: Callable[[], T]) -> T:
            with self._within(place):
                return ask()

        return fill

    @contextmanager
    def _within(self, groups: list[fields.Group]) -> Iterator[None]:
        outer = self._fields, self._around
        self._fields, self._around = groups[-1].fields, groups
        try:
            yield
        finally:
            self._fields, self._around = outer

    def _unusual(self, answer: Text) -> None:
        for group in self._around:
            if group.look == "fold":
                group.unusual.append(answer)


def _listed(options: Mapping[V, Text | Option]) -> list[Option]:
    return [shown if isinstance(shown, Option) else Option(value, shown) for value, shown in options.items()]
