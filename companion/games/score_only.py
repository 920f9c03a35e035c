"""A game that was played without the app, and is only scored. All of its moves are the score form's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from assets.words import Phrase
from companion.games.closing import Enter
from companion.games.game import Game, Move, Refusal
from companion.games.names import check_names
from scoring.scorer import Scorer, Tally


class Players(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    # What the tracked game that led here knows: see `Scorer.informed`.
    facts: Mapping[str, int] = {}


class ScoreOnly(Game[Players, Players]):
    setup_type = Players
    move_types = ()
    scorer: Scorer

    def __init__(self, scorer: Scorer) -> None:
        self.id, self.title, self.scorer = score_only_id(scorer), scorer.title, scorer

    def players(self, setup: Players) -> Sequence[str]:
        return setup.players

    def start(self, setup: Players) -> Players:
        check_names(setup.players, self.scorer.fewest_players, self.scorer.most_players)
        return setup

    def refusals(self, position: Players, move: Move) -> Iterator[Refusal]:
        raise TypeError(move)

    def apply(self, position: Players, move: Move) -> Players:
        raise TypeError(move)

    def describe(self, position: Players, move: Move) -> Phrase:
        raise TypeError(move)

    def turn(self, position: Players) -> int:
        return 0

    def is_over(self, position: Players) -> bool:
        return True

    def tallies(self, position: Players) -> Sequence[Tally]:
        return [Tally(name, {}) for name in position.players]

    def scorer_at(self, position: Players) -> Scorer:
        informed = self.scorer.informed
        return informed(position.facts) if informed and position.facts else self.scorer

    def untracked(self, position: Players) -> Sequence[str]:
        # The tracked game that left the facts has also seen whatever is optional.
        return [column.key for column in self.scorer.columns if not (position.facts and column.optional)]

    def report(self, position: Players) -> dict[str, Any]:
        return {"players": position.players}


def score_only_id(scorer: Scorer) -> str:
    return f"{scorer.game}-score"


def entries(scorer: Scorer, tallies: Sequence[Tally]) -> list[Enter]:
    """The moves that copy the tallies onto an empty form."""
    return [
        Enter(seat, column.key, counts[column.key])
        for seat, (_name, counts) in enumerate(tallies)
        for column in scorer.columns
        if counts.get(column.key) or (column.ties_only and column.key in counts)
    ]
