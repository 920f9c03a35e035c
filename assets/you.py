"""Somebody who plays alone is called "You", so a sentence about them is said to them instead."""

from typing import NamedTuple

YOU = {"en": "You", "el": "Εσύ", "hu": "Te"}


class Rewording(NamedTuple):
    # The fact that may be "You", and the singular and any plural that are said then.
    fact: str
    said: tuple[str, str | None]


def is_you(fact: object) -> bool:
    """Whether a phrase's fact is that name, alone or as the only one of a list."""
    alone = fact[0] if isinstance(fact, list | tuple) and len(fact) == 1 else fact
    return isinstance(alone, str) and alone in YOU.values()


# These two only mark a text for translation.
def _(text: str) -> tuple[str, str | None]:
    return text, None


def n_(one: str, many: str) -> tuple[str, str | None]:
    return one, many


# Each sentence, by its singular, and what it becomes if the name that then drops out of it is "You".
_ABOUT_NAME = {
    "{name} admits {n} patient": n_("You admit {n} patient", "You admit {n} patients"),
    "{name} already owns {tile}.": _("You already own {tile}."),
    "{name} buys {tile}": _("You buy {tile}"),
    "{name} buys {tile} and sets it aside": _("You buy {tile} and set it aside"),
    "{name} cleans {tiles} ({owner})": _("You clean {tiles}"),
    "{name} cleans {tiles} ({owner}) and keeps a cube": _("You clean {tiles} and keep a cube"),
    "{name} collects {tile}": _("You collect {tile}"),
    "{name} collects {tile} and sets it aside": _("You collect {tile} and set it aside"),
    "{name} contracts {tile} for {price}": _("You contract {tile} for {price}"),
    "{name} cures {n} patient ({colour})": n_(
        "You cure {n} patient ({colour})", "You cure {n} patients ({colour})"
    ),
    "{name} draws grey, for the grey supply": _("You draw grey, for the grey supply"),
    "{name} draws {colour}": _("You draw {colour}"),
    "{name} draws {colour}, for {owner}": _("You draw {colour}, for {owner}"),
    "{name} draws {colour}, onto {tiles} ({owner})": _("You draw {colour}, onto {tiles} ({owner})"),
    "{name} drew grey: does it spread?": _("You drew grey: does it spread?"),
    "{name} drew grey: where does it land?": _("You drew grey: where does it land?"),
    "{name} ends the turn": _("You end the turn"),
    "{name} finishes this turn. Then one more turn, with no draws, for: {others}.": _(
        "You finish this turn. Then one more turn, with no draws, for: {others}."
    ),
    "{name} finishes, {next} is next": _("You finish, {next} is next"),
    "{name} has already drawn four cubes this turn.": _("You have already drawn four cubes this turn."),
    "{name} has no marker.": _("You have no marker."),
    "{name} has no place left for a starting room.": _("You have no place left for a starting room."),
    "{name} holds no contract for {tile}.": _("You hold no contract for {tile}."),
    "{name} is playing": _("It is your turn"),
    "{name} is short of {cubes}.": _("You are short of {cubes}."),
    "{name} lays the starting rooms": _("You lay the starting rooms"),
    "{name} lays {tile}": _("You lay {tile}"),
    "{name} must lay the starting rooms first.": _("You must lay the starting rooms first."),
    "{name} renovates, lifting {tiles}": _("You renovate, lifting {tiles}"),
    "{name} reorders the line": _("You reorder the line"),
    "{name} sets {tile} aside": _("You set {tile} aside"),
    "{name} still has {n} cube to draw.": n_(
        "You still have {n} cube to draw.", "You still have {n} cubes to draw."
    ),
    "{name} takes a marker": _("You take a marker"),
    "{name} takes a marker from {owner}": _("You take a marker from {owner}"),
    "{name} takes {colour} from the box": _("You take {colour} from the box"),
    "{name} uses {tile}": _("You use {tile}"),
    "{name} wins with {n} point.": n_("You win with {n} point.", "You win with {n} points."),
    "{name} wins on {tiebreak}, {ours} to {theirs}.": _("You win on {tiebreak}, {ours} to {theirs}."),
    "{name} wins.": _("You win."),
    "{name} won": _("You won"),
    "{name}: lay the starting rooms": _("Lay your starting rooms"),
    "{name}: take a ready layout, or lay your own": _("Take a ready layout, or lay your own"),
    "No: {name} draws a fifth": _("No: I draw a fifth"),
    "Draw a cube for {name}.": _("Draw a cube."),
    "Give the stack's price back to {name}.": _("Take the stack's price back."),
    "Give {name} one marker from the supply.": _("Take a marker from the supply."),
    "Put the {colour} cube at the end of {name}'s line.": _("Put the {colour} cube at the end of your line."),
    "The last round begins in {name}'s turn": _("The last round begins in your turn"),
    "held by {name}": _("held by you"),
}
_ABOUT_OWNER = {
    "Give {name} one of {owner}'s markers.": _("Give {name} one of your markers."),
    "{owner}'s {tile}": _("your {tile}"),
}
_ABOUT_NAMES = {
    "{names} is ahead of {others} on {tiebreak}, {ours} to {theirs}.": _(
        "You are ahead of {others} on {tiebreak}, {ours} to {theirs}."
    ),
}
SAID_TO_YOU = {
    text: Rewording(fact, said)
    for fact, sentences in (("name", _ABOUT_NAME), ("owner", _ABOUT_OWNER), ("names", _ABOUT_NAMES))
    for text, said in sentences.items()
}
