import pytest

from assets.names import name_key


@pytest.mark.parametrize(
    "spellings",
    [
        ["Νίκος", "ΝΙΚΟΣ", "νικος", "ΝΊΚΟΣ"],
        ["Μάιος", "ΜΑΪΟΣ"],
        ["Áron", "ÁRON", "A\u0301ron"],
        ["Ana Kiss", " ana\xa0 kiss "],
        ["Işık", "IŞIK"],
        ["İpek", "ipek"],
        ["O'Neil", "O’NEIL"],
    ],
)
def test_spellings_of_one_name(spellings):
    assert len(set(map(name_key, spellings))) == 1


@pytest.mark.parametrize(("one", "other"), [("Éva", "Eva"), ("Örs", "Őrs"), ("Ann A", "Anna")])
def test_names_of_two_players(one, other):
    assert name_key(one) != name_key(other)
