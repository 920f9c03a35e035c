import pytest

from companion.games.quarantine import offers
from companion.games.quarantine.moves import (
    AddTile,
    Admit,
    Cafeteria,
    Cure,
    Decontaminate,
    Draw,
    GiftShop,
    Pathology,
    Pharmacy,
    Reorder,
    SetLine,
    SetMarkers,
    SetPool,
    SetTurn,
    TakeMarker,
)
from harness.quarantine import (
    BLUE,
    GREEN,
    LOBBY,
    RED,
    WEST,
    YELLOW,
    after,
    broken,
    infected,
    midgame,
    own,
    with_room,
)


def waiting(position, line):
    return after(position, SetLine(0, tuple(line.split())))


def test_admit_takes_patients_from_the_front_to_beds_of_their_colour():
    position = waiting(midgame(), "red blue red green")
    admitted = after(infected(position, LOBBY), Admit((RED, BLUE))).player
    assert (admitted.line, admitted.patients) == (("red", "green"), {RED: ("red",), BLUE: ("blue",)})
    for rooms in ((BLUE,), (RED, BLUE, RED), (LOBBY,), (WEST,)):
        assert broken(position, Admit(rooms)) == "no-bed"
    assert broken(infected(position, RED), Admit((RED,))) == "no-bed"


def test_admit_needs_somebody():
    assert broken(waiting(midgame(), "red"), Admit(())) == broken(midgame(), Admit((RED,))) == "admit-nobody"


def test_cure_takes_a_colour_from_tiles_outside_quarantine():
    position = after(waiting(midgame(), "red blue"), Admit((RED, BLUE)))
    assert own(after(position, Cure("red"))) == {"red": 1}
    assert broken(position, Cure("green")) == broken(infected(position, RED), Cure("red")) == "cure-nobody"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("blue green red yellow", ""),
        ("yellow red blue green", ""),
        ("red green blue yellow", ""),
        ("green blue red yellow", "reorder-one"),
        ("red blue green yellow", "reorder"),
        ("red blue green", "reorder"),
    ],
)
def test_reorder_moves_one_patient(line, rule):
    assert broken(waiting(midgame(), "red blue green yellow"), Reorder(tuple(line.split()))) == rule


def test_a_fifth_action_spends_a_marker():
    position = after(waiting(midgame(), "red"), SetTurn(0, actions=3))
    assert broken(after(position, Admit((RED,))), Cure("red")) == "no-action-left"
    spent = after(position, TakeMarker(), Admit((RED,)))
    assert (spent.player.markers, spent.markers) == (0, 8)


def test_two_markers_a_turn():
    assert broken(after(midgame(), TakeMarker(), TakeMarker()), TakeMarker()) == "marker-limit"


def test_the_supply_needs_a_marker_before_the_action_is_paid_for():
    position = after(midgame(), SetTurn(0, actions=4))
    assert broken(after(position, SetMarkers(0, 8)), TakeMarker()) == "no-marker"
    assert after(position, SetMarkers(0, 7), TakeMarker()).player.markers == 7


def test_decontaminate_cleans_any_hospital():
    position = after(infected(midgame(), RED, seat=1), Decontaminate(1, RED))
    assert (position.hospitals[1].quarantined, position.grey_supply) == ([], 1)
    assert broken(position, Decontaminate(1, RED)) == "nothing-to-clean"
    assert broken(position, Decontaminate(3, RED)) == "bad-move"


@pytest.mark.parametrize("move", [Pharmacy(), GiftShop("red"), Pathology(1, RED), Cafeteria()])
def test_an_ability_needs_its_room_laid_and_clean(move):
    kind = move.__struct_config__.tag

    def ready(position):
        return after(infected(waiting(position, "red"), RED, seat=1), SetPool("box", "red", 1))

    assert broken(ready(with_room(kind)), move) == ""
    assert broken(ready(infected(with_room(kind), WEST)), move) == "room-not-working"
    assert broken(ready(with_room(kind, None, None)), move) == "room-not-working"


