"""The calls of the Export and import tab. What reads and writes files is loaded when it is first needed."""

from datetime import date
from typing import Annotated

import msgspec

from assets.files import MEGABYTE
from companion.history.plays import finished_plays, list_games
from companion.storage.record import Id, parse_json
from companion.storage.store import Store
from companion.table.calls import LARGEST_MESSAGE, Call, Handler, Reply, Token
from companion.table.transfer.views import DoublesView, DoubleView, PastImportView, Said, TransferView, card
from companion.table.wire import View

# A piece of a file, as base64, and the answers about a whole import.
LARGEST_PIECE, LARGEST_ANSWERS = 6 * MEGABYTE, MEGABYTE
MOST_DOUBLES_SHOWN = 20


def overview(store: Store, _call: Call) -> TransferView:
    from companion.transfer.undoing import latest_import

    latest = latest_import(store)
    return TransferView(latest and PastImportView(*latest))


def export_zip(store: Store, _call: Call) -> Reply:
    from companion.transfer.archive import export_games

    data, warnings = export_games(store)
    # A bare link has no screen to warn on, so the name says it too.
    name = f"bedside-{date.today()}{'-incomplete' if warnings else ''}.zip"
    return Reply(data, media_type="application/zip", file_name=name)


def export_csv(store: Store, _call: Call) -> Reply:
    from companion.transfer.plays_csv import plays_csv

    data = plays_csv(store, finished_plays(store))
    return Reply(data, media_type="text/csv", file_name=f"bedside-{date.today()}.csv")


def export_warnings(store: Store, call: Call) -> Said:
    """Say which games the file that is being saved doesn't have whole."""
    from companion.transfer.archive import gather, kept_games
    from companion.transfer.plays_csv import left_out_of_csv

    if call.query.file == "csv":
        return Said(left_out_of_csv(list_games(store)))
    return Said(
        [game.warning for game in gather(store, kept_games(store, with_deleted=True)) if game.warning]
    )


def upload(_store: Store, call: Call) -> View:
    from companion.table.transfer import uploads

    uploads.receive(parse_json(call.body, uploads.Piece))
    return View()


def import_step(store: Store, call: Call) -> View:
    from companion.table.transfer import uploads

    return uploads.step(store, parse_json(call.body, uploads.Wish))


def undo(store: Store, call: Call) -> Said:
    from companion.transfer.undoing import undo_import

    return Said(undo_import(store, parse_json(call.body, Token)))


def doubles(store: Store, _call: Call) -> DoublesView:
    from companion.transfer.doubles import find_doubles

    found = find_doubles(store)
    shown = [
        DoubleView(one.id, other.id, card(store, one), card(store, other))
        for one, other in found[:MOST_DOUBLES_SHOWN]
    ]
    return DoublesView(shown, len(found))


def doubles_count(store: Store, _call: Call) -> DoublesView:
    from companion.transfer.doubles import count_doubles

    return DoublesView([], count_doubles(store))


def merge(store: Store, call: Call) -> View:
    """Make one play of each pair. The first of the two is the one that stays."""
    from companion.transfer.doubles import merge_doubles

    merge_doubles(store, parse_json(call.body, _Pairs).pairs)
    return View()


def keep_both(store: Store, call: Call) -> View:
    from companion.transfer.doubles import tell_apart

    for pair in parse_json(call.body, _Pairs).pairs:
        tell_apart(store, *pair)
    return View()


class _Pairs(msgspec.Struct):
    pairs: Annotated[list[tuple[Id, Id]], msgspec.Meta(max_length=MOST_DOUBLES_SHOWN)]


CALLS = {
    "transfer": Handler(overview),
    "export": Handler(export_zip),
    "export-csv": Handler(export_csv),
    "export-warnings": Handler(export_warnings),
    "upload": Handler(upload, LARGEST_PIECE),
    "import": Handler(import_step, LARGEST_ANSWERS),
    "undo-import": Handler(undo, LARGEST_MESSAGE),
    "doubles": Handler(doubles),
    "doubles-count": Handler(doubles_count),
    "merge-doubles": Handler(merge, LARGEST_MESSAGE),
    "keep-doubles": Handler(keep_both, LARGEST_MESSAGE),
}
