import pytest
from playwright.sync_api import expect

from harness.dice_hospital import ROLL, Match, count, dice, setup
from harness.dice_hospital_taps import bed, hospital, start, take, undo
from harness.tablet import PHONE, PORTRAIT, TABLET

MOST_TAPS_A_PLAYER = 5


def test_eight_rounds_from_the_new_game_page_to_the_winner(tablet):
    tablet.visit("/new")
    tablet.page.get_by_text("Dice Hospital", exact=True).tap()
    expect(tablet.page.get_by_text("Opening Crisis")).to_be_visible()
    expect(tablet.page.get_by_role("radio", name="We roll")).to_be_checked()
    tablet.tap(tablet.page.get_by_role("radio", name="The app rolls"))
    tablet.page.get_by_role("button", name="Start the game").tap()
    tablet.settle().tap("Put 15 dice of each colour in the bag.").tap("Begin round 1")
    taps = []
    for round_, discharged in enumerate([(1, 2), (2, 2), (2, 3), (3, 3), (4, 3), (2, 3), (5, 3), (8, 3)], 1):
        tablet.taps = 0
        tablet.tap("Roll the dice")
        take(tablet, 2)
        take(tablet, 3)
        tablet.tap("Next: Activation").tap("Next: Neglect and Discharge")
        for player, n in enumerate(discharged, 1):
            tablet.tap(f"Player {player}: Discharged: {n}")
        tablet.tap("Player 1: Blood bags: one less").tap("Player 2: Administrator points: one more")
        tablet.tap(f"End round {round_}")
        taps.append(tablet.taps)
    # The whole round, with two players to share the taps that move it on.
    assert max(taps) <= 2 * MOST_TAPS_A_PLAYER
    tablet.tap("Name the winner")
    expect(tablet.page.get_by_role("heading", name="Player 1 wins with 53 points.")).to_be_visible()
    expect(tablet.page.locator("tr.total")).to_have_text("Points5344")


def test_the_first_player_is_kept_from_ambulance_1_and_undo_rolls_the_same_dice(server, tablet):
    game = start(server, tablet, Match().begin())
    tablet.tap("Roll the dice")
    rolled = server.moves(game)[-1]
    tablet.tap(undo(tablet)).tap("Roll the dice")
    assert server.moves(game)[1:] == [rolled]
    take(tablet, 1)
    expect(tablet.notice).to_contain_text("Ana is the first player, and may not take ambulance 1.")
    tablet.tap("Allow it anyway")
    assert server.moves(game)[-1] == {"do": "take", "anyway": True, "seat": 0, "ambulance": 1}


def test_a_tracked_round_with_real_dice(server, tablet):
    game = server.add("dice-hospital", setup(dice="real", wards=True, variants=["national-epidemic"]))
    tablet.open_game(game)
    for name in ("Ana", "Bence"):
        for colour in ("red", "yellow", "green"):
            tablet.tap(
                tablet.page.get_by_role("group", name=name).get_by_role("button", name=colour, exact=True)
            )
    tablet.tap("Ana, Bed 1: red 3").tap("Begin round 1").tap("Enter what we rolled")
    for colour, value in dice(ROLL):
        tablet.tap(f"{colour} {value}")
    tablet.tap("Swap equal values (Bence)").tap("Ambulance 1: green 3").tap("Ambulance 2: red 3").tap("Done")
    for number, extra in ((2, "red 1"), (3, "green 2")):
        take(tablet, number)
        tablet.tap(extra)
    tablet.tap("Next: Activation").tap("Heal +2").tap("Ana, Bed 3: green 5").tap("Ana, Bed 1: yellow 3")
    tablet.tap("Blood bag Colour").tap("Ana, Bed 2: red 4").tap("green 4")
    expect(bed(tablet, "Ana", 2)).to_have_accessible_name("Ana, Bed 2: red 4, green for now, treated")
    tablet.tap("Next: Neglect").tap("Ana, Bed 4: green 3, will drop to 2")
    expect(bed(tablet, "Ana", 7)).to_have_accessible_name("Ana, Bed 7: red 1, will die")
    assert tablet.barriers() == []
    tablet.tap("Next: Discharge").tap("End round 1")
    left = hospital(tablet, "Ana").locator(".die")
    assert left.evaluate_all("all => all.map((die) => die.ariaLabel)") == [
        "yellow 4",
        "red 4",
        "green 3",
        "yellow 3",
        "green 3",
    ]
    expect(hospital(tablet, "Ana").locator(".points")).to_have_text("−1")


def test_a_full_hospital_chooses_who_makes_room(server, tablet):
    match = Match(wards=True).begin().fill(0, "r4 r2 r3 r4 y5 y1 y3 y4 g5 g3").play("load", dice=dice(ROLL))
    game = start(server, tablet, match)
    take(tablet, 2)
    expect(tablet.button("Ana, Bed 6: yellow 1")).to_have_attribute("aria-pressed", "true")
    tablet.tap("Ana, Bed 2: red 2").tap("Send them to the morgue")
    assert server.moves(game)[-1] == {"do": "take", "seat": 0, "ambulance": 2, "morgue": [1]}


