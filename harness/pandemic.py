"""A short way to set up and play Pandemic, in the record's own words."""

import json

import msgspec

from companion.games.pandemic.game import PANDEMIC
from companion.games.registry import find_game
from companion.storage.record import parse_move, parse_setup
from companion.table.pandemic.screen import SCREEN
from companion.table.wire import encode

GAME = find_game("pandemic")
NAMES = ["Ana", "Bence", "Chloe", "Dimitris", "Eva", "Feri"]
# 3, 3, 3, 2, 2, 2, 1, 1 and 1 cubes.
NINE = ["Algiers", "Cairo", "Tokyo", "Essen", "Lima", "Osaka", "Sydney", "Chicago", "Lagos"]
TEAMS = {
    "roles": ["scientist", "researcher", "dispatcher", "medic"],
    "challenges": ["team"],
    "team_stations": ["Bogota", "Delhi"],
}
CARD = {"do": "player-card"}


def setup(roles=("scientist", "researcher"), **keys):
    players = [{"name": name, "role": role} for name, role in zip(NAMES, roles, strict=False)]
    return {"players": players, "epidemics": 4, "infections": NINE, **keys}


def move(do, **keys):
    return {"do": do, **keys}


def infect(city):
    return move("infect", city=city)


def epidemic(city, **keys):
    return move("epidemic", city=city, **keys)


def treat(city, colour, cubes=1, **keys):
    return move("treat", city=city, colour=colour, cubes=cubes, **keys)


def cure(colour):
    return move("cure", colour=colour)


def pawn(role, city, **keys):
    return move("pawn", role=role, city=city, **keys)


def put(city, colour, cubes):
    return move("set-cubes", city=city, colour=colour, cubes=cubes)


def on_top(*cities):
    """Corrections that make these the next infection cards, in this order."""
    return [move("set-card", city=city, place="top") for city in reversed(cities)]


def deck_left(cards, epidemics):
    return move("set-player-deck", cards=cards, epidemics=epidemics)


def view(position):
    return json.loads(encode(SCREEN.view(position), "en"))


def ask(position, **question):
    return json.loads(encode(SCREEN.ask(position, msgspec.Raw(json.dumps(question))), "en"))


class Game:
    """Every move is judged, and must be legal."""

    def __init__(self, *roles, **keys):
        self.setup = setup(roles, **keys) if roles else setup(**keys)
        self.position = PANDEMIC.start(parse_setup(GAME, json.dumps(self.setup).encode()))
        self.moves = []

    def check(self, move):
        return PANDEMIC.check(self.position, parse_move(GAME, json.dumps(move)))

    def refuses(self, move):
        """The rule that refuses the move, if one does."""
        return (refusal := self.check(move)) and refusal.rule

    def play(self, *moves):
        for move in moves:
            assert not (refusal := self.check(move)), (move, str(refusal.message))
            self.position = PANDEMIC.apply(self.position, parse_move(GAME, json.dumps(move)))
            self.moves.append(move)
            assert not list(PANDEMIC.miscounts(self.position))
        return self

    def draw(self, *cities):
        """Two plain cards, and then these infections, wherever their cards were."""
        return self.play(*on_top(*cities), CARD, CARD, *map(infect, cities))

    def clear(self, *colours):
        held = [key for key in self.position.cubes if key[1] in colours]
        return self.play(*(put(city, colour, 0) for city, colour in held))

    def cubes(self, colour):
        return {city: n for (city, own), n in self.position.cubes.items() if own == colour}

    @property
    def notes(self):
        return [str(note.text) for note in self.position.notes]

    def __getitem__(self, key):
        return json.loads(msgspec.json.encode(PANDEMIC.report(self.position)))[key]
