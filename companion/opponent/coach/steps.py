"""A step is what the computer does at one go: a move, or a run of moves that would be said alike."""

from collections.abc import Mapping, Sequence

from assets.words import LANGUAGES, Phrase, _, n_
from companion.games.quarantine import moves
from companion.games.quarantine.cubes import CUBE_NAMES, GREY, named
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def may_repeat(position: Position, move: TurnMove) -> bool:
    """Whether moves of this kind that follow in the same turn belong to the same step."""
    is_opening = isinstance(move, moves.Place) and position.phase == "setup"
    return is_opening or isinstance(move, moves.Pharmacy | moves.GiftShop | moves.TakeMarker)


def spelled(count: int) -> Mapping[str, str]:
    """A count that is hard to skim past in English. Elsewhere it would have to agree with its noun."""
    digits = dict.fromkeys(LANGUAGES, str(count))
    return {**digits, "en": _COUNTS[count]} if count < len(_COUNTS) else digits


def step_name(position: Position, step: Sequence[TurnMove]) -> Phrase:
    """What the player to move does, in a few words, such as "Cures green"."""
    move, count = step[0], len(step)
    match move:
        case moves.Draw():
            return _draw(position, move)
        case moves.Admit(rooms):
            return n_("Admits a patient", "Admits {n} patients", len(rooms), n=spelled(len(rooms)))
        case moves.Cure():
            return _(
                "Cures {colours}", colours=named(dict.fromkeys(cube for _at, cube in move.cured(position)))
            )
        case moves.Reorder():
            return _("Reorders the line")
        case moves.Pharmacy():
            tile = position.ability_name(position.seat, "pharmacy")
            return n_(
                "Uses {tile} for a patient",
                "Uses {tile} for {n} patients",
                count,
                n=spelled(count),
                tile=tile,
            )
        case moves.GiftShop():
            taken = [each.colour for each in step if isinstance(each, moves.GiftShop)]
            return _("Takes {colours} from the box", colours=named(taken))
        case moves.TakeMarker():
            return n_("Takes a marker", "Takes {n} markers", count, n=spelled(count))
        case moves.Cafeteria(None):
            return _("Takes a free marker")
        case moves.Cafeteria(int(giver)):
            if _is_only_person(position, giver):
                return _("Takes one of your markers")
            return _("Takes a marker from {owner}", owner=position.names[giver])
        case moves.Decontaminate(seat):
            tiles = [position.name_at(seat, cell) for cell in move.cleaned(position)]
            return _(
                "Cleans {tiles}", tiles=tiles if seat == position.seat else _owned(position, seat, tiles)
            )
        case moves.Contract(kind, price):
            return _("Contracts {tile} for {price}", tile=position.tile_name(kind), price=named(price))
        case moves.Buy(kind):
            holder, tile = position.market[kind].holder, position.tile_name(kind)
            if holder is not None and _is_only_person(position, holder):
                return _("Buys {tile} from your contract", tile=tile)
            return _("Buys {tile}", tile=tile)
        case moves.Collect(kind):
            return _("Collects {tile}", tile=position.tile_name(kind))
        case moves.Place(kind):
            return (
                _("Lays the starting rooms") if count > 1 else _("Lays {tile}", tile=position.tile_name(kind))
            )
        case moves.Renovate(lift):
            return _("Renovates, moving {tiles}", tiles=[position.name_at(position.seat, at) for at in lift])
    return _("Ends the turn")


def _draw(position: Position, move: moves.Draw) -> Phrase:
    colour = CUBE_NAMES[move.colour]
    if move.to is None:
        return _("Draws grey, for the grey supply")
    tiles = [position.name_at(move.to, cell) for cell in (move.at, move.spread) if cell]
    if move.colour == GREY:
        return _("Quarantines {tiles}", tiles=_owned(position, move.to, tiles))
    if move.to == position.seat:
        return (
            _("Draws {colour}, for {tile}", colour=colour, tile=tiles)
            if tiles
            else _("Draws {colour}", colour=colour)
        )
    if _is_only_person(position, move.to):
        return _("Sends you a {colour} patient", colour=colour)
    return _("Sends {owner} a {colour} patient", colour=colour, owner=position.names[move.to])


def _owned(position: Position, seat: int, tiles: object) -> Phrase:
    if _is_only_person(position, seat):
        return _("your {tile}", tile=tiles)
    return _("{owner}'s {tile}", owner=position.names[seat], tile=tiles)


def _is_only_person(position: Position, seat: int) -> bool:
    return [n for n, level in enumerate(position.setup.levels) if not level] == [seat]
