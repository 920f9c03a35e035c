"""Fetching Python for the browser and its libraries, through npm and pip."""

import shutil
import subprocess
import sys
from pathlib import Path

from assets.errors import Problem
from assets.words import Phrase, _

PYODIDE = "pyodide@314.0.8"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
# A test holds these to `constraints.txt`. The browser's Pillow and OpenCV are on neither PyPI nor npm.
LIBRARIES = (
    "babel==2.19.0",
    "charset-normalizer==3.5.3",
    "defusedxml==0.7.1",
    "et_xmlfile==2.0.0",
    "fonttools==4.69.1",
    "msgspec==0.23.0",
    "openpyxl==3.1.5",
    "openskill==6.2.0",
    "platformdirs==4.16.0",
    "reportlab==5.2.0",
    "segno==1.6.6",
    "snowballstemmer==3.2.1",
    "svgwrite==1.4.3",
    "tomlkit==0.15.3",
)


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Problem(_("Making the site needs Node.js with npm, and “{name}” wasn't found.", name=name))


def run(what: Phrase, *command: str | Path, folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        last_lines = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise Problem(_("{what}. It said:\n{output}", what=what, output=last_lines))


def fetch_pyodide(folder: Path) -> Path:
    failed = _("npm couldn't fetch {package}. Check the connection", package=PYODIDE)
    flags = "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"
    run(failed, program("npm"), "install", *flags, PYODIDE, folder=folder)
    return folder / "node_modules" / "pyodide"


def fetch_libraries(folder: Path) -> None:
    failed = _("pip couldn't fetch the libraries. Check that it is installed, and the connection")
    flags = "--no-deps", "--no-compile", "--only-binary=:all:", *PLATFORM, "--target", "."
    folder.mkdir()
    run(failed, sys.executable, "-m", "pip", "install", *flags, *LIBRARIES, folder=folder)
