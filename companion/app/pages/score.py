"""The Score page: a form to fill in, or a sheet that was filled in elsewhere."""

from companion.app.component import mount


def page() -> None:
    mount("start", form="score-only")
