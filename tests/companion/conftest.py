from contextlib import closing

import pytest

from companion.storage.store import Store


@pytest.fixture
def other(tmp_path):
    """A second computer's games."""
    with closing(Store(tmp_path / "other")) as opened:
        yield opened
