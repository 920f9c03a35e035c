"""A table that knows no rules, and moves its pieces only as the computer's English sentences say."""

import re
from collections import Counter

from assets.words import say

COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
COLOUR = "red|yellow|green|blue|grey"
LEG = rf"(?:({'|'.join(COUNTS)}) )?({'|'.join(STEPS)})"
SENTENCES = []


def follows(pattern):
    """In a pattern, WHO is a player's name."""

    def register(method):
        SENTENCES.append((re.compile(pattern.replace("WHO", r"([\w ]+?)") + r"\."), method))
        return method

    return register


def cubes_in(words):
    return re.findall(COLOUR, words)


def pieces(position):
    """Where every piece of a position lies, by the names that are printed on it."""

    def name(kind):
        return say(position.tile_name(kind), "en")

    players = {
        who: {
            "line": list(player.line),
            "cubes": Counter(player.cubes),
            "markers": player.markers,
            "spare": Counter(map(name, hospital.aside + hospital.unlaid)),
            "rooms": {
                at: {
                    "name": name(room.kind),
                    "doors": set(room.doors),
                    "on it": Counter([*player.patients.get(at, ()), *["grey"] * room.quarantined]),
                }
                for at, room in hospital.rooms.items()
            },
        }
        for who, player, hospital in zip(position.names, position.players, position.hospitals, strict=True)
    }
    market = {
        name(kind): {
            "tiles": stack.tiles,
            "price": Counter(stack.price),
            "holder": None if stack.holder is None else position.names[stack.holder],
        }
        for kind, stack in position.market.items()
    }
    pools = {"bag": Counter(position.bag), "box": Counter(position.box)}
    return {
        "players": players,
        "market": market,
        **pools,
        "grey": position.grey_supply,
        "markers": position.markers,
    }


