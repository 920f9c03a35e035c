"""A game of Dice Hospital, played by the moves of its record."""

import json

from companion.games.registry import find_game
from companion.storage.record import parse_move, parse_setup
from harness.tallies import NAMES
from scoring.standings import standings

GAME = find_game("dice-hospital")
LETTERS = {"r": "red", "y": "yellow", "g": "green"}
# For two players: three ambulances.
ROLL = "r2 y2 g3 r3 y4 g4 r5 y5 g5"


def dice(text):
    """From "r2 y5"."""
    return [[LETTERS[die[0]], int(die[1])] for die in text.split()]


def count(seat, of, value):
    return {"do": "count", "seat": seat, "of": of, "value": value}


def setup(players=2, **options):
    return {"players": list(NAMES[:players]), "options": options}


class Match:
    def __init__(self, players=2, **options):
        self.setup, self.moves = setup(players, **options), []
        self.table = GAME.start(parse_setup(GAME, json.dumps(self.setup).encode()))

    @property
    def position(self):
        return self.table.play

    def refusal(self, do, **keys):
        return GAME.check(self.table, parse_move(GAME, json.dumps({"do": do, **keys})))

    def rule(self, do, **keys):
        refusal = self.refusal(do, **keys)
        return refusal and refusal.rule

    def play(self, do, **keys):
        assert self.refusal(do, **keys) is None
        self.moves.append({"do": do, **keys})
        self.table = GAME.apply(self.table, parse_move(GAME, json.dumps(self.moves[-1])))
        return self

    def begin(self):
        """With ward tracking, everybody starts with one colour after another."""
        count = len(self.position.options.starting_values)
        for seat in self.position.seats if self.position.options.wards else ():
            self.play("deal", seat=seat, colours=([*LETTERS.values()] * 2)[:count])
        return self.play("begin", phase="intake")

    def intake(self):
        """The first player takes ambulance 2 and stays first."""
        if self.position.phase == "setup":
            self.begin()
        if self.position.options.wards:
            self.play("load", dice=dice(ROLL))
        for ambulance, seat in enumerate(self.position.turn_order, 2):
            self.play("take", seat=seat, ambulance=ambulance)
        return self

    def round(self, *discharged):
        self.intake().play("begin", phase="discharge")
        for seat, n in enumerate(discharged):
            self.play("count", seat=seat, of="discharged", value=n)
        return self.play("end-round")

    def fill(self, seat, text):
        """Correct a hospital's beds, from the first on, and clear the rest."""
        wanted = dice(text)
        for bed in range(12):
            self.play("set-patient", seat=seat, bed=bed, die=wanted[bed] if bed < len(wanted) else None)
        return self

    def ward(self, seat):
        return " ".join(f"{p.colour[0]}{p.value}" for p in self.position.hospitals[seat].patients.values())

    def counts(self, seat):
        return GAME.tallies(self.table)[seat].counts

    def standings(self):
        return standings(GAME.scorer, GAME.tallies(self.table))

    def points(self, seat):
        return next(standing.points for standing in self.standings() if standing.seat == seat)
