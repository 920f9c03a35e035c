import subprocess
import sys

import pytest

from assets.errors import Problem
from assets.text import decode, read_text
from harness.code_pages import GROUPS, sheets
from harness.commands import run
from harness.folders import EXAMPLES, ROOT

SHEET = "player,cubes\r\n{},7\r\nAna,4\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Bo", "é", "Χρήστος", "李", "Győző 🙂"])
def test_unicode_is_never_misread(name, encoding):
    assert decode(SHEET.format(name).encode(encoding)) == SHEET.format(name)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1253", name) for name in ["Χρήστος", "Άννα", "Αννα", "ΝΙΚΟΣ"]),
        *(("cp1250", name) for name in ["Győző", "Éva", "Ödön", "Szűcs Á.", "Lőrinc–Úr", "Jiří", "Łukasz"]),
    ],
)
def test_one_name_is_enough_to_guess_the_code_page(name, encoding):
    assert read_text(SHEET.format(name).encode(encoding)) == (SHEET.format(name), encoding)


@pytest.mark.parametrize("group", GROUPS)
def test_a_guess_is_always_named_and_a_choice_settles_it(group):
    for text, data in sheets(group, 50):
        guess = read_text(data)
        (warning,) = map(str, guess.warnings)
        assert guess.code_page in warning
        assert "--encoding" in warning
        assert read_text(data, GROUPS[group][0]) == (text, None)
        assert read_text(text.encode()) == (text, None)


@pytest.mark.parametrize(("group", "least"), [("Hungarian", 200), ("Czech, Polish", 200), ("Greek", 192)])
def test_the_guess_suits_our_languages(group, least):
    assert sum(decode(data) == text for text, data in sheets(group, 200)) >= least


def test_any_encoding_may_be_chosen():
    text = "名前,点数\n山田太郎,7\n"
    assert decode(text.encode("cp932"), "cp932") == decode(text.encode("utf-8-sig"), "utf-8") == text


def test_text_that_contradicts_the_choice_is_refused():
    with pytest.raises(Problem, match="isn't in utf-8: byte 4"):
        decode(b"\xef\xbb\xbfa\xff", "utf-8")


def test_what_is_no_text_is_refused():
    with pytest.raises(Problem, match="isn't text"):
        decode(bytes(range(255)))


def test_a_plain_sheet_is_scored_without_the_heavy_libraries():
    code = """import sys
from companion.cli.main import bedside
bedside(["score", "examples/scores.csv", "--json"], standalone_mode=False)
print(list({"babel", "openpyxl", "rich", "sqlite3"} & set(sys.modules)))"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT)
    assert run.stdout.splitlines()[-1] == "[]"


@pytest.mark.parametrize(("encoding", "warnings"), [("cp1250", 1), ("utf-8-sig", 0)])
def test_a_guess_is_named_for_tile_sets_and_records_too(tmp_path, encoding, warnings):
    (tiles := tmp_path / "set.toml").write_bytes('[tiles.lab]\nname = "Műtő előtér"'.encode(encoding))
    record = (EXAMPLES / "two-players.json").read_text("utf-8").replace("Ana", "Győző")
    (game := tmp_path / "game.json").write_bytes(record.encode(encoding))
    for words in (["print", "--only", "lab", "--set", tiles, "--out", tmp_path / "a.pdf"], ["replay", game]):
        result = run(*words)
        assert (result.exit_code, result.stderr.count("guess: cp1250")) == (0, warnings)
