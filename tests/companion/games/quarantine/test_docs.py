import re

import msgspec

from companion.games.quarantine.setup import Options
from companion.games.registry import find_game
from companion.storage.record import parse_record, replay
from harness.folders import DOCS, ROOT

RULES, RECORD = ((DOCS / "reference" / name).read_text("utf-8") for name in ("rules.md", "record.md"))


def test_every_move_is_documented_with_its_keys():
    for kind in find_game("quarantine").move_types:
        rows = "".join(re.findall(rf"^\| `{kind.__struct_config__.tag}` \|.*", RECORD, re.MULTILINE))
        assert rows, kind
        for field in msgspec.structs.fields(kind):
            assert f"`{field.encode_name}" in rows or field.name in ("anyway", "net"), (kind, field.name)


def test_every_rule_id_and_option_is_documented():
    paths = [ROOT / "companion/games/game.py", *ROOT.glob("companion/games/quarantine/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    for name in {*re.findall(r'Refusal\(\s*"([a-z-]+)"', source), *Options.__struct_fields__}:
        assert f"`[{name}]`" in RULES or f"`{name}`" in RULES + RECORD, name


def test_the_sample_record_replays():
    sample = re.search(r"```json\n(.*?)```", RECORD, re.DOTALL)[1]
    assert len(replay(parse_record(sample.encode())).play.hospitals[0].rooms) == 2
