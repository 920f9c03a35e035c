"""A play that was mended past all likeness in its sheet is in doubt, and a new play stays new."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from companion.history.plays import finished_plays
from companion.transfer.importing import File, import_files
from companion.transfer.undoing import latest_import, undo_import
from harness.transfers import backup, imported, results_csv, take

HEAD = "date,game,player,points\n"


def play(day="2025-05-02", game="Quarantine", **points):
    return "".join(f"{day},{game},{name},{n}\n" for name, n in (points or {"Ana": 7, "Ben": 3}).items())


def outcomes(store, text, name="file1"):
    return Counter(one.outcome for one in import_files(store, [File(name, text.encode())]).plays)


def plays(store):
    return sorted(
        (str(one.ended.date()), one.family, [(seat.name, seat.points) for seat in one.seats])
        for one in finished_plays(store)
    )


MENDS = {
    "game": play(game="Dice Hospital"),
    "cooperative game": play(game="Pandemic"),
    "date and name": play("2025-06-20", Ana=7, Zoltan=3),
    "result": play(Ana=2, Ben=11),
}


@pytest.mark.parametrize("rest", ["", play("2025-04-04", Ana=1, Cili=5)], ids=["alone", "in a season"])
@pytest.mark.parametrize("answer", ["replace", "keep", "add"])
@pytest.mark.parametrize("mend", MENDS)
def test_a_rewritten_play_is_asked_about_once(store, other, mend, answer, rest):
    old, new = HEAD + rest + play(), HEAD + rest + MENDS[mend]
    take(store, old)
    take(other, new)
    right = {"keep": plays(store), "replace": plays(other)}
    right["add"] = right["keep"] + right["replace"][bool(rest) :]
    assert take(store, new) == (0, 1, bool(rest))
    take(store, new, doubts=answer)
    assert [set(outcomes(store, text)) for text in (old, new)] == [{"known"}] * 2
    assert plays(store) == sorted(right[answer])


@pytest.mark.parametrize("export", [backup, results_csv])
def test_a_mended_game_reaches_another_folder_and_can_be_undone(store, other, export):
    for folder in (store, other):
        take(folder, HEAD + play())
    before, stale = plays(store), export(other)
    take(store, HEAD + MENDS["game"], doubts="replace")
    assert [take(store, stale), take(other, export(store))] == [(0, 0, 1)] * 2
    assert plays(other) == plays(store) != before
    undo_import(other, latest_import(other).id)
    assert plays(other) == before


def test_a_game_that_is_changed_in_our_own_csv_is_in_doubt(store):
    take(store, HEAD + play())
    mended = results_csv(store).decode().replace("Quarantine", "Dice Hospital")
    assert take(store, mended.replace("quarantine", "dice-hospital")) == (0, 1, 0)


@pytest.mark.parametrize(("mend", "name"), [("result", "night (1).csv"), ("game", "mended.csv")])
def test_the_sheet_may_have_another_name(store, mend, name):
    outcomes(store, HEAD + play(), "night.csv")
    assert outcomes(store, HEAD + MENDS[mend], name) == {"doubt": 1}


@pytest.mark.parametrize(
    ("later", "name"),
    [
        (play("2025-05-09", Ana=2, Ben=11), "file1"),
        (play("2025-05-09", Ana=7, Cili=4), "file1"),
        (play() + play(Ana=2, Ben=11), "file1"),
        (play(game="Dice Hospital", Ana=40, Ben=52), "file1"),
        (play(Cili=2, Dora=11), "file1"),
        (play(Ana=2, Ben=11), "second game"),
    ],
)
def test_a_new_play_stays_new(store, later, name):
    take(store, HEAD + play())
    assert outcomes(store, HEAD + later, name) - Counter(known=1) == {"new": 1}


def test_another_hour_or_next_weeks_shared_win_is_another_play(store):
    won = "date,game,player,winner\n{0},Pandemic,Ana,yes\n{0},Pandemic,Ben,yes\n"
    sheets = [HEAD + play("2025-05-02 18:00"), HEAD + play("2025-05-02 20:30", Ana=2, Ben=11)]
    sheets += [won.format("2025-06-13"), won.format("2025-06-20")]
    assert [take(store, sheet) for sheet in sheets] == [(1, 0, 0)] * 4


def test_a_long_sheet_is_told_from_another_of_its_name_by_the_order_of_its_rows(store):
    def season(year, rival, seed):
        rng, days = Random(seed), (date(year, 1, 1) + timedelta(n) for n in range(100))
        return HEAD + "".join(play(day, Ana=rng.randint(1, 9), **{rival: rng.randint(1, 9)}) for day in days)

    take(store, season(2023, "Ben", 1))
    assert len(imported(store, season(2022, "Zoltan", 1)).those("doubt")) == 100
    assert take(store, season(2025, "Zoltan", 2)).doubts <= 3
