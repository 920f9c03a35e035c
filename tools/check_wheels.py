"""Check that Bedside and its checks install from wheels alone, on every supported system and Python.

python -m tools.check_wheels

It asks the package index, and installs nothing. It uses uv, since pip applies no other system's markers.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from harness.folders import ROOT
from run import NEWEST, OLDEST

PYTHONS = [f"3.{minor}" for minor in range(OLDEST[1], NEWEST[1] + 1)]
SYSTEMS = [
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
SETTINGS = {"MACOSX_DEPLOYMENT_TARGET": "13.0", "UV_HTTP_TIMEOUT": "180", "UV_HTTP_RETRIES": "5"}


def pins(text: str) -> set[str]:
    wanted = [Requirement(line) for line in text.splitlines() if line and not line.startswith("#")]
    return {f"{canonicalize_name(one.name)}{one.specifier}" for one in wanted}


def fault(target: tuple[str, str]) -> str | None:
    """Say why it doesn't install there. With every version pinned, a new release can't change the answer."""
    system, python = target
    command = [
        *(find_uv_bin(), "pip", "compile", "pyproject.toml", "--extra=dev", "--constraint=constraints.txt"),
        *("--only-binary=:all:", f"--python-platform={system}", f"--python-version={python}"),
        *(f"--python={sys.executable}", "--no-python-downloads", "--quiet", "--no-header", "--no-annotate"),
    ]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | SETTINGS, capture_output=True, encoding="utf-8")
    if done.returncode:
        return f"Python {python} on {system}: {done.stderr}"
    if loose := pins(done.stdout) - pins((ROOT / "constraints.txt").read_text("utf-8")):
        return f"Python {python} on {system}: add to constraints.txt: {', '.join(sorted(loose))}"
    return None


def main() -> int:
    first, *others = product(SYSTEMS, PYTHONS)
    # The first fills the cache for the others.
    with ThreadPoolExecutor(4) as pool:
        faults = [found for found in (fault(first), *pool.map(fault, others)) if found]
    print("\n".join(faults) or f"Wheels suffice for Python {', '.join(PYTHONS)} on {len(SYSTEMS)} systems.")
    return len(faults) > 0


if __name__ == "__main__":
    sys.exit(main())
