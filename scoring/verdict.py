"""The result in sentences: who won, and what decided each tie."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from assets.words import Phrase, _, n_
from scoring.scorer import Scorer
from scoring.standings import Standing, open_ties


def verdict(scorer: Scorer, ranked: Sequence[Standing]) -> list[Phrase]:
    """The first sentence names the winner. The others explain ties, from the top down."""
    places = [list(tied) for _rank, tied in groupby(ranked, lambda player: player.rank)]
    if not places:
        return []
    winners, best = places[0], places[0][0]
    level = {tied[0].rank for tied, _lacking in open_ties(scorer, ranked)}
    said = []
    if len(winners) > 1:
        said.append(winners_sentence(_names(winners), best.points))
        if scorer.last_word and 1 not in level:
            said.append(scorer.last_word)
    elif len(places) == 1 or not _decider(scorer, best, places[1][0]):
        said.append(winners_sentence([best.name], best.points))
    return [*said, *_ties(scorer, places, level)]


def winners_sentence(names: list[str], points: int | None) -> Phrase:
    if len(names) == 1:
        if points is None:
            return _("{name} wins.", name=names[0])
        return n_("{name} wins with {n} point.", "{name} wins with {n} points.", points, name=names[0])
    if points is None:
        return _("{names} share the win.", names=names)
    return n_(
        "{names} share the win with {n} point.", "{names} share the win with {n} points.", points, names=names
    )


def _ties(scorer: Scorer, places: Sequence[list[Standing]], level: Collection[int]) -> Iterator[Phrase]:
    """`level` has the places that are shared only until a tiebreak is counted."""
    for ahead, behind in pairwise(places):
        if facts := _decider(scorer, ahead[0], behind[0]):
            if len(ahead) == 1 and ahead[0].rank == 1:
                yield _("{name} wins on {tiebreak}, {ours} to {theirs}.", name=ahead[0].name, **facts)
            else:
                yield n_(
                    "{names} is ahead of {others} on {tiebreak}, {ours} to {theirs}.",
                    "{names} are ahead of {others} on {tiebreak}, {ours} to {theirs}.",
                    len(ahead),
                    names=_names(ahead),
                    others=_names(behind),
                    **facts,
                )
        if behind[0].rank in level:
            yield _("{names} are level in place {rank}.", names=_names(behind), rank=behind[0].rank)
        elif len(behind) > 1:
            yield _("{names} share place {rank}.", names=_names(behind), rank=behind[0].rank)


def _decider(scorer: Scorer, ahead: Standing, behind: Standing) -> dict[str, object] | None:
    """The tiebreak that parted two players, and their counts in it."""
    for tiebreak in scorer.tiebreaks if ahead.points == behind.points else ():
        ours, theirs = ahead.tiebreaks.get(tiebreak.column), behind.tiebreaks.get(tiebreak.column)
        if ours != theirs:
            return {"tiebreak": tiebreak.label, "ours": ours, "theirs": theirs}
    return None


def _names(players: Sequence[Standing]) -> list[str]:
    return [player.name for player in players]
