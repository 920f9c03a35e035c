"""Sheets that have only totals and winners, and where one play ends and the next begins."""

import pytest

from assets.errors import Problem
from harness.sheets import HEADER, case, names, plays, read, xlsx

BARE = "player,points\nAna,7\nBen,3\n"
LISTS = case("row-per-play.csv").decode()


def results(sheet, answers=None):
    return [[(one.name, one.points, one.won) for one in play.players] for play in plays(sheet, answers)]


@pytest.mark.parametrize(
    "sheet",
    [
        "date,game,player,points,winner\n2025-05-02,Quarantine,Ana,7,yes\n,,Ben,3,\n2025-05-09,Azul,Max,80,yes",
        "Date;Game;Ana;Ben;Cleo;Winner\n2.5.2025;Quarantine;7;3;;Ana\nTotal;;7;3;;",
        "Date,Game,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner\n"
        "2025-05-02,Quarantine,Ana,7,Ben,3,,,Ana",
        'Date,Game,Players,Points,Winner\n2025-05-02,Quarantine,"Ana, Ben","7, 3",Ana',
        "Quarantine league 2025\nplayer,Ana,Ben\npoints,7,3\nwinner,x,",
        "Játék;Név;Pont;Győztes\nQuarantine;Ana;7,0;igen\nQuarantine;Ben;3,0;nem",
    ],
)
def test_every_shape_gives_the_same_play(sheet):
    assert results(sheet, {"row:2": "players"}) == [[("Ana", "7", True), ("Ben", "3", False)]]


@pytest.mark.parametrize(
    "sheet",
    [
        LISTS,
        LISTS.replace("03-09", "03-08"),
        LISTS.replace('"Ana, Ben"', "Ana & Ben").replace('"Ana, Ben, Cleo"', "Ana; Ben and Cleo"),
        LISTS.replace("Win", "Victory").replace("Loss", "Defeat"),
        "Dátum;Játék;Játékosok;Eredmény\n"
        "2025.03.08.;Pandemic;Ana és Ben;győzelem\n2025.03.09.;Pandemic;Ana, Ben és Cleo;vereség",
        "Date,Game,Player 1,Player 2,Player 3,Won?\n"
        "2025-03-08,Pandemic,Ana,Ben,,yes\n2025-03-09,Pandemic,Ana,Ben,Cleo,no",
    ],
)
def test_a_row_may_list_a_plays_players(sheet):
    assert results(sheet) == [
        [("Ana", "", True), ("Ben", "", True)],
        [("Ana", "", False), ("Ben", "", False), ("Cleo", "", False)],
    ]


def test_a_comma_in_one_players_name_is_no_list():
    assert names('game,name,points\nQuarantine,"Smith, Ana",7\nQuarantine,Ben,3') == ["Smith, Ana Ben"]
    assert read(LISTS.replace("Players", "Player"))[1] == ["row:2"]


def test_one_win_is_not_shared_out_in_a_game_with_one_winner():
    assert {won for play in results(LISTS.replace("Pandemic", "Quarantine")) for *_who, won in play} <= {
        None,
        False,
    }


def test_a_winner_must_have_played():
    with pytest.raises(Problem, match="Row 2: the winner, “Anna”, is none of this play's players"):
        read(LISTS.replace("Win", "Anna"))


@pytest.mark.parametrize(
    "sheet", [BARE, "game,player,points\n1,Ana,7\n1,Ben,3", "game,player,points\nGame 1,Ana,7\n,Ben,3"]
)
def test_totals_that_name_no_game_are_asked_about(sheet):
    assert read(sheet)[1] == ["game"]
    assert [play.game for play in plays(sheet, {"game": "dice-hospital"})] == ["dice-hospital"]
    reading, _asked = read(sheet, {"game": "other"})
    assert (reading.plays, reading.others) == ([], 1)


def test_a_tab_may_name_the_game_and_each_other_name_is_asked_about():
    book = xlsx({"Dice Hospital scores": BARE, "Azul 1": BARE, "Azul 2": BARE, "Friday": BARE})
    assert read(book)[1] == ["game:azul", "game:friday"]
    found = plays(book, {"game:azul": "other", "game": "quarantine"})
    assert [(play.game, play.tab) for play in found] == [
        ("dice-hospital", "Dice Hospital scores"),
        ("quarantine", "Friday"),
    ]


@pytest.mark.parametrize(
    ("header", "rest"), [("Quarantine\nplayer,points\n", ""), ("Quarantine\n" + HEADER, ",2,5,0,9")]
)
def test_where_a_play_ends_is_plain_or_asked(header, rest):
    def sheet(rows):
        return header + "\n".join(
            f"{name},{at % 5}{rest}" if name != "_" else "" for at, name in enumerate(rows)
        )

    assert names(sheet("A_BC")) == ["A B C"]
    assert names(sheet("ABAB")) == names(sheet("AB_AB")) == ["A B", "A B"]
    assert names(sheet("AB_CDE")) == ["A B", "C D E"]
    assert read(sheet("AB_CD"))[1] == ["row:4-6"]
    assert names(sheet("AB_CD"), {"row:4-6": "same-play"}) == ["A B C D"]
    assert names(sheet("AB_CD"), {"row:4-6": "new-play"}) == ["A B", "C D"]


def test_more_players_than_the_game_takes_are_asked_about():
    sheet = "Quarantine\n" + BARE + "C,1\nD,2\nE,5\n"
    assert (read(sheet)[1], names(sheet, {"row:3-7": "play"})) == (["row:3-7"], ["Ana Ben C D E"])


def test_tables_of_counts_and_of_totals_are_found_in_one_file():
    counts = HEADER + "Kim,4,3,7,0,9\nLee,3,2,5,0,9"
    assert [
        play.has_counts
        for play in plays(xlsx({"New": counts, "Old": LISTS.replace('"', "").replace(", ", " & ")}))
    ] == [True, False, False]
    lines = counts.splitlines()
    assert names("\n".join(f"{line},,{line}" for line in lines)) == ["Kim Lee"] * 2
    assert names("\n".join(f"{line},{line}" for line in lines)) == ["Kim Lee"] * 2
    assert names("\n".join(map(",,".join, zip(lines, BARE.splitlines(), strict=True)))) == ["Kim Lee"]


@pytest.mark.parametrize("copies", [1, 300])
def test_a_long_file_without_a_header_is_told_so(copies):
    with pytest.raises(Problem, match="No header was found"):
        read(case("long-unknown.csv") * copies)


def test_a_listed_play_may_mark_its_winner_and_lack_its_date():
    (_first, second) = plays(
        LISTS.replace('2025-03-09,Pandemic,"Ana, Ben, Cleo",Loss', ',Quarantine,"Ana, Ben (winner)",')
    )
    assert (second.date, [(one.name, one.won) for one in second.players]) == (
        None,
        [("Ana", False), ("Ben", True)],
    )


def test_a_formula_that_was_never_worked_out_is_refused():
    with pytest.raises(Problem, match="B4 is a formula with no saved value"):
        read(xlsx({"Quarantine": BARE + "Cleo,=B2+1"}))
