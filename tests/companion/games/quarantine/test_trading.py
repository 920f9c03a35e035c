import pytest

from companion.games.quarantine import offers
from companion.games.quarantine.moves import (
    AddTile,
    Buy,
    Collect,
    Contract,
    EndTurn,
    SetMarkers,
    SetStack,
    SetTurn,
)
from harness.quarantine import (
    WEST,
    after,
    broken,
    holding,
    infected,
    midgame,
    own,
    with_room,
)

PRICE = ("blue", "red")


def for_sale(position, holder=None, tiles=2):
    return after(holding(position, "red red blue blue green"), SetStack("triage", tiles, PRICE, holder))


def test_a_contract_puts_own_cubes_on_a_stack():
    position = after(holding(midgame(), "red blue green"), Contract("lab", ("red", "blue")))
    assert (position.market["lab"].price, position.market["lab"].holder, own(position)) == (
        PRICE,
        0,
        {"green": 1},
    )


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Contract("triage", PRICE), "already-priced"),
        (Contract("lab", ("red",)), "price-too-low"),
        (Contract("lab", ("green", "green")), "cannot-afford"),
        (Contract("red-extra", PRICE), "not-on-market"),
        (Contract("gift-shop", PRICE), "not-on-market"),
        (Contract("sauna", PRICE), "not-on-market"),
        (Collect("triage"), "not-your-contract"),
        (Collect("sauna"), "not-your-contract"),
        (Buy("gift-shop", PRICE), "not-on-market"),
        (Buy("lab", ()), "no-price"),
        (Buy("triage", ("red", "red")), "wrong-price"),
        (Buy("triage", (*PRICE, "red")), "wrong-price"),
        (Buy("triage", PRICE, WEST), "bad-move"),
        (Buy("red-extra", PRICE), "place-at-once"),
        (Buy("red-extra", ("red",), WEST, "NE"), "wrong-price"),
        (Buy("red-extra", ("red", "green"), WEST, "NE"), ""),
    ],
)
def test_refusals(move, rule):
    assert broken(for_sale(midgame()), move) == rule


def test_grey_is_no_part_of_a_price():
    assert (
        broken(holding(with_room("lab"), "red blue grey grey"), Contract("triage", (*PRICE, "grey")))
        == "price-too-low"
    )


def test_a_contract_is_collected_in_any_later_turn_for_no_action():
    position = after(holding(midgame(), "red blue"), Contract("lab", PRICE))
    assert broken(position, Collect("lab")) == "collect-too-early"
    later = after(position, *[EndTurn(anyway=True)] * 6)
    assert offers.due_contracts(later) == ["lab"]
    collected = after(later, Collect("lab", WEST, "NE"))
    assert (collected.market["lab"].price, collected.market["lab"].holder, collected.turn.actions) == (
        PRICE,
        None,
        0,
    )


def test_collecting_the_last_tile_sends_the_price_to_the_box():
    position = after(for_sale(midgame(), holder=0, tiles=1), Collect("triage"))
    assert (position.box["red"], position.market["triage"].price, position.hospital.aside) == (
        1,
        (),
        ("triage",),
    )


def test_the_holder_cannot_buy():
    assert broken(for_sale(midgame(), holder=0), Buy("triage", PRICE)) == "own-contract"


def test_buying_pays_the_box_leaves_the_price_and_gives_the_holder_a_marker():
    position = after(for_sale(midgame(), holder=1), Buy("triage", PRICE))
    assert (position.box["red"], position.market["triage"].price, position.market["triage"].holder) == (
        1,
        PRICE,
        1,
    )
    assert position.players[1].markers == 1


def test_the_holder_can_get_the_very_marker_that_the_buyer_spent():
    position = after(for_sale(midgame(), holder=1), SetMarkers(0, 8))
    assert after(position, Buy("triage", PRICE)).players[1].markers == 0
    assert after(position, SetTurn(0, actions=4), Buy("triage", PRICE)).players[1].markers == 1


def test_the_last_tiles_price_goes_to_its_holder_or_the_box():
    assert own(after(for_sale(midgame(), holder=1, tiles=1), Buy("triage", PRICE)), 1) == {
        "red": 1,
        "blue": 1,
    }
    assert after(for_sale(midgame(), tiles=1), Buy("triage", PRICE)).box["red"] == 2


def test_security_is_paid_as_well_as_getting_its_price_and_marker():
    position = for_sale(with_room("security", seat=1), holder=1, tiles=1)
    sold = after(position, Buy("triage", PRICE))
    assert (own(sold, 1), sold.players[1].markers, sold.box["red"]) == ({"red": 2, "blue": 2}, 1, 0)
    assert after(infected(position, WEST, seat=1), Buy("triage", PRICE)).box["red"] == 1


def test_nobody_owns_two_of_a_kind_unless_the_table_allows_it():
    for duplicates, rule in (("never", "duplicate"), ("once-a-turn", "")):
        position = after(for_sale(midgame(duplicates=duplicates)), Buy("triage", PRICE))
        assert "twice-a-turn" in broken(position, Buy("triage", PRICE))
        assert broken(after(position, *[EndTurn(anyway=True)] * 3), Buy("triage", PRICE)) == rule


def test_collecting_counts_as_getting_a_kind():
    position = after(for_sale(midgame(duplicates="once-a-turn"), holder=0), Collect("triage"))
    assert broken(position, Buy("triage", PRICE)) == "twice-a-turn"


def test_one_treatment_room_of_a_colour_a_turn():
    position = after(for_sale(midgame()), Buy("red-extra", PRICE, WEST, "NE"))
    assert broken(position, Buy("red-extra", PRICE, (2, 0), "NW")) == "twice-a-turn"
    assert broken(position, Buy("blue-extra", PRICE, (2, 0), "NW")) == ""


def test_two_tiles_aside_at_most():
    position = after(for_sale(midgame()), AddTile(0, "lab"), AddTile(0, "helipad"))
    assert broken(position, Buy("triage", PRICE)) == "aside-full"


def test_purchasing_needs_only_the_number():
    position = for_sale(with_room("purchasing"))
    assert broken(position, Buy("triage", ("red", "green"))) == ""
    assert broken(position, Buy("triage", ("red",))) == "wrong-price"


@pytest.mark.parametrize(
    ("pay", "rule"),
    [
        ("red grey grey", ""),
        ("grey grey grey grey", ""),
        ("green grey grey", "wrong-price"),
        ("red blue grey", "grey-payment"),
    ],
)
def test_the_lab_pays_with_pairs_of_grey(pay, rule):
    position = holding(for_sale(with_room("lab")), "red blue green grey grey grey grey")
    assert broken(position, Buy("triage", tuple(pay.split()))) == rule
    assert "grey-payment" in broken(infected(position, WEST), Buy("triage", tuple(pay.split())))


def test_grey_pairs_work_with_purchasing_and_go_to_security():
    position = after(
        with_room("lab"), AddTile(0, "purchasing", (3, -1), "EW"), AddTile(1, "security", WEST, "NES")
    )
    position = holding(for_sale(position, holder=1), "green grey grey")
    assert own(after(position, Buy("triage", offers.payment(position, "triage"))), 1) == {
        "green": 1,
        "grey": 2,
    }
