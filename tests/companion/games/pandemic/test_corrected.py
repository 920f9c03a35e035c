"""A game that is corrected at the table equals the game played rightly."""

from random import Random

import pytest

from companion.games.pandemic.game import PANDEMIC
from companion.history.plays import finished_plays
from harness.mending import Mending
from harness.pandemic import CARD, TEAMS, Game, ask, cure, infect, move, on_top, pawn, put, treat

COLOURS = {"blue": "Essen", "yellow": "Lima", "black": "Cairo", "red": "Tokyo"}
SIX = {
    "roles": ["scientist", "researcher", "dispatcher", "pilot", "other", "other"],
    "challenges": ["team", "virulent-strain"],
    "team_stations": ["Bogota", "Delhi", "Sydney"],
}


def tapped(correction):
    return correction | {"rework": True}


def turn(team):
    return move("set-turn", seat=2 * team, step="draw")


def one_cube_each():
    game = Game(**SIX).clear(*COLOURS)
    return game.play(*(put(city, colour, 1) for colour, city in COLOURS.items()))


def awards(game):
    return {f"{award['feat']} {award['card']}": award["team"] for award in game["awards"]}


def options(menu, title):
    return next(group["options"] for group in menu["groups"] if group["title"] == title)


def test_an_eradication_that_is_corrected_away_goes_to_the_team_that_really_does_it(store):
    game = one_cube_each().play(cure("red"), treat("Tokyo", "red"), turn(1))
    table = Mending.of(store, "pandemic", game.setup, game.moves).play(put("Osaka", "red", 1))
    assert "Ana and Bence: give back the award “First eradication”" in str(
        table.call("state")["view"]["notes"]
    )
    held = PANDEMIC.report(table.play(treat("Osaka", "red")).position.play)
    assert awards(held) == {"cure red": 0, "cure first": 0, "eradication red": 1, "eradication first": 1}
    # A stored correction stays as it was.
    assert awards(game.play(put("Osaka", "red", 1), treat("Osaka", "red")))["eradication red"] == 0


def test_first_cure_passes_from_a_false_cure_to_the_second_team():
    game = one_cube_each().play(cure("red"), turn(1), cure("blue"), turn(2))
    game.play(tapped(move("set-cure", colour="red", cured=False)), cure("black"))
    assert awards(game) == {"cure blue": 1, "cure first": 1, "cure black": 2}


def test_the_table_is_asked_whose_a_forgotten_cure_was():
    game = one_cube_each().play(
        turn(1), cure("blue"), turn(2), tapped(move("set-cure", colour="red", cured=True))
    )
    teams = options(ask(game.position, topic="correct"), "Who earned “Cure: red”?")
    assert not any(option["on"] for option in teams)
    firsts = options(ask(game.play(teams[0]["move"]).position, topic="correct"), "First cure")
    assert awards(game.play(firsts[1]["move"])) == {"cure red": 0, "cure first": 0, "cure blue": 1}


@pytest.mark.parametrize("seed", range(60))
def test_awards_after_any_slips_are_those_of_the_game_played_rightly(seed):
    rng, strain = Random(seed), "black"
    right, slipped = (one_cube_each().play(move("set-strain", colour=strain, cards=[])) for _game in "ab")
    untrue = {}
    for _turn in range(9):
        step, colour = [turn(rng.randrange(3))], rng.choice(list(COLOURS))
        city, is_cured = COLOURS[colour], colour in right["cured"]
        slipped.play(*step, *map(tapped, untrue.pop(colour, [])))
        right.play(*step)
        real = cure(colour) if not is_cured and rng.random() < 0.6 else treat(city, colour)
        # Two colours are always left alone, or a slip could end the game.
        if right.refuses(real) or len({*right["cured"], *slipped["cured"], colour}) > 2:
            continue
        mend = move("set-cure", colour=colour, cured=False) if real["do"] == "cure" else put(city, colour, 1)
        if rng.random() < 0.4:
            untrue[colour] = [mend]
        else:
            right.play(real)
        slipped.play(real)
        if rng.random() < 0.3:
            # A slip of the finger in the editor, a turn later, which is put right at once.
            made = mend | ({"cured": True} if real["do"] == "cure" else {"cubes": 0})
            other = move("set-strain", colour=rng.choice(list(COLOURS)), cards=[])
            slipped.play(
                turn(rng.randrange(3)), *map(tapped, (mend, other, made, other | {"colour": strain}))
            )
    slipped.play(*(tapped(mend) for mends in untrue.values() for mend in mends))
    assert (awards(slipped), slipped["cubes"]) == (awards(right), right["cubes"])


def test_the_last_purple_cube_outlasts_a_correction_after_the_win():
    game = Game(**{**TEAMS, "challenges": ["team", "mutation"]}).play(put("Lima", "purple", 1))
    game.play(*map(cure, COLOURS), treat("Lima", "purple", team=1))
    assert game.play(tapped(move("set-outbreaks", outbreaks=2, anyway=True)))["last_purple_cube"] == 1


@pytest.mark.parametrize(
    "between", [move("station", city="Lima"), pawn("medic", "Lima"), put("Lima", "red", 1)]
)
def test_the_last_infections_cubes_outlast_government_grant_and_its_like(between):
    assert "Milan: add 1 blue cube" in Game("medic", "pilot").draw("Paris", "Milan").play(between).notes


def test_an_option_that_is_already_chosen_makes_no_move():
    position = Game().play(CARD).position
    for title in ("Step", "Whose turn"):
        assert [one["move"] for one in options(ask(position, topic="correct"), title) if one["on"]] == [None]


def test_correcting_whose_turn_it_is_leaves_the_step_under_way():
    game = Game().play(*on_top("Paris", "Milan"), CARD, CARD, infect("Paris"))
    game.play(tapped(move("set-turn", seat=1, step="infect")), infect("Milan"))
    assert (game["turn"], game["step"]) == (0, "draw")


def counted(table, *entries):
    form = Mending(table.store, table.call("sequel", {})["id"])
    return form.play(*(move("enter", seat=seat, column=column, value=n) for seat, column, n in entries))


def test_a_mended_ending_has_one_prestige_result(store):
    def results():
        return [play.id for play in finished_plays(store) if play.id != table.game]

    game = Game(**TEAMS).play(*map(cure, COLOURS))
    table = Mending.of(store, "pandemic", game.setup, game.moves)
    entries = [(seat, column, 3 - seat) for seat in (0, 1) for column in ("goal", "awards", "bonus cards")]
    first = counted(table, *entries).play(move("settle"))
    assert (results(), counted(table).game) == ([first.game], first.game)
    table.do(type="undo")
    assert results() == []
    table.do(type="redo")
    assert results() == [first.game]

    assert table.edit(-1, turn(1), keep=True) == {}
    second = counted(table)
    # Only the awards have changed, so only they are asked for again.
    assert [one["column"] for one in second.call("state")["score"]["questions"]] == ["awards"] * 2
    counted(table, (0, "awards", 1), (1, "awards", 9)).play(move("settle"))
    assert results() == [second.game] != [first.game]
    assert second.call("rematch", {}) == {"id": None}
    assert second.call("like") == table.call("like")
    assert "Chloe" in str(second.call("like"))
