"""`legal_moves` lists places without judging each, so it is held to the rules where they are hardest."""

from random import Random

import pytest

from companion.games.quarantine import legal, offers
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import AddTile, GoLight, RemoveTile, Renovate, SetQuarantine
from companion.games.quarantine.placement import door_layouts, placement_refusals
from harness import playouts
from harness.quarantine import (
    GREEN,
    RED,
    SOUTH,
    WEST,
    YELLOW,
    after,
    holding,
    infected,
    midgame,
    opening,
    with_room,
)


def check_both_ways(board):
    playouts.check_offers("quarantine", [board])
    return playouts.check_none_missing("quarantine", [board])


def with_unchained_tile():
    return after(with_room("helipad"), AddTile(0, "lab", (-1, -1), "NW"))


def with_courtyard():
    cells = {"lab": WEST, "triage": (-1, 1), "security": (-1, 2), "emergency": (0, 2), "pharmacy": (1, 2)}
    return after(midgame(), *(AddTile(0, kind, cell, "NESW") for kind, cell in cells.items()))


HARD = {
    "a working helipad": with_unchained_tile,
    "a quarantined helipad": lambda: infected(with_unchained_tile(), WEST),
    "a helipad set aside": lambda: after(with_unchained_tile(), RemoveTile(0, WEST, aside=True)),
    "doors into quarantine": lambda: infected(midgame(), RED, GREEN),
    "a winding way to the street": with_courtyard,
    "a walled-in lobby": lambda: after(with_room("lab"), AddTile(0, "triage", SOUTH, "NESW")),
    "a hospital in two pieces": lambda: after(midgame(), RemoveTile(0, YELLOW, aside=True)),
    "a far-flung tile": lambda: after(midgame(), AddTile(0, "lab", (9_000, -9_000), "NE")),
}


@pytest.mark.parametrize("name", HARD)
def test_exactly_the_accepted_moves_are_listed(name):
    check_both_ways(holding(HARD[name](), "red red blue"))


def test_in_light_tracking_too():
    check_both_ways(opening(players=2, tracking="light"))
    check_both_ways(after(with_room("helipad", players=2), GoLight()))


@pytest.mark.parametrize("seed", range(4))
def test_in_any_heap_of_tiles(seed):
    rng, position = Random(seed), midgame(draws=0, players=2, spread=("station", "adjacent")[seed % 2])
    for kind in position.setup.market:
        cell = rng.choice(list(offers.spots(position, 0, kind)))
        position = after(position, AddTile(0, kind, cell, rng.choice(("NESW", "NES", "ESW", "NSW", "NW"))))
        position = after(position, SetQuarantine(0, cell, True)) if rng.random() < 0.25 else position
        for at, spot in offers.spots(position, 0, "lab").items():
            judged = [
                doors
                for doors in door_layouts(position, "lab")
                if not any(placement_refusals(position, position.hospital, "lab", at, doors))
            ]
            assert (sorted(spot.doors), spot.refusal is None) == (sorted(judged), bool(judged))
    check_both_ways(position)


def test_a_move_that_is_missing_is_noticed(monkeypatch):
    position = midgame()
    listed = list(QUARANTINE.legal_moves(position))
    listed.remove(next(move for move in listed if isinstance(move, Renovate) and move.lay))
    monkeypatch.setattr(legal, "legal_moves", lambda _board: iter(listed))
    with pytest.raises(AssertionError, match="accepted, but not listed"):
        playouts.check_none_missing("quarantine", [position])
