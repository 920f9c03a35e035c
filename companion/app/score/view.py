"""What the score form and the result are drawn from."""

from companion.app.screen import Data
from companion.games.closing import Table
from companion.storage.log import Log
from scoring.standings import standings


def score_view(log: Log, position: Table) -> Data:
    assert log.game.scorer
    return {"standings": standings(log.game.scorer, log.game.tallies(position))}
