"""What the evaluation's terms are worth, in points. `python -m tools.tune` adjusts them by self-play."""

import msgspec


class Weights(msgspec.Struct, frozen=True, cache_hash=True):
    # A patient in a bed, and one who will be cured along with another.
    lying: float = 0.22
    cured_along: float = 0.4
    # A patient who could be admitted now, one of the first few in line, and each further one.
    ready: float = 0.05
    waiting: float = 0.04
    crowding: float = 0.04
    # What each of the first few cubes is worth beyond its half point, while there are rooms to buy.
    cash: float = 0.08
    marker: float = 0.27
    # Any quarantined tile; the cleaning of one that is needed; and the turns for which its use is lost.
    grey: float = 0.08
    cleaning: float = 0.33
    outage: float = 0.6
    # How much of the worst harm that the next grey cube could do is counted already.
    exposure: float = 0.2
    # A cell where the next tile would complete a station, a second one, and a door to build on.
    gap: float = 0.4
    second_gap: float = 0.1
    door: float = 0.07
    # The stations that a room under contract will bring, and the gain of keeping a room from the others.
    stations_to_come: float = 0.55
    claim: float = 0.3
    # How much the others' fortunes count against its own.
    rivalry: float = 0.9
    # For each turn to come: a colour's first treatment room, a further one, and each ability.
    first_room: float = 0.2
    further_room: float = 0.06
    cafeteria: float = 0.35
    containment: float = 0.03
    emergency: float = 0.15
    gift_shop: float = 0.35
    helipad: float = 0.04
    lab: float = 0.2
    maintenance: float = 0.05
    on_call_room: float = 0.17
    pathology: float = 0.13
    pharmacy: float = 0.35
    purchasing: float = 0.03
    security: float = 0.02
    supply_room: float = 0.08
    triage: float = 0.06
