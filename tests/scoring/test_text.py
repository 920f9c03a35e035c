import subprocess
import sys

import pytest

from assets.errors import Problem
from assets.text import decode
from harness.folders import ROOT

SHEET = "player,cubes\r\n{},7\r\nAna,4\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Bo", "é", "Χρήστος", "李", "Győző 🙂"])
def test_unicode_is_never_misread(name, encoding):
    assert decode(SHEET.format(name).encode(encoding)) == SHEET.format(name)


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1253", name) for name in ["Χρήστος", "Άννα", "Αννα", "ΝΙΚΟΣ", "Ζωή Π.", "Μαΐα"]),
        *(("cp1250", name) for name in ["Győző", "Éva", "Ödön", "Szűcs Á.", "Lőrinc–Úr"]),
        *(("cp1252", name) for name in ["Zoë", "José", "François", "João", "Søren", "O’Neil", "Iñaki"]),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(name, encoding):
    assert decode(SHEET.format(name).encode(encoding)) == SHEET.format(name)


def test_other_code_pages_are_left_to_charset_normalizer():
    text = "名前,点数\n" + "山田太郎さんは病院を建てました,7\n" * 5
    assert decode(text.encode("cp932")) == text


def test_text_that_contradicts_its_mark_is_refused():
    with pytest.raises(Problem, match="damaged at byte 4"):
        decode(b"\xef\xbb\xbfa\xff")


def test_a_plain_sheet_is_scored_without_the_heavy_libraries():
    code = """import sys
from companion.cli.main import bedside
bedside(["score", "examples/scores.csv", "--json"], standalone_mode=False)
print(list({"babel", "charset_normalizer", "openpyxl", "rich", "sqlite3"} & set(sys.modules)))"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT)
    assert run.stdout.splitlines()[-1] == "[]"
