"""The team game's awards."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from assets.pandemic.world import COLOUR_NAMES, Colour
from assets.words import Phrase, _
from companion.games.pandemic.position import Award, Position


def hand_out(before: Position, after: Position, team: int) -> Position:
    """Give `team` the awards that one move has earned. A cure that is corrected away gives its own back."""
    kept = tuple(a for a in after.awards if a.colour in after.cured and a.feat != "last-cube")
    after = replace(after, awards=kept)
    for award in _earned(before, after, team):
        if all(award_name(award) != award_name(taken) for taken in after.awards):
            text = _("Award for {team}: {award}", team=after.setup.names(team), award=award_name(award))
            after = replace(after, awards=(*after.awards, award)).noting(text)
    return after


def award_name(award: Award) -> Phrase:
    colour = COLOUR_NAMES[award.colour]
    return {
        ("cure", "colour"): _("cure ({colour})", colour=colour),
        ("cure", "first"): _("first cure"),
        ("cure", "strain"): _("cure of the Virulent Strain"),
        ("eradication", "colour"): _("eradication ({colour})", colour=colour),
        ("eradication", "first"): _("first eradication"),
        ("eradication", "strain"): _("eradication of the Virulent Strain"),
        ("last-cube", "colour"): _("ending the game with the last purple cube"),
    }[award.feat, award.card]


def _earned(before: Position, after: Position, team: int) -> Iterator[Award]:
    feats: dict[Literal["cure", "eradication"], frozenset[Colour]] = {
        "cure": after.cured - before.cured,
        "eradication": after.eradicated - before.eradicated,
    }
    for feat, colours in feats.items():
        for colour in sorted(colours):
            yield Award(feat, "colour", colour, team)
            yield Award(feat, "first", colour, team)
            if colour == after.strain:
                yield Award(feat, "strain", colour, team)
    is_won = after.ending is not None and after.ending.result == "won"
    if is_won and before.on_board("purple") and not after.on_board("purple"):
        yield Award("last-cube", "colour", "purple", team)
