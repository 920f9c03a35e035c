"""Fit the computer player's weights to games that it plays against itself, and write `evaluation/fitted.py`.

    python -m tools.tune [GAMES] [FIRST_SEED]

Keep the result only if `python -m benchmarks matches` shows it to be stronger: that uses other seeds.
"""

import sys
from collections.abc import Mapping
from pathlib import Path

from companion.opponent.evaluation import fitted
from companion.opponent.evaluation.weights import Weights
from tools.tune.fitting import Fit
from tools.tune.self_play import self_play

MODULE = '''"""The weights that `python -m tools.tune` has fitted to self-play. It writes this file."""

# In points, for one of each measure: for two players with one turn to come and with sixteen, then for four.
WORTH: dict[str, tuple[float, ...]] = {{
{worth}}}
# What each measure adds to the log-odds that a rival buys a room under contract.
KEENNESS: dict[str, float] = {{
{keenness}}}
'''


def write(worth: Mapping[str, object], keenness: Mapping[str, object]) -> None:
    def rows(table: Mapping[str, object]) -> str:
        return "".join(f'    "{name}": {value},\n' for name, value in table.items())

    Path(fitted.__file__).write_text(MODULE.format(worth=rows(worth), keenness=rows(keenness)), "utf-8")


def main(games: str = "1000", first_seed: str = "0") -> None:
    weights = Weights()
    fit = Fit(weights)
    for done in range(int(games)):
        fit.add(self_play(int(first_seed) + done, weights))
        print(f"\r{done + 1} of {games} games", end="", file=sys.stderr)
    write(fit.worth(), fit.keenness())
    print(f"\nWritten: {fitted.__file__}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
