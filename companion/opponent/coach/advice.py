"""The next step for whoever is to play, and a price for a contract."""

import msgspec

from assets.errors import Problem
from assets.words import Phrase
from companion.games.game import game_over
from companion.games.quarantine import legal, moves, offers
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.moves.drawing import not_in_bag
from companion.games.quarantine.moves.kinds import TurnMove, needs_full_tracking
from companion.games.quarantine.position import Board, Position
from companion.games.quarantine.setup import Character, Level
from companion.opponent.coach.instructions import instruction
from companion.opponent.coach.reasons import price_reason, reason
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.levels import SKILLS, skill_of
from companion.opponent.player import decide
from companion.opponent.search.node import Node


class Step(msgspec.Struct, frozen=True):
    # None where the step is to draw: ask again with the cube that comes out.
    move: TurnMove | None
    # Which pieces to move, said to the table.
    say: Phrase
    # The reason, said to the player whose turn it is.
    why: Phrase


class SuggestedPrice(msgspec.Struct, frozen=True):
    price: tuple[Cube, ...]
    why: Phrase


def next_step(
    board: Board,
    level: Level = "expert",
    cube: Cube | None = None,
    character: Character | None = None,
    seed: str = "",
) -> Step:
    """Choose the next move or, with a `cube`, the one that places it. Raises `Problem` if there is none."""
    position = _in_play(board)
    if cube and not position.bag[cube]:
        raise Problem(not_in_bag(cube, impossible=True).message)
    if cube:
        draw = next(legal.draws_of(position, cube), moves.Draw(cube))
        if refusal := offers.first(draw.refusals(position)):
            raise Problem(refusal.message)
    decision = decide(position, skill_of(level, character), cube, seed)
    move = decision.moves[0] if decision.moves else None
    return Step(move, instruction(position, move), reason(decision))


def suggested_price(board: Board, kind: str) -> SuggestedPrice | None:
    """For the player whose turn it is. None if they can't make that contract."""
    if not isinstance(board, Position) or offers.contract_refusal(board, kind):
        return None
    node = Node.of(board)
    evaluator = Evaluator(node, SKILLS["expert"].weights)
    prices = evaluator.rivals.safest_prices(node.players[board.seat].cubes)
    price = max(prices, key=lambda price: evaluator.value(node.after(moves.Contract(kind, price))))
    return SuggestedPrice(price, price_reason(evaluator, price))


def _in_play(board: Board) -> Position:
    if not isinstance(board, Position):
        raise Problem(needs_full_tracking().message)
    if board.phase == "over":
        raise Problem(game_over().message)
    return board
