"""A play keeps its id through every mend, and is never stored twice."""

import shutil
from contextlib import closing
from datetime import date

import pytest
from msgspec.structs import replace

from companion.games.closing import Enter, Finish, Settle
from companion.games.reported import Amend, Total, Totals
from companion.history.edits import edit_play, rename
from companion.history.plays import finished_plays, list_games
from companion.history.statistics import admitted
from companion.storage.dates import on_day
from companion.storage.record import dump_record, new_record, read_record
from companion.storage.store import Store
from companion.transfer.doubles import count_doubles, find_doubles, merge_doubles, tell_apart
from companion.transfer.importing import File, Import
from companion.transfer.undoing import latest_import, undo_import
from harness.commands import run
from harness.folders import CASES, ROOT
from harness.tallies import scored_game
from harness.transfers import backup, count_games, imported, results, results_csv, take

SEASON, LATER = ((CASES / "sheets" / f"{name}.csv").read_text() for name in ("season", "season-later"))
GAME = read_record(CASES / "games" / "03-2-players-bag.json")
TOTALS = "date,game,player,points\n2025-05-02,Quarantine,João,7\n2025-05-02,Quarantine,Søren,3\n"


def xml(day, number=7, user="ana", **points):
    players = "".join(
        f'<player name="{name}" score="{n}" win="{int(n == max(points.values()))}"/>'
        for name, n in points.items()
    )
    return f"""<plays username="{user}"><play id="{number}" date="{day}"><item name="Quarantine"/>
               <players>{players}</players></play></plays>"""


def outcomes(store, *files, **options):
    return sorted(play.outcome for play in imported(store, *files, **options).plays)


def ids(store):
    return sorted(play.id for play in finished_plays(store))


def everything(store):
    return sorted(
        dump_record(store.record(game.id)) for game in (*list_games(store), *list_games(store, deleted=True))
    )


def go(store, game_id, back=0, moves=()):
    with store.open(game_id, write=True) as log:
        for _step in range(back):
            log.go(log.node(log.head.parent), "tablet")
        if moves:
            log.append(moves, "tablet")


@pytest.mark.parametrize(
    ("old", "new", "first"),
    [
        ("02/10/2026,Pia,4", "02/10/2026,Pia,6", [("Pia", 13, 1), ("Quin", 8, 2)]),
        ("02/10/2026,Quin", "02/10/2026,Quinn", [("Pia", 11, 1), ("Quinn", 8, 2)]),
        ("02/10/2026", "03/10/2026", [("Pia", 11, 1), ("Quin", 8, 2)]),
    ],
)
def test_a_mended_sheet_is_in_doubt_and_then_the_same_play(store, old, new, first):
    take(store, LATER)
    before, mended = ids(store), LATER.replace(old, new)
    assert outcomes(store, mended) == ["doubt", "known", "known"]
    assert outcomes(store, mended, doubts="replace") == ["changed", "known", "known"]
    assert (outcomes(store, LATER), outcomes(store, mended)) == (["known"] * 3, ["known"] * 3)
    assert (ids(store), results(finished_plays(store)[-1])) == (before, first)


def test_a_count_that_changes_no_points_is_mended_too(store):
    take(store, LATER)
    assert outcomes(store, LATER.replace("Pia,4,3,7", "Pia,4,3,6")) == ["changed", "known", "known"]


@pytest.mark.parametrize(("answer", "plays"), [("keep", 3), ("add", 4)])
def test_a_doubt_is_asked_once(store, answer, plays):
    take(store, LATER)
    take(store, mended := LATER.replace("Pia,4", "Pia,6"), doubts=answer)
    assert (outcomes(store, mended), count_games(store), find_doubles(store)) == (["known"] * 3, plays, [])


def test_a_night_that_makes_the_dates_clear_puts_them_right(store):
    take(store, SEASON, dates="mdy")
    assert outcomes(store, LATER) == ["changed", "changed", "new"]
    assert [f"{play.ended:%m-%d}" for play in finished_plays(store)] == ["10-16", "10-09", "10-02"]


