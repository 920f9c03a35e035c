"""The rules in our own words, for the summary, the room guide and the booklet. † marks our rulings."""

from typing import NamedTuple

from assets.quarantine.components import Options
from assets.words import Phrase, _


class Action(NamedTuple):
    icon: str
    name: Phrase
    brief: Phrase
    in_full: Phrase


ACTIONS = (
    Action(
        "bed",
        _("Admit"),
        _("Move patients from the front of your line into free beds of their colour. Skip nobody."),
        _(
            "Move one or more patients, in order from the front of your line, each into a treatment room of "
            "its colour that has a free bed and is not quarantined. Nobody may be skipped. Quarantined tiles "
            "on the way don't matter."
        ),
    ),
    Action(
        "healing",
        _("Cure"),
        _("Name a colour. Its patients in your rooms become your own cubes."),
        _(
            "Name a colour. Every patient of that colour on a tile of yours that is not quarantined joins "
            "your own cubes. These are your money."
        ),
    ),
    Action(
        "contract",
        _("Contract"),
        _("Take an unpriced stack and put two or more of your cubes on it. Collect a tile in a later turn."),
        _(
            "Take a stack of special rooms that has no price yet, and put two or more of your patient cubes "
            "on it. They are its price, and you now hold the stack."
        ),
    ),
    Action(
        "sell",
        _("Buy"),
        _("Match a special room's price exactly, or pay any two cubes for an extra treatment room."),
        _(
            "Buy a special room from a priced stack that you don't hold, by paying the same number and "
            "colours of cubes to the box. Or pay any two cubes for an extra treatment room and lay it at "
            "once, but not two of one colour in a turn."
        ),
    ),
    Action(
        "swap_horiz",
        _("Reorder"),
        _("Move one patient to another place in your line."),
        _("Move one patient to another place in your line."),
    ),
    Action(
        "add_circle",
        _("Take a marker"),
        _("Twice a turn at most. Each marker pays for one more action, now or later."),
        _(
            "Take a bonus action marker from the supply, twice a turn at most. Return one, in this turn or a "
            "later one, for each action after your fourth."
        ),
    ),
    Action(
        "sanitizer",
        _("Decontaminate"),
        _("Move one grey cube from any hospital to the grey supply."),
        _("Move one grey cube from any hospital to the grey supply."),
    ),
    Action(
        "construction",
        _("Renovate"),
        _("Once a turn, move or turn one or two tiles that hold no cube."),
        _(
            "Once a turn, lift one or two tiles that hold no cube. Lay them again anywhere, along with any "
            "set-aside tiles, or set them aside. The lobby may move but not leave.† Afterwards every tile "
            "must have a path to the lobby, and the entrance must be open."
        ),
    ),
)
ACTION = dict(
    zip(
        ("admit", "cure", "contract", "buy", "reorder", "marker", "decontaminate", "renovate"),
        ACTIONS,
        strict=True,
    )
)
TURN = _("Draw four cubes, one at a time, and take up to four actions, mixed in any order.")
PATIENT = _("Put it at the end of any player's waiting line.")
GREY_CUBE = _(
    "Quarantine a tile in any hospital. If that hospital has a quarantined tile, choose one next to it. "
    "A quarantined tile can't admit, cure or use its ability."
)
SPREAD = _(
    "If the tile is part of a nurses' station, you may also quarantine one other tile of that station, with "
    "a cube from the grey supply."
)
FIRST_TURN = _("In your first turn a grey cube goes to the grey supply, and you draw again.")
PLACEMENT = (
    _("Lay it beside your hospital, turned any way."),
    _("It needs a path to the lobby, door to door. Other doors may face walls."),
    _("If its doors meet other tiles' doors, at least one of those tiles must be free of quarantine."),
    _("Keep the entrance open: an empty place beside the lobby that leads out to the street."),
)
COLLECTING = _(
    "In a later turn the holder takes one tile of the stack, for no action and no more cubes. If a tile is "
    "left, it returns to the market with the price on it. If not, the price goes to the box."
)
BOUGHT_FROM = _(
    "When someone buys from a stack that you hold, take a marker from the supply. If they take its last "
    "tile, the price comes back to you."
)
ENDING = _(
    "When the last cube leaves the bag,† or the market's last tile is bought or collected, finish that turn. "
    "Everyone else then has one more turn, without drawing."
)
POINTS = (
    ("star", _("Each special room in your hospital")),
    ("station", _("Each nurses' station: any 2×2 block of tiles")),
    ("healing", _("Every two of your own cubes")),
    ("flag", _("An empty waiting line")),
)
TIES = _("A tie goes to the hospital with fewer tiles, then to the one with fewer nurses' stations.")
RULINGS = _("† Bedside's own ruling, and not official. The booklet lists them all.")

ROOMS = {
    "cafeteria": _(
        "As the very first move of your turn, you may take a marker for no action: from the supply or, if "
        "that is empty, from another player. It isn't one of your two a turn.†"
    ),
    "containment": _("No grey cube can ever be put on this tile, whether drawn or spreading."),
    "emergency": _(
        "A patient sent to your line, in anyone's turn, may go on this tile instead if it is empty. You "
        "choose.† Cure works here, but Admit doesn't."
    ),
    "gift-shop": _("For an action, take one patient cube from the box into your own cubes."),
    "helipad": _(
        "Your new tiles need no path to the lobby. This room itself must be laid with one.† While it is "
        "quarantined, new tiles need a path again.†"
    ),
    "lab": _(
        "When you decontaminate, you may keep the grey cube.† Two count as one cube of any colour when you "
        "buy and when you score, but can't be part of a contract's price."
    ),
    "maintenance": _("Renovate costs no action and lifts up to four tiles. It is still once a turn."),
    "on-call-room": _(
        "Whenever you Cure, you also cure the colour of each treatment room connected to this one."
    ),
    "pathology": _(
        "For an action, once a turn, remove every grey cube in one 2×2 area of any hospital.† The area may "
        "have gaps."
    ),
    "pharmacy": _("For an action, the first patient in your line joins your own cubes."),
    "purchasing": _("When you buy a special room, only the number of cubes must match its price."),
    "security": _(
        "When someone buys from a stack that you hold, they pay you instead of the box. You still take the "
        "marker."
    ),
    "supply-room": _(
        "If a treatment room is connected to this one, all your rooms of its colour have two beds. Patients "
        "in a second bed stay if the ability is lost.†"
    ),
    "triage": _("When you Reorder, you may rearrange your whole line."),
}


def joined(*sentences: object) -> Phrase:
    """Two or more, as one paragraph."""
    *before, last = sentences
    return _("{before} {last}", before=joined(*before) if before[1:] else before[0], last=last)


def spread(house: Options) -> Phrase:
    diagonal = _("It may be the diagonal one.†") if house.spread == "station" else _("It must share a side.")
    return joined(SPREAD, diagonal)


def ending(house: Options) -> Phrase:
    if house.bag_end == "last-cube":
        return ENDING
    return _(
        "When the last coloured cube leaves the bag, draw no more. Then, or when the market's last tile is "
        "bought or collected, finish that turn. Everyone else has one more turn, without drawing."
    )


def points(house: Options) -> list[tuple[str, Phrase]]:
    """What scores, each with its icon."""
    (star, rooms), *rest = POINTS
    if house.quarantined_rooms_score:
        return [(star, _("{rooms}, quarantined or not\u00a0†", rooms=rooms)), *rest]
    return [(star, _("{rooms}, unless it is quarantined", rooms=rooms)), *rest]
