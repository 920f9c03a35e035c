"""Mutation, Worldwide Panic and Virulent Strain."""

import pytest

from companion.games.pandemic.actions import cure_cards, purple_cities_needed
from companion.games.pandemic.strain import standing_cards
from harness.pandemic import (
    CARD,
    TEAMS,
    Game,
    cure,
    deck_left,
    epidemic,
    infect,
    move,
    on_top,
    put,
    treat,
)

ORDINARY_CURES = [cure(colour) for colour in ("blue", "yellow", "black", "red")]


def panic(*more):
    return Game(challenges=["worldwide-panic", *more])


def event(card, *cities):
    return move("mutation-event", card=card, cities=cities)


def strained(card, colour="black", *more):
    return Game(challenges=["virulent-strain", *more]).play(move("set-strain", colour=colour, cards=[card]))


def test_purple_at_set_up():
    assert panic().cubes("purple") == {"Algiers": 1, "Essen": 2, "Sydney": 3}
    assert (panic()["supply"]["purple"], Game(challenges=["mutation"])["supply"]["purple"]) == (18, 12)


@pytest.mark.parametrize(("challenge", "cubes"), [("mutation", 1), ("worldwide-panic", 2)])
def test_a_mutation_card_counts_as_an_infection_and_puts_purple_on_the_bottom_card(challenge, cubes):
    game = Game(challenges=[challenge]).play(CARD, CARD)
    assert game.refuses(move("mutation", city="Paris")) == "top-card"
    game = Game(challenges=[challenge]).play(CARD, epidemic("Delhi"))
    assert game.refuses(move("mutation", city="Lima")) == game.refuses(move("mutation")) == "bottom-card"
    game.play(move("mutation", city="Paris"))
    assert (game["cubes"]["Paris"], game.position.deck.discards) == ({"purple": cubes}, ("Mutation", "Paris"))
    assert game.refuses(move("resilient-population", city="Mutation")) == "not-discarded"
    assert game.play(move("mutation", city="Milan"))["turn"] == 1


def test_mutations_do_nothing_once_purple_is_eradicated():
    game = panic().play(cure("purple")).clear("purple")
    assert game.refuses(event("threatens", "Paris")) == "bottom-card"
    game.play(event("spreads"), epidemic("Delhi"), move("mutation"))
    assert (game.cubes("purple"), game["bottom_odds"]) == ({}, {})


def test_a_city_that_holds_purple_gets_both_colours():
    game = panic().draw("Essen", "Sydney")
    assert (game["cubes"]["Essen"], game["cubes"]["Sydney"]) == (
        {"blue": 3, "purple": 3},
        {"purple": 3, "red": 2},
    )
    assert (game["outbreaks"], game["cubes"]["Manila"]) == (1, {"purple": 1})


def test_the_three_mutation_events():
    game = panic().play(event("threatens", "Paris"), event("spreads", "Delhi", "Seoul", "Miami"))
    game.play(infect("Milan"), infect("Manila"), event("intensifies"))
    added = {"Paris": 3, "Delhi": 1, "Seoul": 1, "Miami": 1}
    assert game.cubes("purple") == {"Algiers": 1, "Essen": 3, "Sydney": 3, **added}
    assert set(added) < set(game.position.deck.discards)
    assert game.refuses(event("intensifies")) == "mutation-event"


def test_a_mutation_event_comes_before_an_epidemic_even_at_the_end_of_a_pile():
    assert panic().play(epidemic("Paris")).refuses(event("intensifies")) == "turn-order"
    game = panic().play(deck_left(39, 4), event("intensifies"))
    assert (game["epidemic_odds"], game.refuses(CARD)) == (1, "pile")
    assert game.play(epidemic("Paris"))["player_cards"] == 37


@pytest.mark.parametrize(("challenge", "cities"), [("mutation", 1), ("worldwide-panic", 2)])
def test_the_purple_cure_needs_cities_that_hold_purple(challenge, cities):
    game = Game(challenges=[challenge]).clear("purple")
    for city in ["Lima", "Paris"][:cities]:
        assert game.refuses(cure("purple")) == "purple-city"
        game.play(put(city, "purple", 1))
    assert game.play(cure("purple"))["cured"] == ["purple"]


def test_purple_is_won_with_five_cures_or_four_and_none_on_the_board():
    assert panic().play(*ORDINARY_CURES)["result"] is None
    assert panic().play(*ORDINARY_CURES, cure("purple"))["cause"] == "cures"
    assert panic().play(*ORDINARY_CURES).clear("purple")["cause"] == "no-purple"
    assert panic().play(*ORDINARY_CURES[:3], cure("purple")).clear("purple")["result"] is None


def test_the_strain_is_the_commonest_colour_after_the_first_epidemics_infection():
    game = Game(challenges=["virulent-strain"])
    assert game.refuses(epidemic("Seoul")) == "strain-card"
    assert game.refuses(epidemic("Seoul", card="slippery-slope", strain="black")) == "strain"
    assert game.play(epidemic("Seoul", card="slippery-slope"))["strain"] == "red"
    assert game.play(deck_left(12, 1)).refuses(epidemic("Delhi", card="slippery-slope")) == "strain-card"
    assert game.clear("red").play(epidemic("Delhi", card="rate-effect"))["strain"] == "red"


