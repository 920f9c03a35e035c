"""Pictures of pages, rendered from their PDF."""

from io import BytesIO
from threading import Lock

import pypdfium2

from tilegen.drawing.shapes import Page
from tilegen.output.pdf import to_pdf

# PDFium may be used by one thread at a time.
_LOCK = Lock()


def to_png(page: Page, dpi: float = 150) -> bytes:
    """The picture records its dpi, so that it prints at true size."""
    pdf, file = to_pdf([page], ""), BytesIO()
    with _LOCK, pypdfium2.PdfDocument(pdf) as document:
        # PDFium rounds the size up, so a hair less keeps a whole number of pixels whole.
        bitmap = document[0].render(scale=dpi / 72 * (1 - 1e-6), rev_byteorder=True)
        picture = bitmap.to_pil()
        bitmap.close()
    picture.save(file, "PNG", dpi=(dpi, dpi))
    return file.getvalue()
