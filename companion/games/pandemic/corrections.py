"""Making the position match the table. No card or role acts on a correction, and no cube goes missing."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.world import cubes_of
from assets.words import _
from companion.games.game import Refusal
from companion.games.pandemic import moves
from companion.games.pandemic.decks import InfectionDeck, cards_in, piles_left
from companion.games.pandemic.malformed import not_in_game
from companion.games.pandemic.position import Position
from companion.games.pandemic.turns import at_step


def refusals(position: Position, move: moves.Correction) -> Iterator[Refusal]:
    match move:
        case moves.SetPlayerDeck(cards, epidemics):
            piles = piles_left(position.setup.piles(), cards, epidemics)
            if cards != cards_in(piles) or not len(piles) - 1 <= epidemics <= len(piles):
                text = _("The piles can't leave that many cards with that many epidemics.")
                yield Refusal("pile", text, impossible=True)
        case moves.SetLine(index, colour, _tested, cubes):
            line = position.bench.lines[index]
            if line.card is None or len(cubes) != len(line.cubes):
                yield Refusal("line", _("The sequence card doesn't have those spots."), impossible=True)
            if "purple" in cubes and not position.setup.has_purple:
                yield not_in_game()
            if colour and position.bench.line_of(colour) not in (None, index):
                yield Refusal("line", _("The other research line has that colour."))
    if isinstance(move, moves.SetCubes | moves.SetDish | moves.SetLine):
        after = apply(position, move)
        for colour in position.setup.colours:
            if after.supply(colour) < 0:
                text = _("The supply has {cubes}.", cubes=cubes_of(colour, position.supply(colour)))
                yield Refusal("supply", text, impossible=True)


def apply(position: Position, move: moves.Correction) -> Position:
    bench = position.bench
    match move:
        case moves.SetCubes(city, colour, cubes):
            return position.with_cubes(city, colour, cubes)
        case moves.SetOutbreaks(outbreaks):
            return replace(position, outbreaks=outbreaks)
        case moves.SetRate(space):
            return replace(position, rate_space=space)
        case moves.SetCure(colour, cured):
            return replace(position, cured=position.cured | {colour} if cured else position.cured - {colour})
        case moves.SetStation(city, built):
            others = tuple(station for station in position.stations if station != city)
            return replace(position, stations=(*others, city) if built else others)
        case moves.SetTurn(seat, step):
            return replace(at_step(position, step), turn=position.turn + 1, side=position.setup.side_of(seat))
        case moves.SetPlayerDeck(cards, epidemics):
            return replace(position, piles=piles_left(position.setup.piles(), cards, epidemics))
        case moves.SetCard():
            return replace(position, deck=_with_card_moved(position.deck, move))
        case moves.SetStrain(colour, strain_cards):
            return replace(position, strain=colour, strain_cards=tuple(dict.fromkeys(strain_cards)))
        case moves.EndEvent(event):
            return position.without_event(event)
        case moves.SetDish(dish, colour, cubes):
            kept = [cube for cube in bench.dishes[dish] if cube != colour]
            return replace(position, bench=bench.with_dish(dish, kept + [colour] * cubes))
    assert isinstance(move, moves.SetLine)
    line = bench.lines[move.line]._replace(colour=move.colour, tested=move.tested, cubes=move.cubes)
    return replace(position, bench=bench.with_line(move.line, line))


def _with_card_moved(deck: InfectionDeck, move: moves.SetCard) -> InfectionDeck:
    if move.place == "discards":
        return deck.discarding(move.city)
    if move.place == "removed":
        return deck.removing(move.city)
    if move.place == "top":
        return deck.ordered([move.city])
    deck = deck.without([move.city])
    groups = list(deck.groups) or [()]
    end = 0 if move.place == "top-group" else -1
    groups[end] = tuple(sorted((*groups[end], move.city)))
    return deck._replace(groups=tuple(groups))
