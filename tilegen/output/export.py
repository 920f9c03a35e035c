"""A kit as files, by name. Each format's library is imported only when it is asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.words import Phrase, _, n_
from tilegen.drawing.shapes import Art, Box, Page
from tilegen.kit import RULES, Kit, Piece, page_number, sections, spelled_out
from tilegen.kits import find_kit
from tilegen.layout.sheets import numbered
from tilegen.order import DPI, Order

FOLDING = {
    "short-edge": _(
        "Print at 100% on both sides, flipping on the short edge. Fold the stack, and staple the fold."
    ),
    "long-edge": _(
        "Print at 100% on both sides, flipping on the long edge. Fold the stack, and staple the fold."
    ),
    "": _(
        "Print the fronts at 100%, turn the stack over, and print the backs. Fold it, and staple the fold."
    ),
}


class Job(NamedTuple):
    """Pages, each with the name of its own file, and how to write them."""

    game: str
    title: str
    order: Order
    format: str
    dpi: float
    named: list[tuple[str, Page]]
    # For Tabletop Simulator: its saved object, and how many tiles that holds.
    saved_object: bytes = b""
    tiles: int = 0

    @property
    def pages(self) -> list[Page]:
        return [page for _name, page in self.named]

    @property
    def file_count(self) -> int:
        """How many `files` will yield, to show progress by."""
        if self.format == "pdf":
            return 1
        return sum(bool(page.art.shapes) for page in self.pages) + bool(self.saved_object)

    @property
    def advice(self) -> Phrase:
        """What was made, and what to do with it."""
        if self.saved_object:
            return n_(
                "{n} tile. Put the .json file in Tabletop Simulator's folder Saves/Saved Objects.",
                "{n} tiles. Put the .json file in Tabletop Simulator's folder Saves/Saved Objects.",
                self.tiles,
            )
        if self.order.booklet:
            return FOLDING[self.order.backs if self.order.sides == "both" else ""]
        return n_(
            "{n} page. Print it at 100%, not fitted to the page.",
            "{n} pages. Print them at 100%, not fitted to the page.",
            len(self.named),
        )

    def files(self) -> Iterator[tuple[str, bytes]]:
        if self.format == "pdf":
            from tilegen.output.pdf import to_pdf

            order = self.order
            run, backs = ("", order.backs) if order.sides == "both" else (f"-{order.sides}", "none")
            name = "booklet" if order.booklet else "kit"
            yield f"{self.game}-{name}{run}.pdf", to_pdf(self.pages, self.title, order.style.lang, backs)
            return
        # Copies of a page are drawn once, and kept until the last is written.
        left = Counter(self.pages)
        kept: dict[Page, bytes] = {}
        for name, page in self.named:
            if page.art.shapes:
                picture = kept.pop(page, None) or self._picture(page)
                left[page] -= 1
                if left[page]:
                    kept[page] = picture
                yield f"{self.game}-{name}.{'svg' if self.format == 'svg' else 'png'}", picture
        if self.saved_object:
            yield f"{self.game}-tts.json", self.saved_object

    def _picture(self, page: Page) -> bytes:
        if self.format == "svg":
            from tilegen.output.svg import to_svg

            return to_svg(page)
        from tilegen.output.png import to_png

        return to_png(page, self.dpi)


def job(
    game: str,
    order: Order,
    format: str = "pdf",
    dpi: float = DPI,
    single_tiles: bool = False,
    tts_url: str = "",
) -> Job:
    """`tts_url` is the address of the folder in which Tabletop Simulator will find the pictures."""
    kit = find_kit(game)
    if order.booklet:
        order = _for_folding(kit, order)
    work = Job(game, order.style.say(kit.title), order, format, dpi, [])
    if (format == "tts" or single_tiles) and (order.sides != "both" or order.style.registration):
        raise Problem(_("Separate sides and registration marks are for sheets, not for this format."))
    if format == "tts":
        return _for_tabletop(work, kit, tts_url)
    if single_tiles:
        # Their backs are pages of their own, not the other side of a sheet.
        return work._replace(named=_singles(_pieces(kit, order), order), order=order._replace(backs="none"))
    return work._replace(named=_sheets(kit, order))


def _for_folding(kit: Kit, order: Order) -> Order:
    """A booklet is printed on both sides, so it is a job of its own."""
    if RULES not in kit.parts:
        raise Problem(_("Only Quarantine's kit has a booklet."))
    if set(order.only) - {RULES}:
        raise Problem(_("The folded booklet is printed on its own. Print the other parts separately."))
    return order._replace(only=(RULES,), backs=order.backs if order.duplex else "short-edge")


def _sheets(kit: Kit, order: Order) -> list[tuple[str, Page]]:
    if order.sides != "both" and not order.duplex:
        raise Problem(_("To print fronts and backs separately, choose long-edge or short-edge backs."))
    pages = [(section, page) for section in sections(kit, order) for page in section.pages]
    digits, named = max(2, len(str(len(pages)))), []
    done: dict[Page, Page] = {}
    for number, ((key, part, _pages), page) in enumerate(pages, 1):
        # A further copy of a page bears the first one's number.
        if page not in done or order.copies == 1:
            is_bare = part.is_numbered or not page.art.shapes
            done[page] = page if is_bare else numbered(page, page_number(order, number), order.style)
        named.append((f"{number:0{digits}}-{key}", done[page]))
    return {"both": named, "fronts": named[::2], "backs": named[1::2]}[order.sides]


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


def _for_tabletop(work: Job, kit: Kit, folder: str) -> Job:
    from tilegen.output.tabletop import deck_sheets, saved_object

    order = work.order
    pieces = _pieces(kit, order._replace(bleed=0))
    assert kit.tiles
    named, known = deck_sheets(pieces), kit.tiles.names(order.changes)
    names = [order.style.say(known.get(piece.face.name, "")) for piece in pieces]
    pictures = [f"{folder and folder.removesuffix('/') + '/'}{work.game}-{name}.png" for name, _page in named]
    saved = saved_object(work.title, names, pictures, kit.tiles.bags(spelled_out(kit, order)), order.style)
    return work._replace(named=named, dpi=25.4, saved_object=saved, tiles=len(pieces))
