"""How good a position is for the player whose turn it is: their prospects, less those of the others."""

from functools import cached_property

from assets.quarantine.tileset import EXTRA_ROOMS
from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.position import Position
from companion.games.quarantine.turns import DRAWS, cubes_to_draw, draws_left
from companion.opponent.evaluation.rivals import Rivals
from companion.opponent.evaluation.terms import (
    BEDLESS,
    Building,
    Outlook,
    Running,
    ability_rate,
    building,
    running,
)
from companion.opponent.evaluation.weights import Weights
from companion.opponent.search.building import LINKED, has_door_to_treatment
from companion.opponent.search.hospital import CompactHospital
from companion.opponent.search.node import CompactPlayer, Market, Node

# What an ordinary turn and an ordinary action bring, in points.
TURN, ACTION = 1.3, 0.33
# What it costs to end the game by emptying the market, without being ahead.
RASH_ENDING = 3
# With a lead that a last turn can't make up, ending the game is worth this much.
SAFE_LEAD, SAFE_ENDING = 3, 2


def turns_to_come(position: Position, ending: bool = False) -> list[int]:
    """For each seat, after the turn in progress. With `ending`, if this turn triggers the end."""
    seats = len(position.players)
    if position.ended_by is not None:
        turns = (position.ended_by - position.seat - 1) % seats
    else:
        cubes, greys = cubes_to_draw(position), position.bag[GREY]
        if position.options.bag_end == "last-patient":
            # So many grey cubes are expected to lie under the last patient.
            cubes -= greys // (cubes - greys + 1)
        turns = seats - 1 + (0 if ending else max(0, -((draws_left(position) - cubes) // DRAWS)))
    return [(turns + (position.seat - seat) % seats) // seats for seat in range(seats)]


class Evaluator:
    """Values the positions that one turn can lead to, from where the turn stands."""

    def __init__(self, node: Node, weights: Weights, ending: bool = False) -> None:
        position = node.position
        self.position, self.root, self.weights, self.seat = position, node, weights, position.seat
        self.turns = turns_to_come(position, ending)
        self._may_end = not ending and position.ended_by is None
        tiles = sum(stack.tiles for _kind, stack in node.market.stacks)
        rooms_score = position.options.quarantined_rooms_score
        stock = 0 if ending else min(1, tiles / (2 * len(self.turns)))
        self._outlooks = [
            Outlook(weights, turns, stock * min(1, (turns + 1) / 3), rooms_score) for turns in self.turns
        ]
        self._worths: list[dict[CompactPlayer, float]] = [{} for _seat in self.turns]
        self._contracts: dict[tuple[Market, tuple[str, ...], CompactHospital], float] = {}
        others = [seat for seat in range(len(self.turns)) if seat != self.seat]
        self.rivals = Rivals([node.players[seat] for seat in others])
        # The nearer to the lead, the more a rival counts.
        worths = {seat: self.worth(seat, node.players[seat]) for seat in others}
        self.leader = max(worths, key=worths.__getitem__)
        threats, total = {}, 0.0
        for seat in others:
            threats[seat] = 1 / (1 + (worths[self.leader] - worths[seat]) / 2)
            total += threats[seat]
        self._shares = {seat: weights.rivalry * threat / total for seat, threat in threats.items()}

    @cached_property
    def _at_the_end(self) -> "Evaluator":
        return Evaluator(self.root, self.weights, ending=True)

    def worth(self, seat: int, player: CompactPlayer) -> float:
        """The points that a player can expect to end with, contracts apart."""
        worth = self._worths[seat].get(player)
        if worth is None:
            outlook = self._outlooks[seat]
            worth = TURN * outlook.turns
            for term in building(player.hospital, outlook) + running(player, outlook):
                worth += term
            self._worths[seat][player] = worth
        return worth

    def room_worth(self, seat: int, hospital: CompactHospital, kind: str) -> float:
        """Of a special room that will be laid in the player's next turn."""
        outlook, ability = self._outlooks[seat], hospital.ability(kind)
        rate = 0 if ability in hospital.tiles_with else ability_rate(self.weights, hospital, ability)
        if ability == BEDLESS[0] and BEDLESS[1] in hospital.tiles_with:
            rate *= 0.4
        elif ability in LINKED and not has_door_to_treatment(hospital):
            rate *= 0.2
        return (
            1
            + self.weights.stations_to_come
            + self.weights.claim * outlook.stock
            + rate * (outlook.span - 0.5)
        )

    def _contracts_worth(self, node: Node) -> float:
        worth = 0.0
        for kind, stack in node.market.stacks:
            holder = stack.holder
            if holder is None or not self.turns[holder] or kind in EXTRA_ROOMS:
                continue
            hospital = node.players[holder].hospital
            room = self.room_worth(holder, hospital, kind)
            if holder != self.seat:
                worth -= self._shares[holder] * room * 0.85
            elif kind not in node.position.turn.contracted:
                # It was due, and has been left lying.
                worth += room / 4
            else:
                one, two = self.rivals.sales(stack.price)
                lost, price = one if stack.tiles == 1 else two, len(stack.price) / 2
                income = self.weights.marker + (price if "security" in hospital.working else 0)
                rivals_gain = max(0, room - price - ACTION) * self.weights.rivalry / len(self._shares)
                worth += room - lost * (room - price) + one * (income - rivals_gain)
        return worth

    def value(self, node: Node) -> float:
        """As if the turn ended here."""
        if self._may_end and not node.market.stacks:
            return self._at_the_end.value(node) + self._ending(node)
        own = node.players[self.seat]
        key = node.market, node.position.turn.contracted, own.hospital
        if (value := self._contracts.get(key)) is None:
            value = self._contracts[key] = self._contracts_worth(node)
        value += self.worth(self.seat, own)
        for seat, share in self._shares.items():
            value -= share * self.worth(seat, node.players[seat])
        return value

    def _ending(self, node: Node) -> float:
        worths = [self._at_the_end.worth(seat, player) for seat, player in enumerate(node.players)]
        lead = worths.pop(self.seat) - max(worths)
        return SAFE_ENDING if lead > SAFE_LEAD else 0 if lead > 0 else -RASH_ENDING

    def terms(self, node: Node) -> dict[str, float]:
        """The parts of the value by name, for giving reasons. A market that has run out changes none."""
        own, outlook = node.players[self.seat], self._outlooks[self.seat]
        names = Building._fields + Running._fields
        terms = dict(zip(names, building(own.hospital, outlook) + running(own, outlook), strict=True))
        terms["contracts"], terms["rivals"] = self._contracts_worth(node), 0
        for seat, share in self._shares.items():
            terms["rivals"] -= share * self.worth(seat, node.players[seat])
        return terms
