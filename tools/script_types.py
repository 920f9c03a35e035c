"""Write the scripts' types from the Python structs, into `.types/`. A script imports them from `#views/NAME`.

Each folder of scripts gets the views of the package of its name, and `table` gets those of the table itself.
A game's also has `Move`, `Wish`, `Question` and `Answers`, which say what it may send and gets back.
"""

import json
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, get_type_hints

import msgspec
from msgspec import inspect

from assets.words import Phrase
from companion import table
from companion.games.registry import find_game
from companion.table.playing.mending import Edit
from companion.table.playing.taps import Tap
from companion.table.screens import SCREENS, find_screen
from companion.table.wire import View

FOLDER = Path(__file__).parent.parent / ".types"
PLAIN = {
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.DateType: "string",
    inspect.DateTimeType: "string",
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
}


class Declarations:
    def __init__(self) -> None:
        self.names: dict[type, str] = {}
        self.lines: list[str] = []

    def alias(self, name: str, shapes: Iterable[Any]) -> None:
        self.lines.append(f"export type {name} = {' | '.join(map(self.of, shapes)) or 'never'};")

    def of(self, shape: Any) -> str:
        return self._written(inspect.type_info(shape))

    def _written(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._written(info.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._written, info.types)))
            case inspect.CollectionType():
                return f"({self._written(info.item_type)})[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self._written, info.item_types))}]"
            case inspect.NamedTupleType() | inspect.StructType(array_like=True):
                return f"[{', '.join(f'{one.name}: {self._written(one.type)}' for one in info.fields)}]"
            case inspect.DictType():
                return f"Record<string, {self._written(info.value_type)}>"
            case inspect.StructType():
                return "string" if info.cls is Phrase else self._struct(info)
            case inspect.CustomType() if info.cls is object:
                return "unknown"
        return PLAIN[type(info)]

    def _struct(self, info: inspect.StructType) -> str:
        cls = info.cls
        if cls.__name__ == "Move":
            return "{ do: string }"
        if cls not in self.names:
            # A wish and the move that it becomes may share a name.
            taken = {*self.names.values(), "Move", "Wish", "Question", "Answers", "Record"}
            module = cls.__module__.rpartition(".")[2].title().replace("_", "")
            name = self.names[cls] = module + cls.__name__ if cls.__name__ in taken else cls.__name__
            self.lines.append(f"export interface {name} {{ {' '.join(self._members(info))} }}")
        return self.names[cls]

    def _members(self, info: inspect.StructType) -> Iterator[str]:
        if info.tag is not None:
            yield f"{info.tag_field}: {json.dumps(info.tag)};"
        # What the scripts send may leave its defaults out. What they are sent has every field that is set.
        is_sent = not issubclass(info.cls, View) and (info.tag is not None or info.cls in (Tap, Edit))
        for field in info.fields:
            is_unset = field.default is msgspec.NODEFAULT and field.default_factory is msgspec.NODEFAULT
            optional = "?" * (not field.required and (is_sent or is_unset))
            yield f"{json.dumps(field.encode_name)}{optional}: {self._written(field.type)};"


def _views(package: str) -> Iterator[type[View]]:
    for found in iter_modules(import_module(package).__path__, f"{package}."):
        for thing in () if found.ispkg else vars(import_module(found.name)).values():
            if isinstance(thing, type) and issubclass(thing, View) and thing.__module__ == found.name:
                yield thing


def _declare(*packages: str) -> Declarations:
    declared = Declarations()
    for package in packages:
        for view in _views(package):
            declared.of(view)
    return declared


def files() -> Iterator[tuple[str, Declarations]]:
    shared = _declare(table.__name__, f"{table.__name__}.playing", f"{table.__name__}.starting")
    shared.of(Tap)
    yield "table", shared
    yield "history", _declare(f"{table.__name__}.history")
    yield "transfer", _declare(f"{table.__name__}.transfer")
    yield "backups", _declare(f"{table.__name__}.backups")
    yield "kit", _declare(f"{table.__name__}.kit")
    yield "learn", _declare(f"{table.__name__}.learn")
    yield "photo", _declare(f"{table.__name__}.photo")
    yield "solo", _declare(f"{table.__name__}.solo")
    score = _declare(f"{table.__name__}.score")
    score.alias("Move", find_game("quarantine-score").move_types)
    yield "score", score
    for kind in SCREENS:
        screen = find_screen(kind)
        assert screen
        game = _declare(f"{table.__name__}.{screen.folder}")
        game.alias("Move", find_game(kind).move_types)
        game.alias("Wish", screen.wishes)
        game.alias("Question", screen.questions)
        answers = [
            f"{json.dumps(asked.__struct_config__.tag)}: {game.of(get_type_hints(asked.answered)['return'])};"
            for asked in screen.questions
        ]
        game.lines.append(f"export interface Answers {{ {' '.join(answers)} }}")
        yield screen.folder, game


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, declared in files():
        (FOLDER / f"{name}.d.ts").write_text("\n".join([*declared.lines, ""]), "utf-8")


if __name__ == "__main__":
    main()
