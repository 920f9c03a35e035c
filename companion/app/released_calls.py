"""Release 1.0's route handlers, which took no store and answered with Starlette's responses."""

from collections.abc import Callable

from starlette.responses import Response
from starlette.routing import Route

from companion.app.host import served
from companion.app.routes import call_route, response
from companion.table.calls import Call, Query, Reply
from companion.table.service import GAME_CALLS, LARGEST_MESSAGE, Handler


def _handler(name: str) -> Callable[[Call], object]:
    def handle(call: Call) -> object:
        result = GAME_CALLS[name].run(served().store, call)
        return response(result) if isinstance(result, Reply) else result

    return handle


def _download(name: str) -> Callable[[str, str], object]:
    return lambda game_id, lang="en": _handler(name)(Call(game_id, Query(lang), b""))  # type: ignore[misc]


get_fixed, get_state, get_history, get_record = map(_handler, ("fixed", "state", "history", "record"))
post_tap, post_question, post_note = map(_handler, ("taps", "questions", "notes"))
post_rematch, post_sequel = map(_handler, ("rematch", "sequel"))
result_pdf, result_png, bgstats = map(_download, ("result.pdf", "result.png", "bgstats"))


def game_route(path: str, handler: Callable[[Call], object], method: str = "GET") -> Route:
    def run(_store: object, call: Call) -> object:
        result = handler(call)
        if isinstance(result, Response):
            return Reply(bytes(result.body), result.status_code, result.media_type)
        return result

    return call_route(f"games/{{game}}/{path}", Handler(run, LARGEST_MESSAGE * (method == "POST")))
