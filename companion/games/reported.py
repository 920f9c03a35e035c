"""A play that was logged elsewhere. All that is known is its result, and perhaps not all of that."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.pandemic.cards import Challenge
from assets.words import Phrase, _
from companion.games.game import Game, Move, Refusal, no_such_player
from companion.games.names import check_names
from scoring.scorers import find_scorer

MOST_PLAYERS = 20
MOST_POINTS = 1_000_000
LONGEST_ROLE = 60
Points = Annotated[int, msgspec.Meta(ge=-MOST_POINTS, le=MOST_POINTS)]


class Total(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """One player's result. None is unknown."""

    name: str
    points: Points | None = None
    won: bool | None = None
    rank: Annotated[int, msgspec.Meta(ge=1, le=MOST_PLAYERS)] | None = None
    parts: dict[str, Points] = {}
    role: Annotated[str, msgspec.Meta(max_length=LONGEST_ROLE)] = ""

    @property
    def has_won(self) -> bool | None:
        return self.rank == 1 if self.rank else self.won


class Totals(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    players: tuple[Total, ...]
    # False for a play that was logged as incomplete, or as not to be counted.
    counted: bool = True
    # Pandemic's difficulty.
    epidemics: Annotated[int, msgspec.Meta(ge=1, le=20)] | None = None
    challenges: tuple[Challenge, ...] = ()
    # For each seat, the computer's level or None. Empty where only people played.
    computers: tuple[Annotated[str, msgspec.Meta(max_length=20)] | None, ...] = ()


class Amend(Move, frozen=True, tag="amend"):
    """Put one player's result right."""

    seat: Annotated[int, msgspec.Meta(ge=0)]
    points: Points | None = None
    won: bool | None = None


class Reported(Game[Totals, Totals]):
    setup_type = Totals
    move_types = (Amend,)

    def __init__(self, game_id: str, family: str, cooperative: Phrase | None = None) -> None:
        """`cooperative` is the title of a game that the whole table wins or loses."""
        scorer = find_scorer(family)
        self.id, self.title = game_id, cooperative or scorer.title
        self.is_cooperative = cooperative is not None
        self.parts = [] if cooperative else [part.key for part in scorer.parts]

    def players(self, setup: Totals) -> Sequence[str]:
        return [player.name for player in setup.players]

    def start(self, setup: Totals) -> Totals:
        check_names(self.players(setup), 0, MOST_PLAYERS)
        if any(part not in self.parts for player in setup.players for part in player.parts):
            raise Problem(_("The points come from a source that this game doesn't have."))
        return setup

    def refusals(self, position: Totals, move: Move) -> Iterator[Refusal]:
        assert isinstance(move, Amend)
        if move.seat >= len(position.players):
            yield no_such_player()

    def apply(self, position: Totals, move: Move) -> Totals:
        assert isinstance(move, Amend)
        players = [replace(player, rank=None) for player in position.players]
        old = players[move.seat]
        parts = old.parts if old.points == move.points else {}
        players[move.seat] = replace(old, points=move.points, won=move.won, parts=parts)
        return replace(position, players=tuple(players))

    def describe(self, position: Totals, move: Move) -> Phrase:
        assert isinstance(move, Amend)
        return _("{name}: the result is corrected", name=position.players[move.seat].name)

    def turn(self, position: Totals) -> int:
        return 0

    def is_over(self, position: Totals) -> bool:
        return True

    def is_won(self, position: Totals) -> bool | None:
        known = [player.won for player in position.players if player.won is not None]
        return any(known) if known and self.is_cooperative else None

    def report(self, position: Totals) -> dict[str, Any]:
        return {"players": msgspec.to_builtins(self.ranked(position).players)}

    def ranked(self, position: Totals) -> Totals:
        """Fill in each rank that follows from the rest. In a play that nobody won, nobody has a rank."""
        players = position.players
        # Apps write 0 for a score that was never entered.
        if not any(p.points or p.won for p in players):
            is_level = len({p.rank for p in players}) == 1 and any(p.points == 0 for p in players)
            players = tuple(replace(p, points=None, rank=None if is_level else p.rank) for p in players)
        ranks = _ranks(players)
        if self.is_cooperative or any(
            p.won is False for p, rank in zip(players, ranks, strict=True) if rank == 1
        ):
            ranks = [None] * len(players)
        ranked = (replace(player, rank=rank) for player, rank in zip(players, ranks, strict=True))
        return replace(position, players=tuple(ranked))


def _ranks(players: Sequence[Total]) -> Sequence[int | None]:
    """Whoever is marked as the winner is first."""
    has_winner, has_points = any(p.won for p in players), all(p.points is not None for p in players)
    if all(p.rank and (not has_winner or (p.rank == 1) == bool(p.won)) for p in players):
        return [p.rank for p in players]
    # Somebody who plays alone doesn't win by having the highest score.
    is_decided = has_winner or (has_points and len(players) > 1)
    merits = [(1, 0) if p.won else (0, (p.points or 0) * has_points) for p in players]
    return [1 + sum(other > merit for other in merits) if is_decided else None for merit in merits]


def winners_at(totals: Totals, points: Sequence[int | None]) -> list[bool | None]:
    """Return who has won once the points are corrected. A mark that went by the points moves with them."""
    marks = [player.won for player in totals.players]
    marked, before = {seat for seat, won in enumerate(marks) if won}, [p.points for p in totals.players]
    if not marked or None in points or list(points) == before:
        return marks
    if None not in before and not marked <= _leaders(before):
        return marks
    leaders = _leaders(points)
    # Those who won a tiebreak keep it, if the same players are still level.
    winners = marked & leaders if None in before or leaders == _leaders(before) else leaders
    return [seat in (winners or leaders) for seat in range(len(marks))]


def _leaders(points: Sequence[int | None]) -> set[int]:
    best = max(n or 0 for n in points)
    return {seat for seat, n in enumerate(points) if n == best}


QUARANTINE = Reported("quarantine-result", "quarantine")
DICE_HOSPITAL = Reported("dice-hospital-result", "dice-hospital")
PANDEMIC = Reported("pandemic-result", "pandemic", cooperative=_("Pandemic"))
PANDEMIC_TEAMS = Reported("pandemic-team-result", "pandemic")
