from io import BytesIO

import numpy as np
import pdfplumber
import pypdfium2
import pytest

from assets.catalogue import sentences
from assets.words import LANGUAGES, Phrase
from harness.printed import MM, pdf, pictures, texts
from tilegen.drawing.shapes import Art, Box, Page, Path, Placed
from tilegen.drawing.style import Style
from tilegen.drawing.text import fit, warnings, width_of
from tilegen.kits import KITS
from tilegen.layout.document import Document
from tilegen.order import Order
from tilegen.output.export import job
from tilegen.output.pdf import to_pdf

PAPERS = ("a4", "letter")


def wordless(art, done):
    if art not in done:
        kept = [shape for shape in art.shapes if isinstance(shape, Path | Placed)]
        shapes = [s._replace(art=wordless(s.art, done)) if isinstance(s, Placed) else s for s in kept]
        done[art] = Art(art.width, art.height, shapes)
    return done[art]


def letters(page):
    """Each letter's inked box in mm from the top left, and its size in points."""
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        if text.get_text_range(index, 1).strip():
            left, bottom, right, top = text.get_charbox(index)
            matrix = pypdfium2.raw.FS_MATRIX()
            pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
            points = pypdfium2.raw.FPDFText_GetFontSize(text, index) * np.hypot(matrix.a, matrix.b)
            yield left / MM, (height - top) / MM, right / MM, (height - bottom) / MM, points


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_letter_is_large_enough_and_clear_of_others_and_of_the_art(lang, paper):
    kit = job(
        "quarantine",
        Order(Style(paper, lang), tuple(KITS["quarantine"].titles)[:-1], players=2, backs="long-edge"),
    ).pages
    kit, done = [page for page in kit if page.art.shapes], {}
    grounds = pictures(to_pdf([Page(wordless(page.art, done)) for page in kit], ""), 5)
    for number, (page, ground) in enumerate(
        zip(pypdfium2.PdfDocument(to_pdf(kit, "")), grounds, strict=True)
    ):
        taken = np.zeros(ground.shape, bool)
        for left, top, right, bottom, points in letters(page):
            place = number, round(left), round(top)
            assert points > 5.99, place
            # Letters such as f and j reach over their neighbours, so only the middle of each counts.
            middle = round((left + right) * 2.5)
            core = np.s_[round(top * 5) + 1 : round(bottom * 5) - 1, middle]
            assert not taken[core].any(), place
            taken[core] = True
            behind = ground[int(top * 5) : int(bottom * 5) + 1, int(left * 5) : int(right * 5) + 1]
            assert np.ptp(behind) < 40, place


@pytest.mark.parametrize("game", KITS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_is_cut_short_or_lacks_a_glyph_or_a_translation(game, lang, monkeypatch):
    said, say = set(), Phrase.say
    monkeypatch.setattr(Phrase, "say", lambda phrase, lang: said.add(phrase.text) or say(phrase, lang))
    for paper, size, backs in (("a4", 35, "fold"), ("letter", 70, "short-edge"), ("a4", 50, "none")):
        order = Order(
            Style(paper, lang, low_ink=size == 35), tuple(KITS[game].titles), tile_size=size, backs=backs
        )
        assert warnings(job(game, order).pages) == []
    assert said
    assert lang == "en" or [text for text in said if text not in sentences(lang)] == []


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "On Call Room"), ("el", "Δωμάτιο Εφημερίας"), ("hu", "Fertőtlenítő")],
)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_kit_is_18_searchable_pages_with_only_embedded_fonts(lang, words, paper):
    data = pdf(f"--lang {lang} --paper {paper}")
    assert len(texts(data)) == 18
    assert words in "".join(texts(data))
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert len(data) < 1_000_000


def test_text_shrinks_to_fit_and_is_cut_short_only_at_6_points():
    (shrunk,) = fit("Helikopter", Box(0, 0, 12, 4), 11)
    assert 6 < shrunk.points < 11
    assert width_of(shrunk.text, shrunk.points) <= 12
    first, last = fit("word " * 40, Box(0, 0, 30, 5.2), 11)
    assert (first.points, first.shortened, last.shortened, last.text[-1]) == (6, False, True, "…")


def test_a_character_that_the_font_lacks_gets_a_stand_in_and_a_warning():
    document = Document(Style(), "Result")
    document.table([["Name"], ["李 Ana 🎲"], ["<b>Χρήστος</b>"], ["Zoe\u0308"]], [1])
    (text,) = texts(to_pdf(document.pages(), "Result"))
    assert text.splitlines()[2:] == ["▯ Ana ▯", "<b>Χρήστος</b>", "Zoë"]
    (warning,) = warnings(document.pages())
    assert "李 (U+674E)" in warning.say()


def test_a_long_table_runs_on_under_its_header():
    document = Document(Style(), "Long")
    document.heading("Rows")
    document.table([["Number", "Square"], *([n, n * n] for n in range(80))], [1, 1])
    with pdfplumber.open(BytesIO(to_pdf(document.pages(), "Long"))) as written:
        rows = [page.extract_text().splitlines() for page in written.pages]
    assert [own.count("Number Square") for own in rows] == [1, 1]
    assert [row for own in rows for row in own if row[0].isdigit()] == [f"{n} {n * n}" for n in range(80)]
