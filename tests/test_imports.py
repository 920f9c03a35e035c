"""Imports that are written as strings escape mypy and import-linter, so these tests hold them."""

import re
from graphlib import TopologicalSorter
from importlib import import_module
from pkgutil import iter_modules

import click
import grimp

from companion import cli
from companion.cli.main import COMMANDS, bedside
from harness.folders import ROOT

# Commands start sooner so, and the packer imports all that it finds.
BY_NAME = {"companion/cli/main.py", "companion/site/packing.py"}


def test_no_other_module_is_imported_by_its_name():
    packages = ("assets", "scoring", "tilegen", "companion")
    sources = (path for package in packages for path in (ROOT / package).rglob("*.py"))
    found = {
        path.relative_to(ROOT).as_posix()
        for path in sources
        if re.search(r"\b(import_module|__import__|find_spec)\(", path.read_text("utf-8"))
    }
    assert found == BY_NAME


def test_the_table_of_commands_names_every_command_and_nothing_else():
    modules = (found.name for found in iter_modules(cli.__path__) if found.name != "__main__")
    commands = {name for name in modules if hasattr(import_module(f"companion.cli.{name}"), "command")}
    assert sorted(commands) == sorted(COMMANDS.values())
    assert all(isinstance(bedside.get_command(None, name), click.Command) for name in COMMANDS)


def test_no_modules_import_one_another_in_a_circle():
    """import-linter's contract also forbids circles between folders, which some packages have."""
    graph = grimp.build_graph("assets", "companion", "scoring", "tilegen", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)
