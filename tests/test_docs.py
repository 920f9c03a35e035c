"""The manual's commands and examples run, and its links lead somewhere."""

import json
import re
import shlex
import shutil

import pytest

from assets.quarantine.tileset import parse_tile_set
from companion.cli.main import COMMANDS
from companion.storage.record import parse_record, read_record, replay
from companion.storage.store import Store
from harness.commands import run
from harness.folders import DOCS, EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


each_page = pytest.mark.parametrize("page", PAGES, ids=name_of)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    found = [re.match(r"(?:bedside|python run\.py) (?!check)([a-z].+)", line) for line in lines]
    return [shlex.split(match[1], comments=True) for match in found if match]


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=name_of)
def test_the_commands_run(page, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_names, **_options: tmp_path / "data")
    # The server has tests of its own. Here its flags are enough.
    monkeypatch.setattr("companion.cli.play.command.callback", lambda **_flags: None)
    store = Store()
    store.add(read_record(EXAMPLES / "two-players.json"))
    store.close()
    for command in commands(page):
        result = run(*command)
        assert result.exit_code == 0, (command, result.output)


def test_the_example_records_and_tile_sets_are_accepted():
    records = [block for page in PAGES for block in blocks(page, "json") if "bedside-record" in block]
    tile_sets = [block for page in PAGES for block in blocks(page, "toml")]
    assert {json.loads(record)["game"] for record in records} >= {"quarantine", "dice-hospital", "pandemic"}
    assert all(replay(parse_record(record.encode())) for record in records)
    assert tile_sets
    assert all(parse_tile_set(tile_set.encode()) for tile_set in tile_sets)


@each_page
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#|x\))([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [name for name in map(name_of, PAGES[1:]) if name not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_examples_and_every_flag_is_in_the_manual(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    text = run(name, "--help").output
    assert f"bedside {name}" in text.partition("Example")[2]
    assert [flag for flag in re.findall(r"--[a-z-]+", text) if flag not in manual + "--help"] == []
