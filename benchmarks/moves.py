"""How fast Quarantine moves are judged and applied, and offers worked out."""

import json
from collections.abc import Iterator

from benchmarks.figures import Figure, medians
from companion.games.quarantine import offers
from companion.games.quarantine.position import Position
from companion.games.registry import find_game
from companion.storage.record import play_through, read_record
from harness.folders import EXAMPLES

EXAMPLE = EXAMPLES / "four-players.json"
MOVES_A_SECOND = 15_000


def offer_all(position: Position) -> None:
    """What a screen needs for one turn, with the places for three tiles."""
    for kind in position.market:
        offers.buy_refusal(position, kind)
        offers.contract_refusal(position, kind)
    for seat in range(len(position.players)):
        for cell, refusal in offers.grey_targets(position, seat).items():
            if not refusal:
                offers.spread_targets(position, seat, cell)
    for kind in ("lab", "security", "red-extra"):
        offers.spots(position, position.seat, kind)
    offers.longest_admit(position)
    offers.due_contracts(position)
    offers.lifts(position, position.seat)


def figures() -> Iterator[Figure]:
    record = read_record(EXAMPLE)
    game, steps = find_game(record.game), list(play_through(record))
    moves = [move for move, _table in steps if move]
    texts = [bytes(raw) for raw in record.moves]
    late = [
        table.play for _move, table in steps if table.play.ended_by is None and not table.play.turn.draws
    ][-1]

    def judge_and_apply() -> None:
        position = game.start(late.setup)
        for move in moves:
            assert game.check(position, move) is None
            position = game.apply(position, move)

    whole, parsing, offering = medians(
        judge_and_apply, lambda: [json.loads(text) for text in texts], lambda: offer_all(late)
    )
    name = f"Judge and apply a game of {len(moves)} moves"
    yield Figure(name, whole, "json.loads of its moves", parsing, "ms")
    yield Figure(
        name, whole, f"{MOVES_A_SECOND:,} moves a second", 1000 * len(moves) / MOVES_A_SECOND, "ms", 1
    )
    yield Figure("Offers late in a four-player game", offering, "judging and applying the game", whole, "ms")
