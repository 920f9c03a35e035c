"""A reading, marked against its scene."""

from collections import Counter

from harness.photos.scenes import expected


def marks(scene, reading):
    """With no reading, the photo was refused, and nothing is right."""
    due = {tuple(tile["at"]): tile for tile in expected(scene)}
    given = {tuple(tile["at"]): tile for tile in reading.report()["tiles"]} if reading else {}

    def right(*keys):
        pairs = ((due[cell], given[cell]) for cell in due.keys() & given.keys())
        return sum(all(_plain(one[key]) == _plain(other[key]) for key in keys) for one, other in pairs)

    cells, sure = len(due | given), bool(reading and reading.sure)
    whole = right("tile", "doors", "quarantined") == cells
    return Counter(
        photos=1,
        cells=cells,
        tiles=right("tile", "doors"),
        quarantine=right("quarantined"),
        patients=right("patients"),
        whole=int(whole),
        sure=int(sure),
        sure_and_wrong=int(sure and not whole),
        sure_and_patient_wrong=int(sure and right("patients") < cells),
        refused=int(reading is None),
    )


def _plain(value):
    return sorted(value) if isinstance(value, list) else value
