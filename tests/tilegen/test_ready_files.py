"""The files that are kept in the project are those that it draws today."""

import numpy as np
import pytest

from companion.table.service import SCRIPTS
from harness.folders import ROOT
from harness.printed import pdf, pictures, texts
from tilegen.drawing.shapes import Page
from tilegen.output.svg import to_svg
from tools.identity_art import drawings
from tools.ready_kits import READY

REMAKE = "Remake them: python -m tools.ready_kits"


@pytest.mark.slow
@pytest.mark.parametrize("path", READY, ids=lambda path: path.stem)
def test_the_ready_kit_shows_what_is_drawn_today(path):
    """One reader reads both files, so neither the libraries' versions nor the bytes matter."""
    style = READY[path]
    kept, fresh = path.read_bytes(), pdf(f"--lang {style.lang} --paper {style.paper}")
    assert [page.split() for page in texts(kept)] == [page.split() for page in texts(fresh)], REMAKE
    for old, new in zip(pictures(kept, 1.5, "RGB"), pictures(fresh, 1.5, "RGB"), strict=True):
        assert (np.abs(old - new) > 8).sum() < 30, REMAKE


def test_the_readme_links_to_every_ready_kit_in_its_first_lines():
    opening = "".join((ROOT / "README.md").read_text("utf-8").splitlines()[:10])
    assert sorted((ROOT / "kits").iterdir()) == sorted(READY)
    assert [path.name for path in READY if f"(kits/{path.name})" not in opening] == []


def test_the_app_has_the_kits_wordmark_cover_germ_and_icon():
    stale = [
        name
        for name, art in drawings().items()
        if (SCRIPTS / name).read_text("utf-8") != to_svg(Page(art)).decode()
    ]
    assert stale == [], "Remake them: python -m tools.identity_art"
