"""What the guided count asks, and that it ends where the full grid does."""

from random import Random

import pytest

from companion.games.closing import Enter, Settle, ShowOfHands
from companion.games.registry import find_game
from companion.games.score_only import Players
from harness.tallies import NAMES, quarantine
from scoring.faults import questions
from scoring.scorer import Tally
from scoring.standings import standings

FORM = find_game("quarantine-score")


def true_counts(scorer, rng):
    """Counts so small that ties are common, and that no game's limits come into it."""
    counts = {
        column.key: rng.randint(0, min(column.most, rng.choice((1, 1, 2)))) for column in scorer.columns
    }
    counts |= {"tiles": rng.randint(8, 9), "grey cubes": rng.randrange(7), "last purple cube": 0}
    counts["pips left"] = counts.get("patients left", 0) * rng.randint(1, 2)
    return {column.key: counts[column.key] for column in scorer.columns}


def counted(game, table, truth, rng):
    """Answer whatever is asked, in any order. Return the settled position, and the questions."""
    asked = []
    while open_ := game.lacking(table) or questions(game.scorer, game.tallies(table), first_only=True):
        seat, key, *_said = open_[0] if rng.random() < 0.7 else rng.choice(open_)
        move = Enter(seat, key, truth[seat].counts[key])
        if game.scorer.column(key).who:
            some = tuple(one for one, tally in enumerate(truth) if tally.counts[key])
            move = ShowOfHands(key, some, tuple(set(range(len(truth))) - set(some)))
        assert game.check(table, move) is None
        table = game.apply(table, move)
        asked.append((seat, key))
    assert game.check(table, Settle()) is None
    return game.apply(table, Settle()), asked


@pytest.mark.parametrize("kind", ["quarantine-score", "dice-hospital-score", "pandemic-score"])
def test_the_guided_count_gives_the_winner_and_the_points_of_the_full_grid(kind):
    game, level = find_game(kind), 0
    for seed in range(150 if game is FORM else 25):
        rng = Random(seed)
        names = NAMES[: rng.randint(2, game.scorer.most_players)]
        truth = [Tally(name, true_counts(game.scorer, rng)) for name in names]
        table, asked = counted(game, game.start(Players(names)), truth, rng)
        guided, full = ({one.seat: one for one in standings(game.scorer, s)} for s in (table.sheet, truth))
        assert len(set(asked)) == len(asked)
        for seat, one in full.items():
            assert (guided[seat].parts, guided[seat].rank == 1) == (one.parts, one.rank == 1), seed
            # A place that wasn't asked about is level, and never the wrong way round.
            assert all(
                full[other].rank < one.rank for other in full if guided[other].rank < guided[seat].rank
            )
            level += guided[seat].rank != one.rank
            known = game.exact_tallies(table)[seat].counts
            assert known.items() <= truth[seat].counts.items(), seed
    assert level or game is not FORM


def test_a_counted_line_keeps_its_length_and_a_number_replaces_some():
    table = FORM.start(Players(NAMES[:2]))
    for move in (Enter(0, "waiting", 5), ShowOfHands("waiting", (0, 1))):
        table = FORM.apply(table, move)
    assert ([counts["waiting"] for _name, counts in table.sheet], table.vague) == ([5, 1], {(1, "waiting")})
    assert not FORM.apply(table, Enter(1, "waiting", 1)).vague


@pytest.mark.parametrize(
    "move",
    [
        ShowOfHands("cubes", (0,)),
        ShowOfHands("beds", none=(0,)),
        ShowOfHands("lab", (0,), (0,)),
        ShowOfHands("lab", (2,)),
        ShowOfHands("lab"),
    ],
)
def test_a_show_of_hands_that_the_form_does_not_have(move):
    assert FORM.check(FORM.start(Players(NAMES[:2])), move).impossible


def test_taking_an_answer_out_of_the_moves_does_not_make_it_a_zero():
    truth = quarantine({"cubes": 4}, {})
    now = FORM.start(Players(NAMES[:2]))
    then, _asked = counted(FORM, now, truth, Random(0))
    assert FORM.follow(then, now, Settle()).rule == "count-needed"
