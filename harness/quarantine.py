"""Small Quarantine positions for tests of the rules."""

from msgspec.structs import replace

from companion.games.quarantine.accounts import BAG_FIRST, balanced
from companion.games.quarantine.cubes import NO_CUBES, plus
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import AddTile, Layout, SetQuarantine, SetTurn
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.setup import Options, Setup
from harness.playouts import check_wording

NAMES = ("Ana", "Bence", "Chloe", "Dimitris")
SOME_ROOMS = ("lab", "triage", "helipad", "security", "emergency", "pharmacy", "cafeteria", "purchasing")

#  RED    YELLOW  GREEN
#  LOBBY  BLUE            Each is connected to all its neighbours. The west and south of the lobby are open.
LOBBY, RED, YELLOW, GREEN, BLUE = (0, 0), (0, -1), (1, -1), (2, -1), (1, 0)
WEST, SOUTH = (-1, 0), (0, 1)
LAYS = (
    Lay("red-start", RED, "NES"),
    Lay("yellow-start", YELLOW, "ESW"),
    Lay("green-start", GREEN, "ESW"),
    Lay("blue-start", BLUE, "NEW"),
)


def opening(*rooms, players=3, tracking="full", **options):
    """Before the first move, with these special rooms in the market."""
    market = tuple(dict.fromkeys((*rooms, *SOME_ROOMS)))[:8]
    return QUARANTINE.start(Setup(NAMES[:players], market, Options(**options), tracking=tracking))


def first_turn(*rooms, **setup):
    position = opening(*rooms, **setup)
    return after(position, *(Layout(LAYS, seat) for seat in range(len(position.names))))


def midgame(*rooms, draws=4, **setup):
    """Ana's turn, after the first round."""
    return after(first_turn(*rooms, **setup), SetTurn(0, draws=draws, first_round=False))


def with_room(kind, at=WEST, doors="E", seat=0, **setup):
    return after(midgame(kind, **setup), AddTile(seat, kind, at, doors))


def infected(position, *cells, seat=0):
    return after(position, *(SetQuarantine(seat, cell, True) for cell in cells))


def holding(position, cubes, seat=0):
    """With own cubes, given as "red red grey"."""
    return balanced(position.with_player(seat, cubes=plus(NO_CUBES, cubes.split())), BAG_FIRST)


def with_bag(position, **cubes):
    return balanced(replace(position, bag={**NO_CUBES, **cubes}), ["grey-supply", "box"])


def after(position, *moves):
    """Each move must be legal, have words, and lose nothing."""
    for move in moves:
        refusal = QUARANTINE.check(position, move)
        assert refusal is None, f"{move}: {refusal.message}"
        check_wording(QUARANTINE.describe(position, move))
        position = QUARANTINE.apply(position, move)
        assert not list(QUARANTINE.miscounts(position))
    return position


def broken(position, move):
    """The ids of the rules that a move breaks, as one string."""
    rules = {}
    for refusal in QUARANTINE.refusals(position, move):
        check_wording(refusal.message)
        rules[refusal.rule] = None
        if refusal.impossible:
            break
    return " ".join(rules)


def own(position, seat=0):
    return {cube: n for cube, n in position.players[seat].cubes.items() if n}
