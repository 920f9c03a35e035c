"""Going back to an earlier round or phase, so that nothing that is played again counts twice."""

from msgspec.structs import replace

from assets.dice_hospital import Phase
from companion.games.dice_hospital.position import STAGES, Position
from companion.games.dice_hospital.rework import reopened, reworked


def remembering(before: Position, after: Position) -> Position:
    """Link `after` to what can be gone back to: each Intake as it began, and each other phase as it ended."""
    if after.moment == before.moment:
        return after
    is_ended = before.moment < after.moment and before.phase not in ("setup", "intake")
    earlier = before if is_ended else after.earlier
    while earlier and earlier.moment >= after.moment:
        earlier = earlier.earlier
    return following(earlier, after)


def following(earlier: Position | None, position: Position) -> Position:
    position = replace(position, earlier=earlier)
    return replace(position, earlier=position) if position.phase == "intake" else position


def rewound(position: Position, round_: int, phase: Phase) -> Position:
    """The table as it stood then, with the corrections that have since been made to what came before."""
    moment, then = (round_, STAGES.index(phase)), position
    while then.earlier and then.moment > moment:
        then = then.earlier
    if then.round < round_:
        # The rounds between were skipped, so nothing is known of them.
        then = position
        while then.earlier and then.earlier.round >= round_:
            then = then.earlier
    for seat, of_round, figure, value in position.recounts[len(then.recounts) :]:
        if of_round < then.round or (of_round == then.round and then.phase == "discharge"):
            if figure == "empty" and of_round == then.round:
                then = then.with_hospital(seat, then.hospitals[seat].with_shift(of_round, empty=bool(value)))
            then = reworked(then, seat, of_round, figure, value, keep=True)
    if then.moment > moment:
        then = _before_joining(then, round_, phase)
    return replace(then.in_phase(phase), passes=position.passes + 1)


def _before_joining(position: Position, round_: int, phase: Phase) -> Position:
    """The app never saw that moment, so it takes back only what it knows to have come later."""
    if round_ == position.round and phase != "intake":
        return position
    if position.chooser is None:
        lowest = position.next_first
        position = position.with_hospital(
            lowest, blood_bags=max(position.hospitals[lowest].blood_bags - 1, 0)
        )
    position = reopened(position, round_, before_intake=phase == "intake")
    for seat, hospital in enumerate(position.hospitals):
        for again in range(round_ + (phase != "intake"), position.round + 1):
            hospital = hospital.with_shift(again, discharged=0).with_workings(again, is_told=False)
        position = position.with_hospital(seat, hospital)
    return position.in_round(round_)
