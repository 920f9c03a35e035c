"""Score sheets, sheets of totals, our own CSV and the automatic backups, as imports."""

from datetime import date, datetime, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from assets.errors import Problem
from companion.history.plays import finished_plays
from companion.transfer.importing import File, Import, import_files
from companion.transfer.sorting import EVERY_DOUBT
from harness.folders import EXAMPLES, ROOT
from harness.mangling import mangled_text
from harness.tallies import scored_game
from harness.transfers import assert_clean_import, backup, imported, results, results_csv, take

COUNTS = """date,player,special rooms,stations,cubes,waiting
2025-05-02,Ana,2,1,8,1
2025-05-02,Simões,1,0,4,1
2025-05-09,Ana,0,0,2,1
2025-05-09,Simões,1,0,4,1
"""
TOTALS = """date,game,player,points,winner
2025-05-02,Quarantine,Ana,7,yes
,,Max,3,
2025-05-09,Quarantine,Ana,1,
,,Max,3,yes
2025-05-09,Azul,Ana,80,yes
"""
ACROSS = """Season 2025
Date;Game;Ana;Max;Winner
2.5.2025;Quarantine;7;3;Ana
19.5.2025;Quarantine;1;3;Max
Total;;8;6;
"""


@pytest.mark.parametrize(("sheet", "rival"), [(COUNTS, "Simões"), (TOTALS, "Max"), (ACROSS, "Max")])
def test_a_season_comes_in_once(store, sheet, rival):
    assert (take(store, sheet.encode()), take(store, sheet.encode("utf-16"))) == ((2, 0, 0), (0, 0, 2))
    later, first = finished_plays(store)
    assert (first.ended.date(), results(first)) == (date(2025, 5, 2), [("Ana", 7, 1), (rival, 3, 2)])
    assert results(later) == [("Ana", 1, 2), (rival, 3, 1)]


def test_a_sheet_that_has_grown_adds_only_its_new_plays_even_if_they_ended_alike(store):
    evening = "Ana,7\nBen,3\n"
    take(store, f"Quarantine\nplayer,points\n{evening}".encode())
    assert take(store, f"Quarantine\nplayer,points\n{evening * 2}".encode()) == (1, 0, 1)


def test_a_named_winner_needs_no_points_but_must_have_played(store):
    with pytest.raises(Problem, match="Row 3: the winner, “Anna”, is none of this play's players"):
        take(store, ACROSS.replace("3;Ana", "3;Anna").encode())
    take(store, ACROSS.replace(";7;", ";;").encode())
    assert results(finished_plays(store)[1]) == [("Ana", None, 1), ("Max", 3, 2)]


def test_names_in_a_guessed_code_page_wait_for_their_encoding(store):
    with pytest.raises(Problem, match=r"--encoding cp1252 \(Simões"):
        take(store, COUNTS.encode("cp1252"))
    take(store, COUNTS.encode("cp1252"), encoding="cp1252")
    assert [play.players for play in finished_plays(store)] == [["Ana", "Simões"]] * 2


def test_our_csv_is_known_here_and_gives_way_to_the_whole_game_elsewhere(store, other):
    scored_game(store, {"=1+1": 9, "Ben": 4})
    table = results_csv(store)
    assert (take(store, table), take(other, table)) == ((0, 0, 1), (1, 0, 0))
    assert results_csv(other) == table
    take(other, backup(store))
    assert [(play.kind, play.players) for play in finished_plays(other)] == [
        ("quarantine-score", ["=1+1", "Ben"])
    ]
    assert take(other, backup(store), table) == (0, 0, 2)


def test_our_csv_after_a_spreadsheet_has_been_at_it(store):
    sheet = """id,date,game,player,seat,rank,points
0123456789abcdef,2025-05-02 12:00,Quarantine,Ben,2,2,4
0123456789abcdef,2025-05-03 12:00,quarantine,Ana,1,1,9
0123456789abcdef,2025-06-01 12:00,quarantine,Ana,1,2,1
0123456789abcdef,2025-06-01 12:00,quarantine,Cili,2,1,2
Total,,,,,,16
"""
    report = imported(store, sheet)
    assert [results(play) for play in finished_plays(store)] == [
        [("Ana", 1, 2), ("Cili", 2, 1)],
        [("Ana", 9, 1), ("Ben", 4, 2)],
    ]
    assert [str(warning)[:12] for warning in report.warnings] == ["file1: Row 3"]


