"""Quarantine's part of the table component."""

from collections.abc import Mapping, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.position import Board
from companion.games.quarantine.setup import Setup
from companion.table.form import Form
from companion.table.quarantine import requests, setup_form, view
from companion.table.quarantine.layouts import ready_layouts
from companion.table.quarantine.opponent import Opponent
from companion.table.quarantine.own_copy import noted_doors
from companion.table.quarantine.seating import turned
from companion.table.quarantine.view_types import Fixed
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
        return replace(turned(setup, 1), market=setup_form.random_market(setup.tiles), deal=UNSET)

    def fixed(self, position: Board, lang: str) -> View:
        return view.fixed(position, lang)

    def noted(self, fixed: Fixed, position: Board, notes: Mapping[str, str], lang: str) -> Fixed:
        return replace(fixed, layouts=ready_layouts(noted_doors(notes), lang)) if fixed.any_doors else fixed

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
