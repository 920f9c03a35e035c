"""The questions that the computer player answers."""

from collections.abc import Sequence

from companion.games.game import Move
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.position import Board, Position
from companion.opponent import next_step, suggested_price
from companion.table.quarantine.marks import Marks, marks
from companion.table.quarantine.thinking import thinking
from companion.table.screen import Question
from companion.table.wire import Text, View


class Hint(View, frozen=True):
    # None where the step is to draw.
    move: Move | None
    say: Text
    why: Text
    marks: Marks


class PriceHint(View, frozen=True):
    # Empty if the player can't make that contract.
    price: Sequence[Cube] = ()
    why: Text = ""


class AskHint(Question[Board], frozen=True, tag="hint"):
    cube: Cube | None = None

    def answered(self, position: Board) -> Hint:
        # In the computer's own turn it is that seat's next step, which tells a table with a real bag to draw.
        level = position.level if isinstance(position, Position) else None
        character = position.setup.character(position.seat) if isinstance(position, Position) else None
        with thinking():
            step = next_step(position, level or "expert", self.cube, character)
        assert isinstance(position, Position)
        return Hint(step.move, step.say, step.why, marks(position, step.move))


class AskPriceHint(Question[Board], frozen=True, tag="price-hint"):
    tile: str

    def answered(self, position: Board) -> PriceHint:
        with thinking():
            found = suggested_price(position, self.tile) if self.tile in position.market else None
        return PriceHint(found.price, found.why) if found else PriceHint()
