import pytest

from companion.games.pandemic.actions import cure_cards, usual_treatment
from companion.games.pandemic.bench import SEQUENCE_CARDS
from harness.pandemic import CARD, NINE, TEAMS, Game, cure, deck_left, move, put, treat

BLUE_BLACK = {"cures": ["blue", "black"], "spots": ["grey", "grey", "blue", "blue", "blue", "black"]}
BLACK = {"cures": ["black"], "spots": ["black"] * 4}


def lab(*challenges, **keys):
    return Game(challenges=["lab", *challenges], **keys)


def fill(dish, **cubes):
    return [move("set-dish", dish=dish, colour=colour, cubes=n) for colour, n in cubes.items()]


def process(source, to, **keys):
    return {"do": "process", "from": source, "to": to, **keys}


def line(card, colour, index=0):
    return move("sequence", card=card, line=index), move("characterize", line=index, colour=colour)


def test_the_list_has_the_14_cards():
    assert len(set(SEQUENCE_CARDS)) == 14
    assert sorted(len(card.spots) for card in SEQUENCE_CARDS) == [4] * 4 + [6] * 6 + [8] * 4


@pytest.mark.parametrize(
    ("step", "kept", "returned"),
    [
        (process("sample-1", "centrifuge", colour="red"), ["red"], "2 blue cubes"),
        (process("sample-1", "centrifuge", colour="blue"), ["blue", "blue"], "1 red cube"),
        (process("sample-1", "separator"), ["blue", "red"], "1 blue cube"),
    ],
)
def test_the_rulebooks_sample_of_one_red_and_two_blue(step, kept, returned):
    game = lab().play(*fill("sample-1", red=1, blue=2), step)
    assert (game["dishes"]["sample-1"], game["dishes"][step["to"]]) == ([], kept)
    assert game.notes == [f"Back to the supply: {returned}"]


def test_the_rulebooks_growth_of_one_yellow_and_two_black():
    game = lab().play(*fill("centrifuge", yellow=1, black=2), *fill("growth", red=1))
    supply = game["supply"]
    assert game.play(process("centrifuge", "growth"))["dishes"]["growth"] == [
        *["yellow"] * 2,
        *["black"] * 4,
        "red",
    ]
    assert game["supply"] == {**supply, "yellow": supply["yellow"] - 1, "black": supply["black"] - 2}


@pytest.mark.parametrize(("cubes", "result"), [(9, None), (10, "lost")])
def test_growth_loses_if_the_supply_is_short(cubes, result):
    assert lab().play(*fill("centrifuge", black=cubes), process("centrifuge", "growth"))["result"] == result


def test_a_treatment_gives_one_sample_which_stops_no_eradication():
    game = lab().play(treat("Algiers", "black", 3, dish="sample-2"), treat("Cairo", "black", 3))
    assert (game["dishes"]["sample-2"], game["supply"]["black"]) == (["black"], 23)
    assert game.play(move("set-cure", colour="black", cured=True))["eradicated"] == ["black"]


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        (process("sample-1", "growth"), "route"),
        (process("sample-1", 0), "route"),
        (process("growth", "separator"), "route"),
        (process("sample-2", "separator"), "empty-dish"),
        (process("sample-1", "centrifuge", colour="blue"), "centrifuge"),
        (process("growth", 0), "line"),
        (move("characterize", line=0, colour="red"), "vial"),
        (move("characterize", line=1, colour="blue"), "line"),
        (move("sequence", card=BLACK, line=1), "second-line"),
        (move("test", line=0), "line"),
        (cure("blue"), "line"),
    ],
)
def test_refusals(step, rule):
    game = lab().play(
        move("sequence", card=BLUE_BLACK, line=0), *fill("sample-1", red=1), *fill("growth", blue=1)
    )
    assert game.refuses(step) == rule


def test_a_cure_needs_a_line_that_is_characterized_tested_and_full():
    game = lab().play(*line(BLUE_BLACK, "black"))
    test = move("test", line=0, city="Cairo")
    assert game.refuses(test) == "line"
    game.play(*fill("growth", blue=4, black=2, red=1), process("growth", 0))
    assert game["lines"][0]["cubes"] == [None, "black", "blue", "blue", "blue", "black"]
    assert game.notes == ["Back to the supply: 1 blue cube and 1 red cube"]
    assert game.refuses(move("test", line=0, city="Delhi")) == "no-cubes"
    assert game.refuses(move("test", line=0)) == "test-city"
    assert game.play(test).cubes("black")["Cairo"] == 2
    assert game.refuses(test) == game.refuses(cure("black")) == "line"
    game.play(*fill("separator", black=1), process("separator", 0), cure("black"))
    assert (game["cured"], game["lines"][0]["card"], game["supply"]["blue"]) == (["black"], None, 21)
    assert game.position.bench.lines[0].is_due


