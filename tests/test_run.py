"""`run.py` sets Bedside up, mends a set-up that was cut off, or says in one sentence what to do."""

import shutil
import sys
import threading
from importlib.util import module_from_spec, spec_from_file_location

import pytest

from harness.folders import ROOT


@pytest.fixture
def run(tmp_path):
    """A copy of the script, which sets up a folder of its own."""
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    spec = spec_from_file_location("copy_of_run", tmp_path / "run.py")
    spec.loader.exec_module(script := module_from_spec(spec))
    return script


@pytest.fixture
def steps(run, monkeypatch):
    """The steps that were run. In place of venv and pip, each leaves a file of its name."""
    done = []

    def step(_title, *command):
        done.append("pip" if "pip" in command else "venv")
        assert done[-1] == "venv" or "--only-binary :all:" in " ".join(command)
        (run.VENV / done[-1]).touch()

    monkeypatch.setattr(run, "step", step)
    monkeypatch.setattr(run, "works", lambda *_arguments: (run.VENV / "venv").exists())
    return done


def test_it_installs_once_and_again_when_the_requirements_change_or_change_back(run, steps):
    for for_checks in (False, False, True, True, False):
        run.install(for_checks=for_checks)
    assert steps == ["venv", "pip", "pip"]
    pins = run.ROOT / "constraints.txt"
    for content in (b"other", pins.read_bytes()):
        pins.write_bytes(content)
        run.install(for_checks=False)
    assert steps[3:] == ["pip", "pip"]


def test_a_set_up_that_was_cut_off_starts_afresh(run, steps, monkeypatch):
    def cut_off(*_command):
        (run.VENV / "half a library").mkdir()
        raise KeyboardInterrupt

    run.install(for_checks=False)
    with monkeypatch.context() as patch:
        patch.setattr(run, "step", cut_off)
        with pytest.raises(SystemExit, match="Start again"):
            run.main(["check"])
    run.install(for_checks=False)
    assert (steps, (run.VENV / "half a library").exists()) == (["venv", "pip"] * 2, False)


def test_an_environment_whose_python_has_gone_is_made_again(run, steps):
    run.install(for_checks=False)
    (run.VENV / "venv").unlink()
    run.install(for_checks=False)
    assert steps == ["venv", "pip"] * 2


def test_a_second_window_waits_for_the_first(run, steps, monkeypatch):
    waiting = threading.Event()
    monkeypatch.setattr(run, "say", lambda words, end="": "Waiting" in words and waiting.set())
    others = [threading.Thread(target=run.install, kwargs={"for_checks": False}) for _window in range(2)]
    with run.alone():
        for other in others:
            other.start()
        assert (waiting.wait(60), steps) == (True, [])
    for other in others:
        other.join()
    assert steps == ["venv", "pip"]


@pytest.mark.parametrize("system", ["win-arm64", "win32"])
def test_a_python_for_the_wrong_windows_is_told_which_to_get(run, steps, monkeypatch, system):
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    with pytest.raises(SystemExit, match=r"Windows installer \(64-bit\)"):
        run.main([])
    assert (steps, run.VENV.exists()) == ([], False)


@pytest.mark.parametrize(
    ("computer", "advice"),
    [
        ({"sys.platform": "darwin", "platform.mac_ver": lambda: ("12.7", "", "")}, "macOS 13 or later"),
        ({"sys.platform": "linux", "platform.libc_ver": lambda: ("", "")}, "glibc 2.28"),
        ({"sys.platform": "linux", "platform.libc_ver": lambda: ("glibc", "2.17")}, "glibc 2.28"),
        ({"sys.platform": "linux", "platform.machine": lambda: "armv7l"}, "64-bit Linux"),
        ({"sys.version_info": (3, 16, 0)}, "install Python 3.15"),
        ({"sysconfig.get_config_var": lambda _name: 1}, "install Python 3.15"),
        ({}, "setup.log"),
    ],
)
def test_a_missing_wheel_is_explained(run, monkeypatch, computer, advice):
    with monkeypatch.context() as patch:
        for name, value in computer.items():
            patch.setattr(name, value)
        said = run.remedy("ERROR: No matching distribution found for numpy")
    assert advice in said


def test_a_step_shows_its_progress_and_names_the_remedy_if_it_fails(run, capsys):
    run.VENV.mkdir()
    pip = "print('Collecting numpy>=2.2\\nInstalling collected'); exit('No space left on device')"
    with pytest.raises(SystemExit, match="The disk is full"):
        run.step("Getting", sys.executable, "-c", pip)
    printed = capsys.readouterr()
    assert (printed.out, printed.err.replace(".", "").split("\n  ")) == (
        "",
        ["Getting", "Fetching numpy", "Putting it all in place\n"],
    )
    assert "numpy" in run.LOG.read_text("utf-8")