def test_the_right_encoding_on_the_second_try_mends_the_names(store):
    for encoding in ("cp1250", "cp1252", "cp1250"):
        take(store, TOTALS.encode("cp1252"), encoding=encoding)
    assert [play.players for play in finished_plays(store)] == [["João", "Søren"]]


def test_other_plays_of_the_same_players_raise_no_doubt(store):
    take(store, TOTALS)
    second_game = TOTALS.replace(",7", ",5").replace(",3", ",9")
    assert take(store, TOTALS.replace("05-02", "05-16").replace(",7", ",8"), second_game) == (2, 0, 0)
    assert take(store, TOTALS, TOTALS.replace("05-02", "05-23"))[:2] == (1, 0)
    assert take(store, xml("2024-01-01", 1, Ana=3, Ben=2), xml("2024-01-01", 2, Ana=3, Ben=2)) == (2, 0, 0)


def test_a_play_that_two_accounts_logged_is_in_doubt(store):
    take(store, xml("2024-01-01", 1, Ana=3, Ben=2))
    assert outcomes(store, xml("2024-01-01", 2, "ben", Ana=3, Ben=2)) == ["doubt"]


def test_a_sheet_brings_no_deleted_play_back(store):
    take(store, LATER)
    store.set_deleted(ids(store)[0], True)
    take(store, LATER, LATER.replace("Pia", "Pya"), doubts="replace")
    assert count_games(store) == 2


def test_only_a_single_play_at_the_table_is_dated_today(store, other):
    single = "\n".join(line.partition(",")[2] for line in SEASON.splitlines()[:3]).encode()
    work = Import(store, [File("sheet.csv", single)], at_the_table=True)
    list(work.sort())
    work.store()
    take(other, single)
    assert [bool(finished_plays(folder)[0].ended) for folder in (store, other)] == [True, False]
    for folder in (store, other):
        assert outcomes(folder, LATER) == ["changed", "new", "new"]


def test_the_same_xml_after_a_renaming_and_the_xml_before_the_zip(store, other):
    game_id = scored_game(store, {"Ana": 9, "Ben": 4})
    logged = xml(finished_plays(store)[0].ended.date(), Ben=4, Ana=9)
    take(other, logged)
    rename(store, "Ana", "Anna")
    rename(other, "Ben", "Bence")
    [there] = ids(other)
    assert (outcomes(store, logged), outcomes(other, backup(store))) == (["known"], ["changed"])
    take(store, backup(other), logged)
    for folder, own_id in ((store, game_id), (other, there)):
        [play] = finished_plays(folder)
        assert (play.id, play.kind, play.players) == (own_id, "quarantine-score", ["Anna", "Bence"])


def test_the_csv_then_the_zip_and_back(store, other):
    game_id = store.add(GAME)
    for source, target, export in (
        (store, other, results_csv),
        (store, other, backup),
        (other, store, backup),
    ):
        take(target, export(source))
    assert (ids(store), ids(other), everything(other)) == ([game_id], [game_id], everything(store))


def test_an_old_csv_takes_back_no_renaming_or_correction(store, other):
    take(store, TOTALS)
    old = results_csv(store)
    rename(store, "João", "Joao")
    go(store, ids(store)[0], moves=[Amend(1, 8)])
    take(other, results_csv(store))
    for folder in (store, other):
        assert (outcomes(folder, old), results(finished_plays(folder)[0])) == (
            ["known"],
            [("Joao", 7, 2), ("Søren", 8, 1)],
        )


def test_totals_replace_a_tracked_game_only_if_asked_and_its_moves_are_kept(store):
    store.add(GAME)
    header, first, second = results_csv(store).decode("utf-8-sig").splitlines()
    cells = first.split(",")
    mended = "\n".join([header, ",".join([*cells[:8], "99", *cells[9:]]), second])
    assert (outcomes(store, mended), outcomes(store, mended, doubts="replace")) == (["doubt"], ["changed"])
    assert [game.length for game in list_games(store, deleted=True)] == [len(GAME.moves)]


