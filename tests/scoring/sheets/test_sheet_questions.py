"""Code pages, misspelt headers and hidden rows; and that any sheet is read or refused cleanly."""

import re
from random import Random

import pytest

from assets.errors import Problem
from assets.questions import Asker
from companion.table.sheets import question_views, sheet_view
from companion.table.wire import encode
from companion.transfer.formats.titles import family_called
from harness.folders import CASES
from harness.mangling import mangled_text
from harness.sheets import HEADER, case, names, plays, read, xlsx
from scoring.sheets.reader import read_plays

TWO = HEADER + "Ana,4,3,7,0,9\nBen,3,4,5,0,10\n"


def test_a_guessed_code_page_is_asked_about_by_its_spellings():
    read_plays(case("western.csv"), asker := Asker())
    (question,) = asker.open
    assert str(question.choices["cp1252"]) == "João, Søren · Western European"
    assert str(question.choices["cp1250"]) == "Joăo, Sřren · Central European"
    assert names(case("western.csv"), {"encoding": "cp1252"}) == ["João Søren"]


def test_a_wrong_choice_can_be_taken_back():
    asker = Asker({"encoding": "cp1251"})
    with pytest.raises(Problem, match="the header lacks"):
        read_plays(TWO.replace("cubes", "Kockák").encode("cp1250"), asker)
    assert [(question.key, question.answer) for question in asker.questions] == [("encoding", "cp1251")]
    with pytest.raises(Problem, match="“hex” is no encoding"):
        read(TWO, {"encoding": "hex"})


def test_a_code_page_that_spells_only_known_headers_needs_no_question():
    assert names(TWO.replace("cubes", "Kockák").encode("cp1250")) == ["Ana Ben"]


def test_a_misspelt_header_is_asked_about_if_it_counts_something():
    sheet = HEADER.strip() + ",gery cubes,label\nAna,4,3,7,0,9,3,a\nBen,3,4,5,0,10,0,b"
    assert read(sheet)[1] == ["column:G"]
    found = [
        plays(sheet, {"column:G": answer})[0].players[0].counts["grey cubes"] for answer in ("read", "skip")
    ]
    assert found == [3, 0]


def test_the_preview_marks_hidden_players():
    pad = "\n".join(map(",".join, zip(*(line.split(",") for line in TWO.splitlines()), strict=True)))
    for book in (xlsx({"A": TWO}, hidden_rows=[3]), xlsx({"A": pad}, hidden_columns="C")):
        (play,) = sheet_view(plays(book)).plays
        assert [(one.name, one.points, one.is_hidden) for one in play.players] == [
            ("Ana", "11", False),
            ("Ben", "10", True),
        ]


def test_the_preview_names_no_winner_while_a_question_is_open():
    (play,) = sheet_view(read(case("max.csv"))[0].plays).plays
    assert [(one.points, one.has_won) for one in play.players] == [("", False)] * 3
    (play,) = sheet_view(plays(case("max.csv"), {"row:4": "player"})).plays
    assert str(play.result[0]) == "Max wins with 12 points."


@pytest.mark.parametrize(
    "data",
    [
        TWO.replace("Ana", "Α" * 200_000).encode(),
        xlsx({"A": TWO})[:900],
        b"\xd0\xcf\x11\xe0",
        bytes(range(255)),
    ],
    ids=["a long cell", "a cut workbook", "an old one", "no text"],
)
def test_a_greek_refusal_has_no_english(data):
    with pytest.raises(Problem) as caught:
        read(data)
    assert set(re.findall("[A-Za-z]+", caught.value.phrase.say("el"))) <= {
        "XLSX",
        "CSV",
        "Excel",
        "UTF",
        "Bedside",
    }


