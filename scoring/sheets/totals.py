"""Reading the points, ranks and winners of one play."""

from assets.errors import Problem
from assets.words import _
from scoring.sheets.blocks import Block
from scoring.sheets.cells import RANK, as_number, as_typed
from scoring.sheets.headers import KIND_OF, plain
from scoring.sheets.play import SheetPlayer
from scoring.sheets.seats import Seat
from scoring.sheets.splitting import advice, most_players
from scoring.sheets.table import Table
from scoring.sheets.winners import read_winners, says_outcome

ORDINALS = ("first", "second", "third", "fourth")


def read_totals(block: Block) -> list[SheetPlayer]:
    """Return the players in their seats' order, or nobody if the answer is to leave them out."""
    table = block.table
    if _is_left_out(block):
        return []
    seats = sorted(block.seats, key=lambda seat: as_number(table.of_kind(seat.line, "seat")) or 0)
    # Whatever a sheet calls its column of minutes, it is found under that word.
    headers = [plain(cell) for cell in table.layout.lines[table.layout.header]]
    headers = ["minutes" if KIND_OF.get(word) == "minutes" else word for word in headers]
    players = []
    for seat, won in zip(seats, _winners(block, seats), strict=True):
        if not (seat.name or seat.is_exported) and block.is_settled:
            raise Problem(table.at_lines([seat.line], _("the player has no name.")))
        cells = zip(headers, map(str.strip, table.layout.lines[seat.line]), strict=False)
        players.append(
            SheetPlayer(
                seat.name,
                points=_points(seat.points),
                won=won,
                rank=None if seat.is_folded else _rank(table.of_kind(seat.line, "rank")),
                cells={header: as_typed(cell) for header, cell in cells if header and cell},
                is_hidden=table.is_hidden(seat.line),
            )
        )
    return players


def _is_left_out(block: Block) -> bool:
    first, most = block.seats[0], most_players(block)
    if first.is_exported or first.is_folded or not block.is_settled or len(block.seats) <= most:
        return False
    question = _(
        "the game is for {most} players. Were these {n} in one play? {advice}",
        n=len(block.seats),
        most=most,
        advice=advice(),
    )
    answer = block.table.ask(block.lines, question, {"play": _("One play"), "skip": _("Leave them out")})
    block.is_in_doubt |= answer is None
    return answer == "skip"


def _winners(block: Block, seats: list[Seat]) -> list[bool | None]:
    table, unknown = block.table, [None] * len(seats)
    cells = [table.of_kind(seat.line, "winner") for seat in seats]
    if any(seat.is_marked_winner for seat in seats) and not any(cells):
        return [seat.is_marked_winner for seat in seats]
    if not block.is_settled:
        return [*unknown]
    try:
        winners = read_winners([seat.name for seat in seats], cells)
    except Problem as problem:
        raise Problem(table.at_lines(block.lines, problem.phrase)) from problem
    if _is_for_all(table, seats) and len(set(winners)) == 1 and winners[0] and block.game != "pandemic":
        table.warn(block.lines, _("the result doesn't say who won, and is left out."))
        return [*unknown]
    return winners


def _is_for_all(table: Table, seats: list[Seat]) -> bool:
    """Whether one "Win" stands for a whole row of players, as only a cooperative game's can."""
    return seats[0].is_folded and len(seats) > 1 and says_outcome(table.of_kind(seats[0].line, "winner"))


def _points(cell: str) -> str:
    number = as_number(text := as_typed(cell))
    return str(int(number)) if number is not None and number.is_integer() and abs(number) < 1e9 else text


def _rank(cell: str) -> int | None:
    if cell.lower() in ORDINALS:
        return ORDINALS.index(cell.lower()) + 1
    return int(found[1]) if (found := RANK.fullmatch(cell)) and found[1] else None
