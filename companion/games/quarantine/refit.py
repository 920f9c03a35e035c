"""Carrying a move over to the position that an earlier correction has made."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.games.quarantine import following, moves, offers
from companion.games.quarantine.cubes import GREY, NO_CUBES, PATIENTS, lacking, listed, minus, plus
from companion.games.quarantine.grid import Cell, block, corners_around, rotations
from companion.games.quarantine.moves.kinds import BoardMove, TurnMove
from companion.games.quarantine.placement import door_layouts
from companion.games.quarantine.position import Board, Position

Guesses = Iterator[BoardMove]


def refit(then: Board, now: Board, move: BoardMove) -> BoardMove:
    """The first guess that breaks no rule but those that the table had allowed the move to break."""
    allowed = _broken(then, move) if move.anyway else set()
    if not isinstance(move, TurnMove):
        guesses = _on_the_board(then, now, move)
    elif isinstance(then, Position) and isinstance(now, Position) and then.seat == now.seat:
        guesses = _in_a_turn(then, now, move)
    else:
        return move
    return next((guess for guess in guesses if _broken(now, guess) <= allowed), move)


def _broken(board: Board, move: BoardMove) -> set[str]:
    rules = set()
    for refusal in move.refusals(board):
        if refusal.impossible:
            return {"impossible"}
        rules.add(refusal.rule)
    return rules


def _in_a_turn(then: Position, now: Position, move: TurnMove) -> Guesses:
    match move:
        case moves.Draw():
            yield from _draws(then, now, move)
        case moves.Admit():
            yield replace(move, rooms=_beds(then, now, move))
        case moves.Cure():
            yield move
            more = {c: len(moves.Cure(c).cured(now)) - len(moves.Cure(c).cured(then)) for c in PATIENTS}
            yield from (replace(move, colour=colour) for colour in PATIENTS if more[colour] > 0)
        case moves.Reorder():
            yield replace(move, line=following.line(then.player.line, move.line, now.player.line))
        case moves.Decontaminate():
            for guess in _cleanings(then, now, move):
                yield from (guess, replace(guess, keep=False))
        case moves.GiftShop():
            yield move
            yield from (replace(move, colour=c) for c in PATIENTS if now.box[c] > then.box[c])
        case moves.Cafeteria():
            yield from (replace(move, giver=seat) for seat in (move.giver, None, *range(len(now.names))))
        case moves.Contract():
            kept = listed(minus(plus(NO_CUBES, move.price), lacking(now.player.cubes, move.price)))
            others = offers.richest(minus(now.player.cubes, kept), len(move.price) - len(kept))
            yield from (move, replace(move, price=(*kept, *others)))
        case moves.Collect():
            held = ([k for k, stack in b.market.items() if stack.holder == now.seat] for b in (then, now))
            yield from _turned(now, replace(move, tile=following.kind(move.tile, *held)))
        case moves.Buy():
            priced = ([kind for kind, stack in b.market.items() if stack.price] for b in (then, now))
            for kind in dict.fromkeys((move.tile, following.kind(move.tile, *priced))):
                if kind in now.market and (kind == move.tile or then.market[move.tile].price):
                    for pay in (move.pay, offers.payment(now, kind)):
                        yield from _turned(now, replace(move, tile=kind, pay=pay))
        case moves.Place():
            spare = (b.hospital.aside + b.hospital.unlaid for b in (then, now))
            yield from _turned(now, replace(move, tile=following.kind(move.tile, *spare)))
        case moves.Renovate():
            yield from _renovations(then, now, now.seat, move)


def _on_the_board(then: Board, now: Board, move: BoardMove) -> Guesses:
    match move:
        case moves.Build():
            yield from _turned(now, move)
        case moves.Rebuild():
            yield from _renovations(then, now, move.seat, move)
        case moves.Mark(quarantined=False) | moves.SetQuarantine(quarantined=False):
            if move.at in then.hospitals[move.seat].quarantined:
                for seat, cell in following.greys(then, now, [(move.seat, move.at)]):
                    yield replace(move, seat=seat, at=cell)
        case (
            moves.Mark() | moves.SetQuarantine() | moves.SetPatients() | moves.MoveTile() | moves.RemoveTile()
        ):
            if move.at:
                yield replace(move, at=following.tile(then, now, move.seat, move.at))


def _draws(then: Position, now: Position, move: moves.Draw) -> Guesses:
    if move.to is None or move.at is None:
        return
    seat = move.to
    at, spread = (cell and following.tile(then, now, seat, cell) for cell in (move.at, move.spread))
    yield from (replace(move, at=at, spread=spread), replace(move, at=at, spread=None))
    if move.colour != GREY:
        yield replace(move, at=None)
        return
    yield replace(move, to=None, at=None, spread=None)
    x, y = move.at
    for cell in sorted(now.hospitals[seat].rooms, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y)):
        yield from (replace(move, at=cell, spread=spread), replace(move, at=cell, spread=None))


def _beds(then: Position, now: Position, move: moves.Admit) -> tuple[Cell, ...]:
    """Whoever admitted all that they could still does. A bed that the player chose is used if it fits."""
    wanted = [following.tile(then, now, now.seat, cell) for cell in move.rooms]
    took_all = not move.anyway and None not in offers.beds(then, move.rooms).values()
    chosen: tuple[Cell, ...] = ()
    for index, patient in enumerate(now.player.line if took_all else now.player.line[: len(wanted)]):
        free = [cell for cell, refusal in offers.beds(now, chosen).items() if not refusal]
        own = wanted[index : index + 1]
        if move.anyway and patient == then.player.line[index]:
            free += own
        if not free:
            break
        chosen = (*chosen, next(cell for cell in (*own, *wanted, *free) if cell in free))
    return chosen


def _cleanings(then: Position, now: Position, move: moves.Decontaminate) -> Iterator[moves.Decontaminate]:
    greys = following.greys(then, now, [(move.hospital, cell) for cell in move.cleaned(then)])
    if not isinstance(move, moves.Pathology):
        yield from (replace(move, hospital=seat, at=cell) for seat, cell in greys)
        return
    areas = [(move.hospital, move.at), *((seat, at) for seat, cell in greys for at in corners_around(cell))]
    seat, at = max(areas, key=lambda area: sum((area[0], cell) in greys for cell in block(area[1])))
    yield replace(move, hospital=seat, at=at)


def _turned(now: Board, move: moves.Place | moves.Buy | moves.Collect | moves.Build) -> Guesses:
    yield move
    if move.at and move.doors and move.tile in now.tiles:
        yield from (replace(move, doors=doors) for doors in _turns_of(now, move.tile, move.doors))


def _turns_of(board: Board, kind: str, doors: str) -> tuple[str, ...]:
    return rotations(doors) if board.options.doors == "any" else door_layouts(board, kind)


def _renovations(then: Board, now: Board, seat: int, move: moves.Renovate | moves.Rebuild) -> Guesses:
    lift = tuple(following.tile(then, now, seat, cell) for cell in move.lift)
    before, after = (
        [*(hospital.rooms[cell].kind for cell in cells if cell in hospital.rooms), *hospital.aside]
        for hospital, cells in ((then.hospitals[seat], move.lift), (now.hospitals[seat], lift))
    )
    lay = tuple(replace(each, tile=following.kind(each.tile, before, after)) for each in move.lay)
    yield replace(move, lift=lift, lay=lay)
    for index, each in enumerate(lay):
        for doors in _turns_of(now, each.tile, each.doors):
            yield replace(move, lift=lift, lay=(*lay[:index], replace(each, doors=doors), *lay[index + 1 :]))