class Cardboard:
    def __init__(self, position):
        self.lies = pieces(position)
        self.players, self.market = self.lies["players"], self.lies["market"]
        self.tile = "|".join(
            sorted({say(tile.name, "en") for tile in position.tiles.values()}, key=len)[::-1]
        )
        self.understood = set()

    def follow(self, playing, sentence):
        self.playing = playing
        for pattern, method in SENTENCES:
            if found := pattern.fullmatch(sentence):
                self.understood.add(method)
                return method(self, *found.groups())
        raise AssertionError(f"Not understood: {sentence}")

    def _cells(self, who, where):
        """The cells that fit words such as "north of Lobby", or "two north and one east of Lab"."""
        way, tile = where.split(" of ", 1)
        legs = [(COUNTS[n or "one"], STEPS[side]) for n, side in re.findall(LEG, way)]
        east, south = (sum(n * step[axis] for n, step in legs) for axis in (0, 1))
        rooms = self.players[who]["rooms"]
        return {(x + east, y + south) for x, y in rooms if rooms[x, y]["name"] == tile}

    def _places(self, words, who=None):
        """The owner and the cell of each tile that is named. The words must fit just one."""
        found = []
        owners = "|".join(self.players)
        for owner, tile, where in re.findall(rf"(?:({owners})'s )?({self.tile})(?: \((.+?)\))?", words):
            rooms = self.players[owner or who]["rooms"]
            cells = {at for at in rooms if rooms[at]["name"] == tile}
            (cell,) = cells & self._cells(owner or who, where) if where else cells
            found.append((owner or who, cell))
        return found

    def _heaps(self, words, who=None):
        return [self.players[owner]["rooms"][cell]["on it"] for owner, cell in self._places(words, who)]

    def _markers(self, who, count):
        self.players[who]["markers"] += count
        self.lies["markers"] -= count

    @follows(rf"Put the ({COLOUR}) cube at the end of WHO's line")
    def queue(self, colour, who):
        self.lies["bag"][colour] -= 1
        self.players[who]["line"].append(colour)

    @follows(rf"Put (?:the|a) ({COLOUR}) cube on (.+)")
    def land(self, colour, tile):
        self.lies["bag"][colour] -= 1
        self._heaps(tile)[0][colour] += 1

    @follows("Put the grey cube in the grey supply")
    def spare(self):
        self.lies["bag"]["grey"] -= 1
        self.lies["grey"] += 1

    @follows("Put another, from the grey supply, on (.+)")
    def spread(self, tile):
        self.lies["grey"] -= 1
        self._heaps(tile)[0]["grey"] += 1

    @follows(r"Move the first (?:(\w+) )?patients? in WHO's line to (.+)")
    def admit(self, count, who, tiles):
        beds = self._heaps(tiles, who)
        assert len(beds) == COUNTS[count or "one"]
        for bed in beds:
            bed[self.players[who]["line"].pop(0)] += 1

    @follows(r"Move the first (?:(\w+) )?patients? of WHO's line to WHO's own cubes")
    def dispense(self, count, who, _same):
        for _each in range(COUNTS[count or "one"]):
            self.players[who]["cubes"][self.players[who]["line"].pop(0)] += 1

    @follows(r"Move the (?:(\w+) )?patients? on (.+) to WHO's own cubes")
    def cure(self, count, tiles, who):
        beds = self._heaps(tiles, who)
        assert sum(bed.total() for bed in beds) == COUNTS[count or "one"]
        for bed in beds:
            self.players[who]["cubes"].update(bed)
            bed.clear()

    @follows(rf"In WHO's line, move the ({COLOUR}) patient from place (\d+) to place (\d+)")
    def reorder(self, who, colour, old, new):
        line = self.players[who]["line"]
        assert line.pop(int(old) - 1) == colour
        line.insert(int(new) - 1, colour)

    @follows("Reorder WHO's line so that it starts (.+)")
    def triage(self, who, front):
        front = cubes_in(front)
        assert sorted(self.players[who]["line"][: len(front)]) == sorted(front)
        self.players[who]["line"][: len(front)] = front

    @follows(rf"Move (\w+) ({COLOUR}) cubes? from the box to WHO's own cubes")
    def gift(self, count, colour, who):
        self.lies["box"][colour] -= COUNTS[count]
        self.players[who]["cubes"][colour] += COUNTS[count]

    @follows(r"Give WHO (\w+) markers? from the supply")
    def take_markers(self, who, count):
        self._markers(who, COUNTS[count])

    @follows(r"Put (\w+) of WHO's markers back in the supply")
    def spend_markers(self, count, who):
        self._markers(who, -COUNTS[count])

    @follows("Give WHO one of WHO's markers")
    def pass_marker(self, who, giver):
        self._markers(giver, -1)
        self._markers(who, 1)

    @follows("Move the grey cubes? on (.+) to (?:the grey supply|WHO's own cubes)")
    def clean(self, tiles, keeper):
        for heap in self._heaps(tiles):
            heap["grey"] -= 1
            if keeper:
                self.players[keeper]["cubes"]["grey"] += 1
            else:
                self.lies["grey"] += 1

    @follows("Give WHO the (.+) stack, and put (.+) from WHO's own cubes on it")
    def contract(self, who, tile, price, _same):
        self.players[who]["cubes"].subtract(cubes_in(price))
        self.market[tile].update(price=Counter(cubes_in(price)), holder=who)

    @follows("Pay (.+) from WHO's own cubes to (?:the box|WHO)")
    def pay(self, cubes, who, payee):
        self.players[who]["cubes"].subtract(cubes_in(cubes))
        (self.players[payee]["cubes"] if payee else self.lies["box"]).update(cubes_in(cubes))

    @follows("Take (.+) from its stack")
    def take(self, tile):
        self.stack = self.market[tile]
        self.stack["tiles"] -= 1
        self.players[self.playing]["spare"][tile] += 1

    @follows("Return the stack to the market, with its price")
    def give_up(self):
        self.stack["holder"] = None

    @follows("(?:Give the stack's price back to WHO|Put the stack's price in the box)")
    def clear(self, who):
        (self.players[who]["cubes"] if who else self.lies["box"]).update(self.stack["price"])
        self.stack.update(price=Counter(), holder=None)

    @follows("Set (.+) aside for WHO")
    def set_aside(self, tile, who):
        assert self.players[who]["spare"][tile]

    @follows("Lift (.+)")
    def lift(self, tiles):
        for who, cell in self._places(tiles):
            self.players[who]["spare"][self.players[who]["rooms"].pop(cell)["name"]] += 1

    @follows("Lay (.+) in WHO's hospital, (.+?)(?:, with its doors? to the (.+))?")
    def lay(self, tile, who, where, sides):
        player = self.players[who]
        (cell,) = self._cells(who, where) - player["rooms"].keys()
        doors = {side[0].upper() for side in STEPS if side in (sides or STEPS)}
        player["spare"][tile] -= 1
        player["rooms"][cell] = {"name": tile, "doors": doors, "on it": Counter()}
