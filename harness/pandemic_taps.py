"""Pandemic's table, tapped in the record's own words."""

import re

from harness.pandemic import setup


def city(tablet, name):
    return tablet.page.locator(f'[data-city="{name}"]')


def starting(tablet, name):
    return tablet.button(re.compile(f"^{name}"))


def tap(tablet, *names):
    """Buttons, by the start of their names."""
    for name in names:
        tablet.tap(starting(tablet, name))


def tap_cities(tablet, *names):
    for name in names:
        tablet.tap(city(tablet, name))


def start(server, tablet, moves=(), **keys):
    game = server.add("pandemic", setup(**keys), moves)
    tablet.switch_game(game)
    return game


def play_by_taps(tablet, moves, press):
    for step in moves:
        for control in _controls(tablet, step):
            press(control)


def _controls(tablet, step):
    match step:
        case {"do": "player-card"}:
            return [starting(tablet, "(One card|No epidemic)")]
        case {"do": "epidemic", "city": name}:
            return [starting(tablet, "Epidemic"), city(tablet, name)]
        case {"do": "cure", "colour": colour}:
            return [starting(tablet, f"{colour}: Not cured"), starting(tablet, "Discover a cure")]
        case {"do": "treat", "city": name, "colour": colour, "cubes": cubes}:
            group = tablet.page.locator("dialog").get_by_role("group", name=colour)
            return [city(tablet, name), group.get_by_role("button", name=f"Remove {cubes}")]
        case {"do": "pawn", "city": name}:
            return [city(tablet, name), starting(tablet, "Quarantine Specialist moves here")]
        case {"do": "infect", "city": name}:
            return [city(tablet, name)]
    raise ValueError(step)
