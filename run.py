"""Set Bedside up in `.venv` beside this file, then run it. Needs nothing but Python 3.11 or later.

python run.py            start the app
python run.py print      any other `bedside` command
python run.py check      run every check; with --quick, all but the browser tests and the slow ones
"""

# So that an older Python gets as far as being told that it is too old.
from __future__ import annotations

import os
import platform
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 15)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
LOCK, LOG, UNFINISHED = VENV / "setup.lock", VENV / "setup.log", VENV / "unfinished"

GET_PYTHON = "install Python {}.{} from https://www.python.org/downloads/".format(*NEWEST)
USE_ANOTHER = "so run it on another computer, and connect this one as a tablet."
# What to do, by what the log of a failed set-up says.
REMEDIES = {
    "ensurepip is not": "This Python lacks a part: install the package python3-venv, and start again.",
    "No space left|not enough space": "The disk is full: free 1 GB, and start again.",
    "Long Path": "The path to this folder is too long for Windows: move it to C:\\Bedside, and start again.",
    "CERTIFICATE_VERIFY": "This network blocks the download: try another, such as a phone's hotspot.",
    "Retrying|Connection(Reset)?Error|timed out|Failed to (connect|establish|resolve)": (
        "Bedside needs the internet to set itself up: connect this computer, and start again."
    ),
}


def say(words: str, end: str = "\n") -> None:
    """Keep standard output for the command's own result."""
    print(words, end=end, file=sys.stderr, flush=True)


def sure_obstacle() -> str | None:
    """Say what to do about a Python that Bedside can't be installed on."""
    if sys.version_info < OLDEST:
        return f"This Python is too old for Bedside: {GET_PYTHON} and start again."
    # Not the processor, since the Python for Intel runs on Windows for ARM too.
    if sysconfig.get_platform() in ("win-arm64", "win32"):
        return (
            "Bedside can't use an ARM or 32-bit Python on Windows: get the Windows installer (64-bit) from "
            "https://www.python.org/downloads/windows/, which runs on ARM computers too, and start again."
        )
    return None


def likely_obstacle() -> str | None:
    """Say what to do about a computer that some of the libraries have no wheel for."""
    if sys.platform == "darwin" and int(platform.mac_ver()[0].split(".")[0] or 13) < 13:
        return f"Bedside needs macOS 13 or later, {USE_ANOTHER}"
    if sys.platform == "linux":
        library, version = platform.libc_ver()
        is_recent = library == "glibc" and [int(part) for part in version.split(".")[:2]] >= [2, 28]
        if not (is_recent and sys.maxsize > 2**32 and platform.machine() in ("x86_64", "aarch64")):
            return f"Bedside needs a 64-bit Linux for x86 or ARM, with glibc 2.28 or later, {USE_ANOTHER}"
    is_usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
    if sys.version_info[:2] > NEWEST or not is_usual:
        return f"Bedside's libraries aren't made for this Python yet: {GET_PYTHON} and start again."
    return None


def remedy(log: str) -> str:
    found = [sentence for sign, sentence in REMEDIES.items() if re.search(sign, log)]
    return found[0] if found else likely_obstacle() or f"Setting up failed: start again, or see why in {LOG}."


def step(title: str, *command: str) -> None:
    """Run a step of the set-up, with a line for each thing that pip begins, and dots while it works."""
    say(title, end="")
    with LOG.open("wb") as log, subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log) as process:
        shown = 0
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            output = LOG.read_text("utf-8", "replace")
            begun = re.findall(r"^Collecting ([\w.-]+)\W|^Installing collected", output, re.MULTILINE)
            lines = [f"\n  Fetching {name}" if name else "\n  Putting it all in place" for name in begun]
            say("".join(lines[shown:]) or ".", end="")
            shown = len(lines)
    say("")
    if process.returncode:
        # Where the checks run unattended, nobody can open the log.
        if sys.argv[1:2] == ["check"]:
            say(output[-4000:])
        sys.exit(remedy(output))


