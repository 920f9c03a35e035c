"""How good a position is for the player whose turn it is: their prospects, less those of the others."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache

from assets.quarantine.tileset import EXTRA_ROOMS, SPECIAL_ROOMS
from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.position import Position
from companion.games.quarantine.turns import DRAWS, cubes_to_draw, draws_left
from companion.opponent.evaluation.hospital_terms import BEDLESS, HOSPITAL_TERMS, is_bedless
from companion.opponent.evaluation.player_terms import PLAYER_TERMS
from companion.opponent.evaluation.rivals import Price, Rivals, at_least
from companion.opponent.evaluation.weights import Measures, Outlook, Weights, rates, total
from companion.opponent.search.building import LINKED, has_door_to_treatment
from companion.opponent.search.hospital import CompactHospital
from companion.opponent.search.node import CompactPlayer, Node

# What an ordinary action brings, in points.
ACTION = 0.33
# The stations that a new room brings, on average.
STATIONS_TO_COME = 0.5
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


def _hospital_measures(hospital: CompactHospital, outlook: Outlook) -> Measures:
    yield "turn", outlook.turns
    for term in HOSPITAL_TERMS.values():
        yield from term(hospital, outlook)


@lru_cache(4096)
def _hospital_worth(hospital: CompactHospital, outlook: Outlook) -> float:
    return total(_hospital_measures(hospital, outlook), rates(outlook.weights, outlook.seats, outlook.turns))


class Evaluator:
    """Values the positions that one turn can lead to, from where the turn stands."""

    def __init__(self, root: Node, weights: Weights, ending: bool = False) -> None:
        position, seats = root.position, len(root.players)
        self.position, self.root, self.weights, self.seat = position, root, weights, position.seat
        self.turns = turns_to_come(position, ending)
        self._may_end = not ending and position.ended_by is None
        stacks = () if ending else root.market.stacks
        stock = min(1, sum(stack.tiles for _kind, stack in stacks) / (2 * seats))
        specials = sum(
            stack.tiles - (stack.holder is not None) for kind, stack in stacks if kind not in EXTRA_ROOMS
        )
        rooms_score = position.options.quarantined_rooms_score
        self._outlooks = [
            Outlook(
                weights, seats, turns, stock * min(1, (turns + 1) / 3), min(1, specials / seats), rooms_score
            )
            for turns in self.turns
        ]
        self._rates = [rates(weights, seats, turns) for turns in self.turns]
        self._worths: list[dict[CompactPlayer, float]] = [{} for _seat in self.turns]
        self._contracts: dict[Hashable, float] = {}
        # In the order of their turns.
        self.others = [(self.seat + step) % seats for step in range(1, seats)]
        self.rivals = Rivals([root.players[seat] for seat in self.others], weights.keenness)
        # The nearer to the lead, the more a rival counts.
        worths = {seat: self.worth(seat, root.players[seat]) for seat in self.others}
        self.leader = max(worths, key=worths.__getitem__)
        threats, all_threats = {}, 0.0
        for seat in self.others:
            threats[seat] = 1 / (1 + (worths[self.leader] - worths[seat]) / 2)
            all_threats += threats[seat]
        self._shares = {seat: weights.rivalry * threat / all_threats for seat, threat in threats.items()}

    @cached_property
    def _at_the_end(self) -> "Evaluator":
        return Evaluator(self.root, self.weights, ending=True)

    def value(self, node: Node) -> float:
        """As if the turn ended here."""
        if self._may_end and not node.market.stacks:
            return self._at_the_end.value(node) + self._ending(node)
        own = node.players[self.seat]
        key = node.market, own.hospital
        if (value := self._contracts.get(key)) is None:
            value = self._contracts[key] = self._contracts_worth(node)
        value += self.worth(self.seat, own)
        for seat, share in self._shares.items():
            value -= share * self.worth(seat, node.players[seat])
        return value

    def worth(self, seat: int, player: CompactPlayer) -> float:
        """The points that a player can expect to end with, contracts apart."""
        worth = self._worths[seat].get(player)
        if worth is None:
            outlook, rate = self._outlooks[seat], self._rates[seat]
            worth = _hospital_worth(player.hospital, outlook)
            for term in PLAYER_TERMS.values():
                for name, amount in term(player, outlook):
                    worth += rate[name] * amount
            self._worths[seat][player] = worth
        return worth

    def room_worth(self, seat: int, hospital: CompactHospital, kind: str) -> float:
        """The points that a special room brings, if it is laid in the player's next turn."""
        rate, ability = self._rates[seat], hospital.ability(kind)
        use = rate[ability] if ability in SPECIAL_ROOMS and ability not in hospital.tiles_with else 0
        if use and ability in BEDLESS and is_bedless(hospital):
            use += rate["pharmacy-and-gift-shop"]
        elif ability in LINKED and not has_door_to_treatment(hospital):
            use *= 0.2
        return 1 + STATIONS_TO_COME + rate["special-room"] + use

    def gains(self, kind: str, price: Price) -> list[float]:
        """The points that each of the others would gain by buying a room."""
        players, cost = self.root.players, len(price) / 2 + ACTION
        return [self.room_worth(seat, players[seat].hospital, kind) - cost for seat in self.others]

    def _contract_measures(self, node: Node) -> Iterator[tuple[int, str, float]]:
        """What the stacks under contract promise, each with the seat that it is promised to."""
        for kind, stack in node.market.stacks:
            holder = stack.holder
            if holder is None or not self.turns[holder] or kind in EXTRA_ROOMS:
                continue
            hospital = node.players[holder].hospital
            room = self.room_worth(holder, hospital, kind)
            if holder != self.seat:
                yield holder, "contract-due", room
            elif kind not in node.position.turn.contracted:
                # It was due, and has been left lying.
                yield holder, "contract-due", room / 4
            else:
                gains = self.gains(kind, stack.price)
                chances = self.rivals.chances(stack.price, gains)
                for n, seat in enumerate(self.others):
                    # Those who play earlier may have emptied the stack.
                    is_left = 1 - at_least(chances[:n])[min(stack.tiles, 2) - 1]
                    yield seat, "contract-bought", chances[n] * is_left * max(0, gains[n])
                sold, price = at_least(chances), len(stack.price) / 2
                lost = sold[min(stack.tiles, 2) - 1]
                paid = lost + sold[0] * ("security" in hospital.working)
                yield holder, "contract", (1 - lost) * room + paid * price
                yield holder, "marker", sold[0]

    def _contracts_worth(self, node: Node) -> float:
        worth = 0.0
        for seat, name, amount in self._contract_measures(node):
            worth += self._rates[seat][name] * amount * (1 if seat == self.seat else -self._shares[seat])
        return worth

    def _ending(self, node: Node) -> float:
        worths = [self._at_the_end.worth(seat, player) for seat, player in enumerate(node.players)]
        lead = worths.pop(self.seat) - max(worths)
        return SAFE_ENDING if lead > SAFE_LEAD else 0 if lead > 0 else -RASH_ENDING

    def terms(self, node: Node) -> dict[str, float]:
        """The parts of the value by name, for giving reasons. A market that has run out changes none."""
        own, outlook, rate = node.players[self.seat], self._outlooks[self.seat], self._rates[self.seat]
        terms = {name: total(term(own.hospital, outlook), rate) for name, term in HOSPITAL_TERMS.items()}
        terms |= {name: total(term(own, outlook), rate) for name, term in PLAYER_TERMS.items()}
        terms["contracts"], terms["rivals"] = self._contracts_worth(node), 0
        for seat, share in self._shares.items():
            terms["rivals"] -= share * self.worth(seat, node.players[seat])
        return terms

    def measures(self, seat: int) -> Measures:
        """All that is counted for a seat where the turn stands, for fitting the weights."""
        player, outlook = self.root.players[seat], self._outlooks[seat]
        yield from _hospital_measures(player.hospital, outlook)
        for term in PLAYER_TERMS.values():
            yield from term(player, outlook)
        yield from ((name, amount) for to, name, amount in self._contract_measures(self.root) if to == seat)
