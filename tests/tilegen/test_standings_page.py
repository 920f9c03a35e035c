"""The printed standings."""

from decimal import Decimal

import pytest

from assets.players import LOOKS
from tilegen.drawing.style import Style
from tilegen.drawing.text import texts
from tilegen.standings import MOST_PLAYERS, MOST_UNDER_A_PODIUM, Entry, standings_page


@pytest.mark.parametrize("players", [1, 2, MOST_UNDER_A_PODIUM, MOST_PLAYERS])
def test_everybody_and_the_notes_are_on_the_one_page(players):
    entries = [
        Entry(n, f"Name {n}", LOOKS["fox"], 10_000, 0, Decimal("7.25"), None, 2000 + n, n == 1)
        for n in range(1, players + 1)
    ]
    page = standings_page(Style("letter", "el"), "Pandemic", ["Club"], entries, ["The end."])
    said = {text.text for text in texts([page])}
    assert said >= {"Name 1", f"Name {players}", "2001?", "7,25", "Club", "The end."}
    assert "–" not in said