def works(*arguments: str) -> bool:
    """Say whether the environment's Python runs this. It stops working when the computer's is replaced."""
    try:
        return subprocess.run([PYTHON, "-I", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


@contextmanager
def alone() -> Iterator[None]:
    """Wait for any other window that is setting up. SQLite's lock is on every system, and dies with us."""
    VENV.mkdir(exist_ok=True)
    with closing(sqlite3.connect(LOCK, timeout=1)) as lock:
        for attempt in count():
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                say("." if attempt else "Waiting for another window, which is setting Bedside up", end="")
        yield


def empty_environment() -> None:
    for path in set(VENV.iterdir()) - set(VENV.glob(f"{LOCK.name}*")) - {UNFINISHED}:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def install(*, for_checks: bool) -> None:
    """Install once, and again only when the requirements change, the folder moves or a set-up was cut off."""
    needs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    name = f"installed-{sha256(needs + os.fsencode(ROOT)).hexdigest()[:16]}"
    stamps = [VENV / name, *[VENV / f"{name}-checks"] * for_checks]

    def is_installed() -> bool:
        return not UNFINISHED.exists() and stamps[-1].exists() and works("-c", "import click")

    if is_installed():
        return
    if obstacle := sure_obstacle():
        sys.exit(obstacle)
    with alone():
        if is_installed():
            return
        # A library that pip was cut off in may look whole to it.
        starts_afresh = UNFINISHED.exists() or not works("-m", "pip", "--version")
        UNFINISHED.touch()
        for old in VENV.glob("installed-*"):
            old.unlink()
        say("Setting Bedside up. This takes a few minutes, once, and needs the internet.")
        if starts_afresh:
            # This may be the environment's own Python, which is about to go.
            base = getattr(sys, "_base_executable", sys.executable)
            empty_environment()
            step("Making a place for its libraries", base, "-m", "venv", str(VENV))
        pip = [PYTHON, "-u", "-m", "pip", "install", "--disable-pip-version-check", "--only-binary", ":all:"]
        target = ".[dev]" if for_checks else "."
        step("Getting the libraries", *pip, "--constraint", "constraints.txt", "--editable", target)
        for stamp in stamps:
            stamp.touch()
        UNFINISHED.unlink()
        say("Bedside is set up.")


def must(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"This step failed: {' '.join(command)}")


def check(options: list[str]) -> None:
    pytest_options = [option for option in options if option != "--quick"]
    if "--quick" in options:
        pytest_options += ["-m", "not browser and not slow"]
    else:
        must(PYTHON, "-m", "harness.browser")
        must(PYTHON, "-m", "tools.check_wheels")
    # The tests start hundreds of processes, and PYTHONDONTWRITEBYTECODE would have each compile the source.
    must(PYTHON, "-m", "compileall", "-q", "assets", "companion", "harness", "scoring", "tilegen")
    must(PYTHON, "-m", "ruff", "check")
    must(PYTHON, "-m", "ruff", "format", "--check")
    must(PYTHON, "-m", "mypy")
    must(str(PROGRAMS / "lint-imports"))
    must(PYTHON, "-m", "tools.check_scripts")
    # One worker more than cores, since a browser test spends much of its time waiting for frames.
    workers = min((os.cpu_count() or 1) + 1, 6)
    must(PYTHON, "-m", "pytest", "--quiet", f"--numprocesses={workers}", "--dist=worksteal", *pytest_options)


def main(arguments: list[str]) -> int:
    is_check = arguments[:1] == ["check"]
    try:
        install(for_checks=is_check)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Start again to finish setting up.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Bedside can't write in its folder ({error}): move it to your Documents, and start again.")
    if is_check:
        check(arguments[1:])
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    command = [PYTHON, "-P", "-m", "companion.cli", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl+C reaches Bedside too. Interrupted here, `call` would kill it before it has closed the database.
    signal.signal(signal.SIGINT, lambda *_signal: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
