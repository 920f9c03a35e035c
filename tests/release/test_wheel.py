"""The wheel holds everything, and works with no checkout, from any folder, on any console."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from companion.cli.main import COMMANDS
from harness.folders import EXAMPLES, ROOT
from harness.games import whole_game
from harness.server import Server, fetch
from harness.streamlit_session import open_session, run_page

PACKAGES = ("assets", "companion", "scoring", "tilegen")
# ASCII for the console, for file names and for any file that is opened without an encoding.
PLAIN = {
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONIOENCODING": "",
    "PYTHONPATH": "",
}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    [built] = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    return built


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """A new environment that borrows this one's dependencies, but not its link to the checkout."""
    home = tmp_path_factory.mktemp("installed")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    pip = [sys.executable, "-m", "pip", "--python", str(home), "install", "--quiet"]
    subprocess.run([*pip, "--no-deps", "--no-index", "--no-compile", wheel], check=True)
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    return Path(paths["scripts"])


@pytest.fixture
def run(programs, tmp_path):
    def run_one(program, *arguments, **more):
        command, environment = [programs / program, *arguments], os.environ | PLAIN | more
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=300)
        assert (done.returncode, done.stderr) == (0, b"")
        # To a console that claims to be ASCII, click writes UTF-8.
        return done.stdout.decode(more.get("PYTHONIOENCODING", "utf-8"))

    return run_one


def test_every_file_of_the_packages_is_in_it(wheel):
    with ZipFile(wheel) as archive:
        names = set(archive.namelist())
    files = [path for package in PACKAGES for path in (ROOT / package).rglob("*") if path.is_file()]
    sources = {path.relative_to(ROOT).as_posix() for path in files if "__pycache__" not in path.parts}
    assert sources == {name for name in names if ".dist-info/" not in name}
    assert {".ttf", ".js", ".css", ".po", ".svg", ".csv"} <= {Path(name).suffix for name in names}
    assert {
        "assets/quarantine/tiles.toml",
        "assets/quarantine/example-game.json",
        "assets/icons/icons.json",
    } <= names
    assert {"LICENSE", "NOTICE.md"} <= {name.partition(".dist-info/licenses/")[2] for name in names}


def test_the_checkout_is_out_of_reach(run, programs):
    script = f"import json, sys, {', '.join(PACKAGES)}; print(json.dumps([companion.__file__, sys.path]))"
    found, searched = json.loads(run("python", "-c", script))
    assert Path(found).is_relative_to(programs.parent)
    assert str(ROOT) not in searched


def test_version_and_help(run):
    assert run("bedside", "--version").startswith("bedside, version 3.")
    for command in ([], *([name] for name in COMMANDS)):
        assert "Examples:" in run("bedside", *command, "--help")


def test_print(run, tmp_path):
    run("bedside", "print", "--lang", "el", "--only", "essentials", "--out", "Χρήστος")
    run("bedside", "print", "--lang", "el", "--only", "market", "--format", "svg")
    [pdf], [svg, *_more] = tmp_path.glob("Χρήστος/*.pdf"), tmp_path.glob("kit/*.svg")
    assert b"FiraSansCondensed" in pdf.read_bytes()
    assert "ά" in svg.read_text("utf-8")


def test_score(run, tmp_path):
    shutil.copy(EXAMPLES / "scores.csv", tmp_path)
    assert "???????" in run("bedside", "score", "scores.csv", PYTHONIOENCODING="cp1252")
    assert "Χρήστος" in run("bedside", "score", "scores.csv", PYTHONIOENCODING="cp1253")
    ranked = json.loads(run("bedside", "score", "scores.csv", "--json"))["standings"]
    assert {player["name"] for player in ranked} == {"Ana", "Bence", "Χρήστος"}


def test_play(programs, tmp_path):
    flags, command = ("--lan", "--host", "127.0.0.1"), [programs / "bedside"]
    with Server(tmp_path / "Χρήστος", *flags, command=command, environment=PLAIN) as server:
        game = f"bedside/games/{server.store.create('quarantine', *whole_game('quarantine'))}"
        jar = {"Cookie": f"bedside-key-{server.port}={server.key}; bedside-lang=el"}
        for path in (
            "bedside/static/table/main.js",
            "bedside/fonts/FiraSansCondensed-Bold.ttf",
            f"{game}/state",
        ):
            assert fetch(f"{server.url}/{path}", headers=jar)[0] == 200
        icon = ElementTree.fromstring(fetch(f"{server.url}/favicon.png", headers=jar)[1])
        assert icon.tag == "{http://www.w3.org/2000/svg}svg"
        assert "ά" in fetch(f"{server.url}/{game}/fixed?lang=el", headers=jar)[1].decode()
        with open_session(server.url, **jar) as session:
            for page in ("", "new", "score", "history", "print", "connect"):
                assert run_page(session, page)
        assert server.output.read_bytes().endswith(b"Press Ctrl+C to stop.\n")
