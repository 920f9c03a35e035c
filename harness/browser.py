"""Find the Chromium that the browser tests drive. Run as a script, install one if there is none."""

import os
import shutil
import subprocess
import sys


def chromium() -> str | None:
    """`$CHROMIUM`, or a browser on the PATH. With neither, Playwright uses its own."""
    # The headless shell opens a page faster than the whole browser.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        # Debian has this package, and Ubuntu doesn't.
        packages = ["chromium-headless-shell", "fonts-liberation"]
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], check=False)
    if not chromium():
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True
        )


if __name__ == "__main__" and not chromium():
    install()
