"""Who is a player: not a summary, not somebody absent, and not a mark beside a name."""

from random import Random

import pytest

from harness.sheets import HEADER, case, names, plays, read, xlsx

TWO = HEADER + "Ana,4,3,7,0,9\nBen,3,4,5,0,10\n"
SEASON = case("player-totals.csv").decode()
GAMES = SEASON.partition("Total")[0]
UNKEYED = HEADER + "Uma,2,3,7,0,9\nVic,1,2,5,0,9\n\nUma,2,3,7,1,9\nVic,3,4,5,0,11\n\n"
SUMS = "Uma,4,6,14,1,18\nVic,4,6,10,0,20\n"
TOTALS = "Quarantine\nplayer,points\n"


@pytest.mark.parametrize(
    "rows",
    [
        "Total,7,7,12,0,19",
        "Grand total,9,9,9,9,9",
        "ΣΥΝΟΛΟ,7,7,12,0,19",
        "Μέσος όρος,3.5,3.5,6,0,9.5",
        "Keskiarvo,3.5,3.5,6,0,9.5",
        "Friday total,7,7,12,0,19",
        ",7,7,12,0,19",
        "Winner,Ana",
        "Winner: Ana",
        "Winner: Ana,4,3,7,0,9",
        "Total,7,7,12,0,19\nMax,4,4,7,0,10\nMin,3,3,5,0,9",
        "Cleo",
        "Cleo,,,,,",
        "Cleo,-,-,-,-,-",
        "Cleo,absent,,,,",
        "\nPlayed at Ana's",
        "Player 3,,,,,\n,0,0,0,0,0",
    ],
)
def test_what_can_be_no_player_is_left_out_unasked(rows):
    assert names(TWO + rows) == ["Ana Ben"]


@pytest.mark.parametrize(
    "row",
    [
        "Max,4,4,7,0,10",
        "Min,3,3,5,0,9",
        "Soma,7,7,12,0,19",
        "Best,4,4,7,0,9",
        "Yhteensä,7,7,12,0,19",
        "Höchstwert,4,4,7,0,10",
        "Average Joe,1,1,1,1,8",
    ],
)
def test_a_row_that_could_be_either_is_asked_about(row):
    reading, asked = read(TWO + row)
    assert (asked, reading.plays[0].is_settled) == (["row:4"], False)
    assert names(TWO + row, {"row:4": "summary"}) == ["Ana Ben"]
    assert names(TWO + row, {"row:4": "player"}) == [f"Ana Ben {row.partition(',')[0]}"]


def test_a_max_whose_counts_are_his_own_is_a_player_in_every_play():
    assert names(TWO + "Max,1,1,1,1,8") == ["Ana Ben Max"]
    assert names(TWO + "Max,4,4,7,0,10\n" + TWO + "Max,1,1,1,1,8") == ["Ana Ben Max"] * 2


def test_a_name_is_asked_about_once():
    sheet = xlsx({"May": TWO + "Max,4,4,7,0,10", "June": TWO + "Max,4,4,7,0,10"})
    assert read(sheet)[1] == ["row:May:4"]
    assert names(sheet, {"row:May:4": "summary"}) == ["Ana Ben"] * 2


def test_a_score_pad_is_asked_about_by_column():
    rows = [line.split(",") for line in case("max.csv").decode().splitlines()]
    assert read("\n".join(map(",".join, zip(*rows, strict=True))))[1] == ["column:D"]


def test_totals_are_asked_about_by_the_same_rule():
    assert read(TOTALS + "Ana,7\nBen,3\nMax,7")[1] == ["row:5"]
    assert read(TOTALS + "Ana,7\nBen,3\nSum,10")[1] == ["row:5"]
    assert names(TOTALS + "Ana,7\nBen,3\nCleo,10\nTotal,20") == ["Ana Ben Cleo"]


