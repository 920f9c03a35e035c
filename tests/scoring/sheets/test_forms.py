import re
from collections import namedtuple
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from assets.errors import Problem
from assets.questions import Asker
from assets.words import LANGUAGES
from scoring.scorers import SCORERS, find_scorer
from scoring.sheets.blank import blank_sheet
from scoring.sheets.reader import read_plays

CLEAN = """player,special rooms,stations,cubes,waiting,tiles,grey cubes,lab
Ana,4,3,7,0,10,0,no
Bence,3,4,5,2,9,3,yes
"""
ROWS = [line.split(",") for line in CLEAN.splitlines()]
HUNGARIAN = [
    "Név",
    "Különleges szobák",
    "Kartonozók",
    "Kockák",
    "Várólista",
    "Lapkák",
    "Szürke kockák",
    "Labor",
]
GREEK = ["ΠΑΙΚΤΗΣ", "ΕΙΔΙΚΑ ΔΩΜΑΤΙΑ", "ΘΕΣΕΙΣ ΝΟΣΟΚΟΜΩΝ", "ΚΥΒΟΙ", "ΑΝΑΜΟΝΗ", "ΠΛΑΚΙΔΙΑ", "ΓΚΡΙ ΚΥΒΟΙ", "LAB"]
TURNED = list(zip(*ROWS, strict=True))


Read = namedtuple("Read", "scorer tallies warnings")


def text(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def workbook(*tabs):
    book = Workbook()
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(
                [int(cell) if cell.isdigit() else {"yes": True, "no": False}.get(cell, cell) for cell in row]
            )
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def read(data):
    asker = Asker()
    reading = read_plays(data.encode() if isinstance(data, str) else data, asker)
    asker.refuse_if_open(but=["encoding"])
    play = reading.plays[0]
    return Read(play.scorer, play.tallies, reading.source.warnings + reading.warnings)


FORMS = {
    "semicolons and decimal commas": re.sub(r"\d+", r"\g<0>,0", text(ROWS, ";")),
    "decimal points": re.sub(r"\d+", r"\g<0>.0", CLEAN),
    "tabs in UTF-16": text(ROWS, "\t").encode("utf-16"),
    "BOM and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "case and spacing": CLEAN.replace("special rooms", " SPECIAL_Rooms ").replace(",", " , "),
    "column order": text(row[::-1] for row in ROWS),
    "title and empty rows": "sep=,\nFriday; our third game\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "extra columns": text([*row, "notes" if row is ROWS[0] else "12"] for row in ROWS),
    "a row of totals": CLEAN + "Total,7,7,12,2,19,3,\n",
    "x and blank": CLEAN.replace("yes", "X").replace("0,no", ","),
    "TRUE and FALSE": CLEAN.replace("yes", "TRUE").replace("no", "FALSE"),
    "a Markdown table": text([ROWS[0], ["---"] * 8, *ROWS[1:]], " | "),
    "players in columns": text(TURNED),
    "a score pad with a blank corner": "Friday\n" + text(TURNED).replace("player", "") + "points,11,10\n",
    "the rulebook's names": CLEAN.replace("lab", "Labor").replace("stations", "ΘΕΣΗ ΝΟΣΟΚΟΜΩΝ"),
    "Hungarian in a Windows code page": text([HUNGARIAN, *ROWS[1:]], ";")
    .replace("yes", "IGAZ")
    .encode("cp1250"),
    "Greek capitals in a Windows code page": text([GREEK, *ROWS[1:]], ";")
    .replace("yes", "Ναι")
    .encode("cp1253"),
    "a workbook": workbook(ROWS),
    "a workbook with notes first": workbook([["Read me"]], [[], *(["", *row] for row in TURNED)], ROWS[:1]),
}


def test_the_clean_sheet():
    bence = {
        "special rooms": 3,
        "stations": 4,
        "cubes": 5,
        "waiting": 2,
        "tiles": 9,
        "grey cubes": 3,
        "lab": 1,
    }
    assert read(CLEAN).tallies[1] == ("Bence", bence)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_sheet(form):
    scorer, tallies, warnings = read(FORMS[form])
    assert (scorer, tallies, []) == read(CLEAN)
    assert ["code page is a guess" in str(warning) for warning in warnings] == [True] * ("code page" in form)


@pytest.mark.parametrize("totals", ["", "Total,7,7,12,2,19,3,\n"])
def test_a_player_called_sum_is_no_row_of_totals(totals):
    assert [tally.name for tally in read(CLEAN.replace("Bence", "Sum") + totals).tallies] == ["Ana", "Sum"]


def test_optional_columns_may_be_left_out():
    assert read(text(row[:-2] for row in ROWS)).tallies[1].counts["lab"] == 0


FAULTS = {
    "Row 3, column D (cubes): Bence: the cell is empty": CLEAN.replace(",5,", ",,"),
    "Row 4, column C (cubes): Bence: the cell is empty": text(TURNED).replace(",5", ","),
    "Row 2, column D (cubes): Ana: 7.5 isn't a whole number": CLEAN.replace("7", "7.5"),
    "can't be negative": CLEAN.replace("7", "−7"),
    "“1.000” can be read in two ways": CLEAN.replace("7", "1.000"),
    "“seven” isn't a number": CLEAN.replace("7", "seven"),
    "1e999 isn't a whole number": CLEAN.replace("7", "1e999"),
    "“maybe” is neither yes nor no": CLEAN.replace("yes", "maybe"),
    "Row 2: there are more cells than headers": CLEAN.replace("7", "7,0"),
    "Row 3, column C (stations): Bence: 9 tiles can't make 5": CLEAN.replace("3,4,5", "3,5,5"),
    "Row 2, column A (player): the player has no name": CLEAN.replace("Ana", ""),
    "control character": CLEAN.replace("Ana", "\x1b[2JAna"),
    "Row 4, column C (stations): Cili: the cell is empty": CLEAN + "Cili,3\n",
    "Row 1: the header lacks “waiting”": CLEAN.replace("waiting", "queue?"),
    "column G (cubes): this repeats the column": CLEAN.replace("grey cubes", "cubes"),
    "2 to 4 players, not 5": CLEAN + "Cili,0,0,0,0,5,0,no\n" * 3,
    "No header was found": text(ROWS[1:]),
    "no players": text(ROWS[:1]),
    "The file is empty": "",
    "isn't a readable XLSX": workbook(ROWS)[:900],
    "old Excel format": b"\xd0\xcf\x11\xe0" + bytes(500),
    "more than 500 rows": CLEAN + "\n" * 500 + CLEAN,
    "larger than the limit of 5 MB": CLEAN + " " * 5_000_000,
    "Row 2: a cell is far too long": CLEAN.replace("Ana", "A" * 200_000),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message):
    with pytest.raises(Problem, match=re.escape(message)):
        read(FAULTS[message])


def test_a_workbook_that_unpacks_too_far_is_refused():
    out = BytesIO(workbook(ROWS))
    with ZipFile(out, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(6_000_000))
    with pytest.raises(Problem, match="unpacks to more than 5 MB"):
        read(out.getvalue())


@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (CLEAN.replace("Bence", "Bence (winner)"), "Row 3: Bence is marked as the winner, but"),
        (CLEAN.replace("Bence", "ana"), "Row 3: two players are called ana"),
        (text(ROWS[:2]), "2 to 4 players, not 1"),
    ],
)
def test_a_slip_gets_a_warning(sheet, warning):
    (said,) = read(sheet).warnings
    assert warning in str(said)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", SCORERS)
