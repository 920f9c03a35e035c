"""The checks that every game which can play itself must pass, on seeded random games."""

from itertools import islice, zip_longest
from random import Random

from assets.words import LANGUAGES
from companion.games.game import Playable
from companion.games.quarantine.simulation import PLAYERS, play_game
from companion.games.registry import GAMES, find_game
from companion.storage.record import dump_record, new_record, parse_record, play_through
from harness.move_forms import FORMS

LONGEST_GAME = 5_000
MOST_OFFERS = 3_000


def playable_games():
    return [game_id for game_id in GAMES if isinstance(find_game(game_id).rules, Playable)]


def simulate(seed, players, player="greedy"):
    """A whole game of Quarantine. The same arguments give the same game."""
    return play_game(seed, [PLAYERS[player]] * players)


def play(game_id, seed):
    """A random game's set-up, moves and positions. Each move must be accepted, and nothing go missing."""
    rules, rng = find_game(game_id).rules, Random(seed)
    setup = rules.random_setup(rng)
    moves, positions = [], [rules.start(setup)]
    while not rules.is_over(position := positions[-1]):
        where = f"{game_id}, seed {seed}, move {len(moves)}"
        assert len(moves) < LONGEST_GAME, f"{where}: stuck"
        move = rules.random_move(position, rng)
        assert rules.check(position, move) is None, f"{where}: {move} is refused"
        after = rules.apply(position, move)
        assert not list(rules.miscounts(after)), f"{where}: {list(rules.miscounts(after))}"
        assert rules.turn(after) >= rules.turn(position), f"{where}: the turn went back"
        moves.append(move)
        positions.append(after)
    return setup, moves, positions


def check_save_and_load(game_id, setup, moves, positions):
    """Loading passes through the very same positions, which is also what undo goes back to."""
    record = parse_record(dump_record(new_record(game_id, setup, moves)))
    loaded = list(play_through(record))
    assert [move for move, _table in loaded[1:]] == moves
    assert [table.play for _move, table in loaded] == positions


def check_pinning(game_id, setup, moves, positions):
    game = find_game(game_id)
    *_earlier, (_move, end) = play_through(new_record(game_id, game.pinned(setup), moves))
    assert game.report(end) == game.rules.report(positions[-1])


def check_offers(game_id, positions):
    rules = find_game(game_id).rules
    for position in positions:
        offered = list(islice(rules.legal_moves(position), MOST_OFFERS))
        assert offered or rules.is_over(position)
        for move in offered:
            assert rules.check(position, move) is None, move
            assert not list(rules.miscounts(rules.apply(position, move))), move


def check_none_missing(game_id, positions, played=()):
    """Every accepted move of a form that is promised is listed. Returns the kinds of move that were."""
    rules, (forms, standing_for), kinds = find_game(game_id).rules, FORMS[game_id], set()
    for position, own in zip_longest(positions, played):
        listed = set(map(standing_for, rules.legal_moves(position)))
        for move in forms(position, own):
            if standing_for(move) in listed:
                kinds.add(type(move))
            else:
                assert rules.check(position, move), f"{move} is accepted, but not listed"
    return kinds


def check_refusals(game_id, moves, positions, seed):
    """Try moves out of their time. Returns how many were refused."""
    rules, rng, refused = find_game(game_id).rules, Random(seed), 0
    for position in positions:
        move, before = rng.choice(moves), repr(position)
        if refusal := rules.check(position, move):
            refused += 1
            check_wording(refusal.message)
        else:
            assert not list(rules.miscounts(rules.apply(position, move))), move
        assert repr(position) == before
    return refused


def check_descriptions(game_id, moves, positions):
    for position, move in zip(positions, moves, strict=False):
        check_wording(find_game(game_id).rules.describe(position, move))


def check_wording(phrase):
    for lang in LANGUAGES:
        said = phrase.say(lang)
        assert said.strip()
        assert "{" not in said
        assert "Phrase(" not in said
