"""Set Bedside up in `.venv` beside this file, then run it. Needs nothing but Python 3.11 or later.

python run.py            start the app
python run.py --lan      start it for a tablet too
python run.py print      any other `bedside` command
python run.py check      run every check; with --quick, all but the browser tests and the slow ones
"""

# So that an older Python gets as far as being told that it is too old.
from __future__ import annotations

import os
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))


def must(*command: str) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"This step failed: {' '.join(command)}")


def install(target: str) -> None:
    """Install once, and again only when the project's requirements change or the folder moves."""
    needs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed-{sha256(needs + os.fsencode(ROOT / target)).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Setting Bedside up. This takes a minute or two, once.", flush=True)
    # Made again over a working one, it could end up with parts of two Pythons.
    if not (Path(PYTHON).exists() and any(VENV.glob("installed-*"))):
        must(sys.executable, "-m", "venv", str(VENV))
    must(PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt", "--editable", target)
    stamp.touch()


def check(options: list[str]) -> None:
    install(".[dev]")
    pytest_options = [option for option in options if option != "--quick"]
    if "--quick" in options:
        pytest_options += ["-m", "not browser and not slow"]
    else:
        must(PYTHON, "-m", "harness.browser")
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
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Bedside needs Python 3.11 or later.")
    if arguments[:1] == ["check"]:
        check(arguments[1:])
        return 0
    install(".")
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
