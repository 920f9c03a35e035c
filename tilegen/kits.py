"""Each game's kit, by the name that `--game` takes."""

from tilegen.dice_hospital import kit as dice_hospital
from tilegen.kit import Kit
from tilegen.pandemic import kit as pandemic
from tilegen.quarantine import kit as quarantine

KITS = {"quarantine": quarantine.KIT, "dice-hospital": dice_hospital.KIT, "pandemic": pandemic.KIT}


def find_kit(game: str) -> Kit:
    return KITS[game]
