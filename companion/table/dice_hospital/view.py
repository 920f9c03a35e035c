"""A position as the tablet shows it, with what can be done in it."""

from itertools import combinations

from msgspec import UNSET

from assets.dice_hospital import AMBULANCE_SEATS, DICE_OF_A_COLOUR, PHASES, VARIANTS
from assets.words import Phrase, _, n_
from companion.games.dice_hospital import report
from companion.games.dice_hospital.game import DICE_HOSPITAL
from companion.games.dice_hospital.hospital import DEAD, DISCHARGED, Patient
from companion.games.dice_hospital.legal import is_legal
from companion.games.dice_hospital.moves import Begin, EndRound, GiveBack, Swap, Take
from companion.games.dice_hospital.moves.rounds import mismatch
from companion.games.dice_hospital.moves.wards import after_neglect
from companion.games.dice_hospital.position import STAGES, Position, ambulance_of
from companion.table.dice_hospital.view_types import (
    Aboard,
    Ambulance,
    Face,
    Fall,
    Hospitals,
    InBed,
    Left,
    Player,
    Scored,
    Section,
    WayOn,
)
from scoring.standings import Standing, standings
from tilegen.dice_hospital import guide


def checklist(position: Position) -> list[Phrase]:
    options = position.options
    return [
        _("Put {n} dice of each colour in the bag.", n=DICE_OF_A_COLOUR[len(position.hospitals)]),
        _("Lay out ambulances 1 to {n}.", n=len(position.ambulances)),
        *([VARIANTS["experimental-medicine"].change] * ("experimental-medicine" in options.variants)),
        _("Lay out the departments, the specialists and the blood bags."),
        guide.starting_patients(options.starting_values),
        guide.ADMINISTRATOR,
    ]


def rules(position: Position) -> list[Section]:
    """The round summary, with this game's variants."""
    steps = {**guide.STEPS, "neglect": [guide.neglect(position.options.neglect)]}
    variants = [VARIANTS[key] for key in position.options.variants]
    return [
        *(Section(PHASES[phase], lines) for phase, lines in steps.items()),
        Section(guide.SHIFT_CHANGE, [guide.TIDY]),
        *(Section(variant.name, [variant.change]) for variant in variants),
    ]


def view(position: Position) -> Hospitals:
    # Ties are broken only at the end.
    ranked = standings(DICE_HOSPITAL.scorer._replace(tiebreaks=()), DICE_HOSPITAL.tallies(position))
    return Hospitals(
        round=position.round,
        phase=position.phase,
        wards=position.options.wards,
        first=position.first,
        last=position.turn_order[-1],
        chooser=position.chooser if position.phase == "intake" else None,
        loaded=bool(position.loaded),
        ambulances=[_ambulance(position, number) for number in position.ambulances],
        pick_order=list(position.takers.values()),
        swaps=_swaps(position),
        advice=_advice(position),
        open=[phase for phase in PHASES if is_legal(position, Begin(phase))],
        next=_next(position),
        players=[_player(position, standing) for standing in sorted(ranked, key=lambda s: s.seat)],
    )


def _next(position: Position) -> WayOn | None:
    """The usual way on."""
    move: Begin | EndRound
    if position.phase == "over" or (position.phase == "intake" and position.chooser is not None):
        return None
    if position.phase == "setup":
        move, label = Begin("intake"), _("Begin round 1")
    elif position.phase == "discharge":
        move, label = EndRound(), _("End round {n}", n=position.round)
    elif position.phase == "activation" and not position.options.wards:
        # With no dice to drop here, Neglect needs no screen of its own.
        move, label = Begin("discharge"), _("Next: {phase}", phase=[PHASES["neglect"], PHASES["discharge"]])
    else:
        phase = list(PHASES)[STAGES.index(position.phase)]
        move, label = Begin(phase), _("Next: {phase}", phase=PHASES[phase])
    return WayOn(move, label, is_legal(position, move))


