"""The parts of Quarantine's kit."""

from assets.quarantine import COPIES, special_stack
from assets.tileset import EXTRA_ROOMS, LOBBY, SPECIAL_ROOMS, STARTING_ROOMS, tile_set
from assets.words import _
from scoring.quarantine import QUARANTINE
from tilegen import calibration
from tilegen.imposition import impose
from tilegen.kits import TILES, Kit, Part, Piece, Preset, Tiles
from tilegen.order import Order
from tilegen.quarantine import aids, booklet, market, mats, tokens
from tilegen.quarantine.first_page import first_page
from tilegen.quarantine.shell import SIDE
from tilegen.quarantine.tiles import BACK_GROUND, BACKS, back, back_of, face
from tilegen.score_pad import score_pad
from tilegen.shapes import Page

KINDS = (LOBBY, *STARTING_ROOMS, *EXTRA_ROOMS, *SPECIAL_ROOMS)
CARD, PAPER = _("Card, or paper glued to card"), _("Plain paper")
SCORE_ROWS = (
    (_("Special rooms"), _("1 point each")),
    (_("Nurses' stations"), _("1 for each 2×2 block")),
    (_("Own cubes"), _("1 for every two")),
    (_("Empty line"), _("1 if nobody is waiting")),
)
LAB_NOTE = _("With a working Lab, two grey cubes count as one cube.")


def _count(kind: str, players: int) -> int:
    if kind in SPECIAL_ROOMS:
        return special_stack(players)
    return COPIES if kind in EXTRA_ROOMS else players


def _names() -> dict[str, object]:
    tiles = tile_set()
    extras = {kind: _("{room} (extra)", room=tiles[kind].name) for kind in EXTRA_ROOMS}
    return {kind: extras.get(kind, tiles[kind].name) for kind in KINDS}


def _pieces(order: Order) -> list[Piece]:
    kinds = [kind for kind in KINDS for _copy in range(_count(kind, order.players)) if TILES in order.only]
    kinds += [name for name in order.only if name in KINDS]
    tiles, bleed = tile_set(order.changes), order.bleed * SIDE / order.tile_size
    backs = {family: back(family, order.style, bleed) for family in BACKS}
    drawn = {
        kind: Piece(face(kind, tiles[kind], order.style, bleed), backs[back_of(kind)]) for kind in set(kinds)
    }
    return [drawn[kind] for kind in kinds] * order.copies


def _tile_sheets(order: Order) -> list[Page]:
    return impose(_pieces(order), order, _("Tiles"), None if order.style.low_ink else BACK_GROUND)


def _score_pad(order: Order) -> list[Page]:
    return score_pad(order.style, QUARANTINE, SCORE_ROWS, [LAB_NOTE])


KIT = Kit(
    QUARANTINE.title,
    {
        "calibration": Part(
            calibration.TITLE,
            calibration.calibration,
            counts_copies=True,
            two_sided=True,
            advice=_("Plain paper. Print it first"),
        ),
        TILES: Part(_("Tiles"), _tile_sheets, counts_copies=True, two_sided=True, advice=CARD),
        "tokens": Part(
            tokens.TITLE, tokens.token_sheets, counts_copies=True, advice=_("Paper glued to thick card")
        ),
        "market": Part(market.TITLE, market.market_sheets, advice=PAPER),
        "mats": Part(mats.TITLE, mats.mat_sheets, counts_copies=True, advice=PAPER),
        "summary": Part(aids.SUMMARY, aids.summary, advice=PAPER),
        "rooms": Part(aids.ROOM_GUIDE, aids.room_guide, advice=PAPER),
        "layouts": Part(aids.STARTS, aids.starting_hospitals, advice=PAPER),
        "score-pad": Part(_("Score pad"), _score_pad, advice=PAPER),
        "rules": Part(booklet.TITLE, booklet.booklet, two_sided=True, advice=PAPER),
    },
    first_page,
    presets={"essentials": Preset(_("Just enough to play"), (TILES, "market", "summary"))},
    tiles=Tiles(_names, _pieces),
)
