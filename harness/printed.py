"""Running `bedside print`, and measuring what it wrote with readers that share no code with it."""

from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pdfplumber
import pypdfium2

from harness.commands import run

MM = 72 / 25.4


@cache
def files(flags=""):
    with TemporaryDirectory() as folder:
        result = run("print", "--out", folder, *flags.split())
        assert (result.exit_code, result.stderr) == (0, "")
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def pdf(flags=""):
    (data,) = files(flags).values()
    return data


@cache
def pages(flags=""):
    return pdfplumber.open(BytesIO(pdf(flags))).pages


def texts(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def pictures(data, per_mm=4, mode="L"):
    for page in pypdfium2.PdfDocument(data):
        yield np.asarray(page.render(scale=per_mm / MM - 1e-6).to_pil().convert(mode)).astype(int)


def cut_paths(svg):
    """The points of each path in a parsed SVG's cut layer. A closed one ends where it began."""
    for path in svg.iterfind("{*}g[@id='cut']/*"):
        points = [point.split() for point in path.get("d").strip("MZ").split("L")]
        yield np.array(points + points[:1] * path.get("d").endswith("Z"), float)


def box(thing):
    """Left, top, right and bottom in mm."""
    return tuple(thing[edge] / MM for edge in ("x0", "top", "x1", "bottom"))


def squares(page, side):
    """The rectangles of that size, to a twentieth of a millimetre, in reading order."""
    found = {
        tuple(round(edge, 3) for edge in box(rect))
        for rect in page.rects
        if abs(rect["width"] / MM - side) < 0.05 and abs(rect["height"] / MM - side) < 0.05
    }
    return sorted(found, key=lambda square: (square[1], square[0]))


def words_in(page, area, bold=False):
    """The text in a box, in the order drawn."""
    left, top, right, bottom = area
    return "".join(
        char["text"]
        for char in page.chars
        if left < char["x0"] / MM < right and top < char["top"] / MM < bottom
        if not bold or "Bold" in char["fontname"]
    )
