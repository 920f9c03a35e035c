"""What Quarantine's table shows to choose from, and the doors of the published game."""

from playwright.sync_api import expect

from harness.quarantine import SOME_ROOMS, SOUTH, WEST
from harness.tables import cell, cube, fresh_game, game_in_play, position, room, stack

ANY_DOORS = {"doors": "any"}
CUT = """all => all
    .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 2).length"""


def cubes(seat, **counts):
    return [{"do": "set-cubes", "seat": seat, "colour": colour, "count": n} for colour, n in counts.items()]


def laid(seat, tile, at=WEST):
    return {"do": "add-tile", "seat": seat, "tile": tile, "at": at, "doors": "EW"}


def test_each_price_says_who_could_pay_it(server, tablet):
    own = [*cubes(0, red=2, blue=2), *cubes(1, red=2), *cubes(2, green=3), laid(2, "purchasing")]
    game = game_in_play(server, *own)
    tablet.open_game(game).tap(stack(tablet, "lab"))

    def price(colours):
        return tablet.page.locator(f'[data-price="{colours}"]')

    expect(price("red,red")).to_have_text("Could pay: Bence, Chloe")
    expect(price("red,blue")).to_have_text("Could pay: Chloe")
    expect(tablet.page.locator("[data-price]")).to_have_count(3)
    expect(tablet.button("Add to the price: green")).to_have_count(0)
    tablet.tap("Add to the price: blue").tap("Add to the price: blue")
    expect(tablet.button("Add to the price: red")).to_have_count(0)
    expect(price("red,red,blue,blue")).to_have_text("Nobody could pay")
    tablet.tap(price("red,red,blue,blue"))
    assert position(server, game).market["lab"].price == ("blue", "blue", "red", "red")


def test_a_room_of_ones_own_goes_by_its_name_on_its_card_and_its_button(server, tablet):
    tiles = {"chemist": {"name": "Chemist", "doors": "EW", "like": "pharmacy"}}
    game = game_in_play(server, laid(0, "chemist"), tiles=tiles, market=["chemist", *SOME_ROOMS[1:]])
    card = stack(tablet.open_game(game), "chemist")
    expect(card).to_contain_text("Cure the first patient in your line.")
    expect(card).to_contain_text("1 action")
    ability = tablet.page.locator(".callouts").get_by_role("button", name="Chemist")
    tablet.tap(cube(tablet, "red")).tap(ability)
    assert position(server, game).player.cubes["red"] == 1


def test_nothing_opens_with_nothing_to_choose(server, tablet):
    tablet.open_game(game_in_play(server)).tap("Choose the beds")
    expect(tablet.notice).to_contain_text("Nobody is left waiting")
    tablet.tap(cube(tablet, "red")).tap(cube(tablet, "red")).tap("Reorder")
    expect(tablet.notice).to_contain_text("patients of two colours")
    expect(tablet.page.locator("dialog, .prompt")).to_have_count(0)


def test_names_are_whole_on_the_buttons(server, tablet):
    names = ["Samantha", "Christopher", "Alexandra", "Maria Papadopoulou"]
    moves = server.moves(game_in_play(server, laid(0, "emergency"), laid(1, "emergency"), players=4))
    tablet.open_game(server.add("quarantine", {"players": names, "market": SOME_ROOMS}, moves))
    tablet.tap(cube(tablet, "red")).page.evaluate("document.fonts.ready")
    shown = tablet.page.locator(".recipient span")
    expect(shown).to_have_text(names)
    assert (shown.evaluate_all(CUT), tablet.overflow()) == (0, (0, 0))


def test_light_set_up_asks_each_player_in_turn(server, tablet):
    tablet.open_game(fresh_game(server, tracking="light"))
    for _room in range(4):
        tablet.tap(tablet.page.locator(".floor .lit").first).tap("Lay it")
    expect(tablet.page.locator(".prompt")).to_contain_text("Bence: take a ready layout")
    tablet.tap(tablet.page.locator("button.layout").first).page.reload()
    expect(tablet.settle().page.locator(".prompt")).to_contain_text("Chloe: take a ready layout")


def test_a_tile_allowed_anyway_can_be_turned(server, tablet):
    game = game_in_play(server, *cubes(0, red=2))
    tablet.open_game(game).tap(stack(tablet, "red-extra")).tap(cell(tablet, (1, 1))).tap("Allow it anyway")
    landed = server.moves(game)[-1]["doors"]
    tablet.tap(room(tablet, (1, 1)))
    (bought,) = [move for move in server.moves(game) if move["do"] == "buy"]
    assert landed != bought["doors"] == room(tablet, (1, 1)).get_attribute("data-doors")


def test_own_doors_are_learnt_from_any_move_and_shown_on_every_device(server, new_tablet):
    def set_doors(at, doors):
        sides = {"N": "at the top", "E": "on the right", "S": "at the bottom", "W": "on the left"}
        lying = room(tablet, at).get_attribute("data-doors")
        for side in [*(set(doors) - set(lying)), *(set(lying) - set(doors))]:
            tablet.tap(f"Door {sides[side]}")

    def pictured(device, doors):
        expect(stack(device, "green-extra").locator(f'[href="#walls-{doors}"]')).to_be_attached()

    game = game_in_play(server, *cubes(0, red=2), options=ANY_DOORS)
    tablet, other = new_tablet().open_game(game), new_tablet().open_game(game)
    tablet.tap(stack(tablet, "green-extra")).tap(cell(tablet, SOUTH))
    set_doors(SOUTH, "S")
    tablet.tap("Lay it").tap("Allow it anyway")
    pictured(tablet, "S")
    pictured(other, "S")

    tablet.tap("Menu").tap("Correct the table").tap(room(tablet, SOUTH))
    set_doors(SOUTH, "NESW")
    pictured(other, "NESW")
    pictured(other.switch_game(game_in_play(server, options=ANY_DOORS)), "NESW")

    tablet = other.tap("Menu").tap("Can this go here?").tap("Maintenance").tap(cell(other, WEST))
    expect(tablet.page.locator(".misfit")).to_have_count(0)
    set_doors(WEST, "W")
    expect(tablet.page.locator(".misfit")).to_contain_text("Not with these doors")
