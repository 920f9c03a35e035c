from companion.games.closing import Finish
from companion.games.quarantine import moves
from companion.opponent import costliest, review
from harness.playouts import check_wording, simulate
from harness.quarantine import LAYS, after, opening

START = opening(players=2)
LAYOUTS = [moves.Layout(LAYS, 0), moves.Layout(LAYS, 1)]


def idle_turn(seat):
    return [*(moves.Draw(colour, seat) for colour in ("red", "yellow", "green", "blue")), moves.EndTurn()]


def test_an_idle_turn_costs_what_the_expert_makes_of_the_same_cubes():
    [turn] = review(START.setup, [*LAYOUTS, *idle_turn(0)])
    assert (turn.seat, turn.number, turn.index, list(turn.played)) == (0, 1, 2, idle_turn(0))
    assert 1 < turn.loss < 5
    better = [step.move for step in turn.better]
    assert [move.colour for move in better if isinstance(move, moves.Draw)] == [
        "red",
        "yellow",
        "green",
        "blue",
    ]
    assert after(turn.start, *better).seat == 1
    check_wording(turn.why)
    [again] = review(START.setup, [*LAYOUTS, *better])
    assert again.loss == 0
    assert costliest([again]) == {0: []}


def test_only_whole_turns_by_the_rules_are_judged():
    corrected = [moves.SetMarkers(1, 1), *idle_turn(1)]
    made = [*LAYOUTS, *idle_turn(0), *corrected, *idle_turn(0), *idle_turn(1)[:2]]
    for ending in ([], [Finish()], [moves.GoLight(), moves.CountCube("red")]):
        assert [(turn.seat, turn.number) for turn in review(START.setup, made + ending)] == [(0, 1), (0, 2)]


def test_the_three_costliest_turns_of_a_game():
    game = simulate(2, 4, "random")
    turns = list(review(game.setup, game.moves, seats=[1]))
    assert [turn.number for turn in turns] == list(range(1, len(turns) + 1))
    assert all(game.moves[turn.index : turn.index + len(turn.played)] == list(turn.played) for turn in turns)
    assert [turn.loss for turn in costliest(turns)[1]] == sorted(turn.loss for turn in turns)[:-4:-1]
