"""The legal moves, and a game that plays itself."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from random import Random

from msgspec.structs import replace

from assets.pandemic.cards import Challenge
from assets.pandemic.world import CITIES, MUTATION
from companion.games.game import Move, Refusal
from companion.games.pandemic import candidates
from companion.games.pandemic.position import CITY_HOLDS, Position
from companion.games.pandemic.setup import EPIDEMICS, OPENING_CUBES, Player, Setup, deal_roles

Check = Callable[[Position, Move], Refusal | None]


def random_setup(rng: Random) -> Setup:
    seats = rng.choice((1, 2, 2, 3, 3, 4, 4, 6))
    has_teams = seats == 6 or (seats == 4 and rng.random() < 0.5)
    options: list[list[Challenge | None]] = [
        ["team"] if has_teams else [None, "lab"],
        [None, None, "mutation", "worldwide-panic"],
        [None, None, "virulent-strain"],
    ]
    setup = Setup(
        players=(Player("", "other"),) * seats,
        epidemics=rng.choice(EPIDEMICS),
        infections=tuple(rng.sample(list(CITIES), len(OPENING_CUBES))),
        challenges=tuple(filter(None, map(rng.choice, options))),
        team_stations=("Lima", "Cairo", "Tokyo")[: seats // 2] if has_teams else (),
    )
    roles = deal_roles(setup, ("base", "in-the-lab"), rng)
    return replace(setup, players=tuple(Player(f"P{n}", role) for n, role in enumerate(roles, 1)))


def random_move(position: Position, rng: Random, check: Check) -> Move:
    while True:
        kinds = _candidates(position, rng)
        offered = list(rng.choices(list(kinds), list(kinds.values()))[0])
        # By type first, or the many epidemics would crowd out the one plain card.
        kind = rng.choice(list(dict.fromkeys(map(type, offered)))) if offered else None
        for move in rng.sample(offered, len(offered)):
            if type(move) is kind and not check(position, move):
                return move


def legal_moves(position: Position, check: Check) -> Iterator[Move]:
    offered = chain.from_iterable(_candidates(position, Random(0)))
    return (move for move in offered if not check(position, move))


def miscounts(position: Position) -> Iterator[str]:
    for colour in position.setup.colours:
        if position.supply(colour) < 0:
            yield f"more {colour} cubes are in use than the game has"
    for (city, colour), cubes in position.cubes.items():
        if not 0 < cubes <= CITY_HOLDS or colour not in position.setup.colours:
            yield f"{city} holds {cubes} {colour} cubes"
    deck = position.deck
    cards = Counter(chain(*deck.groups, deck.discards, deck.removed))
    if cards != Counter(chain(CITIES, [MUTATION] * 2 * position.setup.has_purple)):
        yield "the infection cards are not all there, once each"


def _candidates(position: Position, rng: Random) -> dict[Iterator[Move], float]:
    """Each kind of move, with a weight under which random games reach every ending."""
    return {
        candidates.draws(position, rng): 30,
        candidates.treatments(position): 15,
        candidates.lab_actions(position, rng): 30,
        candidates.cdc_actions(position): 20,
        candidates.travels(position): 6,
        candidates.events(position, rng): 3,
        candidates.cures(position): 2,
    }
