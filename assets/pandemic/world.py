"""The cities, their links and the diseases' colours."""

import csv
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from assets.words import LANGUAGES, Phrase, _, alphabetical, n_

Colour = Literal["blue", "yellow", "black", "red", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
ORDINARY = COLOURS[:4]
FIRST_STATION = "Atlanta"
# The one infection card that is no city.
MUTATION = "Mutation"

COLOUR_NAMES: dict[Colour, Phrase] = {
    "blue": _("blue"),
    "yellow": _("yellow"),
    "black": _("black"),
    "red": _("red"),
    "purple": _("purple"),
}
_NAMES = (
    _("Atlanta"), _("Chicago"), _("Essen"), _("London"), _("Madrid"), _("Milan"), _("Montreal"),
    _("New York"), _("Paris"), _("San Francisco"), _("St. Petersburg"), _("Washington"), _("Bogota"),
    _("Buenos Aires"), _("Johannesburg"), _("Khartoum"), _("Kinshasa"), _("Lagos"), _("Lima"),
    _("Los Angeles"), _("Mexico City"), _("Miami"), _("Santiago"), _("Sao Paulo"), _("Algiers"),
    _("Baghdad"), _("Cairo"), _("Chennai"), _("Delhi"), _("Istanbul"), _("Karachi"), _("Kolkata"),
    _("Moscow"), _("Mumbai"), _("Riyadh"), _("Tehran"), _("Bangkok"), _("Beijing"), _("Ho Chi Minh City"),
    _("Hong Kong"), _("Jakarta"), _("Manila"), _("Osaka"), _("Seoul"), _("Shanghai"), _("Sydney"),
    _("Taipei"), _("Tokyo"),
)  # fmt: skip
CARD_NAMES = {name.text: name for name in (*_NAMES, _("Mutation"))}


class City(NamedTuple):
    colour: Colour
    links: tuple[str, ...]
    longitude: float


def _read_map() -> dict[str, City]:
    lines = Path(__file__).with_name("map.csv").read_text("utf-8").splitlines()
    return {
        name: City(cast(Colour, colour), tuple(links.split(";")), float(longitude))
        for name, colour, links, _latitude, longitude in csv.reader(lines[1:])
    }


CITIES = _read_map()


def cities_by_name(lang: str) -> list[str]:
    return sorted(CITIES, key=lambda city: alphabetical(CARD_NAMES[city].say(lang)))


def card_named(name: str) -> str:
    """The map's spelling of "Montréal", "st petersburg" or "Párizs". An unknown name stays as it is."""
    return name if name in CARD_NAMES else _spellings().get(_letters(name), name)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, alphabetical(name)))


@cache
def _spellings() -> dict[str, str]:
    said = {_letters(name.say(lang)): card for card, name in CARD_NAMES.items() for lang in LANGUAGES}
    return {**said, _letters("Saint Petersburg"): "St. Petersburg"}


def links_between(start: str, goal: str) -> int:
    reached, links = {start}, 0
    while goal not in reached:
        reached |= {link for city in reached for link in CITIES[city].links}
        links += 1
    return links


def cubes_of(colour: Colour, n: int) -> Phrase:
    """A whole phrase for each colour, because adjectives inflect."""
    return {
        "blue": n_("{n} blue cube", "{n} blue cubes", n),
        "yellow": n_("{n} yellow cube", "{n} yellow cubes", n),
        "black": n_("{n} black cube", "{n} black cubes", n),
        "red": n_("{n} red cube", "{n} red cubes", n),
        "purple": n_("{n} purple cube", "{n} purple cubes", n),
    }[colour]