def test_an_automatic_backup_is_imported_whatever_its_schema(store, other):
    first_release = (ROOT / "tests/release/v1/bedside.sqlite3").read_bytes()
    added = take(store, first_release).added
    store.backups.make()
    [copy] = store.database.path.parent.glob("backup-*")
    assert take(other, copy.read_bytes(), first_release) == (added, 0, added)
    assert added > 5
    with pytest.raises(Problem, match="file1: The backup is damaged"):
        take(other, first_release[:9000])


def test_damaged_sheets_are_imported_or_refused_cleanly(store):
    scored_game(store, {"Ana": 9, "Ben": 4})
    sheets = [COUNTS, TOTALS, ACROSS, results_csv(store).decode()]
    rng = Random(13)
    for sheet in [*sheets, (EXAMPLES / "scores.csv").read_text("utf-8")] * 40:
        assert_clean_import(store, mangled_text(sheet, rng))


@pytest.mark.parametrize(
    "sheet",
    [
        "date,player,special rooms,stations,cubes,waiting\nlast Friday,Ana,2,1,8,1\n,Ben,1,0,4,1",
        "game,player,points\nQuarantine,Ana,7\n,Ben,3\nAzul,Ana,50\n,Ben,60",
    ],
)
def test_an_unreadable_date_or_a_logs_only_play_is_not_today_even_at_the_table(store, sheet):
    work = Import(store, [File("sheet.csv", sheet.encode())], at_the_table=True)
    list(work.sort())
    work.store()
    assert [play.ended for play in finished_plays(store)] == [None]


@pytest.mark.parametrize(
    ("first", "second", "is_in_doubt"),
    [
        ("2026-11-20,12:30,Office", "2026-11-20,21:30,Pub", True),
        ("2026-11-20,19:00,", "2026-11-20,19:45,", True),
        ("2026-11-20,,Office", "2026-11-20,,Pub", True),
        (",,Office", ",,", True),
        ("2026-11-20,19:00,Pub", "2026-11-20,,pub", False),
        ("2026-11-20,,", "2026-11-20,19:00,Pub", False),
    ],
)
def test_a_second_win_by_the_same_players_is_asked_about(store, first, second, is_in_doubt):
    for name, row in (("may.csv", first), ("june.csv", second)):
        sheet = f'date,time,place,game,players,result\n{row},Pandemic,"Ana, Ben",Win\n'
        report = import_files(store, [File(name, sheet.encode(), {})], None)
    assert (len(report.those("doubt")), len(finished_plays(store))) == (is_in_doubt, 1)


@pytest.mark.parametrize(("hours", "doubts"), [(0.5, 0), (6, 1)])
def test_a_sheets_play_hours_from_a_scored_game_is_asked_about(store, hours, doubts):
    ended = datetime(2026, 11, 20, 14, 10).astimezone()
    record = store.record(game := scored_game(store, {"Ana": 7, "Max": 3}))
    store.set_deleted(game, True)
    store.add(replace(record, id=None, keys=[], started=ended - timedelta(hours=1), finished=ended))
    clock = f"{ended + timedelta(hours=hours):%H:%M}"
    sheet = f"date,time,game,player,points\n2026-11-20,{clock},Quarantine,Ana,7\n,,,Max,3\n"
    assert take(store, sheet) == (0, doubts, 1 - doubts)


@pytest.mark.parametrize("rows", [[f"2026-11-20,{hour}:10" for hour in (18, 19, 20)], [","] * 3])
def test_three_wins_that_ended_alike_can_all_come_in_and_are_known_from_then_on(store, rows):
    def bring_in(decisions):
        sheets = (f'date,time,game,players,result\n{row},Pandemic,"Ana, Ben",Win\n' for row in rows)
        files = [File(f"{name}.csv", sheet.encode(), {}) for name, sheet in zip("abc", sheets, strict=True)]
        return [import_files(store, [file], decisions).plays[0].outcome for file in files]

    assert bring_in({EVERY_DOUBT: "add"}) == ["new"] * 3
    assert bring_in(None) == ["known"] * 3
    assert len(finished_plays(store)) == 3


def test_a_renamed_sheet_of_undated_wins_is_known(store):
    sheet = "game,players,result\n" + "".join(f'Pandemic,"Ana, {name}",Win\n' for name in ("Ben", "Cy", "Di"))
    reports = [import_files(store, [File(name, sheet.encode(), {})], None) for name in ("a.csv", "b.csv")]
    assert [[play.outcome for play in report.plays] for report in reports] == [["new"] * 3, ["known"] * 3]
