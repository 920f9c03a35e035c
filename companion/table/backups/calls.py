"""The calls of the Backups screen. Each that changes something answers with the screen as it then is."""

from pathlib import Path

from assets.errors import Problem
from assets.words import Phrase, _, n_
from companion.storage.backups.files import backups_in
from companion.storage.backups.preferences import change_preferences, read_preferences, usable_folder
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.backups.view import BackupsView, Safety, backups_view, file_id, safety
from companion.table.calls import LARGEST_MESSAGE, Call, Handler, Reply


def warnings(store: Store, _call: Call) -> Safety:
    return safety(store)


def view(store: Store, call: Call) -> BackupsView:
    return backups_view(store, call.is_local)


def make(store: Store, call: Call) -> BackupsView:
    if store.host != "tablet":
        store.backups.make()
    has_worked = not (store.backups.failures or store.database.is_damaged) and store.backups.survey()
    return backups_view(store, call.is_local, [_("The backup is made and checked.")] if has_worked else [])


def restore(store: Store, call: Call) -> BackupsView:
    """The body is one backup's id, or empty for all of them."""
    from companion.storage.backups import restoring

    wanted = parse_json(call.body, str)
    done = restoring.restore(store, _backup(store, wanted) if wanted else None)
    said: list[Phrase] = []
    if done.games:
        said.append(n_("{n} game is restored.", "{n} games are restored.", done.games))
    if done.sets:
        said.append(n_("{n} tile set is restored.", "{n} tile sets are restored.", done.sets))
    if done.lost:
        said.append(
            n_("{n} game was too damaged to restore.", "{n} games were too damaged to restore.", done.lost)
        )
    if done.aside:
        said.append(_("Check the latest games. The damaged file is kept as {file}.", file=done.aside.name))
    return backups_view(store, call.is_local, said or [_("There was nothing to restore.")])


def leave_out(store: Store, call: Call) -> BackupsView:
    """Stop warning of what is missing now. Its backups stay, and each can still be restored."""
    backups = store.backups
    with backups.lock:
        games, sets = backups.missing()
        change_preferences(backups.folder, left_out=read_preferences(backups.folder).left_out | games | sets)
    return backups_view(store, call.is_local, [_("They stay in their backups, under History.")])


def choose_folder(store: Store, call: Call) -> BackupsView:
    """The body is the second folder's path, or empty for none."""
    if not call.is_local:
        raise Problem(_("Only the computer that runs Bedside can choose the second folder."))
    typed, backups = parse_json(call.body, str), store.backups
    with backups.lock:
        folder = usable_folder(typed, backups.folder) if typed.strip() else ""
        change_preferences(backups.folder, second_folder=str(folder))
        backups.make()
    return backups_view(store, call.is_local)


def file(store: Store, call: Call) -> Reply:
    """Only in the tablet edition, whose storage has no other way out."""
    if store.host != "tablet":
        raise Problem(_("The table doesn't know that call."))
    backup = _backup(store, call.query.file)
    return Reply(backup.read_bytes(), media_type="application/octet-stream", file_name=backup.name)


def _backup(store: Store, wanted: str) -> Path:
    for folder in store.backups.folders():
        for one in backups_in(folder):
            if file_id(store, one) == wanted:
                return one
    raise Problem(_("That backup is no longer there."))


CALLS = {
    "backups": Handler(view),
    "backups-warnings": Handler(warnings),
    "backups-file": Handler(file),
    "backups-make": Handler(make, LARGEST_MESSAGE),
    "backups-restore": Handler(restore, LARGEST_MESSAGE),
    "backups-leave-out": Handler(leave_out, LARGEST_MESSAGE),
    "backups-folder": Handler(choose_folder, LARGEST_MESSAGE),
}
