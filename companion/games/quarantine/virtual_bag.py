"""The virtual bag: fair whatever is in it, and the same after Undo."""

from datetime import date

from companion.games.chance import number
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.position import Board


def deal_secret(day: date) -> str:
    """What takes the place of a game's own secret in a day's deal, on every device alike."""
    return f"deal/{day.isoformat()}"


def secret_of(board: Board, own: str) -> str:
    return deal_secret(board.setup.deal) if board.setup.deal else own


def next_cube(board: Board, secret: str) -> Cube:
    """The cube that is drawn next. An empty bag gives grey, which the rules then refuse.

    Each draw has a lottery of its own, named after the cubes drawn before it, and each cube in the bag has
    one ticket. So no earlier draw bends the odds, and a correction changes the winner only if it has to.
    """
    secret = secret_of(board, secret)
    tickets = [
        (number(secret, f"bag/{board.drawn}/{cube}/{n}"), cube)
        for cube, count in board.bag.items()
        for n in range(count)
    ]
    return min(tickets)[1] if tickets else GREY
