"""The Rules page."""

from companion.app.component import mount


def page() -> None:
    mount("rules")
