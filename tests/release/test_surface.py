"""A program written against a release keeps working: its modules, functions, classes and parameters."""

import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from harness.surface import breaks, parameters

RELEASES = sorted(Path(__file__).parent.glob("surface-*.json"))


def broken(module_name, released):
    module = import_module(module_name)
    for name, taken in released.items():
        try:
            found = attrgetter(name)(module)
        except AttributeError:
            yield f"{module_name}.{name} is gone"
            continue
        if taken is not None:
            yield from (f"{module_name}.{name}: {why}" for why in breaks(taken, parameters(found)))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_everything_released_can_still_be_called_as_it_was(release):
    modules = json.loads(release.read_text("utf-8"))
    assert [fault for module, names in modules.items() for fault in broken(module, names)] == []


@pytest.mark.parametrize(
    ("now", "why"),
    [
        ("a b= c= :d= :e=", []),
        ("b= a :d=", ["its parameters have moved"]),
        ("a b=", ["d is gone"]),
        ("a b :d=", ["b must now be given"]),
        ("a b= :d= :e", ["e must now be given"]),
    ],
)
def test_a_changed_signature_is_noticed(now, why):
    assert list(breaks("a b= :d=", now)) == why
