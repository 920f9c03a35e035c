"""A finished game as a PDF, a picture or a QR code."""

from starlette.responses import Response

from assets.errors import Problem
from assets.words import _
from companion.app.score.bgstats import bgstats_link
from companion.app.score.view import points_by_turn
from companion.app.screen import find_screen
from companion.app.serving import served
from companion.storage.history import Play, find_play
from tilegen.shapes import Page
from tilegen.style import Style


def result_pdf(game_id: str, lang: str) -> Response:
    from tilegen.pdf import to_pdf

    play = _finished(game_id)
    return _attached(play, to_pdf([_page(play, lang)], play.title.say(lang), lang), "application/pdf")


def result_png(game_id: str, lang: str) -> Response:
    from tilegen.png import to_png

    play = _finished(game_id)
    return _attached(play, to_png(_page(play, lang, trimmed=True)), "image/png")


def bgstats(game_id: str) -> dict[str, str | None]:
    """The link, and its QR code unless the names are too long for one."""
    import segno

    link = bgstats_link(_finished(game_id))
    try:
        code = segno.make_qr(link, error="l").svg_data_uri(light="white", omitsize=True)
    except segno.DataOverflowError:
        code = None
    return {"link": link, "code": code}


def _finished(game_id: str) -> Play:
    play = find_play(served().store, game_id)
    if not (play and play.standings):
        raise Problem(_("This game has no result yet."))
    return play


def _page(play: Play, lang: str, trimmed: bool = False) -> Page:
    from babel.dates import format_date

    from tilegen.result import Result, result_page

    style, screen = Style(lang=lang), find_screen(play.kind)
    with served().store.open(play.id) as log:
        scorer = log.game.scorer
        assert scorer
        chart, position = points_by_turn(log, scorer), log.position()
    pictures = screen.portraits(position.play, style) if screen else ()
    result = Result(scorer, play.standings, format_date(play.ended, "long", lang), chart, pictures)
    return result_page(result, style, trimmed)


def _attached(play: Play, data: bytes, media_type: str) -> Response:
    name = f"{play.family}-{play.ended:%Y-%m-%d}.{media_type.partition('/')[2]}"
    return Response(
        data, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{name}"'}
    )
