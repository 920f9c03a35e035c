"""Which tiles and house rules a call about a photo means."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.quarantine.tileset import LOBBY, tile_set
from assets.words import _
from companion.games.quarantine.moves.join import SeenTile
from companion.games.quarantine.placement import unknown_tile
from companion.games.quarantine.position import Board, opening
from companion.games.quarantine.setup import Setup
from companion.storage.store import Store
from companion.storage.tile_sets import set_for_game
from companion.table.calls import Token

Tiles = Annotated[tuple[SeenTile, ...], msgspec.Meta(max_length=100)]


class Asked(msgspec.Struct, kw_only=True):
    game: Token | None = None
    # A saved tile set, where no game has tiles of its own.
    set: str = ""

    def own_setup(self, store: Store) -> Setup | None:
        if not self.game:
            return None
        with store.open(self.game) as log:
            return log.setup if isinstance(log.setup, Setup) else None

    def board(self, store: Store) -> Board:
        """A game that has yet to begin, with those tiles and rules."""
        own = self.own_setup(store) or Setup(("1", "2"))
        is_chosen = self.set and has_standard_tiles(own)
        changes = set_for_game(store.database, self.set, self.game) if is_chosen else own.tiles
        if changes is None:
            raise Problem(
                _("The set “{name}” is no longer here. Choose another, or the standard tiles.", name=self.set)
            )
        return opening(Setup(own.players, options=own.options, tracking="bag", tiles=changes))


def has_standard_tiles(setup: Setup) -> bool:
    """A stored game lists every tile's doors, so having `tiles` doesn't mean that they are its own."""
    return tile_set(setup.tiles) == tile_set()


def check_tiles(board: Board, tiles: Sequence[SeenTile]) -> None:
    if any(each.tile not in board.tiles for each in tiles):
        raise Problem(unknown_tile("no-such-component").message)
    if len({each.at for each in tiles}) < len(tiles):
        raise Problem(_("Two tiles lie on one cell."))
    if all(each.tile != LOBBY for each in tiles):
        raise Problem(_("A hospital needs its lobby."))