def test_ward_tracking_that_starts_late_asks_for_the_patients(server, tablet):
    start(server, tablet, Match(dice="real").round(4, 6))
    tablet.tap("Menu").tap("Track the wards").tap("Track the wards").tap("Ana, Bed 1").tap("green 6")
    expect(bed(tablet, "Ana", 1)).to_have_accessible_name("Ana, Bed 1: green 6")
    tablet.tap("Close")
    expect(tablet.page.locator(".advice")).to_contain_text("Ana: 1 patient has no bed yet.")


def test_discharges_that_nobody_tapped_in_are_asked_for(server, tablet):
    game = start(server, tablet, Match().intake().play("begin", phase="discharge"))
    expect(tablet.page.locator(".discharged [aria-pressed=true]")).to_have_count(0)
    tablet.tap("Ana: Discharged: 2").tap("End round 1")
    expect(tablet.button("End round 1")).to_be_disabled()
    expect(tablet.button("Ana: Discharged: 0")).to_have_count(0)
    tablet.tap("Bence: Discharged: 0").tap("End round 1")
    assert server.moves(game)[-2:] == [count(1, "discharged", 0), {"do": "end-round"}]
    # A round that an older tablet skipped.
    start(server, tablet, Match().round(0, 0).play("set-round", round=3, phase="intake"))
    tablet.tap("Scores")
    expect(tablet.button("Ana: Round 1: 0")).to_be_visible()
    expect(tablet.button("Ana: Round 2: ?")).to_be_visible()


def test_a_tie_asks_for_the_dice_that_are_left(server, tablet):
    match = Match()
    for _round in range(8):
        match.round(3, 3)
    start(server, tablet, match.play("count", seat=1, of="blood-bags", value=8, round=8))
    tablet.tap("Name the winner")
    expect(tablet.page.locator(".question")).to_contain_text("Add up the dice still in the wards")


def test_names_are_whole_on_the_buttons(server, new_tablet):
    names = ["Konstantinopoulou", "Anna-Maria Szentgyörgyi", "Samantha", "Maximilian"]
    cut = """all => all
        .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 4)
        .map((one) => one.textContent)"""
    tablet = new_tablet()
    for size in (TABLET, PHONE):
        tablet.page.set_viewport_size({"width": size[0], "height": size[1]})
        for match in (
            Match(4),
            Match(4).begin().play("take", seat=0, ambulance=2).play("take", seat=1, ambulance=1),
        ):
            match.setup["players"] = names
            start(server, tablet, match)
            shown = tablet.page.locator(".dice-hospital .name")
            assert {text.strip() for text in shown.all_inner_texts()} == set(names)
            assert shown.evaluate_all(cut) == []


def test_two_phones_heal_side_by_side(server, new_tablet):
    ana, bence = new_tablet(size=PHONE), new_tablet(size=PHONE)
    bence.open_game(start(server, ana, Match(wards=True).intake().play("begin", phase="activation")))
    ana.tap("Blood bag +1")
    bence.tap("Bence, Bed 1: red 3")
    expect(bed(ana, "Bence", 1)).to_have_accessible_name("Bence, Bed 1: red 4, treated")
    ana.tap("Ana, Bed 1: red 3")
    expect(bence.page.get_by_role("group", name="Ana: Blood bags")).to_have_text("−0+")


def crowded_tables():
    """Four full hospitals in each phase, with and without ward tracking."""
    for wards in (True, False):
        match = Match(4, wards=wards, variants=["opening-crisis", "national-epidemic"])
        match.setup["players"][0] = "<img src=x onerror=alert(1)> " + "W" * 30
        yield match
        match.begin()
        for seat in range(4) if wards else ():
            match.fill(seat, "r1 y2 g3 r4 y5 g6 r1 y2 g3 r4 y5 g6")
        yield match.play("load", dice=dice("r2 y2 g2 " * 5))
        for seat in range(4):
            match.play("take", seat=seat, ambulance=seat + 2, extra=["red", 3], morgue=[0, 3, 6, 9] * wards)
        yield match
        for phase in ("activation", "neglect", "discharge"):
            yield match.play("begin", phase=phase)


@pytest.mark.parametrize(("size", "lang"), [(TABLET, "el"), (PORTRAIT, "hu"), (PHONE, "el")])
def test_every_phase_fits_and_can_be_tapped(server, new_tablet, size, lang):
    tablet = new_tablet(size=size, locale=lang)
    for match in crowded_tables():
        tablet.switch_game(server.add("dice-hospital", match.setup, match.moves), lang)
        across, down = tablet.overflow()
        assert (across, down if size == TABLET else 0, tablet.small_targets()) == (0, 0, []), match.moves[-1:]
        assert tablet.page.locator(".bedside img").count() == 0