@pytest.mark.parametrize("export", [backup, lambda store: dump_record(store.record("game"))])
def test_an_unfinished_game_goes_to_and_fro_after_an_undo(store, other, export):
    store.add(replace(GAME, moves=GAME.moves[:40]), game_id="game")
    files, here, there = [], store, other
    for back, markers in ((0, None), (2, None), (1, 1), (3, 2), (1, None)):
        with here.open("game") as log:
            set_markers = next(
                kind for kind in log.game.move_types if kind.__struct_config__.tag == "set-markers"
            )
        go(here, "game", back, [set_markers(seat=0, count=markers)] if markers else [])
        files.append(export(here))
        assert take(there, *reversed(files)).doubts == 0
        assert [game.id for game in there.unfinished(9)] == ["game"]
        assert there.record("game").moves == here.record("game").moves
        here, there = there, here


def test_a_game_that_was_put_away_there_and_played_on_here_stays(store, other):
    store.add(replace(GAME, moves=GAME.moves[:40]), game_id="game")
    take(other, backup(store), dump_record(replace(GAME, id="game")))
    store.set_deleted("game", True)
    take(other, backup(store))
    take(store, backup(other))
    assert (ids(other), ids(store)) == (["game"], ["game"])


def test_an_import_is_undone_whole_and_can_be_made_again(store, other):
    scored_game(other, {"Ana": 9, "Ben": 4})
    take(other, LATER)
    take(store, results_csv(other))
    rename(other, "Pia", "Pya")
    other.set_deleted(ids(other)[-1], True)
    take(other, TOTALS)
    before = everything(store)
    take(store, backup(other))
    after = everything(store)
    undo_import(store, latest_import(store).id)
    assert everything(store) == before != after
    take(store, backup(other))
    assert everything(store) == after


def test_undoing_spares_a_play_that_was_worked_on(store):
    take(store, LATER)
    edit_play(store, kept := ids(store)[0], note="What a night")
    rename(store, "Pia", "Pya")
    said = undo_import(store, latest_import(store).id)
    assert (ids(store), str(said[1])[:12], latest_import(store)) == ([kept], "1 game stays", None)


def stored_as_before(store, other, *files, **answers):
    """Release 2.0 kept no keys, and compared less."""
    take(other, *files, **answers)
    for play in finished_plays(other):
        if not store.revision(play.id):
            store.add(replace(other.record(play.id), keys=[]), game_id=play.id)
    undo_import(other, latest_import(other).id)


def test_doubles_that_were_stored_before_are_offered_and_merged(store, other):
    versions = LATER, LATER.replace("Pia,4", "Pia,6"), TOTALS, TOTALS.replace("João", "Joăo")
    for text in versions:
        stored_as_before(store, other, text)
    original = store.add(replace(GAME, moves=GAME.moves[:40]))
    copy = store.add(replace(GAME, moves=GAME.moves[:38], copy_of=original))
    doubles = [(one.id, twin.id) for one, twin in find_doubles(store)]
    assert (len(doubles), doubles[0], count_games(store)) == (3, (copy, original), 6)
    merge_doubles(store, doubles)
    assert (find_doubles(store), count_games(store), [game.id for game in store.unfinished(9)]) == (
        [],
        4,
        [copy],
    )
    assert {outcome for text in versions for outcome in outcomes(store, text)} == {"known"}


def test_doubles_that_come_in_a_backup_are_counted(store, other):
    assert count_doubles(store) == 0
    original = scored_game(other, {"Ana": 9, "Ben": 4})
    other.add(replace(other.record(original), copy_of=original))
    take(store, backup(other))
    assert [count_doubles(store) for _time in range(2)] == [1, 1]


