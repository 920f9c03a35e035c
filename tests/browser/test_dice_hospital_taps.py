"""Double taps, and taps that outrun the server."""

from playwright.sync_api import expect

from harness.dice_hospital import ROLL, Match, count, dice
from harness.dice_hospital_taps import ambulance, bed, start
from harness.tablet import LOOK_AWAY


def made(server, game, match):
    """The moves since the game was opened."""
    return server.moves(game)[len(match.moves) :]


def kinds(moves):
    return [move["do"] for move in moves]


def hurry(tablet, *targets):
    """Single taps that wait for no answer."""
    for target in targets:
        (target if hasattr(target, "tap") else tablet.button(target)).tap()
        tablet.page.evaluate(LOOK_AWAY)


def test_a_second_tap_doesnt_fall_through(server, tablet):
    # The last ambulance, with "Give one back for a blood bag" about to appear beneath it.
    match = Match(4, dice="real").begin()
    for seat in range(3):
        match.play("take", seat=seat, ambulance=seat + 2)
    game = start(server, tablet, match)
    tablet.double_tap(ambulance(tablet, 5))
    assert made(server, game, match) == [{"do": "take", "seat": 3, "ambulance": 5}]

    # The last die, in a dialog over the ambulances.
    match = Match(wards=True, dice="real").begin()
    game = start(server, tablet, match)
    tablet.tap("Enter what we rolled")
    for colour, value in dice(ROLL)[:0:-1]:
        tablet.tap(f"{colour} {value}")
    tablet.double_tap("red 2")
    assert kinds(made(server, game, match)) == ["load"]
    expect(tablet.notice).to_have_count(0)

    match = Match(wards=True).begin().fill(0, "r4 r2 r3 r4 y5 y1 y3 y4 g5 g3").play("load", dice=dice(ROLL))
    game = start(server, tablet, match)
    tablet.double_tap(ambulance(tablet, 3)).double_tap("Ana, Bed 2: red 2").double_tap(
        "Send them to the morgue"
    )
    assert made(server, game, match) == [{"do": "take", "seat": 0, "ambulance": 3, "morgue": [1]}]
    expect(tablet.notice).to_have_count(0)

    # Healing twice is meant. A tool lasts for one tap, and a tick isn't taken back.
    match = Match(wards=True).intake().play("begin", phase="activation")
    game = start(server, tablet, match)
    tablet.double_tap(bed(tablet, "Ana", 1)).tap("Heal +2").double_tap(bed(tablet, "Bence", 1))
    tablet.double_tap("Next: Neglect").double_tap(bed(tablet, "Ana", 2))
    assert made(server, game, match) == [
        *[{"do": "heal", "seat": 0, "bed": 0}] * 2,
        {"do": "heal", "seat": 1, "bed": 0, "steps": 2},
        {"do": "begin", "phase": "neglect"},
        {"do": "spare", "seat": 0, "bed": 1},
    ]


def test_a_whole_game_of_double_taps(server, tablet):
    game = start(server, tablet, Match())
    tablet.double_tap("Begin round 1")
    for round_ in range(1, 9):
        tablet.double_tap("Roll the dice").double_tap(ambulance(tablet, 2)).double_tap(ambulance(tablet, 3))
        tablet.double_tap("Next: Activation").double_tap("Next: Neglect and Discharge")
        tablet.double_tap("Ana: Discharged: 3").double_tap("Bence: Discharged: 2")
        tablet.double_tap(f"End round {round_}")
    a_round = ["load", "take", "take", "begin", "begin", "count", "count", "end-round"]
    assert kinds(server.moves(game)) == ["begin", *a_round * 8]
    expect(tablet.page.get_by_role("button", name="Ana: Blood bags")).to_be_visible()
    assert len(server.moves(game)) == 65
    tablet.double_tap("Name the winner")
    expect(tablet.page.get_by_role("heading", name="Ana wins with 48 points.")).to_be_visible()
    assert kinds(server.moves(game)[65:]) == ["settle"]


def test_taps_made_offline_all_count(server, tablet):
    def offline(match, *targets):
        game = start(server, tablet, match)
        tablet.context.set_offline(True)
        hurry(tablet, *targets)
        expect(tablet.page.locator(".banner.trouble")).to_contain_text("kept, and will be sent")
        tablet.context.set_offline(False)
        tablet.settle()
        expect(tablet.page.locator(".banner.dropped")).to_have_count(0)
        return made(server, game, match)

    takes = offline(Match(3, dice="real").begin(), *(ambulance(tablet, n) for n in (3, 1, 2)))
    assert [(take["seat"], take["ambulance"]) for take in takes] == [(0, 3), (1, 1), (2, 2)]

    taps = (
        "Ana: Discharged: 6",
        "Ana: Empty wards",
        "Bence: Discharged: 0",
        *["Bence: Fatalities: one more"] * 2,
    )
    assert offline(Match().intake().play("begin", phase="discharge"), *taps, "End round 1") == [
        count(0, "discharged", 6),
        count(0, "empty", 1),
        count(1, "discharged", 0),
        count(1, "fatalities", 1),
        count(1, "fatalities", 2),
        {"do": "end-round"},
    ]

    first = bed(tablet, "Ana", 1)
    match = Match(wards=True).intake().play("begin", phase="activation")
    assert offline(match, first, first, "Heal +3", bed(tablet, "Bence", 2), "Next: Neglect") == [
        *[{"do": "heal", "seat": 0, "bed": 0}] * 2,
        {"do": "heal", "seat": 1, "bed": 1, "steps": 3},
        {"do": "begin", "phase": "neglect"},
    ]


def test_a_tap_that_needs_the_answer_waits_for_it(server, tablet):
    match = Match().intake()
    game, waiting = start(server, tablet, match), []
    tablet.page.route("**/taps*", lambda route: waiting.append(route), times=1)
    hurry(tablet, tablet.button("Give one back for a blood bag").first, "Ana: Blood bags: one more")
    waiting.pop().continue_()
    tablet.settle()
    # One for the lowest ambulance, one given back, and one more.
    assert made(server, game, match) == [{"do": "give-back", "seat": 0}, count(0, "blood-bags", 3)]

    match = Match().intake().play("begin", phase="discharge")
    game = start(server, tablet, match)
    tablet.tap("Ana: Discharged: 1").tap("Bence: Discharged: 1").context.set_offline(True)
    hurry(tablet, "End round 1")
    expect(tablet.page.locator(".banner.trouble")).to_contain_text("What is dimmed needs a fresh screen.")
    hurry(tablet, "Ana: Discharged: 4", "Ana: Fatalities: one more")
    expect(tablet.page.get_by_role("alert")).to_contain_text("Nothing more is being recorded.")
    tablet.context.set_offline(False)
    tablet.settle()
    assert kinds(made(server, game, match)) == ["count", "count", "end-round"]
