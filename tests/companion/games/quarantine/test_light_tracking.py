from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    Build,
    CountCube,
    EndTurn,
    GoLight,
    Layout,
    Mark,
    Price,
    Rebuild,
    SetLine,
    SetPool,
    SetStack,
)
from companion.games.quarantine.placement import Lay
from harness.quarantine import (
    GREEN,
    LAYS,
    RED,
    WEST,
    after,
    broken,
    first_turn,
    infected,
    opening,
    with_room,
)

PRICE = ("red", "red")


def light():
    return first_turn(tracking="light")


def test_going_light_keeps_the_board_and_is_one_way():
    full = after(
        infected(with_room("lab"), RED), SetLine(0, ("red",)), SetStack("triage", price=PRICE, holder=1)
    )
    board = after(full, GoLight())
    assert (board.bag, board.market, board.hospitals) == (full.bag, full.market, full.hospitals)
    for move in (GoLight(), EndTurn(), SetLine(0, ()), SetPool("box", "red", 1)):
        assert broken(board, move) == "needs-full-tracking"
    assert broken(full, CountCube("red")) == "needs-light-tracking"


def test_starting_rooms_are_laid_in_any_order_of_seats_with_placement_checked():
    board = after(opening(), GoLight(), Build(2, "red-start", RED, "NES"), Layout(LAYS, 0))
    assert broken(board, Build(2, "red-start", WEST, "NES")) == "not-yours"
    assert broken(board, Build(1, "red-start", RED, "NEW")) == "path-to-lobby"


def test_the_holder_collects_and_others_buy():
    board = after(light(), Price("lab", PRICE, holder=1))
    assert after(board, Build(0, "lab", WEST, "NE")).market["lab"].holder == 1
    collected = after(board, Build(1, "lab"))
    assert (collected.market["lab"].holder, collected.market["lab"].price) == (None, PRICE)
    assert after(collected, Build(0, "lab")).market["lab"].price == ()


def test_a_set_aside_copy_is_laid_before_one_from_the_market():
    board = after(light(), Build(0, "lab"))
    assert after(board, Build(0, "lab", WEST, "NE")).market["lab"].tiles == 1
    assert broken(board, Build(0, "lab", WEST, "NE", source="market")) == "duplicate"
    assert broken(board, Build(0, "red-extra")) == "place-at-once"


def test_prices_follow_the_rules():
    assert broken(light(), Price("lab", ("red",))) == "price-too-low"
    assert broken(light(), Price("red-extra", PRICE)) == "not-on-market"


def test_renovating_minds_quarantine():
    move = Rebuild(1, (GREEN,), (Lay("green-start", WEST, "NES"),))
    assert WEST in after(light(), move).hospitals[1].rooms
    assert broken(after(light(), Mark(1, GREEN, True)), move) == "lift-busy"


def test_only_counting_changes_the_bag_and_nothing_passes_the_turn():
    board = after(light(), Mark(0, RED, True), Mark(0, RED, True), Price("lab", PRICE), CountCube("blue"))
    assert board.bag == {**light().bag, "blue": 23}
    assert QUARANTINE.turn(board) == 0
    assert broken(after(board, SetPool("bag", "red", 0)), CountCube("red")) == "not-in-bag"


def test_the_form_is_filled_from_the_tiles():
    counts = QUARANTINE.tallies(after(light(), Build(0, "lab", (2, 0), "NW")))[0].counts
    assert {key: n for key, n in counts.items() if n} == {
        "special rooms": 1,
        "stations": 2,
        "tiles": 6,
        "lab": 1,
    }


def test_a_purchase_has_its_price_where_that_is_known():
    boards = (light(), after(light(), Price("lab", PRICE)))
    assert [QUARANTINE.purchases(board, Build(1, "lab"))[0].price for board in boards] == [None, 2]


def test_a_tile_built_without_doors_is_malformed():
    assert broken(opening(tracking="light"), Build(0, "red-start", RED)) == "bad-move"
