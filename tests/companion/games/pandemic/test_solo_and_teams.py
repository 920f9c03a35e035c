import pytest

from harness.pandemic import CARD, TEAMS, Game, cure, deck_left, epidemic, infect, move, pawn, treat
from scoring.games.pandemic import PANDEMIC as PRESTIGE
from scoring.scorer import Tally
from scoring.standings import standings


def at_cdc(role="scientist"):
    return Game(role).draw("Paris", "Milan")


def swap(role, city="Atlanta"):
    return move("swap-role", role=role, city=city)


def awards(game):
    return [(award["feat"], award["card"], award["team"]) for award in game["awards"]]


def teams(*challenges):
    return Game(**{**TEAMS, "challenges": ["team", *challenges]})


def eradicate(game, *colours):
    return game.clear(*colours).play(*map(cure, colours))


def test_the_cdc_acts_once_after_each_infection_step():
    assert Game("scientist").refuses(move("cdc-done")) == "turn-order"
    game = at_cdc()
    assert (game["step"], game.refuses(infect("Delhi"))) == ("cdc", "turn-order")
    assert game.play(cure("red"), move("cdc-done"))["step"] == "draw"
    assert game.play(move("one-quiet-night"), CARD, CARD)["step"] == "cdc"


def test_the_cdc_may_draw_one_card_which_may_be_an_epidemic():
    assert at_cdc().refuses(move("player-card", cards=2)) == "turn-order"
    game = at_cdc().play(epidemic("Delhi"))
    assert (game["step"], game["player_cards"], game["cubes"]["Delhi"]) == ("draw", 37, {"black": 3})


def test_the_cdc_may_take_the_last_card_but_no_more():
    assert at_cdc().play(deck_left(1, 0), CARD)["result"] is None
    assert at_cdc().play(deck_left(0, 0)).refuses(CARD) == "player-deck"


def test_a_swapped_role_leaves_the_game_and_the_new_one_acts_at_once():
    game = at_cdc("quarantine-specialist").play(cure("red"), move("station", city="Tokyo"))
    assert (game.refuses(swap("researcher")), game.refuses(swap("medic", "Lima"))) == ("role", "station")
    assert game.play(swap("medic", "Tokyo"))["pawns"] == {"medic": "Tokyo"}
    assert "Tokyo" not in game["cubes"]
    assert game.draw("Miami", "Delhi").refuses(swap("quarantine-specialist")) == "role"
    assert game["cubes"]["Miami"] == {"yellow": 1}


def test_a_team_draws_two_cards_and_infects_once():
    game = teams()
    assert (game.position.rate_space, game["pawns"], game["stations"]) == (2, {"medic": "Delhi"}, ["Atlanta"])
    assert game.draw("Paris", "Milan")["turn"] == 2
    assert game.play(epidemic("Seoul"))["rate"] == 3


def test_an_ordinary_station_may_share_a_team_stations_city():
    assert teams().play(move("station", city="Bogota"))["stations"] == ["Atlanta", "Bogota"]


def test_awards_go_to_the_team_whose_turn_it_is():
    game = teams("virulent-strain").play(move("set-strain", colour="black", cards=[]), cure("red"))
    eradicate(game.draw("Paris", "Milan"), "black")
    assert awards(game) == [
        *(("cure", card, 0) for card in ("red", "first")),
        *(("cure", card, 1) for card in ("black", "strain")),
        *(("eradication", card, 1) for card in ("black", "first", "strain")),
    ]


def test_an_eradication_goes_to_the_team_whose_event_did_it():
    game = teams().play(cure("black"), treat("Cairo", "black", 3), pawn("medic", "Algiers", team=1))
    assert awards(game)[2:] == [("eradication", "black", 1), ("eradication", "first", 1)]


def test_a_cure_that_is_corrected_away_gives_its_awards_back():
    assert awards(teams().play(cure("red"), move("set-cure", colour="red", cured=False))) == []


def test_only_teams_win_with_three_eradications():
    assert eradicate(teams(), "blue", "red").play(cure("black"))["result"] is None
    assert eradicate(teams(), "blue", "red", "black")["result"] == "won"
    assert eradicate(Game(), "blue", "red", "black")["result"] is None


def test_the_teams_ways_to_win_with_purple():
    assert eradicate(teams("worldwide-panic"), "blue", "red", "black", "yellow")["cause"] == "eradications"
    game = eradicate(teams("worldwide-panic"), "blue", "red", "black")
    game.play(treat("Algiers", "purple"), treat("Essen", "purple", 2))
    assert game["result"] is None
    assert (game.play(treat("Sydney", "purple", 3, team=1))["result"], game["last_purple_cube"]) == ("won", 1)


def tally(name, goal, awards, bonus, purple=0):
    return Tally(name, {"goal": goal, "awards": awards, "bonus cards": bonus, "last purple cube": purple})


def test_the_most_prestige_wins_and_ties_are_shared():
    ranked = standings(PRESTIGE, [tally("A", 3, 5, 1), tally("B", 2, 5, 0, purple=1), tally("C", 6, 3, 2)])
    assert [(team.rank, team.name, team.points) for team in ranked] == [
        (1, "B", 11),
        (1, "C", 11),
        (3, "A", 9),
    ]


@pytest.mark.parametrize(("second", "faults"), [(0, 0), (1, 1)])
def test_one_team_at_most_removed_the_last_purple_cube(second, faults):
    assert len(list(PRESTIGE.faults([tally("A", 0, 0, 0, 1), tally("B", 0, 0, 0, second)]))) == faults
