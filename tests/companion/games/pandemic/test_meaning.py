"""The table is told, offered and understood as a player would expect."""

import json

import msgspec
import pytest

from assets.errors import Problem
from companion.games.registry import GAMES
from companion.table.form import Form
from companion.table.pandemic.screen import SCREEN
from companion.table.wire import encode
from harness.pandemic import (
    CARD,
    NINE,
    TEAMS,
    Game,
    ask,
    cure,
    deck_left,
    epidemic,
    infect,
    move,
    pawn,
    put,
    treat,
    view,
)

AFTER_PARIS = ["Algiers", "Cairo", "Tokyo", "Essen", "Lima", "Osaka"]


@pytest.mark.parametrize("cards", [[epidemic("Paris")], [CARD, epidemic("Paris")]])
@pytest.mark.parametrize(
    "between",
    [
        move("resilient-population", city="Lima"),
        move("forecast", cities=AFTER_PARIS),
        move("one-quiet-night"),
        move("improved-sanitation", seat=0),
        move("station", city="Lima"),
        pawn("medic", "Lima"),
        put("Lima", "red", 1),
    ],
    ids=lambda step: step["do"],
)
def test_the_cubes_still_to_place_outlast_whatever_is_played_between(cards, between):
    assert "Paris: add 3 blue cubes" in Game("medic", "pilot").play(*cards, between).notes


def test_the_last_infections_outlast_an_event_but_not_the_next_turns_first_action():
    game = Game().draw("Paris", "Milan").play(move("resilient-population", city="Milan"))
    assert game.notes[1:] == ["Milan: add 1 blue cube", "Milan: its infection card leaves the game"]
    assert game.play(treat("Paris", "blue")).notes == []


def test_resilient_population_in_an_epidemic_comes_before_the_shuffle():
    assert Game().play(epidemic("Paris"), move("resilient-population", city="Lima")).notes[-2:] == [
        "Lima: its infection card leaves the game",
        "Shuffle the 9 infection discards and put them on top of the deck",
    ]


def test_a_step_that_the_rules_would_refuse_later_says_so_at_once():
    def refusal(menu, label):
        options = [*menu["cities"], *(option for group in menu["groups"] for option in group["options"])]
        found = next(option["refusal"] for option in options if option["label"] == label)
        return found and (found["rule"], found["impossible"])

    game = Game(challenges=["mutation"])
    forecast = ask(game.position, topic="forecast", cards=["Paris"])
    assert [refusal(forecast, city) for city in ("Lima", "Paris", "Milan")] == [
        ("forecast", False),
        ("same-card", True),
        None,
    ]
    assert refusal(ask(game.position, topic="mutation-event", event="spreads"), "Lima") == (
        "bottom-card",
        False,
    )
    assert refusal(ask(game.position, topic="station"), "Atlanta") == ("station", False)
    step = view(game.play(epidemic("Paris")).position)["step"]
    assert [refusal(step, card) for card in ("Epidemic", "Mutation event")] == [
        ("pile", False),
        ("turn-order", False),
    ]


def test_an_epidemic_as_the_second_card_needs_a_plain_first_one():
    assert Game().play(deck_left(37, 4)).refuses(epidemic("Paris", cards=2)) == "pile"
    assert Game().play(CARD).refuses(epidemic("Paris", cards=2)) == "turn-order"


