"""The calls of the History page."""

from companion.table.calls import LARGEST_MESSAGE, Handler
from companion.table.history import editing, filters, games, names

GAME_CALLS = {
    "edit": Handler(editing.edit, LARGEST_MESSAGE),
    "set-deleted": Handler(games.set_deleted, LARGEST_MESSAGE),
}
CALLS = {
    "list": Handler(games.list_page, LARGEST_MESSAGE),
    "filters": Handler(filters.choices),
    "finished-since": Handler(games.finished_since, LARGEST_MESSAGE),
    "names": Handler(names.view),
    "rename": Handler(names.rename_player, LARGEST_MESSAGE),
    "undo-renaming": Handler(names.undo, LARGEST_MESSAGE),
}