def fuzz(rounds, seed):
    """Mangle sheets, and answer whatever is asked at random, until each is settled or refused."""
    rng, outcomes = Random(seed), set()
    sheets = [file.read_bytes().decode("cp1252")[:600] for file in sorted((CASES / "sheets").glob("*.csv"))]
    sheets += [
        "Quarantine 20 Nov 2026\nplayer,points,winner,place\n"
        "Ana,7,yes,1\nBen,3,,2\n\nMax,7,,\nCleo,,,\nTotal,17,,",
        "Date;Game;Ana;Max;Winner\n2/5/2025;Quarantine;7;3;Ana\n9/5/2025;;1;3;Max\nTotal;;8;6;",
        "date,Player 1,Score 1,Player 2,Score 2\n2025-05-02 20:00,Ana,7,Ben,3\n,Ana,1,Ben,2",
        "id,date,game,player,seat,rank,points,note\naaaaaaaa,2026-11-20,quarantine,Ana,1,1,9,x\naaaaaaaa,,pandemic,,,,,",
    ]
    scraps = [
        "",
        "",
        "Total",
        "Max",
        "player",
        "date",
        "winner",
        "points",
        "1e999",
        "²",
        "31/02/2026",
        "Game 2",
        "A & B",
        "٣",
    ]
    for _round in range(rounds):
        cells = re.split("([,;\n])", rng.choice(sheets) + rng.choice(["", "", "\n" + rng.choice(sheets)]))
        for _change in range(rng.randint(0, 4)):
            cells[rng.randrange(len(cells))] = rng.choice([*scraps, rng.choice(cells)])
        data, answers = "".join(cells).encode(rng.choice(["utf-8", "cp1252"]), "replace"), {}
        if rng.random() < 0.3:
            data = mangled_text("".join(cells), rng)
        for _attempt in range(12):
            asker = Asker(answers)
            try:
                reading = read_plays(data, asker, family_called)
            except Problem as problem:
                outcomes.add(bool(problem.phrase.say("el")) and "refused")
                break
            encode(
                [sheet_view(reading.plays), question_views(asker), reading.warnings, reading.remarks], "hu"
            )
            if not asker.open:
                assert all(play.is_settled for play in reading.plays), data
                outcomes.add("answered" if answers else "read")
                break
            answers |= {question.key: rng.choice(list(question.choices)) for question in asker.open}
        else:
            raise AssertionError(data)
    return outcomes


def test_a_mangled_sheet_is_read_settled_or_refused():
    assert fuzz(600, 23) == {"read", "answered", "refused"}


@pytest.mark.parametrize("slip", ["Quarantne", "**Quarantine**", "<b>Quarantine</b>"])
@pytest.mark.parametrize("at", range(3))
def test_a_slip_in_the_games_title_parts_no_play_unasked(slip, at):
    rows = [
        f"{slip if n == at else 'Quarantine'},{name},{n}" for n, name in enumerate(["Ana", "Ben", "Cleo"])
    ]
    sheet = "\n".join(["game,player,points", *rows])
    reading, asked = read(sheet)
    assert asked
    assert not any(play.is_settled for play in reading.plays)
    (play,) = plays(sheet, {"row": "same-play"})
    assert (play.game, [one.name for one in play.players]) == ("quarantine", ["Ana", "Ben", "Cleo"])


def test_other_games_and_numbered_plays_are_no_slips():
    titles = ["Quarantine 1", "Quarantine 2", "Azul", "Pandemic", "Dice Hospital", "Dice Hospital"]
    sheet = "game,player,points\n" + "".join(
        f"{title},{name},3\n" for title, name in zip(titles, "ABCDEF", strict=True)
    )
    assert names(sheet) == ["A", "B", "D", "E F"]


def test_the_preview_names_a_plays_game_and_its_day_once():
    sheets = (
        case("marked-winner.csv"),
        xlsx({"20 Nov 2026": TWO}),
        "date,game,players,result\n2025-03-08,Pandemic,Ana & Ben,Win",
    )
    assert [str(sheet_view(plays(sheet)).plays[0].heading) for sheet in sheets] == [
        "Play 1 · Quarantine · no date",
        "Play 1 · Quarantine · 2026-11-20",
        "Play 1 · Pandemic · 2025-03-08",
    ]
