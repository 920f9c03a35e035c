"""The Check a hospital page."""

from companion.app.component import mount


def page() -> None:
    mount("check")
