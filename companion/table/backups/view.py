"""What the Backups screen shows, and what Home warns of."""

from collections.abc import Sequence
from datetime import datetime, time
from pathlib import Path

from assets.words import Phrase, _, n_
from companion.storage.backups import files
from companion.storage.backups.keeper import Backup
from companion.storage.backups.preferences import likely_folders
from companion.storage.store import Store
from companion.table.wire import Text, View


class Safety(View, frozen=True):
    # What Restore would mend, and whether it may be left as it is.
    loss: Text | None = None
    can_leave: bool = False
    failures: Sequence[Text] = ()
    # There are backups, and all of them share the database's folder.
    needs_second_folder: bool = False


class BackupRow(View, frozen=True):
    id: str
    # By the computer's clock. A file that has been copied about only has its day.
    when: datetime
    has_time: bool
    facts: Sequence[Text]
    # What restoring it would bring, if anything.
    offer: Text | None


class Folder(View, frozen=True):
    path: str
    # Latest first.
    backups: Sequence[BackupRow]


class BackupsView(View, frozen=True):
    safety: Safety
    # False in the tablet edition, where a backup would be cleared along with the games.
    is_automatic: bool
    own: Folder
    second: Folder | None
    # Places for a second folder. None on a device that may not choose one.
    suggestions: Sequence[str] | None
    # What the last call did.
    said: Sequence[Text]


def safety(store: Store) -> Safety:
    backups = store.backups
    if store.host == "tablet":
        return Safety()
    with backups.lock:
        loss = backups.loss()
        is_alone = len(backups.folders()) == 1 and bool(files.backups_in(backups.folder))
        can_leave = not (store.database.is_damaged or files.unread(backups.folder))
        return Safety(loss, can_leave, list(backups.failures.values()), is_alone)


def backups_view(store: Store, is_local: bool, said: Sequence[Text] = ()) -> BackupsView:
    found = store.backups.survey()
    own, *second = [_folder(store, folder, found) for folder in store.backups.folders()]
    suggestions = [files.shown(folder) for folder in likely_folders()] if is_local else None
    return BackupsView(
        safety(store), store.host != "tablet", own, next(iter(second), None), suggestions, said
    )


def file_id(store: Store, file: Path) -> str:
    return files.shown(Path("own" if file.parent == store.backups.folder else "second", file.name))


def _folder(store: Store, folder: Path, found: Sequence[Backup]) -> Folder:
    rows = [_row(store, backup) for backup in found if backup.file.parent == folder]
    return Folder(files.shown(folder), sorted(rows, key=lambda row: row.when, reverse=True))


def _row(store: Store, backup: Backup) -> BackupRow:
    file, contents, extra = backup
    day, written = files.day_of(file), files.written(file)
    has_time = day in (None, written.date())
    when = datetime.combine(day, time()) if day and not has_time else written
    if not (contents and extra):
        return BackupRow(file_id(store, file), when, has_time, [], _("This backup is damaged."))
    facts = [n_("{n} game", "{n} games", len(contents.games))]
    if "-schema-" in file.name or file.name == files.BEFORE_UPGRADE:
        facts.append(_("before an upgrade"))
    elif "-before-restore" in file.name:
        facts.append(_("before restoring"))
    offer: Phrase | None = None
    if extra.games:
        offer = n_(
            "It has {n} game that is missing here.",
            "It has {n} games that are missing here.",
            len(extra.games),
        )
    elif not extra.is_empty:
        offer = _("It has tile sets or pictures that are missing here.")
    return BackupRow(
        file_id(store, file), when, has_time, facts, None if store.database.is_damaged else offer
    )
