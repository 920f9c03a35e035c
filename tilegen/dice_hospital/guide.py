"""What to do at set-up and in each phase, for the round summary and the tablet alike."""

from collections.abc import Sequence

from assets.dice_hospital import Phase
from assets.words import Phrase, _
from scoring.games.dice_hospital import BEDS, EMPTY_WARDS_POINTS

ROLL = _("Roll three dice for each ambulance, ones and sixes again, and load them in rising order.")
EQUAL_VALUES = _("The last player settles which colour goes where among equal values.")
CHOOSE = _("From the first player on, each takes an ambulance. The first player may not take ambulance 1.")
LOWEST = _("The lowest ambulance taken brings a blood bag, and the first turn next round.")
OVERFLOW = _("There are {n} beds. Patients already there go to the morgue to make room.", n=BEDS)
PICK = _("From the lowest ambulance up, each takes a department or a specialist.")
GIVE_BACK = _("Once a round, now or as Activation begins, an improvement can be given back for a blood bag.")
TWO_PLAYERS = _("With two players, the first player may first reveal one more of either kind.")
ACTIVATE = _("Use each nurse, specialist and department once at most, a department before its specialist.")
GROUPS = _("A department that needs a group of patients needs exactly that group.")
HEAL = _("A die healed past 6 is discharged, and spare steps are lost.")
BLOOD_BAG = _("A blood bag heals one step or changes a die's colour for now. Either counts as treatment.")
SCORE = _("Score the discharged patients, and {n} more for empty wards.", n=EMPTY_WARDS_POINTS)
SHIFT_CHANGE = _("Shift change")
TIDY = _("Discharged dice go back to the bag, staff return, and unchosen improvements are replaced.")
ADMINISTRATOR = _("Each player keeps one of two administrators.")


def neglect(drop: int) -> Phrase:
    return _(
        "Each untreated patient drops by {n}, unless an administrator spares it. Below 1, it dies.", n=drop
    )


def starting_patients(values: Sequence[int]) -> Phrase:
    return _("Each player draws {n} dice and sets them to {values}.", n=len(values), values=values)


STEPS: dict[Phase, Sequence[Phrase]] = {
    "intake": (ROLL, EQUAL_VALUES, CHOOSE, LOWEST, OVERFLOW),
    "improvement": (PICK, GIVE_BACK, TWO_PLAYERS),
    "activation": (ACTIVATE, GROUPS, HEAL, BLOOD_BAG),
    "neglect": (neglect(1),),
    "discharge": (SCORE,),
}
