"""What the table component needs from Dice Hospital."""

from collections.abc import Sequence

import msgspec
import streamlit as st

from assets.dice_hospital import ARRIVING_VALUES, COLOURS, PHASES, VARIANTS
from companion.app.dice_hospital import view
from companion.app.dice_hospital.wishes import WISH
from companion.app.language import plain, t
from companion.app.screen import Data, Reveal, Screen
from companion.games.dice_hospital.moves.rounds import LABELS, MOST
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.setup import Options, Setup
from companion.games.game import Move
from companion.storage.record import parse_json
from scoring.dice_hospital import BEDS, DISCHARGE_POINTS, HIGHEST_FACE, ROUNDS


class DiceHospitalScreen(Screen[Position]):
    folder = "dice_hospital"

    def new_game(self, players: Sequence[str]) -> Setup:
        left, right = st.columns(2)
        wards = left.radio(
            t("Tracking"),
            (False, True),
            format_func={False: t("Rounds and scores"), True: t("Every patient")}.get,
            captions=(
                t("A few taps a round: ambulances, then discharges."),
                t("Tap dice to heal them. The app does neglect and the score."),
            ),
            key="dice-hospital-wards",
        )
        virtual = right.radio(
            t("Dice"),
            (True, False),
            format_func={True: t("The app rolls"), False: t("We roll")}.get,
            captions=(t("It loads the ambulances in one tap."), t("From the real bag.")),
            key="dice-hospital-dice",
        )
        st.caption(t("Variants"))
        places = [*st.columns(2), *st.columns(2)]
        variants = tuple(
            key
            for place, (key, (name, change)) in zip(places, VARIANTS.items(), strict=True)
            if place.checkbox(f"**{plain(name)}**: {plain(change)}", key=key, wrap=True)
        )
        return Setup(tuple(players), Options(variants, "virtual" if virtual else "real", bool(wards)))

    def fixed(self, position: Position, lang: str) -> Data:
        return {
            "colours": COLOURS,
            "phases": PHASES,
            "counts": {key: {"label": LABELS[key], "most": MOST[key]} for key in LABELS},
            "rounds": ROUNDS,
            "beds": BEDS,
            "faces": list(range(1, HIGHEST_FACE + 1)),
            "arrivingValues": ARRIVING_VALUES,
            "startingValues": position.options.starting_values,
            "dischargePoints": DISCHARGE_POINTS,
            "diceToLoad": position.dice_to_load,
            "virtual": position.options.dice == "virtual",
            "epidemic": position.options.epidemic,
            "checklist": view.checklist(position),
            "rules": view.rules(position),
        }

    def view(self, position: Position) -> Data:
        return view.view(position)

    def resolve(self, position: Position, wish: msgspec.Raw, secret: str) -> Move | Reveal:
        return parse_json(wish, WISH, "wish").granted(position, secret)


SCREEN = DiceHospitalScreen()
