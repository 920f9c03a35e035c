"""Reading in a process of its own, so that a server's taps don't wait, and it gets the memory back."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from threading import Lock

from assets.errors import Problem
from assets.quarantine.tileset import TileSet
from assets.words import Phrase, _
from companion.photo.reading import Reading

PATIENCE_SECONDS = 90
_ROOT = Path(__file__).parents[2]
# Four phones at once would need four times the memory, and be no quicker.
_ONE_AT_A_TIME = Lock()


def read_in_subprocess(data: bytes, changes: TileSet, with_copy: bool) -> tuple[Reading, bytes]:
    """What `read_photo` gives and, if it is asked for, a JPEG of the picture with nothing else in it."""
    with _ONE_AT_A_TIME:
        try:
            done = subprocess.run(
                [sys.executable, "-m", __name__],
                input=pickle.dumps((data, dict(changes), with_copy)),
                stdout=subprocess.PIPE,
                cwd=_ROOT,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                timeout=PATIENCE_SECONDS,
                check=True,
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise Problem(_("The photo couldn't be read. Take it again, or enter it by hand.")) from error
    answer: tuple[Reading, bytes] | Phrase = pickle.loads(done.stdout)
    if isinstance(answer, Phrase):
        raise Problem(answer)
    return answer


def _answer(data: bytes, changes: TileSet, with_copy: bool) -> tuple[Reading, bytes] | Phrase:
    from companion.photo.picture import bare_copy
    from companion.photo.reader import read_photo

    try:
        return read_photo(data, changes), bare_copy(data) if with_copy else b""
    except Problem as problem:
        return problem.phrase


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)
    sys.stdout.buffer.write(pickle.dumps(_answer(*pickle.load(sys.stdin.buffer))))
