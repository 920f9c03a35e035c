"""The result of a play that was logged elsewhere, of which only the totals may be known."""

from collections.abc import Sequence

from assets.words import Phrase, _
from companion.games.registry import family_of
from companion.games.reported import Reported, Total, Totals
from companion.table.form import Answers
from companion.table.score.view import PartView
from companion.table.screen import Screen
from companion.table.wire import Text, View
from scoring.scorers import find_scorer
from scoring.verdict import winners_sentence


class TotalsView(View, frozen=True):
    verdict: Sequence[Text]
    # Best first.
    players: Sequence[Total]
    parts: Sequence[PartView]


class TotalsScreen(Screen[Totals]):
    folder = "score"

    def __init__(self, game: Reported) -> None:
        self._game, self._family = game, family_of(game.id)

    def prefill(self, setup: Totals) -> Answers:
        return {"game": self._family}

    def view(self, position: Totals) -> TotalsView:
        players = sorted(self._game.ranked(position).players, key=lambda player: player.rank or 0)
        known = {key for player in players for key in player.parts}
        parts = [PartView(p.key, p.label) for p in find_scorer(self._family).parts if p.key in known]
        uncounted = [] if position.counted else [_("It was logged as one that doesn't count.")]
        verdict = outcome_sentence(players, self._game.is_won(position))
        return TotalsView([verdict, *uncounted], players, parts)


def outcome_sentence(players: Sequence[Total], won: bool | None) -> Phrase:
    """Say who won. `won` is for a game that the whole table wins or loses."""
    if won is not None:
        return _("Everybody won.") if won else _("Everybody lost.")
    winners = [player for player in players if player.rank == 1]
    if not winners:
        is_said = players and all(player.won is False for player in players)
        return _("Nobody won.") if is_said else _("Who won wasn't logged.")
    points = {player.points for player in winners}
    return winners_sentence([player.name for player in winners], points.pop() if len(points) == 1 else None)
