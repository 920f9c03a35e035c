import os

import pytest

from assets.errors import Problem
from assets.files import write_whole


@pytest.mark.linux
def test_a_link_is_written_through_and_stays_a_link(tmp_path):
    link, target = tmp_path / "link.json", tmp_path / "target.json"
    link.symlink_to(target)
    write_whole(link, b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")


@pytest.mark.linux
def test_a_pipe_is_written_into_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new")
        assert reader.read() == b"new"


@pytest.mark.linux
def test_the_longest_name_is_allowed_and_no_draft_stays(tmp_path):
    write_whole(path := tmp_path / ("x" * 255), b"new")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", [".", "file/below", "x" * 300])
def test_a_place_that_cannot_hold_a_file_is_named(tmp_path, name):
    (tmp_path / "file").touch()
    with pytest.raises(Problem, match="can't be written"):
        write_whole(tmp_path / name, b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
