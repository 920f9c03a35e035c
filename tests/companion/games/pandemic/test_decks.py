"""The turn, the two decks, and the events that touch them."""

import pytest

from harness.pandemic import CARD, NINE, Game, deck_left, epidemic, infect, move, pawn, put, treat

QUIET = move("one-quiet-night")


def resilient(city):
    return move("resilient-population", city=city)


def forecast(*cities):
    return move("forecast", cities=cities)


def test_a_turn_is_two_cards_and_then_the_rates_infections():
    game = Game().play(CARD)
    assert game.refuses(infect("Paris")) == "turn-order"
    assert game.play(CARD, infect("Paris")).refuses(CARD) == "turn-order"
    assert game.play(infect("Milan")).refuses(infect("Delhi")) == "turn-order"
    assert (game["turn"], game["step"]) == (1, "draw")


def test_two_cards_in_one_move():
    assert Game().play(move("player-card", cards=2)).position == Game().play(CARD, CARD).position
    assert Game().play(CARD).refuses(move("player-card", cards=2)) == "turn-order"
    assert Game().play(deck_left(38, 4)).refuses(move("player-card", cards=2)) == "pile"


def test_a_pile_has_exactly_one_epidemic():
    assert Game().play(epidemic("Paris")).refuses(epidemic("Milan")) == "pile"
    last_card = Game().play(deck_left(37, 4))
    assert last_card.refuses(CARD) == "pile"
    assert last_card["epidemic_odds"] == 1


def test_two_epidemics_in_one_turn():
    game = Game().play(deck_left(37, 4), epidemic("Paris"))
    assert game["epidemic_odds"] == pytest.approx(1 / 12)
    game.play(epidemic("Delhi"))
    assert game["infection_odds"] == pytest.approx({"Delhi": 1, **dict.fromkeys([*NINE, "Paris"], 0.1)})
    assert game.refuses(infect("Paris")) == "top-card"
    assert game.play(infect("Delhi"))["outbreaks"] == 1


def test_the_rate_follows_its_track_and_stays_at_four():
    game, rates = Game(epidemics=7), []
    for left, city in zip(
        range(7, 0, -1), ["Paris", "Delhi", "Seoul", "Miami", "Milan", "Mumbai", "Manila"], strict=True
    ):
        game.play(move("set-turn", seat=0, step="draw"), deck_left(7 * left, left), epidemic(city))
        rates.append(game["rate"])
    assert rates == [2, 2, 3, 3, 4, 4, 4]


def test_an_epidemic_takes_its_city_from_the_lowest_group():
    assert Game().refuses(epidemic("Algiers")) == "bottom-card"
    assert Game().play(deck_left(37, 4), epidemic("Paris")).refuses(epidemic("Cairo")) == "bottom-card"


@pytest.mark.parametrize("cards", [0, 1])
@pytest.mark.parametrize("draw", [CARD, epidemic("Algiers")])
def test_a_draw_that_finds_too_few_cards_is_accepted_and_loses(cards, draw):
    game = Game().play(deck_left(cards, cards), treat("Tokyo", "red"))
    assert (game["result"], game["epidemic_odds"]) == (None, 0)
    assert (game.play(draw)["result"], game["cause"], game["outbreaks"]) == ("lost", "cards", 0)


def test_the_last_two_cards_can_be_drawn():
    assert Game().play(deck_left(2, 0), CARD, CARD, infect("Paris"), infect("Milan"))["result"] is None


def test_one_quiet_night_skips_the_next_step_only():
    game = Game().play(QUIET, CARD)
    assert game["infection_odds"] == {}
    assert (game.play(CARD)["turn"], len(game["infection_odds"])) == (1, 39)
    assert game.play(CARD, CARD)["step"] == "infect"


def test_one_quiet_night_after_the_cards_ends_the_turn():
    assert Game().play(CARD, CARD, QUIET).refuses(infect("Paris")) == "turn-order"


def test_one_quiet_night_in_mid_step_waits_for_the_next():
    game = Game().play(CARD, CARD, infect("Paris"), QUIET)
    assert game["infection_odds"]["Milan"] == pytest.approx(1 / 38)
    assert game.play(infect("Milan"), CARD, CARD)["turn"] == 0


def test_resilient_population_takes_a_discard_out_for_good():
    game = Game().play(resilient("Cairo"))
    assert game.refuses(resilient("Cairo")) == game.refuses(resilient("Paris")) == "not-discarded"
    assert game.play(epidemic("Paris"))["infection_odds"].keys() == {*NINE, "Paris"} - {"Cairo"}


