"""Dice Hospital's table in a browser."""

import re


def start(server, tablet, match):
    game = server.add("dice-hospital", match.setup, match.moves)
    tablet.switch_game(game)
    return game


def ambulance(tablet, number):
    return tablet.button(re.compile(rf"^Ambulance {number}\b"))


def take(tablet, number):
    return tablet.tap(ambulance(tablet, number))


def undo(tablet):
    return tablet.button(re.compile("^Undo"))


def hospital(tablet, name):
    return tablet.page.get_by_role("region", name=name, exact=True)


def points(tablet, name):
    return hospital(tablet, name).locator(".points")


def bed(tablet, name, number):
    return tablet.button(re.compile(rf"^{name}, Bed {number}(:|$)"))
