"""A greedy player who takes none of the app's suggestions on trust."""

from itertools import combinations

from msgspec.structs import replace

from companion.games.quarantine import legal, moves
from companion.games.quarantine.cubes import GREY, listed
from companion.games.quarantine.greedy import greedy_move
from companion.games.quarantine.placement import door_layouts
from companion.games.quarantine.simulation import play_game

SENT_AWAY = 1 / 3
DEARER = 1 / 4


def own_game(seed, players):
    return play_game(seed, [own_move] * players)


def own_move(position, rng):
    """Prices, payments, rotations and tiles to clean are picked at random from the legal ones."""
    move = greedy_move(position, rng)

    def vary(field, values):
        options = [replace(move, **{field: value}) for value in values]
        return rng.choice([each for each in options if legal.is_legal(position, each)] or [move])

    own = listed(position.player.cubes)
    match move:
        case moves.Draw() if move.colour != GREY:
            is_sent = rng.random() < SENT_AWAY
            draws = legal.draws_of(position, move.colour)
            return rng.choice([draw for draw in draws if (draw.to != position.seat) == is_sent])
        case moves.Contract():
            return vary("price", dict.fromkeys(combinations(own, 2 + (rng.random() < DEARER))))
        case moves.Buy():
            move = vary("pay", dict.fromkeys(combinations(own, len(move.pay))))
        case moves.Decontaminate() if not isinstance(move, moves.Pathology):
            return vary("at", position.hospital.quarantined)
    if isinstance(move, (moves.Buy, moves.Collect, moves.Place)) and move.at and position.phase == "play":
        return vary("doors", door_layouts(position, move.tile))
    return move
