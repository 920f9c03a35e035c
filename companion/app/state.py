"""What the table component is told about a game."""

from itertools import pairwise

from assets.catalogue import catalogue
from companion.app.score.view import score_view
from companion.app.screen import Data, find_screen
from companion.storage.log import Log, Node

OTHER_LINES = 20


def fixed(log: Log, lang: str) -> Data:
    screen = find_screen(log.game.id)
    messages = () if lang == "en" else catalogue(lang)
    return {
        "title": log.game.title,
        "players": log.game.players(log.setup),
        "scored": log.game.scorer is not None,
        "folder": screen and screen.folder,
        "fixed": screen and screen.fixed(log.position().play, lang),
        "words": {m.id if isinstance(m.id, str) else m.id[0]: m.string for m in messages if m.id},
    }


def state(log: Log, at: Node | None = None) -> Data:
    """The game as it stands or, with `at`, as it stood."""
    screen, position, redo = find_screen(log.game.id), log.position(at), log.next_node()
    return {
        "revision": log.revision,
        "turn": log.game.turn(log.position()),
        "head": log.head.id,
        "last": log.move(log.head) if log.head.depth else None,
        "undo": log.describe(log.head) if log.head.depth else None,
        "redo": redo and log.describe(redo),
        "view": screen and screen.view(position.play),
        "score": score_view(log, position) if log.game.is_scoring(position) else None,
    }


def history(log: Log) -> Data:
    game = log.game
    moves = []
    for (_earlier, before), (node, _after) in pairwise(log.walk(log.tip)):
        move = log.move(node)
        moves.append(
            {
                "node": node.id,
                "parent": node.parent,
                "number": node.depth,
                "turn": game.turn(before),
                "text": game.describe(before, move),
                "correction": move.is_correction,
                "undone": node.depth > log.head.depth,
            }
        )
    others = [
        {"node": tip.id, "number": tip.depth, "text": log.describe(tip)}
        for tip in log.other_tips(OTHER_LINES)
    ]
    return {"moves": moves, "others": others}
