"""The names that release 1.0 had in this package, for programs that were written against it."""

from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

HERE = "companion.app."
_SAME_PATH = """screen state taps wire score.bgstats score.view
    dice_hospital dice_hospital.screen dice_hospital.view dice_hospital.wishes
    quarantine quarantine.requests quarantine.screen quarantine.view
    pandemic pandemic.board_menus pandemic.card_menus pandemic.correction_menus pandemic.lab_menus
    pandemic.menu pandemic.schematic pandemic.screen pandemic.view"""
# A former module, and where its names are now. They are looked for in this order.
MODULES = {name: [f"table.{name}"] for name in _SAME_PATH.split()} | {
    "server": ["app.launch"],
    "serving": ["app.host"],
    "players": ["app.released_forms", "table.players"],
    "quarantine.new_game": ["table.quarantine.setup_form"],
    "pandemic.guide": ["table.pandemic.setup_form"],
    "score.downloads": ["app.released_calls"],
    "routes": ["app.released_calls", "table.game_calls"],
}
RENAMED = {
    "serving.Serving": "app.host:Host",
    "taps.Play": "table.taps:MakeMove",
    "quarantine.new_game.ask_setup": "app.released_forms:ask_quarantine",
    "pandemic.guide.ask_setup": "app.released_forms:ask_pandemic",
    "pandemic.guide.prefill": "app.released_forms:prefill_pandemic",
}


def former_names(module: str) -> Callable[[str], Any]:
    """A module's `__getattr__`."""
    former = module.removeprefix(HERE)

    def find(name: str) -> Any:
        if renamed := RENAMED.get(f"{former}.{name}"):
            return resolve_name(f"companion.{renamed}")
        for home in () if name.startswith("__") else MODULES[former]:
            if hasattr(found := import_module(f"companion.{home}"), name):
                return getattr(found, name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


class FormerModules:
    """Imports a module that has moved, by its old name."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name.startswith(HERE) and name.removeprefix(HERE) in MODULES.keys() - {"routes"}:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = former_names(module.__name__)
