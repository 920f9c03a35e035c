"""A kit as files, by name. Each format's library is imported only when it is asked for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from assets.errors import Problem
from assets.words import _
from tilegen.kits import Kit, Piece, find_kit, sections, spelled_out
from tilegen.order import DPI, Order
from tilegen.shapes import Art, Box, Page
from tilegen.sheets import batches

# Tabletop Simulator's default deck sheet. Its last place shows a hidden tile.
TTS_COLUMNS, TTS_ROWS, TTS_PIXELS = 10, 7, 400


class Job(NamedTuple):
    """Pages, each with the name of its own file, and how to write them."""

    game: str
    title: str
    order: Order
    format: str
    dpi: float
    named: list[tuple[str, Page]]

    @property
    def pages(self) -> list[Page]:
        return [page for _name, page in self.named]

    def files(self) -> Iterator[tuple[str, bytes]]:
        if self.format == "pdf":
            from tilegen.pdf import to_pdf

            yield (
                f"{self.game}-kit.pdf",
                to_pdf(self.pages, self.title, self.order.style.lang, self.order.backs),
            )
            return
        # Copies of a page are drawn once.
        picture = lru_cache(maxsize=8)(self._picture)
        for name, page in self.named:
            if page.art.shapes:
                yield f"{self.game}-{name}.{'svg' if self.format == 'svg' else 'png'}", picture(page)

    def _picture(self, page: Page) -> bytes:
        if self.format == "svg":
            from tilegen.svg import to_svg

            return to_svg(page)
        from tilegen.png import to_png

        return to_png(page, self.dpi)


def job(game: str, order: Order, format: str = "pdf", dpi: float = DPI, single_tiles: bool = False) -> Job:
    kit = find_kit(game)
    if format == "tts":
        named, dpi = _tabletop(_pieces(kit, order._replace(bleed=0))), 25.4
    elif single_tiles:
        # Their backs are pages of their own, not the other side of a sheet.
        named, order = _singles(_pieces(kit, order), order), order._replace(backs="none")
    else:
        pages = [(section.key, page) for section in sections(kit, order) for page in section.pages]
        digits = max(2, len(str(len(pages))))
        named = [(f"{number:0{digits}}-{key}", page) for number, (key, page) in enumerate(pages, 1)]
    return Job(game, order.style.say(kit.title), order, format, dpi, named)


def _pieces(kit: Kit, order: Order) -> list[Piece]:
    pieces = kit.tiles.pieces(spelled_out(kit, order)._replace(copies=1)) if kit.tiles else []
    if not pieces:
        raise Problem(_("This format is for tiles, and there are none among the chosen parts."))
    return pieces


def _singles(pieces: Sequence[Piece], order: Order) -> list[tuple[str, Page]]:
    size, bleed = order.tile_size, order.bleed
    cut, side = Box(bleed, bleed, size, size), size + 2 * bleed
    arts = [piece.face for piece in pieces] + [piece.back for piece in pieces if order.backs != "none"]
    return [
        (f"tile-{art.name}", Page(Art(side, side, [art.within(cut)]), (cut,))) for art in dict.fromkeys(arts)
    ]


def _tabletop(pieces: Sequence[Piece]) -> list[tuple[str, Page]]:
    """Drawn a pixel to the millimetre."""
    places = [
        Box(x * TTS_PIXELS, y * TTS_PIXELS, TTS_PIXELS, TTS_PIXELS)
        for y in range(TTS_ROWS)
        for x in range(TTS_COLUMNS)
    ]
    named = []
    for number, batch in enumerate(batches(pieces, len(places) - 1), 1):
        for side, arts in zip(("faces", "backs"), zip(*batch, strict=True), strict=True):
            shapes = [art.within(box) for art, box in zip(arts, places, strict=False)]
            shapes.append(batch[-1].back.within(places[-1]))
            named.append((f"tts-{number}-{side}", Page(Art(places[-1].right, places[-1].bottom, shapes))))
    return named
