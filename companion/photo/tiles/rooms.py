"""What each tile of a layout is, in the hospital's own frame: the lobby at (0, 0), its arrow to the north."""

from typing import NamedTuple

import numpy as np

from assets.errors import Problem
from assets.quarantine.tileset import LOBBY
from assets.words import _
from companion.games.quarantine.grid import Cell, rotations
from companion.games.quarantine.hospital import Room
from companion.photo.geometry import Array
from companion.photo.reading import Guess
from companion.photo.tiles.kinds import Comparer, Comparison, Option
from companion.photo.tiles.layout import Layout
from companion.photo.tiles.rules import Choice, settled
from companion.photo.tiles.subject import too_blurred

RUNNERS_UP = 3
# In pixels of a face.
MOST_BLUR = 2.6
# A tile that is less like its best face than this may be none of them.
LEAST_LIKENESS = 0.6


class Face(NamedTuple):
    pose: Array
    pixels: Array
    blur: float


class Identity(NamedTuple):
    guess: Guess
    runners_up: tuple[Guess, ...]
    sure: bool
    face: Face


def identify(layout: Layout) -> dict[Cell, Identity]:
    """This also moves the layout's grid to the lobby."""
    known, comparer = layout.matcher.references, Comparer(layout.matcher)
    compared = {cell: comparer.compare(match) for cell, match in layout.tiles.items()}
    if np.median([comparison.blur for comparison in compared.values()]) > MOST_BLUR:
        raise too_blurred()

    def guess(option: Option) -> Guess:
        kind, turns = known.kinds[option.kind], layout.turns(option.pose)
        ways = rotations(known.tiles[kind].doors)
        return Guess(kind, ways[turns % len(ways)], turns)

    def choice(option: Option) -> Choice:
        made = guess(option)
        return Choice(Room(made.kind, made.doors), option.misfit)

    def identity(comparison: Comparison, index: int, clear: bool) -> Identity:
        others = list(comparison.options)
        taken = others.pop(index)
        face = Face(taken.pose, known.faces[comparison.look, taken.language, taken.kind], comparison.blur)
        sure = clear and comparison.likeness > LEAST_LIKENESS
        return Identity(guess(taken), tuple(map(guess, others[:RUNNERS_UP])), sure, face)

    verdicts = settled(
        {cell: list(map(choice, found.options)) for cell, found in compared.items()}, known.tiles
    )
    taken = {cell: compared[cell].options[index] for cell, (index, _clear) in verdicts.items()}
    lobbies = [cell for cell, option in taken.items() if known.kinds[option.kind] == LOBBY]
    if not lobbies:
        raise Problem(_("No lobby was found. Take the photo from above, with the whole hospital in it."))
    centre = np.mean(list(taken), axis=0)
    lobby = min(lobbies, key=lambda cell: float(np.linalg.norm(centre - cell)))
    moved = layout.centre_on(lobby, taken[lobby].pose)
    return {moved[cell]: identity(compared[cell], *verdict) for cell, verdict in verdicts.items()}
