"""The functions and classes that a program can call, as a release's record of them.

python -m harness.surface > tests/release/surface-VERSION.json
"""

import inspect
import json
from importlib import import_module
from inspect import Parameter

from harness.folders import ROOT

PACKAGES = ("assets", "companion", "scoring", "tilegen")
# Importing these runs them.
SCRIPTS = ("companion.app.entry.script", "companion.cli.__main__")
MARKS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**", Parameter.KEYWORD_ONLY: ":"}


def parameters(thing):
    """As `a b= *rest :c= **more`, where `=` has a default and `:` is by keyword only. None if it has none."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return " ".join(MARKS.get(p.kind, "") + p.name + "=" * (p.default is not p.empty) for p in found)


def breaks(released, now):
    """Why a call that suited the released parameters might fail today."""
    old, new = released.split(), (now or "").split()
    old_places, new_places = ([p.rstrip("=") for p in some if p[0] not in "*:"] for some in (old, new))
    if new_places[: len(old_places)] != old_places:
        yield "its parameters have moved"
    old_names, new_names = ({p.strip(":="): p.endswith("=") or "*" in p for p in some} for some in (old, new))
    yield from (f"{name} is gone" for name in old_names if name not in new_names)
    needed = [name for name, optional in new_names.items() if not optional]
    yield from (f"{name} must now be given" for name in needed if old_names.get(name, True))


def _names(module):
    for name, thing in vars(module).items():
        if name.startswith("_") or not callable(thing) or getattr(thing, "__module__", "") != module.__name__:
            continue
        if getattr(thing, "__name__", None) != name:
            continue
        yield name, parameters(thing)
        for member in vars(thing) if inspect.isclass(thing) else ():
            found = getattr(thing, member)
            if not member.startswith("_") and (inspect.isroutine(found) or isinstance(found, property)):
                yield f"{name}.{member}", parameters(found)


def surface():
    paths = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    modules = [".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for p in paths]
    return {
        name: dict(_names(import_module(name)))
        for name in modules
        if name not in SCRIPTS and "._" not in name
    }


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
