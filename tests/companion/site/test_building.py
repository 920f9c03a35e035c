"""What `bedside site` writes."""

import gzip

import pytest

from companion.site.building import publish
from companion.site.parts import LIBRARIES
from harness.commands import run
from harness.folders import ROOT


def test_the_site_is_small_enough_and_names_no_folder_of_this_computer(built):
    files = [path.read_bytes() for path in built.rglob("*") if path.is_file()]
    assert sum(map(len, files)) < 30e6
    assert sum(len(gzip.compress(data, 6)) for data in files) < 15e6
    assert not any(str(ROOT).encode() in data for data in files)
    assert "msgspec" in next(built.glob("*/licences.txt")).read_text("utf-8")


def test_its_libraries_are_the_ones_that_the_tests_run():
    assert set(LIBRARIES) <= set((ROOT / "constraints.txt").read_text().split())


def test_a_new_version_replaces_the_old_one_and_nothing_else(built, tmp_path):
    (files,) = built.glob("v-*")
    for name in ("v-0123456789ab", "photos"):
        (tmp_path / name).mkdir()
    publish(files, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"photos", *(path.name for path in built.iterdir())}


@pytest.mark.linux
@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ((), "needs Node.js with npm, and “node” wasn't found"),
        (("node", "npm"), "npm couldn't fetch pyodide@"),
    ],
)
def test_what_is_missing_is_named_and_nothing_is_written(programs, cause, monkeypatch, tmp_path):
    for name in programs:
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("site", "--out", tmp_path / "site")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "site").exists()) == (1, True, False)
