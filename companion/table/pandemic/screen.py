"""Pandemic's table."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from assets.errors import Problem
from assets.pandemic import summary
from assets.pandemic.cards import EVENTS, MUTATION_EVENTS, ROLES, STRAIN_CARDS
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES
from assets.words import _
from companion.games.names import LONGEST_NAME
from companion.games.pandemic.bench import MOST_SPOTS, SPOTS
from companion.games.pandemic.position import Position
from companion.games.pandemic.setup import Setup, unknown_city
from companion.games.score_only import PANDEMIC as PRESTIGE
from companion.games.score_only import Players, entries
from companion.storage.record import parse_json
from companion.table.form import Answers, Form
from companion.table.pandemic import (
    board_menus,
    card_menus,
    correction_menus,
    lab_menus,
    schematic,
    setup_form,
)
from companion.table.pandemic.menu import Menu, Question, Topic
from companion.table.pandemic.view import view
from companion.table.screen import Data, Screen, Sequel
from scoring.scorer import Tally

MENUS: dict[Topic, Callable[[Position, Question], Menu]] = {
    "city": board_menus.city,
    "disease": board_menus.disease,
    "events": board_menus.events,
    "pawn": board_menus.pawn,
    "station": board_menus.station,
    "forecast": board_menus.forecast,
    "resilient-population": board_menus.resilient_population,
    "epidemic": card_menus.epidemic,
    "mutation": card_menus.mutation,
    "mutation-event": card_menus.mutation_event,
    "swap-role": card_menus.swap_role,
    "sequence": lab_menus.sequence,
    "test": lab_menus.test,
    "correct": correction_menus.correct,
    "correct-city": correction_menus.correct_city,
    "correct-lab": correction_menus.correct_lab,
}


class PandemicScreen(Screen[Position]):
    folder = "pandemic"
    seats = (1, 2, 3, 4, 6)

    def set_up(self, form: Form, players: Sequence[str]) -> Setup | None:
        return setup_form.ask(form, players)

    def rematch(self, setup: Setup) -> None:
        """The nine set-up cities must be drawn again."""

    def prefill(self, setup: Setup) -> Answers:
        return setup_form.prefill(setup)

    def fixed(self, position: Position, lang: str) -> Data:
        return {
            "size": (schematic.WIDTH, schematic.HEIGHT),
            "cities": {
                name: {"colour": city.colour, "at": schematic.PLACES[name]} for name, city in CITIES.items()
            },
            "links": schematic.links(),
            "names": CARD_NAMES,
            "colours": {**COLOUR_NAMES, "grey": _("grey")},
            "spots": SPOTS,
            "mostSpots": MOST_SPOTS,
            "reference": list(_reference(position.setup)),
        }

    def view(self, position: Position) -> Data:
        return view(position)

    def ask(self, position: Position, question: msgspec.Raw) -> Data:
        asked = parse_json(question, Question)
        if asked.city is not None and asked.city not in CITIES:
            raise Problem(unknown_city(asked.city))
        for card in asked.cards:
            if card not in CARD_NAMES:
                raise Problem(unknown_city(card))
        return msgspec.structs.asdict(MENUS[asked.topic](position, asked))

    def sequel(self, position: Position) -> Sequel | None:
        """A team game that is won goes on to count prestige."""
        setup = position.setup
        if not (setup.has_teams and position.is_won):
            return None
        tallies = [
            Tally(
                " & ".join(name[: LONGEST_NAME // 2 - 2] for name in setup.names(team)),
                {"last purple cube": int(team == position.last_purple)},
            )
            for team in range(len(setup.sides))
        ]
        return Sequel(
            PRESTIGE.id, Players(tuple(name for name, _counts in tallies)), entries(PRESTIGE.scorer, tallies)
        )


def _reference(setup: Setup) -> Iterator[summary.Topic]:
    yield from (summary.TURN, summary.EPIDEMIC, summary.ALWAYS)
    for topic, is_in_play in (
        (summary.LAB, setup.has_lab),
        (summary.PURPLE, setup.has_purple),
        (summary.SOLO, setup.is_solo),
        (summary.TEAM, setup.has_teams),
    ):
        if is_in_play:
            yield topic
    for title, cards, is_in_play in (
        (_("Mutation events"), MUTATION_EVENTS.values(), setup.has_purple),
        (_("Virulent Strain"), STRAIN_CARDS.values(), setup.has_strain),
        (_("Events"), EVENTS.values(), True),
        (_("Roles"), ROLES.values(), True),
    ):
        if is_in_play:
            yield summary.Topic(title, [(card.name, card.text) for card in cards])


SCREEN = PandemicScreen()