def test_a_full_line_still_needs_its_test():
    game = lab().play(*line(BLACK, "black"), *fill("growth", black=4), process("growth", 0))
    assert str(game.check(cure("black")).message) == "The cure hasn't been tested."


def test_a_spot_of_an_eradicated_colour_takes_any_cube_that_has_no_spot_of_its_own():
    game = lab().clear("blue").play(move("set-cure", colour="blue", cured=True), *line(BLUE_BLACK, "black"))
    game.play(*fill("growth", black=3, red=2), process("growth", 0))
    assert game["lines"][0]["cubes"] == ["black", "black", None, "red", "red", "black"]


def test_characterizing_discards_the_other_line_of_that_colour():
    game = lab().play(*line(BLACK, "black"), *fill("growth", black=2), process("growth", 0))
    game.play(move("station", city="Paris"), *line(BLUE_BLACK, "black", 1))
    assert (game["lines"][0]["card"], game["supply"]["black"]) == (None, 18)


@pytest.mark.parametrize(("colour", "kept", "cubes"), [("black", "black", 3), ("blue", None, 0)])
def test_a_new_sequence_card_keeps_the_line_only_if_it_allows_its_colour(colour, kept, cubes):
    game = lab().play(*line(BLUE_BLACK, colour), *fill("growth", blue=3, black=3), process("growth", 0))
    new = game.play(move("sequence", card=BLACK, line=0))["lines"][0]
    assert (new["colour"], new["cubes"].count("black"), game["supply"]["blue"]) == (kept, cubes, 21)


def test_a_discarded_sequence_card_changes_nothing():
    game = lab().play(*line(BLACK, "black"))
    assert game["lines"] == game.play(move("sequence", card=BLUE_BLACK))["lines"]


@pytest.mark.parametrize(("challenge", "test_rule"), [("mutation", None), ("worldwide-panic", "purple-city")])
def test_purple_needs_a_city_that_holds_it(challenge, test_rule):
    card, characterize = line({"cures": ["purple"], "spots": ["grey"]}, "purple")
    game = lab(challenge).clear("purple").play(card)
    assert game.refuses(characterize) == "purple-city"
    game.play(put("Lima", "purple", 1), characterize, treat("Lima", "purple", dish="sample-1"))
    game.play(process("sample-1", "separator"), process("separator", 0))
    assert game.refuses(move("test", line=0)) == test_rule


@pytest.mark.parametrize(
    ("challenges", "before", "result"),
    [
        (["lab"], [], "won"),
        (["lab"], [put("Lima", "yellow", 1), put("Lima", "yellow", 0)], "lost"),
        ([], [], "lost"),
    ],
)
def test_running_out_of_cards_wins_if_all_that_reached_the_board_is_cured(challenges, before, result):
    no_yellow = [city for city in NINE if city not in ("Lima", "Lagos")] + ["Paris", "Delhi"]
    cures = [move("set-cure", colour=colour, cured=True) for colour in ("blue", "black", "red")]
    game = Game(challenges=challenges, infections=no_yellow).play(*before, *cures, deck_left(1, 0))
    assert game.play(CARD)["result"] == result


def test_the_cards_that_a_cure_takes():
    six = {
        **TEAMS,
        "roles": [*TEAMS["roles"], "pilot", "virologist"],
        "team_stations": ["Lima", "Cairo", "Tokyo"],
    }
    assert [cure_cards(game.position, "red") for game in (Game(), lab(), Game(**TEAMS), Game(**six))] == [
        5,
        3,
        5,
        4,
    ]


def test_sequencing_breakthrough_helps_one_cure():
    game = Game().play(move("sequencing-breakthrough")).draw("Paris", "Milan").draw("Delhi", "Seoul")
    assert cure_cards(game.position, "red") == 4
    assert cure_cards(game.play(cure("blue")).position, "red") == 5


@pytest.mark.parametrize(
    ("role", "before", "cubes"),
    [
        ("pilot", [], 1),
        ("medic", [], 3),
        ("pilot", [cure("red")], 3),
        ("pilot", [move("improved-sanitation", seat=1)], 2),
    ],
)
def test_what_one_treatment_removes(role, before, cubes):
    assert usual_treatment(Game(role, "scientist").play(*before).position, "Tokyo", "red") == cubes
