"""Pandemic's table."""

from collections.abc import Callable, Sequence

from assets.errors import Problem
from assets.pandemic.world import CARD_NAMES, CITIES
from companion.games.names import LONGEST_NAME
from companion.games.pandemic.awards import awards_held, goal_figures
from companion.games.pandemic.decks import cards_in, epidemics_in
from companion.games.pandemic.moves import Index, SetPlayerDeck
from companion.games.pandemic.position import Position
from companion.games.pandemic.setup import Setup, unknown_city
from companion.games.score_only import Players, entries, score_only_id
from companion.table.form import Answers, Form
from companion.table.pandemic import board_menus, card_menus, correction_menus, lab_menus, setup_form
from companion.table.pandemic.fixed import Fixed, fixed
from companion.table.pandemic.menu import DeckCount, Menu, Question, Topic
from companion.table.pandemic.view import PandemicView, view
from companion.table.screen import Screen, Sequel, Wish
from scoring.games.pandemic import GOAL_FACTS, PANDEMIC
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


class _AskedMenu(Question, frozen=True):
    def answered(self, position: Position) -> Menu:
        if self.city is not None and self.city not in CITIES:
            raise Problem(unknown_city(self.city))
        for card in self.cards:
            if card not in CARD_NAMES:
                raise Problem(unknown_city(card))
        return MENUS[self.topic](position, self)


class Recount(Wish[Position], tag="recount"):
    """Correct one figure of the player deck. The other stays as the taps before this one have left it."""

    count: DeckCount
    to: Index

    def granted(self, position: Position, secret: str) -> SetPlayerDeck:
        if self.count == "cards":
            return SetPlayerDeck.nearest(position, self.to, epidemics_in(position.piles))
        return SetPlayerDeck(cards_in(position.piles), self.to)


class PandemicScreen(Screen[Position]):
    folder = "pandemic"
    seats = (1, 2, 3, 4, 6)
    wishes = (Recount,)
    questions = (_AskedMenu,)

    def set_up(self, form: Form, players: Sequence[str]) -> Setup | None:
        return setup_form.ask(form, players)

    def prefill(self, setup: Setup) -> Answers:
        """A rematch goes through the form, since the nine set-up cities must be drawn again."""
        return setup_form.prefill(setup)

    def fixed(self, position: Position, lang: str) -> Fixed:
        return fixed(position.setup)

    def view(self, position: Position) -> PandemicView:
        return view(position)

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
        facts = {
            **{f"{award.feat} {award.card}": award.team for award in awards_held(position)},
            **dict(zip(GOAL_FACTS, goal_figures(position), strict=True)),
            "purple": int(setup.has_purple),
            **({} if position.last_purple is None else {"last purple cube": position.last_purple}),
        }
        teams = Players(tuple(name for name, _counts in tallies), facts)
        return Sequel(score_only_id(PANDEMIC), teams, entries(PANDEMIC, tallies))


SCREEN = PandemicScreen()
