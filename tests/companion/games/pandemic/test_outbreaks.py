"""Infections, epidemics, outbreaks, and the roles and events that stop them."""

import pytest

from harness.pandemic import CARD, Game, cure, epidemic, infect, move, on_top, pawn, put, treat


def test_the_rulebooks_algiers_example():
    game = Game().draw("Algiers")
    gained = {"Madrid": 1, "Paris": 1, "Baghdad": 1, "Riyadh": 1, "Khartoum": 1, "Istanbul": 2}
    assert game.cubes("black") == {"Algiers": 3, "Cairo": 3, **gained}
    assert game["outbreaks"] == 2
    assert game.notes == [
        "Algiers: outbreak! Outbreak marker to 1",
        *(f"{city}: add 1 black cube" for city in ("Istanbul", "Madrid", "Paris")),
        "Cairo: chain reaction! Outbreak marker to 2",
        *(f"{city}: add 1 black cube" for city in ("Baghdad", "Istanbul", "Khartoum", "Riyadh")),
    ]


def test_a_city_can_break_out_again_for_the_next_card():
    game = Game().play(put("Cairo", "black", 0), put("Osaka", "red", 3)).draw("Tokyo", "Osaka")
    assert game["outbreaks"] == 4


def test_a_city_holds_three_of_each_colour():
    game = Game().play(put("Madrid", "blue", 3)).draw("Algiers")
    assert (game["cubes"]["Madrid"], game["outbreaks"]) == ({"black": 1, "blue": 3}, 2)


@pytest.mark.parametrize(("held", "outbreaks"), [(0, 0), (1, 1), (2, 1), (3, 1)])
def test_an_epidemic_fills_to_three_and_breaks_out_once(held, outbreaks):
    game = Game().play(put("Beijing", "red", held), epidemic("Beijing"))
    assert (game.cubes("red")["Beijing"], game.cubes("red").get("Seoul", 0)) == (3, outbreaks)
    assert game["outbreaks"] == outbreaks


def test_the_quarantine_specialist_guards_atlanta_and_its_links_from_the_start():
    game = Game("quarantine-specialist", "medic").play(put("Chicago", "blue", 3)).draw("Chicago", "Miami")
    assert (game["outbreaks"], game.cubes("yellow").get("Miami")) == (0, None)
    assert game.notes[-1] == "Miami: no cube (Quarantine Specialist)"
    assert "Washington" not in game.play(epidemic("Washington"))["cubes"]


def test_the_quarantine_specialist_stops_a_chain():
    game = Game("quarantine-specialist", "medic").play(pawn("quarantine-specialist", "Riyadh"))
    assert game.draw("Algiers")["outbreaks"] == 1
    assert "Cairo: no cube (Quarantine Specialist)" in game.notes


def test_the_medic_clears_cured_colours_on_a_cure_and_on_arrival():
    game = Game("medic", "scientist").play(put("Atlanta", "black", 2), put("Atlanta", "blue", 1))
    assert game.play(cure("black"))["cubes"]["Atlanta"] == {"blue": 1}
    assert game.play(pawn("scientist", "Cairo")).cubes("black") == {"Algiers": 3, "Cairo": 3}
    assert game.play(pawn("medic", "Cairo")).notes == ["Cairo: the Medic removes 3 black cubes"]
    assert game.play(pawn("medic", "Algiers"))["eradicated"] == ["black"]


def test_the_medic_keeps_out_only_cured_colours():
    game = Game("medic", "scientist").play(pawn("medic", "Paris"), cure("black")).draw("Algiers", "Paris")
    assert game["cubes"]["Paris"] == {"blue": 1}
    assert "Paris: no cube (Medic)" in game.notes


def test_a_correction_meets_no_protection_and_causes_no_outbreak():
    game = Game("medic", "quarantine-specialist").play(cure("blue"), put("Atlanta", "blue", 3))
    assert (game["cubes"]["Atlanta"], game["outbreaks"]) == ({"blue": 3}, 0)


def test_an_eradicated_colour_gets_no_cubes():
    game = Game().play(treat("Algiers", "black", 3), cure("black"), treat("Cairo", "black", 3))
    assert game.notes == ["Eradicated: black"]
    assert game.draw("Delhi", "Paris").play(epidemic("Tehran")).cubes("black") == {}


def test_a_colour_that_is_only_absent_comes_back():
    assert Game().clear("black").draw("Delhi").cubes("black") == {"Delhi": 1}


def test_a_cure_eradicates_a_colour_that_is_absent():
    assert Game().clear("black").play(cure("black"))["eradicated"] == ["black"]


def test_the_eighth_outbreak_loses_in_mid_chain():
    game = Game().play(move("set-outbreaks", outbreaks=6)).draw("Algiers")
    assert (game["result"], game["cause"], game["outbreaks"]) == ("lost", "outbreaks", 8)
    assert "Riyadh" not in game["cubes"]
    assert game.refuses(treat("Tokyo", "red")) == "game-over"


@pytest.mark.parametrize(("supply", "result"), [(7, None), (6, "lost")])
def test_the_last_cube_may_be_placed_but_a_missing_one_loses(supply, result):
    fill = [put(city, "black", 3) for city in ("Lima", "Bogota", "Seoul")]
    game = Game().play(*fill, put("Sydney", "black", 9 - supply)).draw("Algiers")
    assert (game["supply"]["black"], game["result"]) == (0, result)


def test_a_cube_that_is_blocked_is_not_needed():
    fill = [put(city, "blue", 3) for city in ("Lima", "Bogota", "Seoul", "Delhi", "Paris", "Milan", "Osaka")]
    game = Game("quarantine-specialist", "medic").play(*fill).draw("Atlanta")
    assert (game["supply"]["blue"], game["result"]) == (0, None)


def test_four_cures_win_at_once():
    game = Game().play(cure("blue"), cure("red"), cure("black"))
    assert (game["result"], game.refuses(cure("red"))) == (None, "cured")
    assert game.play(cure("yellow"))["result"] == "won"
    assert game.refuses(CARD) == "game-over"


def test_infection_zone_ban_stops_chains_until_its_players_next_turn():
    game = Game("scientist", "researcher", "pilot").play(move("infection-zone-ban", seat=2))
    game.draw("Paris", "Milan").draw("Algiers")
    assert game["outbreaks"] == 1
    assert "Cairo: no chain reaction (Infection Zone Ban)" in game.notes
    assert game.play(*on_top("Delhi"), infect("Delhi"))["events"] == []
    assert game.draw("Algiers")["outbreaks"] == 3


def test_an_event_played_in_ones_own_turn_lasts_a_whole_round():
    game = Game().play(move("improved-sanitation", seat=0))
    assert game.draw("Paris", "Milan")["events"] == ["improved-sanitation"]
    assert game.draw("Delhi", "Seoul")["events"] == []
