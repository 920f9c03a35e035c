"""The Quit page."""

from companion.app.component import mount


def page() -> None:
    mount("quit")
