"""Setting up a game for one person, wholly on the screen."""

import secrets
from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec.structs import replace

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.tileset import SPECIAL_ROOMS
from assets.you import YOU
from companion.games.chance import number, shuffled
from companion.games.quarantine.setup import Character, Level, Setup
from companion.games.quarantine.virtual_bag import deal_secret
from companion.opponent import CHARACTERS

Starter = Literal["you", "rival", "lot"]
DEAL_LEVEL: Level = "medium"


def solo_setup(
    level: Level, rivals: Sequence[Character], starter: Starter, lang: str, secret: str = ""
) -> Setup:
    """The market, and any lot, follow from the `secret`. With none they are left to chance."""
    secret = secret or secrets.token_hex(16)
    seat = {"you": 0, "rival": len(rivals), "lot": number(secret, "seat") % (len(rivals) + 1)}[starter]
    characters = (*rivals[:seat], None, *rivals[seat:])
    return Setup(
        tuple(CHARACTERS[each].name.say(lang) if each else YOU[lang] for each in characters),
        tuple(sorted(shuffled(sorted(SPECIAL_ROOMS), secret, "market")[:MARKET_KINDS])),
        bag="virtual",
        computers=tuple(level if each else None for each in characters),
        characters=characters,
    )


def deal_setup(day: date, lang: str) -> Setup:
    """The same market, bag and rival for everybody on that day. The person starts."""
    secret, characters = deal_secret(day), list(CHARACTERS)
    rival = characters[day.toordinal() % len(characters)]
    return replace(solo_setup(DEAL_LEVEL, [rival], "you", lang, secret), deal=day)