def _advice(position: Position) -> list[Phrase]:
    options, neglect = position.options, guide.neglect(position.options.neglect)
    match position.phase:
        case "intake" if not (position.loaded or position.takers):
            return [*[guide.TIDY] * (position.round > 1), guide.ROLL]
        case "intake" if options.epidemic and options.dice == "virtual":
            return [guide.LOWEST, _("The app rolls the extra die that comes with each ambulance.")]
        case "intake":
            return [guide.LOWEST, *[VARIANTS["national-epidemic"].change] * options.epidemic]
        case "improvement":
            return [guide.PICK, *[guide.TWO_PLAYERS] * (len(position.hospitals) == 2), guide.GIVE_BACK]
        case "activation":
            return [guide.ACTIVATE, _("Tap a die to heal it.") if options.wards else guide.HEAL]
        case "neglect":
            return [neglect, *[_("Tap a die to spare it.")] * options.wards]
        case "discharge" if options.wards:
            return [guide.SCORE, _("Add any points from administrators.")]
        case "discharge":
            return [neglect, _("Then tap in each player's round.")]
    return []


def _ambulance(position: Position, number: int) -> Ambulance:
    seat = position.chooser
    return Ambulance(
        number=number,
        dice=[
            Aboard(die.colour, die.value, place)
            for place, die in enumerate(position.aboard(number), (number - 1) * AMBULANCE_SEATS)
        ],
        taker=position.takers.get(number),
        refusal=None if seat is None else next(Take(seat, number).choice_refusals(position), None),
    )


def _swaps(position: Position) -> list[tuple[int, int]]:
    """Those that would change something."""
    dice = position.loaded
    return [
        (one, other)
        for one, other in combinations(range(len(dice)), 2)
        if dice[one].colour != dice[other].colour
        and ambulance_of(one) != ambulance_of(other)
        and is_legal(position, Swap((one, other)))
    ]


def _player(position: Position, standing: Standing) -> Player:
    seat = standing.seat
    hospital = position.hospitals[seat]
    return Player(
        seat=seat,
        name=hospital.name,
        rank=standing.rank,
        points=standing.points,
        parts=standing.parts,
        blood_bags=hospital.blood_bags,
        patients=report.patients_left(position, seat),
        beds=[_patient(position, patient) if patient else None for patient in hospital.beds],
        ambulance=hospital.ambulance,
        arrived=[Face(die.colour, die.value) for die in hospital.arrived],
        lowest=hospital.ambulance is not None and position.chooser is None and position.next_first == seat,
        may_give_back=is_legal(position, GiveBack(seat)),
        rounds=_rounds(position, seat),
        mismatch=_doubt(position, seat),
    )


def _rounds(position: Position, seat: int) -> list[Scored]:
    return [
        Scored(
            discharged=shift.discharged,
            fatalities=shift.fatalities,
            bonus=shift.bonus,
            empty=bool(shift.empty),
            points=report.shift_points(shift),
            is_told=report.is_told(position, seat, round_),
        )
        for round_, shift in enumerate(report.shifts(position, seat), 1)
    ]


def _doubt(position: Position, seat: int) -> Phrase | None:
    hospital = position.hospitals[seat]
    if hospital.unbedded:
        return n_(
            "{name}: {n} patient has no bed yet. Use “Correct the table” in the menu.",
            "{name}: {n} patients have no bed yet. Use “Correct the table” in the menu.",
            hospital.unbedded,
            name=hospital.name,
        )
    return mismatch(position, seat) if position.has_reached("activation") else None


def _left(patient: Patient) -> Left:
    return "dead" if patient.value == DEAD else "discharged" if patient.value == DISCHARGED else None


def _patient(position: Position, patient: Patient) -> InBed:
    after = after_neglect(position, patient)
    return InBed(
        colour=patient.colour,
        value=patient.value,
        treated=patient.treated,
        spared=patient.spared,
        neglected=patient.neglected,
        recoloured=patient.recoloured,
        left=_left(patient),
        falls=Fall(after.value, _left(after))
        if position.phase == "neglect" and patient.is_at_risk
        else UNSET,
    )
