"""The team game's awards."""

from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace

from assets.pandemic.cards import AwardCard, Feat, award_name
from assets.pandemic.world import Colour
from assets.words import Phrase, _
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import Award, Deed, Position


def with_deeds(before: Position, after: Position, team: int, *, is_correction: bool) -> Position:
    """Note the cures and eradications that one move has brought about, as `team`'s."""
    deeds = list(after.deeds) if is_correction else deeds_standing(before)
    known, earlier = {deed[:2] for deed in deeds}, _feats(before)
    for feat, colour in _feats(after):
        if (feat, colour) not in earlier and (feat, colour) not in known:
            deeds.append(Deed(feat, colour, team, after.strain is not None, is_correction))
    return replace(after, deeds=tuple(deeds))


def deeds_standing(position: Position) -> list[Deed]:
    """The deeds that the board bears out."""
    feats = _feats(position)
    return [deed for deed in position.deeds if deed[:2] in feats]


def hand_out(before: Position, after: Position, team: int, *, rework: bool) -> Position:
    """Give `team` the awards that one move has earned. With `rework`, every award is worked out again."""
    is_clear = after.is_won and not after.on_board("purple")
    is_last = bool(is_clear and before.on_board("purple") and not (rework and before.is_won))
    earlier = before.last_purple if rework and is_clear else None
    awards = _due(after, deeds_standing(after)) if rework else _added_to(before, after, team)
    after = replace(after, awards=tuple(awards), last_purple=team if is_last else earlier)
    for award in before.awards:
        if award not in after.awards:
            names, name = after.setup.names(award.team), award_name(award.feat, award.card)
            after = after.noting(_("{team}: give back the award “{award}”", team=names, award=name))
    for award in awards_held(after):
        if award not in before.awards:
            after = _told(after, award.team, award_name(award.feat, award.card))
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


def _feats(position: Position) -> list[tuple[Feat, Colour]]:
    done: dict[Feat, frozenset[Colour]] = {"cure": position.cured, "eradication": position.eradicated}
    return [(feat, colour) for feat, colours in done.items() for colour in sorted(colours)]


def _added_to(before: Position, after: Position, team: int) -> list[Award]:
    earlier = _feats(before)
    new = [Deed(*feat, team, had_strain=True) for feat in _feats(after) if feat not in earlier]
    return _due(after, new, [award for award in after.awards if award.colour in after.cured])


def _due(position: Position, deeds: Iterable[Deed], held: Iterable[Award] = ()) -> list[Award]:
    """Each award goes to the earliest deed that earns it."""
    awards = {(award.feat, award.card): award for award in held}
    for feat, colour, team, had_strain, _is_supposed in deeds:
        cards: list[AwardCard] = [colour, "first"]
        if had_strain and colour == position.strain:
            cards.append("strain")
        for card in cards:
            awards.setdefault((feat, card), Award(feat, card, colour, team))
    return list(awards.values())
