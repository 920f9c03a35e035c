"""A stored game as a record that is sure to import, even if some of it is damaged."""

import msgspec

from assets.words import Phrase, n_
from companion.storage.details import check_details
from companion.storage.log import checksum
from companion.storage.record import Record, RefusedMove, dump_record, parse_record, replay
from companion.storage.recorded import recorded
from companion.storage.store import Store


def sound_record(store: Store, game_id: str) -> tuple[Record, Phrase | None]:
    """If a move can't be read or made, the record has those before it, and comes with a warning."""
    with store.database.transaction() as sql, store.open(game_id) as log:
        (record, is_whole), line = recorded(sql, game_id), log.line(log.head)
        (proof,) = sql.execute("SELECT checksum FROM games WHERE id = ?", (game_id,)).fetchone()
    record.setup, record.moves, record.undone, record.redo = (
        msgspec.Raw(msgspec.json.encode(log.setup)),
        [],
        [],
        0,
    )
    if not is_whole:
        raise ValueError(game_id)
    log.game.start(log.setup)
    check_details(parse_record(dump_record(record)), len(log.game.players(log.setup)))
    record.moves = [msgspec.Raw(node.move) for node in line]
    if checksum(record.moves) == proof:
        return record, None
    try:
        replay(record, lenient=True)
    except RefusedMove as refused:
        warning = n_(
            "Game {id} is damaged at move {index}. Only the {n} move before it is exported.",
            "Game {id} is damaged at move {index}. Only the {n} moves before it are exported.",
            refused.index,
            id=game_id,
            index=refused.index + 1,
        )
        return msgspec.structs.replace(record, moves=record.moves[: refused.index], standings=None), warning
    return record, None
