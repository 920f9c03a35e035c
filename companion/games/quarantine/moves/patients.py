"""The actions that move patients: Admit, Cure, Reorder, the Pharmacy and the Gift Shop."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.quarantine.tileset import TREATS
from assets.words import Phrase, _, n_
from companion.games.game import Refusal
from companion.games.quarantine.cubes import CUBE_NAMES, GREY, Cube, minus, plus
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.moves.kinds import Action, Cells, Cubes, room_refusals
from companion.games.quarantine.placement import vacancy_refusals
from companion.games.quarantine.position import Position


class Admit(Action, frozen=True, tag="admit"):
    rooms: Cells

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if not self.rooms:
            yield Refusal("admit-nobody", _("Admit at least one patient."))
        for index, cell in enumerate(self.rooms):
            yield from bed_refusals(position, self.rooms[:index], cell)

    def apply_tracked(self, position: Position) -> Position:
        player = position.player
        patients = dict(player.patients)
        for cell, patient in zip(self.rooms, player.line, strict=False):
            patients[cell] = (*patients.get(cell, ()), patient)
        return position.with_player(position.seat, patients=patients, line=player.line[len(self.rooms) :])

    def describe_tracked(self, position: Position) -> Phrase:
        return n_(
            "{name} admits {n} patient", "{name} admits {n} patients", len(self.rooms), name=position.name
        )


def bed_refusals(position: Position, chosen: Sequence[Cell], cell: Cell) -> Iterator[Refusal]:
    """The rules against a bed for the next patient in line, after those before have the `chosen` ones."""
    player, hospital = position.player, position.hospital
    if len(chosen) >= len(player.line):
        yield Refusal("admit-nobody", _("Nobody is left waiting in the line."), impossible=True)
    yield from vacancy_refusals(hospital, cell, "no-bed")
    patient, room = player.line[len(chosen)], hospital.rooms[cell]
    tile = position.tile_name(room.kind)
    taken = len(player.patients.get(cell, ())) + chosen.count(cell)
    if TREATS.get(room.kind) != patient:
        why = _(
            "The next patient is {colour}, and {tile} can't take them.", colour=CUBE_NAMES[patient], tile=tile
        )
        yield Refusal("no-bed", why)
    elif room.quarantined:
        yield Refusal("no-bed", _("{tile} doesn't work while it is quarantined.", tile=tile))
    elif taken and taken >= 1 + (patient in hospital.colours_connected_to("supply-room")):
        yield Refusal("no-bed", _("{tile} has no free bed.", tile=tile))


class Cure(Action, frozen=True, tag="cure"):
    colour: Cube

    def cured(self, position: Position) -> list[tuple[Cell, Cube]]:
        hospital = position.hospital
        colours = {self.colour, *hospital.colours_connected_to("on-call-room")}
        return [
            (cell, patient)
            for cell, patients in position.player.patients.items()
            for patient in patients
            if patient in colours and not hospital.rooms[cell].quarantined
        ]

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if self.colour == GREY or not self.cured(position):
            why = _("No {colour} patient lies on a tile outside quarantine.", colour=CUBE_NAMES[self.colour])
            yield Refusal("cure-nobody", why)

    def apply_tracked(self, position: Position) -> Position:
        player, cured = position.player, self.cured(position)
        left = {
            cell: tuple(patient for patient in player.patients[cell] if (cell, patient) not in cured)
            for cell, _patient in cured
        }
        cubes = plus(player.cubes, [patient for _cell, patient in cured])
        return position.with_patients(position.seat, left).with_player(position.seat, cubes=cubes)

    def describe_tracked(self, position: Position) -> Phrase:
        return n_(
            "{name} cures {n} patient ({colour})",
            "{name} cures {n} patients ({colour})",
            len(self.cured(position)),
            name=position.name,
            colour=CUBE_NAMES[self.colour],
        )


class Reorder(Action, frozen=True, tag="reorder"):
    line: Cubes

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        old = position.player.line
        if sorted(old) != sorted(self.line):
            yield Refusal("reorder", _("The new line must have the same patients."), impossible=True)
        elif old == self.line:
            yield Refusal("reorder", _("That leaves the line as it is."))
        elif "triage" not in position.hospital.working and not _is_one_move(old, self.line):
            why = _(
                "Without a working {tile}, Reorder moves one patient.",
                tile=position.ability_name(position.seat, "triage"),
            )
            yield Refusal("reorder-one", why)

    def apply_tracked(self, position: Position) -> Position:
        return position.with_player(position.seat, line=self.line)

    def describe_tracked(self, position: Position) -> Phrase:
        return _("{name} reorders the line", name=position.name)


def _is_one_move(old: tuple[Cube, ...], new: tuple[Cube, ...]) -> bool:
    """Whether the stretch that differs has only had its first patient sent to its back, or the reverse."""
    changed = [index for index, patient in enumerate(old) if patient != new[index]]
    before, after = (line[changed[0] : changed[-1] + 1] for line in (old, new))
    return after in (before[1:] + before[:1], before[-1:] + before[:-1])


class Pharmacy(Action, frozen=True, tag="pharmacy"):
    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from room_refusals(position, "pharmacy")
        if not position.player.line:
            yield Refusal("cure-nobody", _("Nobody is left waiting in the line."))

    def apply_tracked(self, position: Position) -> Position:
        line, cubes = position.player.line, position.player.cubes
        return position.with_player(position.seat, line=line[1:], cubes=plus(cubes, line[:1]))

    def describe_tracked(self, position: Position) -> Phrase:
        return _(
            "{name} uses {tile}", name=position.name, tile=position.ability_name(position.seat, "pharmacy")
        )


class GiftShop(Action, frozen=True, tag="gift-shop"):
    colour: Cube

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from room_refusals(position, "gift-shop")
        if not position.box[self.colour]:
            why = _("The box has no {colour} cube.", colour=CUBE_NAMES[self.colour])
            yield Refusal("not-in-box", why, impossible=True)
        if self.colour == GREY:
            yield Refusal("not-in-box", _("Only a patient cube can be taken from the box."))

    def apply_tracked(self, position: Position) -> Position:
        position = replace(position, box=minus(position.box, [self.colour]))
        return position.with_player(position.seat, cubes=plus(position.player.cubes, [self.colour]))

    def describe_tracked(self, position: Position) -> Phrase:
        return _("{name} takes {colour} from the box", name=position.name, colour=CUBE_NAMES[self.colour])
