"""Quarantine games to open in a browser."""

import msgspec

from harness.quarantine import LAYS, NAMES, SOME_ROOMS

DRAWS = [{"do": "draw", "colour": colour, "to": 0} for colour in ("red", "yellow", "green", "blue")]
END_TURN = {"do": "end-turn"}


def fresh_game(server, *moves, players=3, **setup):
    return server.add("quarantine", {"players": NAMES[:players], "market": SOME_ROOMS} | setup, moves)


def game_in_play(server, *moves, players=3, **setup):
    """Ana's turn, after the first round. Every hospital is laid as in `harness.quarantine`."""
    laid = [{"do": "layout", "lay": msgspec.to_builtins(LAYS)}] * players
    begun = {"do": "set-turn", "seat": 0, "first_round": False}
    return fresh_game(server, *laid, begun, *moves, players=players, **setup)


def crowded_game(server):
    """Four players, a line of 35, a hospital of 25 tiles, and every button that a room can add."""
    market = [
        "cafeteria",
        "emergency",
        "gift-shop",
        "lab",
        "on-call-room",
        "pathology",
        "pharmacy",
        "helipad",
    ]
    taken = {(0, 0), (0, 1), (0, 2), *(lay.at for lay in LAYS)}
    cells = [(x, y) for y in range(-2, 3) for x in range(-2, 4) if (x, y) not in taken]
    tiles = [*market, *market[:4], *(f"{colour}-extra" for colour in ("red", "yellow", "green", "blue") * 2)]
    colours = ("red", "yellow", "green", "blue")
    moves = [
        *(
            {"do": "add-tile", "seat": 0, "tile": tile, "at": at, "doors": "NES", "source": "market"}
            for tile, at in zip(tiles, cells, strict=False)
        ),
        *(
            {"do": "set-line", "seat": seat, "line": (colours * 9)[:n]}
            for seat, n in enumerate((34, 30, 4, 0))
        ),
        *({"do": "set-cubes", "seat": 0, "colour": colour, "count": 3} for colour in (*colours, "grey")),
        {"do": "set-markers", "seat": 0, "count": 3},
        {"do": "set-quarantine", "seat": 0, "at": [0, -1], "quarantined": True},
        {"do": "set-stack", "tile": "helipad", "price": ["red", "red", "blue"], "holder": 3},
        {"do": "draw", "colour": "blue", "to": 0},
    ]
    return game_in_play(server, *moves, players=4, market=market)


def position(server, game):
    with server.store.open(game) as log:
        return log.position().play


def room(tablet, cell, seat=None):
    """With a seat, among all the hospitals that a grey cube brings up."""
    hospital = "" if seat is None else f'[data-hospital="{seat}"]'
    return tablet.page.locator(f'{hospital} .floor .room[data-at="{cell[0]},{cell[1]}"]')


def cell(tablet, at, seat=None):
    """With a seat, among all the hospitals that a tile from the market brings up in light tracking."""
    hospital = "" if seat is None else f'[data-hospital="{seat}"]'
    return tablet.page.locator(f'{hospital} .floor .target[data-at="{at[0]},{at[1]}"]')


def cube(tablet, colour):
    return tablet.page.locator(f"[data-draw={colour}]")


def stack(tablet, kind):
    return tablet.page.locator(f'[data-stack="{kind}"]')


def send(tablet, number):
    """The button that sends the patient just drawn to that seat."""
    return tablet.page.locator(f'[data-send="{number}"]')


def seat(tablet, number):
    return tablet.page.locator(f'[data-seat="{number}"]')
