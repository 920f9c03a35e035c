import shutil
import time

import pytest

from harness.commands import run
from harness.site import Host, OwnTablet


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Built once, by whichever worker comes first."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "ended").exists():
            time.sleep(0.2)
    else:
        try:
            (folder / "said").write_text(run("site", "--out", folder / "out").output)
        finally:
            (folder / "ended").touch()
    assert (folder / "out" / "index.html").exists(), (folder / "said").read_text()
    return folder / "out"


@pytest.fixture
def host(built, tmp_path):
    with Host(shutil.copytree(built, tmp_path / "host")) as serving:
        yield serving


@pytest.fixture
def own_tablet(playwright, host, tmp_path):
    with OwnTablet(playwright, tmp_path / "profile", host.url) as tablet:
        yield tablet
    assert tablet.errors == []