def test_a_play_that_each_folder_corrected_in_its_own_way_is_in_doubt(store, other):
    game_id = scored_game(store, {"Ana": 9, "Ben": 4})
    take(other, xml(finished_plays(store)[0].ended.date(), Ben=4, Ana=9))
    go(store, game_id, moves=[Finish(), Enter(0, "special rooms", 5), Settle()])
    go(other, ids(other)[0], moves=[Amend(0, 6)])
    assert outcomes(other, backup(store)) == ["doubt"]


def test_a_table_that_was_stored_as_one_player_is_put_right(store):
    lumped = Totals((Total("Ana, Ben", won=True),))
    noon = on_day(date(2025, 3, 8))
    store.add(replace(new_record("pandemic-result", lumped), started=noon, finished=noon), game_id="sheet-1")
    sheet = (CASES / "sheets" / "row-per-play.csv").read_bytes()
    assert outcomes(store, sheet) == ["doubt", "new"]
    take(store, sheet, doubts="replace")
    assert [play.players for play in finished_plays(store)] == [["Ana", "Ben", "Cleo"], ["Ana", "Ben"]]


def test_two_plays_that_look_alike_can_be_told_apart_for_good(store):
    original = scored_game(store, {"Ana": 9, "Ben": 4})
    store.add(replace(store.record(original), copy_of=original))
    [(one, twin)] = find_doubles(store)
    tell_apart(store, one.id, twin.id)
    assert (find_doubles(store), len(admitted(finished_plays(store)))) == ([], 2)


def test_what_release_2_stored_is_known_by_the_same_files(tmp_path):
    from tools.fixtures import TOTALS_ONLY

    folder = ROOT / "tests" / "release" / "v2"
    shutil.copy(folder / "bedside.sqlite3", tmp_path)
    with closing(Store(tmp_path)) as store:
        records = [path.read_bytes() for path in sorted(folder.glob("records/*"))]
        assert set(outcomes(store, TOTALS_ONLY, *records, (folder / "bedside.sqlite3").read_bytes())) == {
            "known"
        }
        assert find_doubles(store) == []


def test_the_command_shows_settles_and_undoes(store, tmp_path):
    def bedside(text, *words):
        (tmp_path / "season.csv").write_text(text or "")
        return run(
            "import", *[tmp_path / "season.csv"] * bool(text), *words, "--data", store.database.path.parent
        )

    assert (bedside(SEASON).exit_code, bedside(SEASON, "--dates", "dmy").stdout) == (
        1,
        "2 games were added.\n",
    )
    mended, before = LATER.replace("Pia,4", "Pia,6"), everything(store)
    shown = bedside(mended, "--dry-run").stdout
    assert [line for line in shown.splitlines() if line[0] != " "] == [
        *("New: 1", "Known: 1", "Changed: 0", "In doubt: 1", "Nothing was stored.")
    ]
    assert everything(store) == before
    left = bedside(mended)
    assert (left.exit_code, count_games(store), "2026-10-02: Pia 13, Quin 8" in left.stderr) == (0, 3, True)
    assert "brought up to date" in bedside(mended, "--doubts", "replace").stdout
    assert [bedside(None, "--undo").exit_code for _time in range(2)] == [0, 0]
    assert (everything(store), bedside(None).exit_code) == (before, 2)


def test_doubles_are_searched_for_again_only_when_they_may_have_changed(store, monkeypatch):
    original = scored_game(store, {"Ana": 9, "Ben": 4})
    assert find_doubles(store) == []
    copy = store.add(replace(store.record(original), copy_of=original))
    assert count_doubles(store) == 1
    scored_game(store, {"Ana": 1, "Ben": 2})
    with monkeypatch.context() as patch:
        patch.setattr("companion.transfer.doubles.Known", None)
        assert len(find_doubles(store)) == 1
    for is_deleted in (True, False):
        store.set_deleted(copy, is_deleted)
        assert count_doubles(store) == (not is_deleted)
