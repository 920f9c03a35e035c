"""The search lists its moves without judging each, so they are held to the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from assets.quarantine.tileset import SPECIAL_ROOMS, Tile
from companion.games.quarantine import legal, moves, turns
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.greedy import greedy_move
from companion.games.quarantine.setup import Options
from companion.games.quarantine.simulation import play_game
from companion.opponent import next_step
from companion.opponent.evaluation.evaluator import Evaluator, turns_to_come
from companion.opponent.evaluation.weights import Weights
from companion.opponent.levels import Skill
from companion.opponent.matches import PLAYERS, chooser
from companion.opponent.search.beam import moves_to_search
from companion.opponent.search.node import Node
from harness.playouts import check_wording
from harness.quarantine import BLUE, RED, YELLOW, after, midgame

OWN_ROOMS = {f"my-{kind}": Tile("NSW", f"My {kind}", like=kind) for kind in SPECIAL_ROOMS} | {
    "garden": Tile("N", "Garden"),
    "red-start": Tile("N"),
    "blue-start": Tile("NS"),
}


def varied_game(seed):
    """The positions of a game with any options, by a player who is sensible most of the time."""
    rng = Random(seed)
    setup = QUARANTINE.random_setup(rng)
    if seed % 2:
        setup = legal.random_setup(rng, len(setup.players), setup.options, OWN_ROOMS)
    position = QUARANTINE.start(setup)
    while not QUARANTINE.is_over(position):
        yield position
        player = legal.random_move if rng.random() < 0.25 else greedy_move
        position = QUARANTINE.apply(position, player(position, rng))


def contents(node):
    """What the compact form says, by cells, since two nodes may number their bits differently."""
    said = [node.market]
    for player in node.players:
        hospital, cell = player.hospital, player.hospital.floor.frame.cell
        said += [player.line, player.cubes, player.markers, hospital.aside]
        said += [(cell(bit), patient) for bit, patient in player.lying]
        for bit, kind in hospital.kinds:
            said.append((cell(bit), kind, hospital.floor.doors_at(bit), bool(bit & hospital.grey)))
    return said


def check_choices(position, rng):
    """Follows one line of the search at random, checking every branch. Returns the kinds of move seen."""
    node, kinds = Node.of(position), set()
    evaluator = Evaluator(node, Weights())
    for _depth in range(3):
        found = list(moves_to_search(evaluator, node))
        if turns.draws_left(node.position):
            cube = rng.choice([cube for cube, count in node.position.bag.items() if count])
            found += list(legal.draws_of(node.position, cube))[:6]
        for move in found:
            assert QUARANTINE.check(node.position, move) is None, move
            kinds.add(type(move))
        if not found:
            break
        node = node.after(rng.choice(found))
        assert contents(node) == contents(Node.of(node.position))
    return kinds


def test_every_move_of_the_search_is_legal():
    kinds = set()
    for seed in range(10):
        rng = Random(seed)
        for position in varied_game(seed):
            if rng.random() < (0.12 if position.turn.has_moved else 0.4):
                kinds |= check_choices(position, rng)
    every = {kind for kind in QUARANTINE.move_types if issubclass(kind, moves.kinds.TurnMove)}
    assert every - kinds == {moves.EndTurn}


@pytest.mark.parametrize(
    ("players", "options", "tiles"),
    [
        ("easy medium expert", Options("any", "once-a-turn", "adjacent", "last-patient", False), None),
        ("expert easy medium expert", Options(), OWN_ROOMS),
    ],
)
def test_every_level_plays_a_whole_legal_game(players, options, tiles):
    quick = {**PLAYERS, "expert": chooser(Skill(40))}
    game = play_game(3, [quick[name] for name in players.split()], tiles, options)
    assert after(QUARANTINE.start(game.setup), *game.moves).phase == "over"


def test_every_step_is_worded_in_each_language():
    for position in list(varied_game(1))[::3]:
        step = next_step(position, "medium")
        if step.move is None:
            step = next_step(position, "medium", max(position.bag, key=position.bag.get))
        assert QUARANTINE.check(position, step.move) is None
        check_wording(step.say)
        check_wording(step.why)


@pytest.mark.parametrize(
    "correction",
    [
        moves.AddTile(0, "lab", (9_000, -9_000), "NE"),
        moves.RemoveTile(0, YELLOW),
        moves.RemoveTile(0, YELLOW, aside=True),
        moves.SetPatients(0, RED, ("blue", "blue", "green")),
        moves.SetPatients(0, (0, 0), ("red",)),
        moves.SetStack("lab", holder=0),
        moves.SetStack("lab", price=("red",), holder=1),
        moves.SetTurn(0, actions=9),
        moves.SetLine(0, ("red", "blue") * 20),
        moves.MoveTile(0, BLUE, doors="E"),
        moves.EmptyBag(),
    ],
    ids=lambda move: type(move).__name__,
)
def test_it_finishes_its_turn_after_any_correction(correction):
    position = after(midgame(), moves.SetCubes(0, "red", 3), correction)
    check_choices(position, Random(0))
    while position.seat == 0:
        position = after(position, next_step(position).move)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_knows_how_many_turns_each_player_has_left_if_the_bag_ends_the_game(seats):
    games = (play_game(seed, [legal.random_move] * seats) for seed in range(20))
    game = next(game for game in games if any(stack.tiles for stack in game.end.market.values()))
    positions = [QUARANTINE.start(game.setup)]
    for move in game.moves:
        positions.append(QUARANTINE.apply(positions[-1], move))
    assert not turns.cubes_to_draw(game.end)
    seat_at = {position.passes: position.seat for position in positions[:-1]}
    for position in positions[:-1]:
        if not position.first_round:
            later = [seat for passes, seat in seat_at.items() if passes > position.passes]
            assert turns_to_come(position) == [later.count(seat) for seat in range(seats)]


def test_the_order_of_the_bag_is_nothing_that_it_could_see():
    real = midgame(draws=0)
    virtual = replace(real, setup=replace(real.setup, bag="virtual"))
    assert next_step(virtual) == next_step(real)
    assert next_step(virtual).move is None
