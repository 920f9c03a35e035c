"""Writing pages as PDF, with reportlab."""

import zlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import chain
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import xObjectName
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from assets.quarantine.pictures import picture_file
from tilegen.drawing.shapes import POINT, Art, Page, Path, Picture, Placed, Shape, Text, every_art
from tilegen.drawing.text import font, printable, width_of

DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
# A form is clipped to its bounds, so they leave room for bleed and cut marks.
OVERHANG = 20
# A drawing becomes a form only if that saves more steps than a form costs.
FORM_STEPS, TEXT_STEPS = 120, 15
# reportlab keeps its fonts, and its place in their files, in globals.
_LOCK = Lock()


class _QuickFlate:
    """reportlab's own filter takes twice as long, for a file that is a sixth smaller."""

    pdfname = "FlateDecode"

    def encode(self, text: str | bytes) -> bytes:
        return zlib.compress(text.encode() if isinstance(text, str) else text, 3)


def to_pdf(pages: Sequence[Page], title: str, lang: str = "en", backs: str = "none") -> bytes:
    """The same pages always give the same bytes."""
    file = BytesIO()
    with _LOCK:
        # ASCII85 would only make the file larger and slower to write.
        rl_config.useA85 = 0
        for bold in (False, True):
            registerFont(font(bold))
        # Without a font of ours to start from, Helvetica is listed too. The stubs take it for a number.
        first: Any = font(False).fontName
        canvas = Canvas(
            file, invariant=1, pdfVersion=(1, 7), initialFontName=first, lang=lang, pageCompression=0
        )
        canvas._doc.defaultStreamFilters = [_QuickFlate()]  # type: ignore[attr-defined]
        canvas.setTitle(title)
        canvas.setAuthor("Bedside")
        canvas.setSubject("")
        canvas.setCreator("Bedside")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", DUPLEX.get(backs, "Simplex"))
        _draw_pages(canvas, pages)
        canvas.save()
    return file.getvalue()


def _draw_pages(canvas: Canvas, pages: Sequence[Page]) -> None:
    arts = list(every_art(page.art for page in pages))
    uses = Counter(shape.art for art in arts for shape in art.shapes if isinstance(shape, Placed))
    uses.update(page.art for page in pages)
    forms: dict[Art, str] = {}
    steps: dict[Art, int] = {}
    for art in arts:
        steps[art] = sum(_steps(shape, steps) for shape in art.shapes)
        # A drawing with no size is only a group, and a form would clip it.
        if steps[art] * (uses[art] - 1) < FORM_STEPS or not art.width:
            continue
        steps[art] = 1
        name = f"a{len(forms)}"
        canvas.beginForm(name, -OVERHANG, -OVERHANG, art.width + OVERHANG, art.height + OVERHANG)
        _draw(canvas, art, forms)
        _end_form(canvas, name)
        forms[art] = name
    part = ""
    for number, page in enumerate(pages):
        art = page.art
        canvas.setPageSize((art.width / POINT, art.height / POINT))
        if art.name and art.name != part:
            part = art.name
            canvas.bookmarkPage(f"p{number}")
            canvas.addOutlineEntry(part, f"p{number}")
        for n, title in enumerate(page.bookmarks):
            canvas.bookmarkPage(f"p{number}-{n}")
            canvas.addOutlineEntry(title, f"p{number}-{n}", level=1)
        canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, art.height / POINT)
        canvas.setLineJoin(1)
        _draw(canvas, art, forms)
        canvas.showPage()


def _end_form(canvas: Any, name: str) -> None:
    """`endForm` encodes its operators a letter at a time. Ours are ASCII, so they are added afterwards."""
    operators = "\n".join(["", *canvas._code]).encode("ascii")
    canvas._code.clear()
    canvas.endForm()
    canvas._doc.idToObject[xObjectName(name)].stream += operators


def _steps(shape: Shape, known: dict[Art, int]) -> int:
    """Roughly how much there is to write."""
    if isinstance(shape, Path):
        return len(shape.steps)
    return known[shape.art] + 1 if isinstance(shape, Placed) else TEXT_STEPS


def _draw(canvas: Canvas, art: Art, forms: dict[Art, str]) -> None:
    if art in forms:
        canvas.doForm(forms[art])
        return
    for shape in art.shapes:
        if isinstance(shape, Path):
            canvas.addLiteral(_path(shape))
        elif isinstance(shape, Text):
            _write(canvas, shape)
        elif isinstance(shape, Picture):
            _show(canvas, shape)
        else:
            canvas.addLiteral("q {:z.6f} {:z.6f} {:z.6f} {:z.6f} {:z.3f} {:z.3f} cm".format(*shape.matrix()))
            _draw(canvas, shape.art, forms)
            canvas.addLiteral("Q")


@lru_cache(maxsize=2048)
def _path(path: Path) -> str:
    """PDF operators. reportlab's own path objects format numbers several times slower."""
    fill, stroke, width, dash = path.paint
    verbs, points = zip(*path.steps, strict=True) if path.steps else ((), ())
    code = [" ".join(map(OPERATORS.__getitem__, verbs)) % tuple(chain.from_iterable(points))]
    if fill:
        code.insert(0, f"{_rgb(fill)} rg")
    if stroke:
        code.insert(0, f"{_rgb(stroke)} RG {width:.3f} w [{format(dash, 'g') if dash else ''}] 0 d")
    # -0.0 equals 0.0, so equal paths must be written alike.
    return " ".join([*code, "B" if fill and stroke else "f" if fill else "S"]).replace("-0.000", "0.000")


class _Jpeg(str):
    """A picture that reportlab embeds as it is. Its own `ImageReader` needs Pillow, which a browser lacks."""

    __slots__ = ()

    def jpeg_fh(self) -> BytesIO:
        return BytesIO(picture_file(self))


def _show(canvas: Canvas, picture: Picture) -> None:
    box = picture.box
    canvas.saveState()
    # A picture is drawn upwards, and our y grows down.
    canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
    canvas.drawImage(_Jpeg(picture.image), 0, 0, 1, 1)
    canvas.restoreState()


def _write(canvas: Canvas, text: Text) -> None:
    """As reportlab's `ttfonts` describes it. Its text objects take three times as long."""
    face: Any = font(text.bold)
    document = canvas._doc  # type: ignore[attr-defined]
    x = text.x - width_of(text.text, text.points, text.bold) * text.align
    runs = " ".join(
        f"{face.getSubsetInternalName(subset, document)} {text.points:g} Tf <{letters.hex()}> Tj"
        for subset, letters in face.splitString(printable(text.text), document)
    )
    place = f"{POINT:.6f} 0 0 {-POINT:.6f} {x:z.3f} {text.baseline:z.3f}"
    canvas.addLiteral(f"{_rgb(text.colour)} rg BT {place} Tm {runs} ET")


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in bytes.fromhex(colour[1:]))
