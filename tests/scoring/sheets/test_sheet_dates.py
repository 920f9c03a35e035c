"""A play's date is what the sheet says, or unknown, or a question."""

from datetime import date, time

import pytest

from harness.sheets import HEADER, case, plays, read, xlsx

ROWS = "Kim,4,3,7,0,9\nLee,3,2,5,0,9\n"
TOTALS = "game,player,points\nQuarantine,Kim,7\nQuarantine,Lee,3\n"
NIGHT = date(2026, 11, 20)
WRITTEN = [
    "2026-11-20",
    "2026. 11. 20.",
    "20.11.2026",
    "20.11.26",
    "11-20-2026",
    "20261120",
    "20 Nov 2026",
    "20-Nov-26",
    "November 20th 2026",
    "20th of November 2026",
    "2026. november 20.",
    "20 Νοεμβρίου 2026",
]


def days(sheet, answers=None):
    return [play.date for play in plays(sheet, answers)]


@pytest.mark.parametrize("written", WRITTEN)
@pytest.mark.parametrize("table", [HEADER + ROWS, TOTALS])
def test_a_date_is_read_in_a_cell_a_title_or_a_tab(written, table):
    header, first, second = table.splitlines()
    assert days(f"date,{header}\n{written},{first}\n,{second}") == [NIGHT]
    assert days(f"Game 3 on Friday {written}, at Jan's\n{table}") == [NIGHT]
    assert days(xlsx({f"Fri {written}": table})) == [NIGHT]


@pytest.mark.parametrize(
    "title",
    [
        "Game night",
        "November 2026",
        "20 Nov",
        "Updated 2026-11-20",
        "2026-10-01 to 2026-11-20",
        "1 Oct - 20 Nov 2026",
        "v1.2.10",
    ],
)
def test_a_title_that_gives_no_day_leaves_it_unknown(title):
    assert days(f"{title}\n{HEADER}{ROWS}") == [None]


def test_one_day_written_in_two_ways_is_one_play():
    assert days("date,game,player,points\n2026-11-20,Quarantine,Kim,7\n20 Nov 2026,quarantine.,Lee,3") == [
        NIGHT
    ]
    assert days(xlsx({"20 11 2026": TOTALS})) == days(f"Table 1 Friday - 20 Nov 2026\n{TOTALS}") == [NIGHT]


def test_the_nearest_date_counts():
    assert days(case("dated-title.csv")) == [NIGHT]
    captioned = f"20 Nov 2026\n{HEADER}Game 1\n{ROWS}27 Nov 2026\nGame 1\n{ROWS}Game 2\n{ROWS}"
    assert [day.day for day in days(captioned)] == [20, 27, 27]
    titled = (
        f"20 Nov 2026\nGame 1\n{HEADER}{ROWS}Game 2\n{HEADER}{ROWS}Some other night\nGame 1\n{HEADER}{ROWS}"
    )
    assert days(titled) == [NIGHT, NIGHT, None]


def test_two_way_dates_are_asked_about_until_one_shows_the_order():
    reading, asked = read(case("season.csv"))
    assert (asked, [play.date for play in reading.plays]) == (["dates"], [None, None])
    assert days(case("season.csv"), {"dates": "dmy"}) == [date(2026, 10, 2), date(2026, 10, 9)]
    assert days(case("season.csv"), {"dates": "mdy"}) == [date(2026, 2, 10), date(2026, 9, 10)]
    assert days(case("season-later.csv")) == [date(2026, 10, day) for day in (2, 9, 16)]


def test_titles_are_asked_about_too_and_so_is_a_sheet_with_both_orders():
    assert read(f"Night of 02/10/2026\n{HEADER}{ROWS}")[1] == ["dates"]
    assert read(case("season-later.csv").replace(b"09/10", b"10/19"))[1] == ["dates"]
    assert days(f"03/03/2026\n{HEADER}{ROWS}") == [date(2026, 3, 3)]


def test_an_empty_cell_repeats_a_merged_date_but_not_one_that_every_row_has():
    merged = (
        f"play,date,{HEADER}1,2026-11-20,Kim,4,3,7,0,9\n1,,Lee,3,2,5,0,9\n2,,Kim,4,3,7,0,9\n2,,Lee,1,2,5,0,9"
    )
    assert days(merged) == [NIGHT, NIGHT]
    assert days(merged.replace("1,,", "1,2026-11-20,")) == [NIGHT, None]


def test_an_export_keeps_its_unknown_date_and_its_time():
    export = """id,date,game,player,seat,rank,points
aaaaaaaa,2026-11-20 21:30,quarantine,Total,1,1,9
bbbbbbbb,,quarantine,Wes (winner),1,1,9
"""
    assert [(play.own_id, play.date, play.time, play.players[0].name) for play in plays(export)] == [
        ("aaaaaaaa", NIGHT, time(21, 30), "Total"),
        ("bbbbbbbb", None, None, "Wes (winner)"),
    ]


def test_what_is_no_date_is_named_and_stays_unknown():
    reading, _asked = read(f"date,{HEADER}Easter,Kim,4,3,7,0,9\n,Lee,3,2,5,0,9")
    assert reading.plays[0].date is None
    assert "Row 2: “Easter” isn't a date" in str(reading.warnings[0])


def test_a_score_pad_is_dated_by_its_title_or_its_corner():
    pad = "\n".join(
        map(",".join, zip(*(line.split(",") for line in (HEADER + ROWS).splitlines()), strict=True))
    )
    assert days(f"Game night 20 Nov 2026\n{pad}") == days(pad.replace("player", "20 Nov 2026")) == [NIGHT]


@pytest.mark.parametrize("form", ["%y.%m.%d.", "%y. %m. %d.", "%y-%m-%d"])
def test_a_short_year_that_may_come_first_is_asked_about(form):
    nights = [date(2026, 10, 2), date(2026, 10, 20)]
    sheet = "".join(f"{night:{form}}\n{HEADER}{ROWS}" for night in nights)
    assert (read(sheet)[1], days(sheet, {"dates": "ymd"})) == (["dates"], nights)
    assert days(sheet, {"dates": "dmy"}) == [date(2002, 10, 26), date(2020, 10, 26)]


def test_with_dots_the_day_is_first_unless_the_file_or_a_flag_says_otherwise():
    sheet = f"02.10.2026\n{HEADER}{ROWS}"
    assert days(sheet) == days(sheet.replace("2026", "26")) == [date(2026, 10, 2)]
    assert days(sheet, {"dates": "mdy"}) == days(f"{sheet}10.25.2026\n{ROWS}")[:1] == [date(2026, 2, 10)]


def test_under_hungarian_headers_a_short_year_may_come_first_however_long_ago():
    sheet = "dátum,játék,játékos,pont\n24.03.25,Quarantine,Kim,7\n,,Lee,3\n"
    assert (read(sheet)[1], days(sheet, {"dates": "ymd"})) == (["dates"], [date(2024, 3, 25)])


def test_a_play_that_lacks_the_date_that_the_others_have_is_named():
    rows = "2026-11-20,1,Kim,7\n2026-11-20,1,Lee,3\n,2,Kim,4\n,2,Lee,5\n"
    sheet = "game,date,play,player,points\n" + "".join(f"Quarantine,{row}\n" for row in rows.split())
    (remark,) = read(sheet)[0].remarks
    assert days(sheet) == [NIGHT, None]
    assert "4: this play has no date" in str(remark)
