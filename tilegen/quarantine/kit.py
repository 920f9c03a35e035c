"""The parts of Quarantine's kit."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from assets.errors import Problem
from assets.players import LOOKS
from assets.printable import quoted
from assets.quarantine.components import COPIES, special_stack
from assets.quarantine.tileset import (
    EXTRA_ROOMS,
    LOBBY,
    STARTING_ROOMS,
    TileSet,
    is_special,
    special_rooms,
    tile_set,
)
from assets.words import Phrase, _
from tilegen.drawing.shapes import Page
from tilegen.kit import RULES, TILES, Kit, Loose, Part, Piece, Preset, Tiles
from tilegen.layout.imposition import impose
from tilegen.order import Order
from tilegen.quarantine import blanks, titles, tokens
from tilegen.quarantine.shell import SIDE
from tilegen.quarantine.tiles import BACK_GROUND, BACKS, back, back_of, face

BLANKS = "blanks"
CARD, PAPER = _("Card, or paper glued to card"), _("Plain paper")
THIN_CARD, HEAVY_CARD = _("Thin card, up to 300 g/m²"), _("The heaviest card that your printer takes")


def _kinds(changes: TileSet | None) -> tuple[str, ...]:
    return (LOBBY, *STARTING_ROOMS, *EXTRA_ROOMS, *special_rooms(changes or {}))


def _count(kind: str, players: int) -> int:
    if is_special(kind):
        return special_stack(players)
    return COPIES if kind in EXTRA_ROOMS else players


def _names(changes: TileSet | None = None) -> dict[str, object]:
    tiles = tile_set(changes)
    extras = {kind: _("{room} (extra)", room=tiles[kind].name) for kind in EXTRA_ROOMS}
    return {kind: extras.get(kind, tiles[kind].name) for kind in _kinds(changes)}


def _rooms(order: Order) -> list[Piece]:
    known = _kinds(order.changes)
    kinds = [kind for kind in known for _copy in range(_count(kind, order.players)) if TILES in order.only]
    # Where a user's room has the id of a part, the part is meant.
    kinds += [name for name in order.only if name in known and name not in KIT.titles]
    tiles, bleed = tile_set(order.changes), order.bleed * SIDE / order.tile_size
    backs = {family: back(family, order.style, bleed) for family in BACKS}
    drawn = {
        kind: Piece(face(kind, tiles[kind], order.style, bleed), backs[back_of(kind)]) for kind in set(kinds)
    }
    return [drawn[kind] for kind in kinds] * order.copies


def _check(order: Order) -> None:
    known = special_rooms(order.changes or {})
    for kind in order.market:
        if kind not in known:
            raise Problem(_("“{name}” is no special room. They are {known}.", name=quoted(kind), known=known))
    for look in order.looks:
        if look not in LOOKS:
            raise Problem(
                _("“{name}” is no player's look. They are {known}.", name=quoted(look), known=list(LOOKS))
            )


def _blanks(order: Order) -> list[Piece]:
    return blanks.blank_pieces(order) if BLANKS in order.only else []


def _bags(order: Order) -> dict[str, list[Loose]]:
    return tokens.bags(order) if "tokens" in order.only else {}


def _drawn_by(name: str) -> Callable[..., Any]:
    """A function of ours, imported when it is called, so that printing one part loads no other's drawings."""
    return lambda *given: resolve_name(f"tilegen.{name}")(*given)


def _tile_part(title: Phrase, pieces: Callable[[Order], list[Piece]], *, extra: bool = False) -> Part:
    def draw(order: Order) -> list[Page]:
        return impose(pieces(order), order, title, None if order.style.low_ink else BACK_GROUND)

    return Part(title, draw, True, True, CARD, HEAVY_CARD, extra)


KIT = Kit(
    titles.GAME,
    {
        "calibration": Part(
            _("Printer check"),
            _drawn_by("layout.calibration:calibration"),
            counts_copies=True,
            two_sided=True,
            advice=_("Plain paper. Print it first"),
            extra=True,
            for_duplex=True,
        ),
        TILES: _tile_part(_("Tiles"), _rooms),
        "tokens": Part(
            titles.TOKENS,
            tokens.token_sheets,
            counts_copies=True,
            two_sided=True,
            advice=_("Paper, folded round thick card"),
            duplex_advice=HEAVY_CARD,
        ),
        "market": Part(titles.MARKET, _drawn_by("quarantine.table.market:market_sheets"), advice=PAPER),
        "mats": Part(
            titles.MATS, _drawn_by("quarantine.table.mats:mat_sheets"), counts_copies=True, advice=PAPER
        ),
        "aids": Part(
            titles.AIDS,
            _drawn_by("quarantine.aids:player_aids"),
            counts_copies=True,
            advice=_("Paper, folded and glued"),
        ),
        "summary": Part(titles.SUMMARY, _drawn_by("quarantine.aids:summary"), advice=PAPER, extra=True),
        "rooms": Part(titles.ROOM_GUIDE, _drawn_by("quarantine.aids:room_guide"), advice=PAPER, extra=True),
        "layouts": Part(
            titles.STARTS, _drawn_by("quarantine.aids:starting_hospitals"), advice=PAPER, extra=True
        ),
        "score-pad": Part(_("Score pad"), _drawn_by("quarantine.aids:score_sheets"), advice=PAPER),
        RULES: Part(
            titles.BOOKLET,
            _drawn_by("quarantine.booklet.pages:booklet"),
            two_sided=True,
            advice=PAPER,
            is_numbered=True,
        ),
        "box": Part(titles.BOX, _drawn_by("quarantine.box.sheets:box_sheets"), advice=THIN_CARD, extra=True),
        BLANKS: _tile_part(titles.BLANKS, _blanks, extra=True),
    },
    _drawn_by("quarantine.first_page:first_page"),
    presets={"essentials": Preset(_("Just enough to play"), (TILES, "tokens", "market", "summary", "rooms"))},
    tiles=Tiles(_names, lambda order: _rooms(order) + _blanks(order), _bags),
    check=_check,
)
