"""What the score form and the result are drawn from."""

from companion.games.closing import SKETCH_SIDE, Table
from companion.storage.log import Log
from companion.table.screen import Data
from scoring.faults import faults, questions
from scoring.scorer import Plan, Scorer, Sketching
from scoring.standings import standings
from scoring.verdict import verdict

FEWEST_CHARTED_TURNS = 4


def score_view(log: Log, position: Table) -> Data:
    scorer, tallies = log.game.scorer, log.game.tallies(position)
    assert scorer
    # The history can show an earlier position, which the stored result doesn't belong to.
    is_final = position.settled and position == log.position()
    ranked = (is_final and log.stored_standings()) or standings(scorer, tallies)
    return {
        "settled": position.settled,
        "tracked": bool(log.game.rules.move_types),
        "columns": [column._replace(aliases=())._asdict() for column in scorer.columns],
        "parts": [{"key": part.key, "label": part.label} for part in scorer.parts],
        "players": [tally._asdict() for tally in tallies],
        "standings": ranked,
        "verdict": verdict(scorer, ranked),
        "faults": [fault._asdict() for fault in faults(scorer, tallies)],
        "questions": [question._asdict() for question in questions(scorer, tallies)],
        "sketching": scorer.sketching and _sketching(scorer.sketching, position, len(tallies)),
        "final": is_final,
        "chart": points_by_turn(log, scorer) if is_final else [],
    }


def points_by_turn(log: Log, scorer: Scorer) -> list[list[int]]:
    """For each seat, the points after each turn. Empty if too few turns were tracked to make a chart."""
    ends = {log.game.turn(position): position for _node, position in log.walk()}
    sheets = [tallies for position in ends.values() if (tallies := log.game.tallies(position))]
    if len(sheets) < FEWEST_CHARTED_TURNS:
        return []
    return [
        [sum(part.points(tally.counts) for part in scorer.parts) for tally in seat]
        for seat in zip(*sheets, strict=True)
    ]


def _sketching(sketching: Sketching, position: Table, seats: int) -> Data:
    def drawn(plan: Plan) -> Data:
        return {"cells": [[*cell, room] for cell, room in plan.items()], "corners": sketching.corners(plan)}

    return {
        "side": SKETCH_SIDE,
        "rooms": list(sketching.rooms.items()),
        "columns": list(sketching.counts({})),
        "plans": [drawn(position.sketches.get(seat, {})) for seat in range(seats)],
    }
