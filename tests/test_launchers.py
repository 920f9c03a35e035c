"""The files to double-click find a Python, or lead to one. The one for Windows can only be read here."""

import os
import shutil
import subprocess
import sys

import pytest

from harness.folders import ROOT

each_script = pytest.mark.parametrize("name", ["Start-Linux.sh", "Start-Mac.command"])
PYTHONS = ["python3", *(f"python3.{minor}" for minor in range(11, 16))]


def double_click(name, folder, programs, **environment):
    """Run a launcher from another folder, with scripts in the place of these programs."""
    (home := folder / "Ana's games & Χρήστος").mkdir()
    shutil.copy(ROOT / name, home)
    (home / "run.py").write_text("print('started')")
    (folder / "dirname").symlink_to(shutil.which("dirname"))
    (folder / "sh").symlink_to("/bin/sh")
    opener = 'echo "opened $1"'
    for program, script in (
        dict.fromkeys(PYTHONS, "exit 1") | {"open": opener, "xdg-open": opener} | programs
    ).items():
        (folder / program).write_text(f"#!/bin/sh\n{script}\n")
        (folder / program).chmod(0o755)
    environment["PATH"] = str(folder)
    done = subprocess.run(
        [home / name], cwd="/", env=environment, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    return done.returncode, done.stdout


@pytest.mark.linux
@each_script
@pytest.mark.parametrize("python", ["python3", "python3.12"])
def test_it_passes_over_pythons_that_are_too_old(name, python, tmp_path):
    assert double_click(name, tmp_path, {python: f'exec "{sys.executable}" "$@"'}) == (0, "started\n")


@pytest.mark.linux
@each_script
def test_with_no_python_it_says_so_and_opens_the_page_to_get_it(name, tmp_path):
    status, said = double_click(name, tmp_path, {})
    assert (status, said.startswith("Bedside needs Python 3.11")) == (1, True)
    assert said.endswith("opened https://www.python.org/downloads/\n")


@pytest.mark.linux
def test_from_a_file_manager_it_opens_one_window(tmp_path):
    programs = {"python3": f'exec "{sys.executable}" "$@"', "xterm": 'echo window; shift; exec "$@"'}
    assert double_click("Start-Linux.sh", tmp_path, programs, DISPLAY=":9") == (0, "window\nstarted\n")


def test_each_has_what_its_system_needs_to_run_it():
    assert all(os.access(ROOT / name, os.X_OK) for name in ("Start-Linux.sh", "Start-Mac.command"))
    batch = (ROOT / "Start-Windows.bat").read_bytes()
    # With bare line feeds, cmd.exe may miss a label.
    assert (batch.isascii(), batch.count(b"\n")) == (True, batch.count(b"\r\n"))
