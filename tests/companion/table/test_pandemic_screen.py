"""What the table is offered."""

import json
from random import Random
from typing import get_args

import pytest

from assets.errors import Problem
from assets.pandemic.world import CITIES
from companion.games.pandemic.game import PANDEMIC
from companion.storage.record import parse_move
from companion.table.pandemic import schematic
from companion.table.pandemic.menu import Topic
from companion.table.pandemic.screen import SCREEN
from companion.table.pandemic.setup_form import preparations
from harness.pandemic import (
    CARD,
    GAME,
    TEAMS,
    Game,
    ask,
    cure,
    deck_left,
    epidemic,
    infect,
    move,
    put,
    treat,
    view,
)


def options(data):
    if isinstance(data, dict) and "move" in data:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from options(part)


def offered(data):
    return {option["label"]: option for option in options(data) if not option["off"]}


def positions(seed):
    rng = Random(seed)
    position = PANDEMIC.start(PANDEMIC.random_setup(rng))
    while not position.ending:
        if rng.random() < 0.05:
            yield position
        position = PANDEMIC.apply(position, PANDEMIC.random_move(position, rng))


@pytest.mark.parametrize("seed", range(14))
def test_every_move_that_is_offered_in_play_is_legal(seed):
    rng = Random(seed)
    for position in positions(seed):
        cities = [ask(position, topic="city", city=city) for city in rng.sample(list(CITIES), 5)]
        for data in (view(position), ask(position, topic="events"), *cities):
            menus = [data]
            for menu in menus:
                choices = [option for option in options(menu) if not option["off"]]
                for option in choices:
                    assert isinstance(option["label"], str)
                    if option["move"]:
                        assert not PANDEMIC.check(position, parse_move(GAME, json.dumps(option["move"])))
                further = [option["ask"] for option in choices if option["ask"] and not option["move"]]
                if further and len(menus) < 8:
                    menus.append(ask(position, **rng.choice(further)))


@pytest.mark.parametrize("seed", range(6))
def test_any_question_gets_a_menu_or_a_clean_refusal(seed):
    rng, answered = Random(seed), 0
    keys = {
        "city": ["Lima", "Mutation", "Nowhere", 7],
        "cards": [[], ["Mutation"], ["Mutation"] * 3, ["Lima", "Lima"], ["x"], ["Paris"] * 5],
        "colour": ["purple", "red"],
        "role": ["medic", "other"],
        "event": ["spreads", "intensifies"],
        "strain_card": ["hidden-pocket"],
        "sequence": [{"cures": ["purple"], "spots": ["grey"]}],
        "line": [0, 1, 2],
    }
    for position in positions(seed):
        for topic in get_args(Topic):
            question = {key: rng.choice(values) for key, values in keys.items() if rng.random() < 0.3}
            try:
                answered += bool(ask(position, topic=topic, **question)["title"])
            except Problem as problem:
                refusal = str(problem)
                assert "no city called" in refusal or "missing or wrong" in refusal
    assert answered


def test_the_map_gives_each_city_room_and_draws_no_link_through_a_third():
    assert schematic.PLACES.keys() == CITIES.keys()
    assert len(schematic.links()) == 93 + 3
    places = [complex(*place) for place in schematic.PLACES.values()]
    for x1, y1, x2, y2, _is_ocean in schematic.links():
        start, end = complex(x1, y1), complex(x2, y2)
        for place in set(places) - {start, end}:
            along = min(1, max(0, ((place - start) / (end - start)).real))
            assert abs(place - start - along * (end - start)) > 25


def test_an_infection_is_one_tap_among_the_cards_that_can_come_up():
    game = Game().play(deck_left(37, 4), epidemic("Paris"), epidemic("Delhi"))
    assert [option["move"] for option in offered(view(game.position)["step"]).values()] == [
        move("infect", city="Delhi")
    ]


def test_an_epidemic_that_can_only_be_the_second_card_takes_no_extra_tap():
    game = Game().play(deck_left(37, 3))
    option = offered(view(game.position)["step"])["Epidemic"]
    # Nothing is drawn until the city is tapped, so Cancel leaves nothing behind.
    assert option["move"] is None
    both = offered(ask(game.position, **option["ask"]))["Paris"]["move"]
    assert both == epidemic("Paris", cards=2)
    assert game.play(both).position == Game().play(deck_left(37, 3), CARD, epidemic("Paris")).position


