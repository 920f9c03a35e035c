"""The lab as the table shows it, with each legal action on the dish or line that it starts from."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.pandemic.summary import DISH_JOBS
from assets.pandemic.world import COLOUR_NAMES, Colour
from assets.words import Phrase, _, labelled, n_
from companion.games.game import Move
from companion.games.pandemic import candidates, moves
from companion.games.pandemic.bench import (
    DISH_NAMES,
    LINE_NAMES,
    SAMPLES,
    SEQUENCE_CARDS,
    Dish,
    SequenceCard,
    counted,
)
from companion.games.pandemic.game import PANDEMIC
from companion.games.pandemic.labels import lab_place
from companion.games.pandemic.position import Position
from companion.table.pandemic.board_menus import cure_option
from companion.table.pandemic.menu import Group, Menu, Option, Question, leading_to, legal, pick, showing
from companion.table.wire import View


class DishView(View, frozen=True):
    id: Dish
    name: Phrase
    cubes: Sequence[Colour]
    holds: Phrase
    job: Phrase
    options: Sequence[Option]


class LineView(View, frozen=True):
    name: Phrase
    card: SequenceCard | None
    colour: Colour | None
    cubes: Sequence[Colour | None]
    tested: bool
    state: Phrase
    options: Sequence[Option]


class LabView(View, frozen=True):
    dishes: Sequence[DishView]
    lines: Sequence[LineView]
    sequence: Option


def lab_view(position: Position) -> LabView:
    bench = position.bench
    dishes = [
        DishView(
            id=dish,
            name=name,
            cubes=bench.dishes[dish],
            holds=counted(bench.dishes[dish]),
            job=DISH_JOBS["sample" if dish in SAMPLES else dish],
            options=list(_processes(position, dish)),
        )
        for dish, name in DISH_NAMES.items()
    ]
    lines = [
        LineView(
            name=LINE_NAMES[index],
            card=line.card,
            colour=line.colour,
            cubes=line.cubes,
            tested=line.tested,
            state=_line_state(position, index),
            options=_line_options(position, index),
        )
        for index, line in enumerate(bench.lines)
    ]
    return LabView(
        dishes, lines, Option(_("Sequence"), ask=Question("sequence"), detail=_("Draw a sequence card"))
    )


def cards_due(position: Position) -> list[Option]:
    return [
        Option(
            _("Enter the sequence card"),
            ask=Question("sequence", line=index),
            detail=LINE_NAMES[index],
            primary=True,
        )
        for index, line in enumerate(position.bench.lines)
        if line.is_due and position.setup.has_lab
    ]


def _processes(position: Position, dish: Dish) -> Iterator[Option]:
    """Each shows what would arrive."""
    for move in candidates.processes(position, dish):
        if PANDEMIC.check(position, move):
            continue
        after, option = (
            PANDEMIC.apply(position, move),
            Option(_("To: {place}", place=lab_place(move.to)), move),
        )
        if after.ending and after.ending.cause == "cubes":
            yield replace(option, detail=_("Too few cubes: this loses the game"))
        elif isinstance(move.to, int):
            filled = len(after.bench.lines[move.to].held) - len(position.bench.lines[move.to].held)
            yield replace(option, detail=n_("fills {n} spot", "fills {n} spots", filled))
        else:
            arriving = Counter(after.bench.dishes[move.to]) - Counter(position.bench.dishes[move.to])
            yield showing(option, list(arriving.elements()))


def _line_state(position: Position, index: int) -> Phrase:
    line = position.bench.lines[index]
    if line.card is None:
        refusal = PANDEMIC.check(position, moves.DrawSequence(SEQUENCE_CARDS[0], index))
        return refusal.message if refusal else _("This research line has no sequence card.")
    if line.colour is None:
        return _("Not characterized")
    return _(
        "{colour}, {tested}, spots filled: {n} of {spots}",
        colour=COLOUR_NAMES[line.colour],
        tested=_("tested") if line.tested else _("not tested"),
        n=len(line.held),
        spots=len(line.cubes),
    )


def _line_options(position: Position, index: int) -> list[Option]:
    line = position.bench.lines[index]
    options = [
        Option(
            labelled(_("Characterize"), COLOUR_NAMES[colour]),
            moves.Characterize(index, colour),
            colour=colour,
        )
        for colour in position.setup.colours
    ]
    if tests := _legal_tests(position, index):
        options.append(leading_to(_("Test"), Question("test", line=index) if tests[0].city else tests[0]))
    if line.colour:
        options.append(cure_option(position, line.colour))
    return legal(position, options)


def _legal_tests(position: Position, line: int) -> list[moves.TryCure]:
    return [move for move in candidates.tests(position, line) if not PANDEMIC.check(position, move)]


def test(position: Position, question: Question) -> Menu:
    line = question.line or 0
    cities = [move.city for move in _legal_tests(position, line) if move.city]
    return pick(
        _("Test"), _("Tap the city that loses a cube."), cities, lambda city: moves.TryCure(line, city)
    )


def sequence(position: Position, question: Question) -> Menu:
    def step(card: SequenceCard) -> Move | Question:
        is_placed = question.line is not None
        return moves.DrawSequence(card, question.line) if is_placed else replace(question, sequence=card)

    if (drawn := question.sequence) is None:
        options = [replace(leading_to(_card_name(card), step(card)), card=card) for card in SEQUENCE_CARDS]
        return Menu(_("Which sequence card is it?"), [Group(options=options)], by_hand=question)
    options = [
        Option(LINE_NAMES[index], moves.DrawSequence(drawn, index), detail=_fate(position, drawn, index))
        for index in range(len(LINE_NAMES))
    ]
    options = [*legal(position, options), Option(_("Discard it"), moves.DrawSequence(drawn))]
    return Menu(_("Where does it go?"), [Group(options=options)], _card_name(drawn))


def _fate(position: Position, card: SequenceCard, index: int) -> Phrase:
    if position.bench.lines[index].card is None:
        return _("empty")
    line = PANDEMIC.apply(position, moves.DrawSequence(card, index)).bench.lines[index]
    if line.colour is None:
        return _("The line is cleared")
    return _("The colour stays; cubes that move over: {n}", n=len(line.held))


def _card_name(card: SequenceCard) -> Phrase:
    names: dict[str, Phrase] = {"grey": _("grey"), **{str(key): name for key, name in COLOUR_NAMES.items()}}
    spots = [labelled(names[spot], card.spots.count(spot)) for spot in dict.fromkeys(card.spots)]
    return _("Vials: {vials}. Spots: {spots}.", vials=[names[colour] for colour in card.cures], spots=spots)
