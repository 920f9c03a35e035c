"""What the table component needs from Dice Hospital."""

from collections.abc import Sequence

from msgspec.structs import replace

from assets.dice_hospital import ARRIVING_VALUES, COLOURS, PHASES, VARIANTS
from assets.words import _
from companion.games.dice_hospital.moves.rounds import LABELS, MOST
from companion.games.dice_hospital.position import Position
from companion.games.dice_hospital.setup import Options, Setup
from companion.table.dice_hospital import view
from companion.table.dice_hospital.join import AddUp, HandIn
from companion.table.dice_hospital.view_types import Fixed, Hospitals, Limit
from companion.table.dice_hospital.wishes import Choose, Draw, Roll
from companion.table.fields import Option
from companion.table.form import Form
from companion.table.players import ask_starter, started_by
from companion.table.screen import Screen
from scoring.games.dice_hospital import BEDS, DISCHARGE_POINTS, HIGHEST_FACE, ROUNDS


class DiceHospitalScreen(Screen[Position]):
    folder = "dice_hospital"
    wishes = (Draw, Roll, Choose, HandIn)
    questions = (AddUp,)

    def set_up(self, form: Form, players: Sequence[str]) -> Setup:
        players = started_by(ask_starter(form, players), players)
        form.step(_("What should the app do?"))
        tracking = (
            Option(False, _("Rounds and scores"), _("A few taps a round: ambulances, then discharges.")),
            Option(True, _("Every patient"), _("Tap dice to heal them. The app does neglect and the score.")),
        )
        wards = form.choose("wards", _("Tracking"), {one.value: one for one in tracking}, look="cards")
        dice = (
            Option(False, _("We roll"), _("From the real bag.")),
            Option(
                True,
                _("The app rolls"),
                _("It loads the ambulances in one tap.")
                if wards
                else _("As if the bag were full: it doesn't know the wards' dice."),
            ),
        )
        virtual = form.choose("dice", _("Dice"), {one.value: one for one in dice}, look="cards")
        form.keep("wards", "dice")
        form.step(None)
        offered = {key: Option(key, name, change) for key, (name, change) in VARIANTS.items()}
        picked = form.pick("variants", _("Variants"), offered)
        variants = tuple(key for key in VARIANTS if key in picked)
        return Setup(tuple(players), Options(variants, "virtual" if virtual else "real", bool(wards)))

    def rematch(self, setup: Setup) -> Setup:
        return replace(setup, players=started_by(1, setup.players))

    def fixed(self, position: Position, lang: str) -> Fixed:
        return Fixed(
            colours=COLOURS,
            phases=PHASES,
            counts={key: Limit(LABELS[key], MOST[key]) for key in LABELS},
            rounds=ROUNDS,
            beds=BEDS,
            faces=list(range(1, HIGHEST_FACE + 1)),
            arriving_values=ARRIVING_VALUES,
            starting_values=position.options.starting_values,
            discharge_points=DISCHARGE_POINTS,
            dice_to_load=position.dice_to_load,
            virtual=position.options.dice == "virtual",
            epidemic=position.options.epidemic,
            checklist=view.checklist(position),
            rules=view.rules(position),
        )

    def view(self, position: Position) -> Hospitals:
        return view.view(position)


SCREEN = DiceHospitalScreen()