@pytest.mark.parametrize(
    "sheet",
    [
        SEASON,
        SEASON.replace("Total,Vic", ",Vic"),
        SEASON.replace("Total", "Összesen"),
        SEASON.replace("Total", "All"),
        SEASON.replace("Total", "Season"),
        SEASON.replace("game", "date").replace("\n1,", "\n2026-10-02,").replace("\n2,", "\n2026-10-09,"),
        GAMES + ",Uma total,4,6,14,1,18\n,Total (Vic),4,6,10,0,20\n",
        GAMES + "Average,Uma,2,3,7,0.5,9\nAverage,Vic,2,3,5,0,10\n",
        GAMES + "\nTotals\n,Uma,4,6,14,1,18\n,Vic,4,6,10,0,20\n",
        UNKEYED + "Totals\n" + SUMS,
        UNKEYED + "Season totals\n" + HEADER + SUMS,
        UNKEYED + "player,points\nUma,17\nVic,16\n",
        xlsx({"Summary": HEADER + SUMS, "Plays": GAMES}),
        xlsx(
            {
                "Standings": "player,points\nUma,9\nVic,8",
                "Quarantine": "play,player,points\n1,Uma,7\n1,Vic,3\n2,Uma,2\n2,Vic,5",
            },
        ),
        "Date,Game,Uma,Vic,Total,Winner\n2026-10-02,Quarantine,7,3,10,Uma\n2026-10-09,,2,5,7,Vic\n,,9,8,17,\n",
    ],
    ids=range(15),
)
def test_each_players_totals_are_no_play(sheet):
    assert names(sheet, {"game": "quarantine"}) == ["Uma Vic"] * 2


def test_totals_without_a_label_are_asked_about():
    assert read(UNKEYED + SUMS)[1] == ["row:8-9"]
    assert len(plays(UNKEYED + SUMS, {"row:8-9": "totals"})) == 2
    assert len(plays(UNKEYED + SUMS, {"row:8-9": "play"})) == 3


def test_the_only_play_may_be_called_totals():
    assert names("Final totals\n" + TWO) == ["Ana Ben"]


@pytest.mark.parametrize(
    "name",
    ["Wes (winner)", "Wes [WON]", "Wes - winner!", "Winner: Wes", "🏆 Wes", "Wes (győztes)", "Wes (ΝΙΚΗΤΗΣ)"],
)
def test_a_marked_winner_keeps_their_name(name):
    assert names(case("marked-winner.csv").decode().replace("Wes (winner)", name)) == ["Wes Xan Yol"]
    (play,) = plays(TOTALS + f"Xan,7\n{name},7")
    assert [(player.name, player.won) for player in play.players] == [("Xan", False), ("Wes", True)]


@pytest.mark.parametrize("name", ["Wes (Jr)", "*Wes*", "Winnie", "Wes (2)", "Győző 🙂"])
def test_other_names_stay_as_they_are(name):
    assert names(TWO.replace("Ben", name)) == [f"Ana {name}"]


def test_an_absent_player_is_nobody_wherever_the_row_stands():
    roster = (
        HEADER + "Ana,4,3,7,0,9\nBen,3,4,5,0,10\nCleo\nDora\n" + "Ana\nBen\nCleo,1,1,1,1,8\nDora,2,2,2,2,9\n"
    )
    assert names(roster) == ["Ana Ben", "Cleo Dora"]
    assert names(TOTALS + "Cleo,\nAna,7\nDora,-\nBen,3") == ["Ana Ben"]


def test_where_only_the_winner_has_a_result_the_others_played_too():
    assert names("Quarantine\nplayer,points,winner\nAna,,\nBen,7,yes\nCleo,,") == ["Ana Ben Cleo"]


def test_a_real_player_is_never_dropped_in_silence():
    """Whatever they are called and score, true answers give the season back, with or without its totals."""
    rng = Random(23)
    for _season in range(150):
        text, expected, players = "game," + HEADER, [], set()
        for game in range(1, rng.randint(2, 4)):
            seated = rng.sample(["Ana", "Max", "Min", "Soma", "Best", "Ben"], rng.randint(2, 4))
            rows = [[rng.randint(1, 2), rng.randint(1, 2), rng.randint(4, 5), 0, 9] for _name in seated]
            for name, row in zip(seated, rows, strict=True):
                text += ",".join(map(str, [game, name, *row])) + "\n"
                players.add(f"row:{text.count(chr(10))}")
            if rng.random() < 0.5:
                text += ",".join(map(str, ["", "Total", *map(sum, zip(*rows, strict=True))])) + "\n"
            expected.append(" ".join(seated))
        assert names(text, dict.fromkeys(players, "player")) == expected, text