def test_an_empty_sheet_reads_back_once_filled_in(game, lang):
    scorer = find_scorer(game)
    row = ["Ana", *(int(column.ties_only) for column in scorer.columns)]
    expected = [("Ana", dict(zip((column.key for column in scorer.columns), row[1:], strict=True)))]
    assert read(blank_sheet(scorer, "csv", lang) + ",".join(map(str, row)).encode()).tallies == expected

    book, out = load_workbook(BytesIO(blank_sheet(scorer, "xlsx", lang))), BytesIO()
    for index, value in enumerate(row, 1):
        book.active.cell(2, index, value)
    book.save(out)
    assert read(out.getvalue()).tallies == expected


def test_a_mangled_sheet_is_read_or_refused_cleanly():
    rng = Random(5)
    samples = [form.encode() if isinstance(form, str) else form for form in FORMS.values()]
    scraps = [b"", b",", b";", b"\n", b'"', b"\0", b"\xff", b"-", b"9" * 50, b"lab", b"player", "²".encode()]
    outcomes = set()
    for _round in range(1500):
        data = bytearray(rng.choice(samples))
        for _change in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.randrange(6)] = rng.choice([*scraps, rng.randbytes(2)])
        try:
            outcomes.add(bool(read(bytes(data)).tallies))
        except Problem as problem:
            assert str(problem).replace("\n", "").isprintable()  # noqa: PT017
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_a_workbook_that_the_temporary_folder_has_no_room_for_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    with pytest.raises(Problem, match="temporary folder"):
        blank_sheet(find_scorer("quarantine"), "xlsx", "en")
