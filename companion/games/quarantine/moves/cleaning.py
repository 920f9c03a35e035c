"""Taking grey cubes off tiles: Decontaminate, and Pathology."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import Refusal
from companion.games.quarantine.cubes import GREY, plus
from companion.games.quarantine.grid import Cell, block
from companion.games.quarantine.moves.kinds import Action, Seat, room_refusals, seat_refusals
from companion.games.quarantine.placement import At
from companion.games.quarantine.position import Position


class Decontaminate(Action, frozen=True, tag="decontaminate"):
    hospital: Seat
    at: At
    keep: bool = False

    def area(self) -> tuple[Cell, ...]:
        return (self.at,)

    def cleaned(self, position: Position) -> list[Cell]:
        return [cell for cell in self.area() if cell in position.hospitals[self.hospital].quarantined]

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        return seat_refusals(position, self.hospital)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if not self.cleaned(position):
            yield Refusal("nothing-to-clean", _("There is no grey cube there."), impossible=True)
        if self.keep:
            yield from room_refusals(position, "lab", "no-lab")

    def apply_tracked(self, position: Position) -> Position:
        cells = self.cleaned(position)
        hospital = position.hospitals[self.hospital].with_quarantine(*cells, quarantined=False)
        if self.keep:
            position = position.with_player(position.seat, cubes=plus(position.player.cubes, [GREY]))
        position = replace(position, grey_supply=position.grey_supply + len(cells) - self.keep)
        return position.with_hospital(self.hospital, hospital)

    def describe_tracked(self, position: Position) -> Phrase:
        name, owner = position.name, position.names[self.hospital]
        tiles = [position.name_at(self.hospital, cell) for cell in self.cleaned(position)]
        if self.keep:
            return _("{name} cleans {tiles} ({owner}) and keeps a cube", name=name, tiles=tiles, owner=owner)
        return _("{name} cleans {tiles} ({owner})", name=name, tiles=tiles, owner=owner)


class Pathology(Decontaminate, frozen=True, tag="pathology"):
    def area(self) -> tuple[Cell, ...]:
        return block(self.at)

    def timing_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from super().timing_refusals(position)
        yield from room_refusals(position, "pathology")
        if position.turn.used_pathology:
            yield Refusal(
                "once-a-turn",
                _("{tile} works only once a turn.", tile=position.ability_name(position.seat, "pathology")),
            )

    def apply_tracked(self, position: Position) -> Position:
        return super().apply_tracked(position).with_turn(used_pathology=True)