@pytest.mark.parametrize(
    ("keys", "listed"), [({}, False), ({"events": 4}, True), ({"challenges": ["lab"]}, True)]
)
def test_only_a_game_with_the_expansion_lists_its_events(keys, listed):
    position = Game(**keys).position
    for shown in (
        json.dumps(ask(position, topic="events")),
        encode(SCREEN.fixed(position, "en"), "en").decode(),
    ):
        assert "Forecast" in shown
        assert [name in shown for name in ("Zone Ban", "Sanitation", "Breakthrough")] == [listed] * 3


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("Montréal", "Montreal"),
        ("Montre\u0301al", "Montreal"),
        ("São Paulo", "Sao Paulo"),
        ("BOGOTÁ ", "Bogota"),
        ("St Petersburg", "St. Petersburg"),
        ("Saint Petersburg", "St. Petersburg"),
        ("Párizs", "Paris"),
        ("Μόσχα", "Moscow"),
    ],
)
def test_a_record_may_spell_a_city_as_people_do(typed, city):
    def played(name):
        teams = Game(**{**TEAMS, "team_stations": [name, "Jakarta"]}, infections=[name, *NINE[1:]])
        six = [name, "Milan", "Delhi", "Seoul", "Miami", "Manila"]
        game = Game().play(move("forecast", cities=six), move("station", city=name), CARD, CARD, infect(name))
        return teams.position, game.position

    assert played(typed) == played(city)


def test_a_misspelt_city_is_named_as_it_was_typed():
    assert "“Montrèl”" in str(Game().check(infect("Montrèl")).message)
    with pytest.raises(Problem, match="twice"):
        Game(infections=["Montréal", "Montreal", *NINE[2:]])


def last_purple_cube():
    game = Game(**{**TEAMS, "challenges": ["team", "mutation"]}).play(
        put("Lima", "purple", 1), cure("purple")
    )
    return game.clear("blue", "red", "black").play(
        *map(cure, ("blue", "red", "black")), treat("Lima", "purple")
    )


def test_the_last_purple_cube_is_the_back_of_the_award_for_eradicating_purple():
    game = last_purple_cube()
    awards = view(game.position)["teams"]["awards"][0]["awards"]
    assert {"Last purple cube", "Cure: purple"} <= set(awards)
    assert "Eradication: purple" not in awards
    assert [note for note in game.notes if "award" in note] == [
        "Ana and Bence: take the award “Last purple cube”"
    ]


def test_eradicating_purple_in_mid_game_earns_its_award():
    game = Game(**{**TEAMS, "challenges": ["team", "mutation"]}).play(
        put("Lima", "purple", 1), cure("purple")
    )
    awards = view(game.play(treat("Lima", "purple")).position)["teams"]["awards"][0]["awards"]
    assert ("Eradication: purple" in awards, "Last purple cube" in awards) == (True, False)


def test_the_prestige_form_counts_the_last_purple_cube_once():
    _goal, awards, _bonus, last_cube = (
        GAMES["pandemic-score"].scorer_at(SCREEN.sequel(last_purple_cube().position).setup).columns
    )
    assert last_cube.key == "last purple cube"
    assert [str(note) for note in awards.notes[0] if "purple" in str(note)] == ["Cure: purple"]
    assert [str(note) for note in awards.notes[1]] == ["No awards"]


def test_a_recount_leaves_the_other_figure_as_it_is_by_then():
    def recount(game, count, to):
        wish = msgspec.Raw(json.dumps({"do": "recount", "count": count, "to": to}))
        return json.loads(msgspec.json.encode(SCREEN.resolve(game.position, wish, "")))

    assert recount(Game().play(deck_left(45, 4)), "epidemics", 3) == deck_left(45, 3)
    assert recount(Game().play(deck_left(45, 3)), "cards", 44) == deck_left(44, 3)
    assert recount(Game(), "cards", 10) == deck_left(10, 1)


@pytest.mark.parametrize("before", [[], ["lab"], ["mutation"]])
def test_a_refused_challenge_changes_nothing_else_on_the_form(before):
    def fields(challenges):
        form = Form(
            {"challenges": challenges, "role-0-of-2": "medic", "role-1-of-2": "pilot", "infections": NINE}
        )
        SCREEN.set_up(form, ["Ana", "Bence"])
        return json.loads(encode(form.view(), "en"))["fields"], form.fault

    (usual, no_fault), (refused, fault) = fields(before), fields([*before, "team"])
    assert (no_fault, str(fault)) == (None, "The team game is for 4 or 6 players, not 2.")
    # All that follows the challenges and their notes.
    rest = len(usual) - 2 - len(before)
    assert refused[-rest:] == usual[-rest:]
