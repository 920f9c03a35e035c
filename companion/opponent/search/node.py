"""A position in the search. The game's own moves change it, and it keeps a compact form for the caches."""

from collections.abc import Hashable
from operator import itemgetter
from typing import cast

import msgspec

from companion.games.quarantine.cubes import ALL_CUBES, Cube
from companion.games.quarantine.floor import Frame
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Player, Position, Stack
from companion.opponent.search.hospital import CompactHospital, Lying

# A count for each kind of cube, grey last.
Counts = tuple[int, ...]
INDEX = {cube: index for index, cube in enumerate(ALL_CUBES)}
_counts = itemgetter(*ALL_CUBES)


class CompactPlayer(msgspec.Struct, frozen=True, cache_hash=True):
    """All that one player has."""

    hospital: CompactHospital
    line: tuple[Cube, ...]
    lying: Lying
    cubes: Counts
    markers: int


class Market(msgspec.Struct, frozen=True, cache_hash=True):
    # The stacks that have a tile left.
    stacks: tuple[tuple[str, Stack], ...]


class Node(msgspec.Struct, frozen=True):
    position: Position
    players: tuple[CompactPlayer, ...]
    market: Market

    @classmethod
    def of(cls, position: Position) -> "Node":
        players = []
        for player, hospital in zip(position.players, position.hospitals, strict=True):
            compact = CompactHospital.of(hospital, Frame.around(hospital.rooms))
            players.append(_compact(player, compact, _lying(player, compact)))
        return cls(position, tuple(players), _market(position))

    @property
    def own(self) -> CompactPlayer:
        """The player whose turn it is."""
        return self.players[self.position.turn.seat]

    @property
    def key(self) -> Hashable:
        """The same for two ways through a turn that reach the same position."""
        turn = self.position.turn
        return (
            self.players,
            self.market,
            turn.actions,
            turn.markers_taken,
            turn.renovated,
            turn.used_pathology,
        )

    def after(self, move: TurnMove) -> "Node":
        """Apply a move by the rules. Only what the move has replaced is made compact again."""
        old, new = self.position, cast(Position, move.apply(self.position))
        players = list(self.players)
        for seat, was in enumerate(self.players):
            player, hospital = new.players[seat], was.hospital
            if new.hospitals[seat] is not old.hospitals[seat]:
                hospital = CompactHospital.of(new.hospitals[seat], hospital.floor.frame)
            elif player is old.players[seat]:
                continue
            lying = was.lying if player.patients is old.players[seat].patients else _lying(player, hospital)
            players[seat] = _compact(player, hospital, lying)
        return Node(new, tuple(players), self.market if new.market is old.market else _market(new))


def _compact(player: Player, hospital: CompactHospital, lying: Lying) -> CompactPlayer:
    return CompactPlayer(hospital, player.line, lying, _counts(player.cubes), player.markers)


def _lying(player: Player, hospital: CompactHospital) -> Lying:
    bit = hospital.floor.frame.bit
    return tuple(sorted([(bit(cell), cube) for cell, cubes in player.patients.items() for cube in cubes]))


def _market(position: Position) -> Market:
    return Market(tuple([each for each in position.market.items() if each[1].tiles]))
