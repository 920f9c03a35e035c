"""The team game's awards."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.cards import Feat, award_name
from assets.pandemic.world import Colour
from assets.words import _
from companion.games.pandemic.position import Award, Position


def hand_out(before: Position, after: Position, team: int) -> Position:
    """Give `team` the awards that one move has earned. A cure that is corrected away gives its own back."""
    is_last = after.is_won and before.on_board("purple") and not after.on_board("purple")
    kept = tuple(award for award in after.awards if award.colour in after.cured)
    after = replace(after, awards=kept, last_purple=team if is_last else None)
    for award in _earned(before, after, team):
        if not any((taken.feat, taken.card) == (award.feat, award.card) for taken in after.awards):
            name = award_name(award.feat, award.card)
            text = _("{team}: take the award “{award}”", team=after.setup.names(team), award=name)
            after = replace(after, awards=(*after.awards, award)).noting(text)
    return after


def _earned(before: Position, after: Position, team: int) -> Iterator[Award]:
    feats: dict[Feat, frozenset[Colour]] = {
        "cure": after.cured - before.cured,
        "eradication": after.eradicated - before.eradicated,
    }
    for feat, colours in feats.items():
        for colour in sorted(colours):
            yield Award(feat, colour, colour, team)
            yield Award(feat, "first", colour, team)
            if colour == after.strain:
                yield Award(feat, "strain", colour, team)
