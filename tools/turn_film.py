"""Film one turn for the README: `python -m tools.turn_film`."""

from io import BytesIO
from itertools import pairwise
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from companion.games.quarantine.moves import Admit, Collect, Cure, Draw, EndTurn
from companion.storage.record import play_through
from harness.folders import DOCS
from harness.motion import held, made_elsewhere, wind
from harness.server import Server
from harness.tablet import Tablet, launch
from tools.screenshots import example

GAME = "four-players"
FRAME_MS = 50
# A caption stands still for most of its time, which needs few frames.
MOST_FRAMES = 24
REST_MS, LAST_REST_MS = 350, 1500
WIDTH = 880


def fullest_turn() -> range:
    """The moves of the earliest turn that shows the most kinds of thing."""
    moves = [move for move, _position in play_through(example(GAME)) if move]
    ends = [index + 1 for index, move in enumerate(moves) if isinstance(move, EndTurn)]

    def kinds(turn: range) -> int:
        own = [moves[index] for index in turn]
        spreads = any(isinstance(move, Draw) and move.spread for move in own)
        return 2 * len({type(move) for move in own} & {Draw, Admit, Cure, Collect}) + spreads

    return max((range(start, end) for start, end in pairwise(ends)), key=kinds)


def frame(tablet: Tablet) -> Image.Image:
    picture = Image.open(BytesIO(tablet.page.screenshot())).convert("RGB")
    return picture.resize((WIDTH, picture.height * WIDTH // picture.width), Image.Resampling.LANCZOS)


def main() -> None:
    turn, moves = fullest_turn(), example(GAME).moves
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        game = server.store.add(example(GAME, turn.start))
        tablet = held(Tablet(launch(playwright), server.url)).open_game(game)
        tablet.page.evaluate("document.fonts.ready")
        film = [(frame(tablet), LAST_REST_MS // 2)]
        for index in turn[:-1]:
            made_elsewhere(server, game, moves[index], tablet)
            for _frame in range(MOST_FRAMES):
                if not wind(tablet, FRAME_MS):
                    break
                film.append((frame(tablet), FRAME_MS))
            else:
                film[-1] = (film[-1][0], REST_MS)
                wind(tablet, LAST_REST_MS)
            film.append((frame(tablet), LAST_REST_MS if index == turn[-2] else REST_MS))
    (first, *rest), times = zip(*film, strict=True)
    path = DOCS / "images" / "turn.webp"
    first.save(path, save_all=True, append_images=rest, duration=list(times), quality=80, minimize_size=True)


if __name__ == "__main__":
    main()
