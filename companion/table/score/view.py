"""What the score form and the result are drawn from."""

from collections.abc import Collection, Sequence

from companion.games.closing import SKETCH_SIDE, Closing, ClosingPosition, Pictured
from companion.photo import is_available
from companion.storage.log import Log
from companion.table.wire import Text, View
from scoring.faults import faults
from scoring.scorer import Cell, Counts, Scorer, Sketching, Tally
from scoring.standings import Standing, open_ties, standings
from scoring.verdict import verdict

FEWEST_CHARTED_TURNS = 4


class ColumnView(View, frozen=True, rename=None):
    key: str
    label: Text
    most: int
    optional: bool
    flag: bool
    ties_only: bool
    aliases: Sequence[str]
    hint: Text | None
    notes: Sequence[Sequence[Text]]
    who: Text | None
    only_with: str | None


class PartView(View, frozen=True):
    key: str
    label: Text


class TallyView(View, frozen=True):
    name: str
    # Without those that nobody knows yet.
    counts: Counts
    # The counts of which the table has only said that there are some.
    vague: Sequence[str]


class TieView(View, frozen=True):
    """Players who are level until a column is counted."""

    rank: int
    seats: Sequence[int]
    column: str


class FaultView(View, frozen=True):
    seat: int | None
    column: str | None
    message: Text
    warning: bool


class PlanView(View, frozen=True):
    cells: Sequence[tuple[int, int, str]]
    corners: Sequence[Cell]
    # The move that made it, if it is from a photo.
    picture: Pictured | None = None
    # For a draft, which leaves the form's counts alone until it is used: what it would give.
    draft: Counts | None = None


class SketchView(View, frozen=True):
    side: int
    rooms: Sequence[tuple[str, Text]]
    # Those that a sketch fills in.
    columns: Sequence[str]
    plans: Sequence[PlanView]


class ScoreView(View, frozen=True):
    settled: bool
    tracked: bool
    columns: Sequence[ColumnView]
    parts: Sequence[PartView]
    players: Sequence[TallyView]
    standings: Sequence[Standing]
    verdict: Sequence[Text]
    faults: Sequence[FaultView]
    # The counts that somebody's points wait for, in the order to ask for them.
    questions: Sequence[FaultView]
    # The columns that the guided count goes through, in its order.
    steps: Sequence[str]
    # From the top down. Only one for first place has to be broken.
    ties: Sequence[TieView]
    sketching: SketchView | None
    final: bool
    chart: Sequence[Sequence[int]]
    # The seats whose points wait for a count that wasn't tracked.
    unscored: Sequence[int]
    # While a result is being corrected: the move to go back to, to cancel that.
    corrected_from: int | None
    # The columns that the result lists.
    counted: Sequence[str]
    # The columns that others follow from.
    reworked: Sequence[str]
    # Whether photos can fill in the hospitals.
    photos: bool = False


def score_view(log: Log, position: ClosingPosition) -> ScoreView:
    game, tallies = log.game, log.game.tallies(position)
    scorer, known, lacking = game.scorer_at(position), game.known_tallies(position), game.lacking(position)
    # The history can show an earlier position, which the stored result doesn't belong to.
    is_present = position == log.position()
    is_final = position.settled and is_present
    ranked = (is_final and log.stored_standings()) or standings(scorer, tallies)
    return ScoreView(
        settled=position.settled,
        tracked=bool(game.rules.move_types),
        columns=[ColumnView(*column._replace(aliases=())) for column in scorer.columns],
        parts=[PartView(part.key, part.label) for part in scorer.parts],
        players=[
            TallyView(*tally, [key for key in tally.counts if (seat, key) in position.vague])
            for seat, tally in enumerate(known)
        ],
        standings=ranked,
        verdict=verdict(scorer, ranked),
        faults=_faults(scorer, tallies, {(one.seat, one.column) for one in lacking}),
        questions=[FaultView(*question) for question in lacking],
        steps=[one.key for one in scorer.in_asking_order() if one.key in game.rules.untracked(position.play)],
        ties=[
            TieView(tied[0].rank, [player.seat for player in tied], tiebreak.column)
            for tied, tiebreak in ([] if lacking else open_ties(scorer, ranked))
        ],
        sketching=scorer.sketching and _sketching(game, scorer.sketching, position),
        final=is_final,
        chart=points_by_turn(log, scorer) if is_final else [],
        unscored=sorted({one.seat for one in lacking if one.seat is not None}),
        corrected_from=_corrected_from(log) if is_present else None,
        counted=[column.key for column in scorer.worth_showing(game.exact_tallies(position))],
        reworked=game.rules.reworked_columns,
        photos=scorer.game == "quarantine" and not _tracks_tiles(log, position) and is_available(),
    )


def _tracks_tiles(log: Log, position: ClosingPosition) -> bool:
    rules = log.game.rules
    return bool(rules.move_types) and "stations" not in rules.untracked(position.play)


def points_by_turn(log: Log, scorer: Scorer) -> list[list[int]]:
    """For each seat, the points after each turn. Empty unless enough turns were tracked in full."""
    ends = {log.game.turn(position): position for _node, position in log.walk()}
    sheets = [
        tallies
        for position in ends.values()
        if (tallies := log.game.tallies(position)) and not log.game.lacking(position)
    ]
    if len(sheets) < FEWEST_CHARTED_TURNS:
        return []
    return [[scorer.points(tally.counts) for tally in seat] for seat in zip(*sheets, strict=True)]


def _faults(scorer: Scorer, tallies: Sequence[Tally], unknown: Collection[object]) -> list[FaultView]:
    return [FaultView(*one) for one in faults(scorer, tallies) if (one.seat, one.column) not in unknown]


def _corrected_from(log: Log) -> int | None:
    # A tracked game has a result as soon as play ends, but only a confirmed one is corrected.
    node = log.details().corrected_from
    return node if node is not None and log.position(log.node(node)).settled else None


def _sketching(game: Closing, sketching: Sketching, position: ClosingPosition) -> SketchView:
    def drawn(seat: int) -> PlanView:
        is_draft = game.is_drafting(position, seat)
        plan = (position.drafts if is_draft else position.sketches).get(seat, {})
        cells, draft = [(*cell, room) for cell, room in plan.items()], sketching.counts(plan)
        return PlanView(
            cells, sketching.corners(plan), position.pictures.get(seat), draft if is_draft else None
        )

    plans = [drawn(seat) for seat in range(len(game.tallies(position)))]
    return SketchView(SKETCH_SIDE, list(sketching.rooms.items()), list(sketching.counts({})), plans)
