"""The rules as they are taught, in words and pictures, for paper and screen alike. `booklet` lays them out.

Everything follows the order's style, tile set and house rules. Importing this draws nothing.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from assets.words import Phrase, _
from tilegen.order import Order
from tilegen.quarantine import titles
from tilegen.quarantine.rulebook import play, preparing, rooms, rulings, trade
from tilegen.quarantine.rulebook.content import Block, Chapter
from tilegen.quarantine.wording import ACTION

ROOM_GUIDE = "room-guide"


class _Topic(NamedTuple):
    title: Phrase
    write: Callable[[Order], Iterable[Block]]
    refusals: str = ""


# Links lead to these ids, so they stay as they are.
_TOPICS = {
    "idea": _Topic(_("The idea"), preparing.idea),
    "components": _Topic(_("Components"), preparing.components, "no-such-component"),
    "tiles": _Topic(_("Reading a tile"), preparing.reading_tiles),
    "setup": _Topic(_("Setting up"), preparing.setting_up, "setup-first"),
    "laying": _Topic(
        _("Laying a tile"),
        preparing.laying,
        "aside-full cell-taken entrance not-yours one-group path-to-lobby quarantine-door wrong-doors",
    ),
    "starts": _Topic(titles.STARTS, preparing.starts),
    "turn": _Topic(_("Your turn"), play.turn, "draws-owed no-action-left no-draw-left not-in-bag"),
    "quarantine": _Topic(
        _("Grey cubes and quarantine"),
        play.quarantine,
        "first-turn-grey grey-must-land grey-target spread-supply spread-target",
    ),
    "admit": _Topic(ACTION["admit"].name, play.admit, "admit-nobody no-bed"),
    "cure": _Topic(ACTION["cure"].name, play.action("cure"), "cure-nobody"),
    "contract": _Topic(
        ACTION["contract"].name,
        trade.contract,
        "already-priced collect-too-early not-on-market not-your-contract price-too-low",
    ),
    "buy": _Topic(
        ACTION["buy"].name,
        trade.buy,
        "cannot-afford duplicate no-price own-contract place-at-once twice-a-turn wrong-price",
    ),
    "reorder": _Topic(ACTION["reorder"].name, play.action("reorder"), "reorder reorder-one"),
    "marker": _Topic(ACTION["marker"].name, play.action("marker"), "marker-limit no-marker"),
    "decontaminate": _Topic(ACTION["decontaminate"].name, play.action("decontaminate"), "nothing-to-clean"),
    "renovate": _Topic(
        ACTION["renovate"].name,
        play.action("renovate"),
        "lift-busy lift-count lobby-stays no-tile once-a-turn",
    ),
    "example-turn": _Topic(_("A turn, played through"), play.example_turn),
    "example-contract": _Topic(_("Finding the right price"), trade.example_contract),
    "rooms": _Topic(_("The rooms"), rooms.using_rooms, "room-not-working"),
    ROOM_GUIDE: _Topic(
        titles.ROOM_GUIDE, rooms.guide, "cafeteria-late emergency grey-payment no-lab not-in-box"
    ),
    "end": _Topic(_("The end"), play.ending, "game-over"),
    "scoring": _Topic(
        _("Scoring"), play.scoring, "count-needed impossible-score not-scoring tiebreak-needed"
    ),
    "app": _Topic(
        _("Playing with the app"), play.with_the_app, "bad-move needs-full-tracking needs-light-tracking"
    ),
    "rulings": _Topic(_("Rulings and house rules"), rulings.rulings),
}
# The id of the chapter that explains each refusal, by its `Refusal.rule`.
CHAPTER_OF = {rule: key for key, topic in _TOPICS.items() for rule in topic.refusals.split()}
CHAPTERS = tuple(_TOPICS)


def chapter(key: str, order: Order) -> Chapter:
    title, write, refusals = _TOPICS[key]
    if key == ROOM_GUIDE and order.market:
        title = _("Tonight's rooms")
    return Chapter(key, title, tuple(write(order)), tuple(refusals.split()))


def rulebook(order: Order) -> list[Chapter]:
    return [chapter(key, order) for key in CHAPTERS]
