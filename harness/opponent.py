"""Matches of the computer player, with the seats rotated."""

from collections import Counter, defaultdict
from time import process_time
from typing import NamedTuple

from companion.games.quarantine import moves
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.simulation import play_game
from scoring.standings import standings


class Result(NamedTuple):
    # Alone: a shared first place is no win.
    has_won: bool
    # Over the best of the others.
    lead: int
    # The CPU time of each of its turns.
    seconds: list[float]


def play_against(player, rival, seats, seed):
    """One game, in which the seed also picks the player's seat."""
    own, seconds = seed % seats, defaultdict(float)

    def timed(position, rng):
        start = process_time()
        move = player(position, rng)
        seconds[position.passes] += process_time() - start
        assert QUARANTINE.check(position, move) is None, f"seed {seed}: {move}"
        return move

    game = play_game(seed, [timed if seat == own else rival for seat in range(seats)])
    others = standings(QUARANTINE.scorer, QUARANTINE.tallies(game.end))
    player_standing = others.pop([each.seat for each in others].index(own))
    has_won = player_standing.rank < others[0].rank
    return Result(has_won, player_standing.points - others[0].points, list(seconds.values()))


def habits(players, seed):
    """For each seat, counts of what it did in one game."""
    game = play_game(seed, players)
    position, counts = QUARANTINE.start(game.setup), [Counter() for _player in players]
    for move in game.moves:
        own = counts[position.seat]
        match move:
            case moves.Cure():
                own["patients cured"] += len(move.cured(position))
            case moves.Pharmacy():
                own["patients cured"] += 1
            case moves.Draw() if move.colour != "grey":
                own["patients sent away"] += move.to != position.seat
        position = QUARANTINE.apply(position, move)
    ranked = standings(QUARANTINE.scorer, QUARANTINE.tallies(position))
    counts[ranked[0].seat]["wins"] += ranked[0].rank < ranked[1].rank
    for player in ranked:
        stations = position.hospitals[player.seat].floor.corners.bit_count()
        counts[player.seat].update(points=player.points, stations=stations)
    return counts
