"""The Print page's calls. Its preview, its page count and its file all come from one reading of the answers.

A file is made a little at each call, so that any host can show progress, and a run can be given up.
"""

from collections.abc import Sequence
from io import BytesIO
from threading import Lock
from time import monotonic
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec

from assets.errors import Problem
from assets.words import _, n_
from companion.storage.record import parse_json
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.fields import FormView
from companion.table.form import Form
from companion.table.kit.print_form import Wanted, ask_print
from companion.table.kit.sets import fingerprint
from companion.table.wire import Text, View
from tilegen.drawing.text import warnings
from tilegen.output.export import Job, job
from tilegen.output.svg import to_svg

STEP_SECONDS = 0.4
KEPT_RUNS = 3
# A download is held in memory. The command writes each file as it is made, and has no such limits.
MOST_FILES, MOST_MEGAPIXELS = 300, 2000


class Offer(View, frozen=True):
    # Stands for everything that decides the file.
    run: str
    button: Text
    advice: Text
    warnings: Sequence[Text]
    captions: Sequence[Text]
    # The page that is shown, from 0, as SVG.
    page: int
    preview: str


class PrintView(FormView, frozen=True):
    offer: Offer | None


class Progress(View, frozen=True):
    done: int
    total: int
    # Once it is ready.
    file_name: str | None


class _Asked(msgspec.Struct):
    answers: dict[str, Any]
    run: str = ""


class _Run:
    def __init__(self, wanted: Wanted) -> None:
        self.job = job(*wanted)
        _check_size(self.job)
        self.warnings = warnings(self.job.pages)
        self.reply: Reply | None = None
        self._lock = Lock()
        self._rewind()

    def advance(self) -> Progress:
        with self._lock:
            try:
                self.reply = self.reply or (self._pdf() if self.job.format == "pdf" else self._some_files())
            except Exception:
                # The files would otherwise seem to have come to their end.
                self._rewind()
                raise
        return Progress(self._done, self.job.file_count, self.reply.file_name if self.reply else None)

    def _rewind(self) -> None:
        self._done, self._files, self._packed = 0, self.job.files(), BytesIO()

    def _pdf(self) -> Reply:
        (name, data), self._done = next(self._files), 1
        return Reply(data, media_type="application/pdf", file_name=name)

    def _some_files(self) -> Reply | None:
        until = monotonic() + STEP_SECONDS
        with ZipFile(self._packed, "a") as archive:
            for name, data in self._files:
                # With no date, so that the same kit gives the same bytes.
                archive.writestr(ZipInfo(name), data, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
                self._done += 1
                if monotonic() > until:
                    return None
        return Reply(self._packed.getvalue(), 200, "application/zip", f"{self.job.game}-kit.zip")


# By fingerprint, the latest used last. Each follows from its answers, so losing one costs only time.
_runs: dict[str, _Run] = {}
_runs_lock = Lock()


def view(store: Store, call: Call) -> PrintView:
    form, offer = Form(parse_json(call.body, _Asked).answers, call.query.lang, store), None
    try:
        if wanted := ask_print(form):
            offer = _offer(wanted, form.answer("page", int) or 0)
    except Problem as problem:
        form.lack(problem.phrase)
    return PrintView(form.view().fields, {}, form.fault, offer)


def make(store: Store, call: Call) -> Progress:
    asked = parse_json(call.body, _Asked)
    wanted = ask_print(Form(asked.answers, call.query.lang, store))
    if not wanted or fingerprint(wanted) != asked.run:
        raise Problem(_("The tile set has changed since this was shown. Look again, then download."))
    return _run(wanted).advance()


def file(_store: Store, call: Call) -> Reply:
    run = _runs.get(call.query.file)
    if not (run and run.reply):
        raise Problem(_("This file is no longer kept. Download it again from the Print page."))
    return run.reply


def _run(wanted: Wanted) -> _Run:
    key = fingerprint(wanted)
    with _runs_lock:
        _runs[key] = run = _runs.pop(key, None) or _Run(wanted)
        for old in list(_runs)[:-KEPT_RUNS]:
            del _runs[old]
    return run


def _check_size(work: Job) -> None:
    if work.file_count > MOST_FILES:
        why = _(
            "That makes {count} files, and a download holds {most}. Ask for fewer copies, or for PDF.",
            count=work.file_count,
            most=MOST_FILES,
        )
        raise Problem(why)
    area = sum(page.art.width * page.art.height for page in work.pages if page.art.shapes)
    megapixels = round(area * (work.dpi / 25.4) ** 2 / 1e6)
    if work.format == "png" and megapixels > MOST_MEGAPIXELS:
        why = _(
            "That makes {count} megapixels, and a download holds {most}. "
            "Ask for fewer copies or dots per inch, or for PDF.",
            count=megapixels,
            most=MOST_MEGAPIXELS,
        )
        raise Problem(why)


def _offer(wanted: Wanted, number: int) -> Offer:
    run = _run(wanted)
    work, pages = run.job, run.job.pages
    number = max(0, min(number, len(pages) - 1))
    if work.format == "pdf":
        button = n_("Download {n} page", "Download {n} pages", len(pages))
    else:
        button = n_("Download {n} file", "Download {n} files", work.file_count)
    return Offer(
        fingerprint(wanted),
        button,
        work.advice
        if work.tiles or work.order.booklet
        else _("Print at “Actual size” or 100%, never “Fit to page”."),
        run.warnings,
        [page.art.name if page.art.shapes else _("A blank back") for page in pages],
        number,
        # Only an SVG file has the cutting machine's lines.
        to_svg(pages[number] if work.format == "svg" else pages[number]._replace(cuts=())).decode(),
    )