def test_the_supply_room_gives_every_room_of_a_connected_colour_two_beds():
    position = after(with_room("supply-room", (0, -2), "S"), AddTile(0, "red-extra", WEST, "NE"))
    position = waiting(position, "red red red red red")
    assert offers.longest_admit(position) == (RED, RED, WEST, WEST)
    assert offers.longest_admit(infected(position, RED)) == (WEST, WEST)
    assert offers.longest_admit(infected(position, (0, -2))) == (RED, WEST)
    assert offers.longest_admit(waiting(position, "blue blue")) == (BLUE,)


def test_patients_stay_in_a_second_bed_when_the_supply_room_stops():
    position = after(waiting(with_room("supply-room", (0, -2), "S"), "red red"), Admit((RED, RED)))
    assert own(after(infected(position, (0, -2)), Cure("red"))) == {"red": 2}


def test_the_on_call_room_cures_the_connected_colours_too():
    position = after(
        waiting(with_room("on-call-room", (0, -2), "S"), "red blue green"), Admit((RED, BLUE, GREEN))
    )
    assert own(after(position, Cure("blue"))) == {"red": 1, "blue": 1}
    assert own(after(position, Cure("yellow"))) == {"red": 1}
    assert broken(position, Cure("grey")) == "cure-nobody"


def test_emergency_is_for_cure_and_not_for_admit():
    position = waiting(with_room("emergency", draws=0), "red")
    assert broken(position, Admit((WEST,))) == "no-bed"
    assert own(after(position, Draw("red", 0, WEST), Admit((RED,)), Cure("red"))) == {"red": 2}


def test_the_pharmacy_cures_the_first_in_line():
    position = after(waiting(with_room("pharmacy"), "blue"), Pharmacy())
    assert own(position) == {"blue": 1}
    assert broken(position, Pharmacy()) == "cure-nobody"


def test_the_gift_shop_takes_a_patient_cube_from_the_box():
    position = after(
        with_room("gift-shop"), SetPool("box", "red", 1), SetPool("box", "grey", 1), GiftShop("red")
    )
    assert own(position) == {"red": 1}
    assert broken(position, GiftShop("red")) == broken(position, GiftShop("grey")) == "not-in-box"


def test_triage_rearranges_the_whole_line():
    assert broken(waiting(with_room("triage"), "red blue green"), Reorder(("green", "blue", "red"))) == ""


def test_pathology_cleans_an_area_complete_or_not_once_a_turn():
    position = after(infected(with_room("pathology"), RED, YELLOW, BLUE, seat=1), Pathology(1, (0, -2)))
    assert (position.hospitals[1].quarantined, position.grey_supply) == ([BLUE], 2)
    assert broken(position, Pathology(1, BLUE)) == "once-a-turn"


def test_the_lab_may_keep_one_cube_and_must_work_before_the_move():
    position = infected(after(with_room("pathology"), AddTile(0, "lab", (2, 0), "NW")), RED, YELLOW)
    assert own(after(position, Decontaminate(0, RED))) == {}
    kept = after(position, Pathology(0, RED, keep=True))
    assert (own(kept), kept.grey_supply) == ({"grey": 1}, 1)
    assert broken(infected(position, (2, 0)), Decontaminate(0, (2, 0), keep=True)) == "no-lab"


def test_the_cafeteria_is_free_first_and_outside_the_limit():
    position = after(with_room("cafeteria"), Cafeteria(), TakeMarker(), TakeMarker())
    assert (position.player.markers, position.turn.actions) == (3, 2)
    assert broken(after(with_room("cafeteria", draws=0), Draw("red", 0)), Cafeteria()) == "cafeteria-late"
    assert broken(after(with_room("cafeteria"), Cafeteria()), Cafeteria()) == "cafeteria-late"


def test_the_cafeteria_takes_from_a_player_only_when_the_supply_is_empty():
    some = after(with_room("cafeteria"), SetMarkers(1, 7))
    assert broken(some, Cafeteria(1)) == "no-marker"
    none = after(some, SetMarkers(0, 1))
    assert [player.markers for player in after(none, Cafeteria(1)).players] == [2, 6, 0]
    for giver in (None, 0, 2):
        assert broken(none, Cafeteria(giver)) == "no-marker"
