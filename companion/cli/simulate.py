"""`bedside simulate`."""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

import click

from assets.files import write_whole
from assets.quarantine import FEWEST_PLAYERS, MOST_PLAYERS
from companion.cli.console import tell
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import EndTurn
from companion.games.quarantine.simulation import PLAYERS, Simulated, simulate
from companion.games.quarantine.turns import cubes_to_draw
from companion.storage.record import dump_record, new_record
from scoring.standings import standings

MOST_GAMES = 100_000


class Statistics:
    def __init__(self, players: int) -> None:
        self.figures: dict[str, list[int]] = defaultdict(list)
        self.wins = Counter(dict.fromkeys(range(players), 0))
        self.endings = Counter({"the bag": 0, "the market": 0})

    def add(self, game: Simulated) -> None:
        ranked = standings(QUARANTINE.scorer, QUARANTINE.tallies(game.end))
        self.figures["Moves"].append(len(game.moves))
        self.figures["Turns"].append(sum(isinstance(move, EndTurn) for move in game.moves))
        self.figures["Winner's points"].append(ranked[0].points)
        for player in ranked:
            self.figures["Points"].append(player.points)
            for part in QUARANTINE.scorer.parts:
                self.figures[f"  {part.label}"].append(player.parts[part.key])
        self.wins.update(player.seat for player in ranked if player.rank == 1)
        self.endings["the market" if cubes_to_draw(game.end) else "the bag"] += 1

    def lines(self) -> list[str]:
        return [
            f"{'':20}{'Mean':>8}{'Least':>7}{'Most':>6}",
            *(f"{name:20}{mean(ns):8.1f}{min(ns):7}{max(ns):6}" for name, ns in self.figures.items()),
            "",
            "Wins, shared ones too: " + ", ".join(f"seat {seat}: {n}" for seat, n in self.wins.items()),
            "Ended by " + ", ".join(f"{ending}: {n}" for ending, n in self.endings.items()),
        ]


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=10, metavar="N", help="Games to play.")
@click.option(
    "--players", type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS), default=3, metavar="N", help="Seats."
)
@click.option("--seed", type=int, default=1, metavar="N", help="The first game's seed. The rest count on.")
@click.option("--player", type=click.Choice(list(PLAYERS)), default="greedy", help="How every seat plays.")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Write each game's record here.")
def command(games: int, players: int, seed: int, player: str, out: Path | None) -> None:
    """Play seeded games of Quarantine, and print statistics.

    The same options always give the same games.

    \b
    Examples:
      bedside simulate --games 100 --players 4
      bedside simulate --player random --seed 7 --out records
    """
    statistics = Statistics(players)
    with click.progressbar(
        range(seed, seed + games), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as seeds:
        for own_seed in seeds:
            game = simulate(own_seed, players, player)
            statistics.add(game)
            if out:
                record = new_record(QUARANTINE.id, game.setup, game.moves)
                write_whole(out / f"{player}-{players}-players-seed-{own_seed}.json", dump_record(record))
    click.echo(f"Games: {games}, with {players} {player} players, from seed {seed}\n")
    click.echo("\n".join(statistics.lines()))
    if out:
        tell(f"The records are in {click.format_filename(out)}")