def test_a_tie_for_the_strain_goes_by_lot():
    game = Game(challenges=["virulent-strain"])
    assert game.refuses(epidemic("Paris", card="rate-effect")) == "strain"
    assert game.refuses(epidemic("Paris", card="rate-effect", strain="purple")) == "bad-move"
    assert game.play(epidemic("Paris", card="rate-effect", strain="blue"))["strain"] == "blue"


@pytest.mark.parametrize(("challenge", "strain"), [("mutation", "red"), ("worldwide-panic", "purple")])
def test_purple_can_be_the_strain_only_in_worldwide_panic(challenge, strain):
    game = Game(challenges=[challenge, "virulent-strain"])
    game.play(*(put(city, "purple", 3) for city in ("Lima", "Paris", "Delhi", "Miami")))
    assert game.play(epidemic("Seoul", card="hidden-pocket"))["strain"] == strain


def test_highly_contagious_doubles_only_the_first_outbreak():
    game = strained("highly-contagious").play(put("Cairo", "black", 2)).draw("Algiers")
    once = {"Baghdad": 1, "Khartoum": 1, "Riyadh": 1}
    assert game.cubes("black") == {"Algiers": 3, "Cairo": 3, "Istanbul": 3, "Madrid": 2, "Paris": 2, **once}
    assert game["outbreaks"] == 2


def test_chronic_effect():
    game = strained("chronic-effect").draw("Delhi", "Paris")
    assert (game["cubes"]["Delhi"], game["cubes"]["Paris"]) == ({"black": 2}, {"blue": 1})
    assert game.play(treat("Delhi", "black")).draw("Delhi")["cubes"]["Delhi"] == {"black": 2}


def test_slippery_slope():
    assert strained("slippery-slope").draw("Algiers", "Tokyo")["outbreaks"] == 5
    assert (
        strained("slippery-slope").play(move("set-outbreaks", outbreaks=7)).draw("Algiers")["outbreaks"] == 8
    )


def test_rate_effect_adds_one_card_to_a_step_that_drew_the_strain():
    assert strained("rate-effect").draw("Paris", "Milan")["turn"] == 1
    game = strained("rate-effect").draw("Delhi", "Tehran")
    assert (game["turn"], game.play(infect("Mumbai"))["turn"]) == (0, 1)
    assert strained("rate-effect").clear("black").play(cure("black")).draw("Delhi", "Paris")["turn"] == 1


def test_a_mutation_card_sets_off_a_purple_rate_effect():
    game = strained("rate-effect", "purple", "worldwide-panic").play(*on_top("Mutation"), CARD, CARD)
    assert game.play(move("mutation", city="Paris"), infect("Milan"))["step"] == "infect"


def test_hidden_pocket_brings_back_an_eradicated_strain():
    game = strained("rate-effect").clear("black").play(cure("black"), epidemic("Delhi", card="hidden-pocket"))
    assert game.cubes("black") == {"Algiers": 1, "Cairo": 1, "Delhi": 1}
    assert (game["cured"], game["eradicated"]) == (["black"], [])


def test_hidden_pocket_otherwise_does_nothing_and_is_not_for_teams():
    pocket = epidemic("Paris", card="hidden-pocket")
    assert strained("rate-effect").play(pocket).cubes("black") == {"Algiers": 3, "Cairo": 3}
    purple = strained("rate-effect", "purple", "worldwide-panic").play(cure("purple")).clear("purple")
    assert "purple" in purple.play(pocket)["eradicated"]
    assert Game(**{**TEAMS, "challenges": ["team", "virulent-strain"]}).refuses(pocket) == "strain-card"


@pytest.mark.parametrize(("cities", "supply"), [([], 14), (["Lima", "Paris", "Milan", "Seoul", "Miami"], 0)])
def test_unacceptable_loss(cities, supply):
    game = strained("rate-effect").play(*(put(city, "black", 3) for city in cities))
    game.play(epidemic("Bogota", card="unacceptable-loss"))
    assert (game["supply"]["black"], game["result"]) == (supply, None)


def test_uncounted_populations():
    game = strained("rate-effect", "red").play(put("Paris", "red", 1))
    game.play(epidemic("Delhi", card="uncounted-populations"))
    assert game.cubes("red") == {"Tokyo": 3, "Osaka": 2, "Sydney": 2, "Paris": 2}


def test_complex_molecular_structure():
    position = strained("complex-molecular-structure", "purple", "worldwide-panic").position
    assert (cure_cards(position, "purple"), cure_cards(position, "red"), purple_cities_needed(position)) == (
        6,
        5,
        3,
    )


@pytest.mark.parametrize(
    ("card", "lasts"), [("resistant-to-treatment", False), ("government-interference", True)]
)
def test_a_reminder_stands_as_long_as_its_effect(card, lasts):
    game = strained(card)
    assert standing_cards(game.position) == [card]
    assert standing_cards(game.play(cure("black")).position) == [card] * lasts
