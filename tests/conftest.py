import os
import sys

import pytest

from companion.storage.store import Store

# As `bedside photo` does: on small matrices, more threads only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_itemcollected(item):
    if "playwright" in item.fixturenames:
        item.add_marker("browser")
    if {"built", "wheel"} & set(item.fixturenames):
        item.add_marker("slow")
    if item.get_closest_marker("linux") and sys.platform != "linux":
        item.add_marker(pytest.mark.skip(reason="It needs Linux."))


def pytest_collection_modifyitems(items):
    """Whole games in a browser take longest. Started last, they would leave the other workers idle."""
    items.sort(key=lambda item: not (item.get_closest_marker("browser") and "a_whole" in item.name))


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Changing a key leaves a mark in the user's state folder."""
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def own_main_module(monkeypatch):
    """Streamlit's AppTest leaves its script as `__main__`, which any process spawned later would run."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "data")
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    from harness.tablet import launch

    return launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that mind only their own games."""
    from harness.server import Server

    with Server(tmp_path_factory.mktemp("shared")) as running:
        yield running


@pytest.fixture
def new_tablet(browser, server):
    """Opens devices: `new_tablet(size=PHONE, locale="el", color_scheme="dark", url=other_server.url)`."""
    from harness.tablet import UNPAINTED, Tablet

    opened = []

    def open_one(url=server.url, **options):
        # A test that is about motion asks for it. The others needn't wait for it.
        opened.append(Tablet(browser, url, **{"reduced_motion": "reduce", **options}))
        opened[-1].context.add_init_script(UNPAINTED)
        return opened[-1]

    yield open_one
    for device in opened:
        device.context.close()
    assert [error for device in opened for error in device.errors] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