@pytest.mark.parametrize("city", ["Paris", "Cairo"])
def test_resilient_population_right_after_an_epidemic(city):
    game = Game().play(CARD, epidemic("Paris"))
    assert game.refuses(resilient("Milan")) == "not-discarded"
    odds = game.play(resilient(city))["infection_odds"]
    assert odds == pytest.approx(dict.fromkeys({*NINE, "Paris"} - {city}, 2 / 9))


@pytest.mark.parametrize("between", [CARD, QUIET, put("Lima", "red", 1), pawn("scientist", "Lima")])
def test_resilient_population_one_move_later_is_too_late(between):
    assert Game().play(epidemic("Paris"), between).refuses(resilient("Cairo")) == "not-discarded"


def test_resilient_population_after_two_epidemics_can_name_only_the_second_city():
    game = Game().play(deck_left(37, 4), epidemic("Paris"), epidemic("Delhi"))
    assert game.refuses(resilient("Paris")) == "not-discarded"
    assert game.play(resilient("Delhi"))["infection_odds"]["Paris"] == pytest.approx(0.2)


def test_forecast_fixes_the_order():
    game = Game().play(forecast("Paris", "Milan", "Delhi", "Seoul", "Miami", "Manila"))
    assert game["infection_odds"] == {"Paris": 1, "Milan": 1}
    assert game.refuses(epidemic("Manila")) == "bottom-card"
    assert game.play(CARD, CARD).refuses(infect("Milan")) == "top-card"


def test_forecast_across_groups_takes_all_of_the_upper_ones():
    game = Game().play(deck_left(37, 4), epidemic("Paris"), epidemic("Delhi"))
    assert game.refuses(forecast(*NINE[:6])) == "forecast"
    assert game.refuses(forecast("Delhi", "Milan", *NINE[:4])) == "forecast"
    assert game.refuses(forecast("Delhi", *NINE[:4])) == "forecast"
    assert game.refuses(forecast("Delhi", "Delhi", *NINE[:4])) == "same-card"
    assert game.play(forecast(*NINE[:5], "Delhi"))["infection_odds"] == {"Algiers": 1, "Cairo": 1}


@pytest.mark.parametrize(
    ("bad", "rule"),
    [
        (treat("Lima", "yellow", 3), "no-cubes"),
        (treat("Lima", "red"), "no-cubes"),
        (treat("Lima", "yellow", dish="sample-1"), "bad-move"),
        (treat("Lima", "yellow", team=1), "bad-move"),
        (put("Budapest", "red", 1), "bad-move"),
        (put("Lima", "purple", 1), "bad-move"),
        (infect("Mutation"), "bad-move"),
        (pawn("medic", "Lima"), "no-pawn"),
        (move("mutation"), "bad-move"),
        (move("cdc-done"), "bad-move"),
        (move("infection-zone-ban", seat=2), "bad-move"),
        (epidemic("Paris", card="rate-effect"), "bad-move"),
        (deck_left(50, 4), "pile"),
        (deck_left(49, 2), "pile"),
    ],
)
def test_no_table_can_allow_the_impossible(bad, rule):
    assert Game().refuses({**bad, "anyway": True}) == rule


def test_a_correction_cannot_take_more_than_the_supply():
    game = Game().play(*(put(city, "black", 3) for city in NINE[2:8]))
    assert game.refuses({**put("Lagos", "black", 1), "anyway": True}) == "supply"


def test_the_table_may_overrule_the_decks():
    game = Game().play(epidemic("Paris"), epidemic("Milan", anyway=True))
    assert [pile.epidemics for pile in game.position.piles] == [0, 0, 1, 1]
    game.play({**infect("Delhi"), "anyway": True}, {**CARD, "anyway": True})
    assert (game["cubes"]["Delhi"], game["turn"], game["player_cards"]) == ({"black": 1}, 1, 46)


def test_an_epidemic_that_fails_to_come_moves_to_the_next_pile():
    game = Game().play(deck_left(37, 4), {**CARD, "anyway": True})
    assert game["epidemic_odds"] == pytest.approx(2 / 12)


def test_the_table_may_play_on_after_the_end():
    game = Game().play(move("set-outbreaks", outbreaks=8))
    assert game.play(move("set-outbreaks", outbreaks=5, anyway=True))["result"] is None


def test_government_grant_and_the_sixth_station():
    game = Game().play(*(move("station", city=city) for city in NINE[:4]))
    moved = {"do": "station", "city": "Paris", "from": "Atlanta"}
    assert game.refuses(moved) == game.refuses(move("station", city="Cairo")) == "station"
    assert game.play(move("station", city="Lima")).refuses(move("station", city="Paris")) == "station"
    assert game.play(moved)["stations"] == sorted([*NINE[:5], "Paris"])
