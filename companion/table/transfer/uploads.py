"""Files on their way in. They wait in memory while their import is looked at.

Each call does a little of the work, so any host can show progress and none needs a thread.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.words import Phrase, _
from companion.storage.database import DatabaseProblem
from companion.storage.store import Store
from companion.table.calls import Number, Token
from companion.table.sheets import question_views, sheet_view
from companion.table.transfer import views
from companion.table.transfer.views import Done, Preview, Working, card
from companion.transfer.importing import File, Import, is_of_today
from companion.transfer.report import Report, what_changes
from companion.transfer.sorting import Decision

# All of the uploads together. The command takes larger files.
LARGEST = 500 * MEGABYTE
MOST_UPLOADS, MOST_FILES, MOST_SHOWN = 8, 200, 50
KEPT_SECONDS, STEP_SECONDS = 3600, 0.7


class Piece(msgspec.Struct):
    # The device chooses it, for the files that it was given at once.
    upload: Token
    file: Annotated[int, msgspec.Meta(ge=0, lt=MOST_FILES)]
    name: Annotated[str, msgspec.Meta(max_length=300)]
    offset: Number
    data: bytes


class Wish(msgspec.Struct, rename="camel"):
    upload: Token
    # For each file, the answers to its reader's questions.
    answers: list[dict[str, str]]
    at_the_table: bool = False
    # Only with these is anything stored.
    decisions: dict[str, Decision] | None = None


@dataclass
class _Upload:
    used: float = 0
    pieces: dict[int, tuple[str, bytearray]] = field(default_factory=dict)
    files: list[File] = field(default_factory=list)
    # The wish that is being worked on, and the rest of that work.
    work: tuple[Wish, Iterator[Working | Preview | Done]] | None = None
    # Kept, so that a second tap or a lost answer imports nothing twice.
    done: Done | None = None
    lock: Lock = field(default_factory=Lock)

    @property
    def size(self) -> int:
        return sum(len(data) for _name, data in self.pieces.values()) + sum(
            len(one.data) for one in self.files
        )


_uploads: dict[str, _Upload] = {}
_lock = Lock()


def receive(piece: Piece) -> None:
    """A piece that is sent again changes nothing."""
    with _lock:
        upload = _uploads.pop(piece.upload, None) or _Upload()
        _name, data = upload.pieces.setdefault(piece.file, (piece.name, bytearray()))
        if piece.offset > len(data) or upload.files:
            raise _gone()
        data[piece.offset : piece.offset + len(piece.data)] = piece.data
        if upload.size > LARGEST:
            raise Problem(_("The file is larger than the limit of {size} MB.", size=LARGEST // MEGABYTE))
        upload.used = time.monotonic()
        for token, old in list(_uploads.items()):
            is_crowded = (
                len(_uploads) >= MOST_UPLOADS
                or sum(one.size for one in (upload, *_uploads.values())) > LARGEST
            )
            if is_crowded or upload.used - old.used > KEPT_SECONDS:
                del _uploads[token]
        _uploads[piece.upload] = upload


def step(store: Store, wish: Wish) -> Working | Preview | Done:
    if not (upload := _uploads.get(wish.upload)):
        raise _gone()
    with upload.lock:
        if upload.done:
            return upload.done
        steps = (
            upload.work[1]
            if upload.work and upload.work[0] == wish
            else _work(store, _files(upload, wish), wish)
        )
        upload.used, upload.work = time.monotonic(), None
        for view in steps:
            if not isinstance(view, Working):
                break
            if time.monotonic() - upload.used > STEP_SECONDS:
                upload.work = wish, steps
                break
        if isinstance(view, Done):
            upload.done, upload.files = view, []
        return view


def _gone() -> Problem:
    return Problem(_("Bedside no longer has these files. Choose them again."))


def _files(upload: _Upload, wish: Wish) -> list[File]:
    """A file is read again only if an answer about it has changed."""
    if not upload.files:
        upload.files = [File(name, bytes(data)) for _at, (name, data) in sorted(upload.pieces.items())]
        upload.pieces = {}
    if len(wish.answers) != len(upload.files):
        raise _gone()
    upload.files = [
        file if file.contents and file.asker.answers == answers else File(file.name, file.data, answers)
        for file, answers in zip(upload.files, wish.answers, strict=True)
    ]
    return upload.files


def _work(store: Store, files: Sequence[File], wish: Wish) -> Iterator[Working | Preview | Done]:
    try:
        for file in files:
            yield from (Working(*progress) for progress in file.read())
        if any(file.asker.open for file in files):
            yield _preview(files, wish)
            return
        work = Import(store, files, wish.decisions, at_the_table=wish.at_the_table)
        yield from (Working(*progress) for progress in work.sort())
    except DatabaseProblem:
        raise
    except Problem as problem:
        yield _preview(files, wish, problem=problem.phrase)
        return
    if wish.decisions is None:
        yield _preview(files, wish, _sorted(store, work.report()))
        return
    report = work.store()
    only = report.plays[0] if len(report.plays) == 1 else None
    yield Done(
        report.summary(), only.id if only and not only.is_deleted and only.outcome != "doubt" else None
    )


def _preview(
    files: Sequence[File], wish: Wish, found: views.SortedView | None = None, problem: Phrase | None = None
) -> Preview:
    today = wish.at_the_table and is_of_today(files)
    shown = [
        views.FileView(
            file.name,
            question_views(file.asker),
            sheet_view(file.contents.sheet, is_of_today=today)
            if file.contents and file.contents.sheet
            else None,
        )
        for file in files
    ]
    return Preview(shown, problem, found)


def _sorted(store: Store, report: Report) -> views.SortedView:
    new = [play for play in report.those("new") if not play.is_deleted]
    changed, doubts = report.those("changed"), report.those("doubt")
    return views.SortedView(
        views.Counts(len(report.those("new")), len(report.those("known")), len(changed), len(doubts)),
        [card(store, play.after) for play in new[: -MOST_SHOWN - 1 : -1] if play.after],
        [
            views.ChangeView(
                card(store, play.before) if play.before else None, card(store, play.after), what_changes(play)
            )
            for play in changed[:MOST_SHOWN]
            if play.after
        ],
        [
            views.DoubtView(
                play.doubt,
                card(store, play.before),
                card(store, play.after),
                play.is_deleted,
                bool(play.differences),
            )
            for play in doubts[:MOST_SHOWN]
            if play.before and play.after
        ],
        report.besides(),
        report.warnings,
        report.remarks,
        bool(report.sets),
    )
