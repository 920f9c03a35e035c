"""An earlier release's expert, playing with that release's own code in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

import msgspec

from companion.games.quarantine.cubes import listed
from companion.games.quarantine.game import QUARANTINE
from harness.folders import ROOT
from harness.opponent import play_against

RELEASE_2 = "7e49b02"
# It reads the moves made since it was last asked, and answers with its own, or with null if it draws.
PROGRAM = """
import sys, time, msgspec
from typing import Union
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.setup import Setup
from companion.opponent._player import SKILLS, decide
shape = tuple[Setup | None, list[Union[tuple(QUARANTINE.move_types)]], str | None]
for line in sys.stdin:
    setup, made, cube = msgspec.json.decode(line, type=shape)
    position = QUARANTINE.start(setup) if setup else position
    for move in made:
        position = QUARANTINE.apply(position, move)
    start = time.process_time()
    moves = decide(position, SKILLS["expert"], cube).moves
    answer = moves[0] if moves else None, time.process_time() - start
    print(msgspec.json.encode(answer).decode(), flush=True)
"""


class ReleasedExpert:
    def __init__(self, process):
        self._process, self._unheard, self._is_new = process, [], True
        self._kinds = {kind.__struct_config__.tag: kind for kind in QUARANTINE.move_types}
        # The CPU time of each of its turns, by the game's seed and the turn.
        self.seconds = {}

    def play(self, player, seats, seed):
        """One game of `player` against this expert in every other seat."""
        self._unheard, self._is_new, self._seed = [], True, seed

        def heard(choose):
            def chosen(position, rng):
                self._unheard.append(move := choose(position, rng))
                return move

            return chosen

        return play_against(heard(player), heard(self._choose), seats, seed)

    def _choose(self, position, rng):
        return self._ask(position, None) or self._ask(position, rng.choice(listed(position.bag)))

    def _ask(self, position, cube):
        question = [position.setup if self._is_new else None, self._unheard, cube]
        self._process.stdin.write(msgspec.json.encode(question) + b"\n")
        self._process.stdin.flush()
        self._unheard.clear()
        self._is_new = False
        move, seconds = msgspec.json.decode(self._process.stdout.readline())
        turn = self._seed, position.passes
        self.seconds[turn] = self.seconds.get(turn, 0) + seconds
        return move and msgspec.convert(move, self._kinds[move["do"]])


@contextmanager
def released_expert():
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "release.zip"
        subprocess.run(["git", "archive", "-o", archive, RELEASE_2], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        # With -c, the folder that it starts in comes first on its path.
        command = [sys.executable, "-c", PROGRAM]
        with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            yield ReleasedExpert(process)
