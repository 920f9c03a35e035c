"""A finished game as a PDF, a picture or a QR code."""

from assets.errors import Problem
from assets.words import _
from companion.games.closing import ClosingPosition
from companion.history.plays import Play, find_play
from companion.storage.log import Log
from companion.storage.looks import looks_of
from companion.storage.store import Store
from companion.table.calls import Reply
from companion.table.score.bgstats import bgstats_link
from companion.table.score.view import points_by_turn
from companion.table.screens import find_screen
from companion.table.wire import View
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style


class BgStats(View, frozen=True):
    link: str
    # Its QR code, unless the names are too long for one.
    code: str | None


def result_pdf(store: Store, game_id: str, lang: str) -> Reply:
    from tilegen.output.pdf import to_pdf

    play = _finished(store, game_id)
    return _attached(play, to_pdf([_page(store, play, lang)], play.title.say(lang), lang), "application/pdf")


def result_png(store: Store, game_id: str, lang: str) -> Reply:
    from tilegen.output.png import to_png

    play = _finished(store, game_id)
    return _attached(play, to_png(_page(store, play, lang, trimmed=True)), "image/png")


def bgstats(store: Store, game_id: str) -> BgStats:
    import segno

    link = bgstats_link(_finished(store, game_id))
    try:
        code = segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True)
    except segno.DataOverflowError:
        code = None
    return BgStats(link, code)


def confirmed_position(log: Log) -> ClosingPosition:
    """While the form is open again, the result is the one that was last confirmed."""
    confirmed = log.details().corrected_from
    return log.position(None if confirmed is None else log.node(confirmed))


def _finished(store: Store, game_id: str) -> Play:
    play = find_play(store, game_id)
    if not play:
        raise Problem(_("This game has no result yet."))
    return play


def _page(store: Store, play: Play, lang: str, trimmed: bool = False) -> Page:
    from babel.dates import format_date

    from tilegen.result import Result, result_page

    style, screen = Style(lang=lang), find_screen(play.kind)
    with store.open(play.id) as log:
        if not log.game.scorer:
            raise Problem(_("This game has no scores."))
        position = confirmed_position(log)
        scorer, tallies = log.game.scorer_at(position), log.game.exact_tallies(position)
        chart = points_by_turn(log, scorer)
    pictures = screen.portraits(position.play, style) if screen else ()
    day = format_date(play.ended, "long", lang) if play.ended else ""
    occasion = " · ".join(filter(None, [day, play.place]))
    looks = looks_of(store.database, [tally.name for tally in tallies])
    result = Result(scorer, play.standings, occasion, chart, pictures, tallies, looks)
    return result_page(result, style, trimmed)


def _attached(play: Play, data: bytes, media_type: str) -> Reply:
    day = f"-{play.ended:%Y-%m-%d}" if play.ended else ""
    name = f"{play.family}{day}.{media_type.partition('/')[2]}"
    return Reply(data, media_type=media_type, file_name=name)
