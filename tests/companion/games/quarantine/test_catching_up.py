import pytest
from msgspec.structs import replace

from companion.games.quarantine.moves import AddTile, SetHospital, SetPatients
from companion.games.quarantine.moves.join import SeenTile
from harness.quarantine import LAYS, LOBBY, RED, SOUTH, WEST, after, broken, midgame, opening, with_room

STARTED = (SeenTile("lobby", LOBBY, "NESW"), *(SeenTile(lay.tile, lay.at, lay.doors) for lay in LAYS))
LAB, TRIAGE = SeenTile("lab", WEST, "NE"), SeenTile("triage", SOUTH, "NE")


def test_new_tiles_come_from_the_market_and_lost_ones_go_back():
    before = after(with_room("lab"), SetPatients(0, WEST, ("blue",)))
    triage = replace(TRIAGE, at=WEST, quarantined=True, patients=("red",))
    position = after(before, SetHospital(0, (*STARTED, triage)))
    assert [position.market[kind].tiles for kind in ("lab", "triage")] == [2, 1]
    assert (position.players[0].patients, position.hospitals[0].quarantined) == ({WEST: ("red",)}, [WEST])
    assert (position.turn, position.hospitals[1]) == (before.turn, before.hospitals[1])


def test_a_tile_is_set_aside_and_laid_again_without_touching_the_market():
    before = with_room("lab")
    lifted = after(before, SetHospital(0, (STARTED[0], *STARTED[2:]), aside=("lab", "red-start")))
    assert lifted.hospitals[0].aside == ("lab", "red-start")
    laid = after(lifted, SetHospital(0, (*STARTED, replace(LAB, at=SOUTH))))
    assert (laid.hospitals[0].aside, laid.market) == ((), before.market)


def test_tiles_may_change_places_with_the_lobby():
    swapped = (replace(STARTED[0], at=RED), replace(STARTED[1], at=LOBBY), *STARTED[2:])
    assert after(midgame(), SetHospital(0, swapped)).hospitals[0].lobby == RED


@pytest.mark.parametrize("tracking", ["full", "light"])
def test_it_lays_the_starting_rooms(tracking):
    hospital = after(opening(tracking=tracking), SetHospital(0, STARTED)).hospitals[0]
    assert (len(hospital.rooms), hospital.unlaid) == (5, ())


@pytest.mark.parametrize(
    ("tiles", "rule"),
    [
        (STARTED[1:], "no-such-component"),
        ((*STARTED, replace(STARTED[1], at=WEST)), "no-such-component"),
        ((*STARTED, replace(LAB, at=RED)), "cell-taken"),
        ((*STARTED, replace(LAB, tile="gift-shop")), "not-on-market"),
        ((*STARTED, replace(LAB, tile="pool")), "not-on-market"),
        ((*STARTED, LAB), "not-on-market"),
        ((*STARTED, replace(TRIAGE, doors="")), "wrong-doors"),
        ((*STARTED, replace(TRIAGE, patients=("red",) * 25)), "no-such-component"),
    ],
)
def test_what_the_box_cannot_hold_is_refused(tiles, rule):
    sold_out = after(with_room("lab", seat=1), AddTile(2, "lab", WEST, "E"))
    assert broken(sold_out, SetHospital(0, tiles)) == rule
