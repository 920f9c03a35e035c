"""The team game's awards."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from assets.pandemic.cards import Feat, award_name
from assets.pandemic.world import Colour
from assets.words import Phrase, _
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import Award, Position


def hand_out(before: Position, after: Position, team: int) -> Position:
    """Give `team` the awards that one move has earned. A cure that is corrected away gives its own back."""
    is_last = after.is_won and before.on_board("purple") and not after.on_board("purple")
    kept = tuple(award for award in after.awards if award.colour in after.cured)
    after = replace(after, awards=kept, last_purple=team if is_last else None)
    for award in _earned(before, after, team):
        if not any((taken.feat, taken.card) == (award.feat, award.card) for taken in after.awards):
            after = replace(after, awards=(*after.awards, award))
            if award in awards_held(after):
                after = _told(after, team, award_name(award.feat, award.card))
    return _told(after, team, _("Last purple cube")) if is_last else after


def awards_held(position: Position) -> list[Award]:
    """The award for the last purple cube is the back of the one for eradicating purple: nobody has both."""
    turned_over = None if position.last_purple is None else ("eradication", "purple")
    return [award for award in position.awards if (award.feat, award.card) != turned_over]


def goal_figures(position: Position) -> tuple[int, ...]:
    """What a goal card may pay for, in the order of `GOALS`."""
    fives = ceil(cards_in(position.piles) / 5)
    return len(position.cured), len(position.eradicated), len(position.stations), position.outbreaks, fives


def _told(position: Position, team: int, award: Phrase) -> Position:
    names = position.setup.names(team)
    return position.noting(_("{team}: take the award “{award}”", team=names, award=award))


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
