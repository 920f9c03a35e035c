"""Quarantine's part of the table component."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.position import Board
from companion.games.quarantine.setup import Setup
from companion.table.form import Form
from companion.table.quarantine import requests, setup_form, view
from companion.table.quarantine.opponent import Opponent
from companion.table.screen import Screen
from companion.table.wire import View
from tilegen.drawing.shapes import Art
from tilegen.drawing.style import Style
from tilegen.quarantine import plan


class QuarantineScreen(Screen[Board]):
    folder = "quarantine"
    wishes = requests.WISHES
    questions = requests.QUESTIONS
    computer = Opponent()

    def set_up(self, form: Form, players: Sequence[str]) -> Setup | None:
        return setup_form.ask(form, players)

    def rematch(self, setup: Setup) -> Setup:
        return replace(setup, market=setup_form.random_market(setup.tiles), deal=UNSET)

    def fixed(self, position: Board, lang: str) -> View:
        return view.fixed(position, lang)

    def view(self, position: Board) -> View:
        return view.view(position)

    def portraits(self, position: Board, style: Style) -> Sequence[Art]:
        return [
            plan.hospital(
                [(room.kind, cell, room.doors) for cell, room in hospital.rooms.items()],
                position.tiles,
                style,
                dict.fromkeys(hospital.quarantined, GREY),
            )
            for hospital in position.hospitals
            if not position.is_bag_only
        ]


SCREEN = QuarantineScreen()