def test_a_tie_for_the_strain_is_asked_about():
    position = Game(challenges=["virulent-strain"]).position
    cities = offered(ask(position, topic="epidemic", strain_card="rate-effect"))
    assert cities["Seoul"]["move"] == epidemic("Seoul", card="rate-effect")
    assert list(offered(ask(position, **cities["Paris"]["ask"]))) == ["blue", "black", "red"]


def test_another_teams_event_is_offered_only_where_an_award_is_at_stake():
    game = Game(**TEAMS).play(cure("black"), treat("Cairo", "black", 3))
    moves = [option["move"] for option in options(ask(game.position, topic="city", city="Algiers"))]
    assert [step for step in moves if step and "team" in step] == [
        treat("Algiers", "black", 3, team=1),
        move("pawn", role="medic", city="Algiers", team=1),
    ]


def test_a_growth_that_would_lose_the_game_says_so():
    game = Game(challenges=["lab"]).play(move("set-dish", dish="separator", colour="black", cubes=10))
    assert (
        offered(view(game.position)["lab"])["To: Growth dish"]["detail"]
        == "Too few cubes: this loses the game"
    )


def test_only_a_won_team_game_leads_to_the_prestige_form():
    cures = [cure(colour) for colour in ("blue", "yellow", "black", "red")]
    assert SCREEN.sequel(Game().play(*cures).position) is None
    assert SCREEN.sequel(Game(**TEAMS).play(move("set-outbreaks", outbreaks=8)).position) is None
    game = Game(**{**TEAMS, "challenges": ["team", "mutation"]}).play(put("Lima", "purple", 1), *cures)
    _kind, setup, (entry,) = SCREEN.sequel(game.play(treat("Lima", "purple", team=1)).position)
    assert setup.players == ("Ana & Bence", "Chloe & Dimitris")
    assert (entry.seat, entry.column, entry.value) == (1, "last purple cube", 1)


def test_the_form_gives_the_solo_discards_and_the_piles():
    steps = " ".join(map(str, preparations(Game("medic", epidemics=5).position.setup)))
    assert "put 12 of them on the player discard pile" in steps
    assert "5 piles: 7, 7, 6, 6 and 6 cards" in steps


def every_move(data):
    """Those that the rules refuse and those on a correction's dials too."""
    if isinstance(data, dict) and "do" in data:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from every_move(part)


@pytest.mark.parametrize("seed", range(8))
def test_a_table_that_overrules_everything_breaks_nothing(seed):
    rng, kinds, played = Random(seed), {}, set()
    position = PANDEMIC.start(PANDEMIC.random_setup(rng))
    for _move in range(150):
        question = {
            "topic": rng.choice(get_args(Topic)),
            "city": rng.choice([None, *position.stations, "Cairo"]),
        }
        for step in every_move([view(position), ask(position, **question)]):
            kinds.setdefault(step["do"], []).append(step)
        step = parse_move(GAME, json.dumps({**rng.choice(rng.choice(list(kinds.values()))), "anyway": True}))
        if not PANDEMIC.check(position, step):
            assert PANDEMIC.describe(position, step).say("hu")
            position = PANDEMIC.apply(position, step)
            assert not list(PANDEMIC.miscounts(position))
            assert 0 <= PANDEMIC.report(position)["epidemic_odds"] <= 1
            played.add(type(step))
    assert len(played) > 12


def test_an_epidemics_instructions_outlast_the_turns_other_card():
    game = Game().play(epidemic("Paris"), CARD)
    assert "Paris: add 3 blue cubes" in game.notes
    assert game.play(infect("Lima")).notes == ["Lima: add 1 yellow cube"]
    shown = view(game.play(infect("Lagos")).position)
    assert (len(shown["notes"]), shown["earlierNotes"]) == (2, 1)


def test_a_turn_says_where_its_pawn_is_once_that_matters():
    def reminder(game):
        return view(game.position)["step"]["text"]

    assert reminder(Game("quarantine-specialist", "medic")).startswith("Quarantine Specialist: Atlanta.")
    assert reminder(Game("scientist", "quarantine-specialist")) is None
    game = Game("medic", "scientist")
    assert reminder(game) is None
    assert offered(ask(game.position, topic="disease"))["Medic: Atlanta"]["ask"]["topic"] == "pawn"
    assert reminder(game.play(cure("red"))).startswith("Medic: Atlanta.")
