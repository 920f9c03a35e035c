"""`bedside simulate`."""

import os
import sys
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from statistics import mean

import click
from click.core import ParameterSource
from msgspec.structs import replace

from assets.files import write_whole
from assets.quarantine.components import FEWEST_PLAYERS, MOST_PLAYERS
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile, TileSet, special_rooms
from companion.cli.console import tell, warn
from companion.cli.room_report import RoomReport
from companion.cli.sets import read_set
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import EndTurn
from companion.games.quarantine.simulation import Simulated
from companion.games.quarantine.turns import cubes_to_draw
from companion.opponent import matches
from companion.storage.record import dump_record, new_record
from scoring.standings import standings

MOST_GAMES = 100_000
# The most that Windows can wait for.
_MOST_JOBS = 61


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


def _player_names(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in matches.PLAYERS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(matches.PLAYERS)}.")
    if len(names) > MOST_PLAYERS:
        raise click.BadParameter(f"A game has {MOST_PLAYERS} seats at most, and this names {len(names)}.")
    return names


def _seats(names: list[str], players: int) -> list[str]:
    if len(names) == 1:
        return names * players
    is_given = click.get_current_context().get_parameter_source("players") is not ParameterSource.DEFAULT
    if is_given and players != len(names):
        raise click.UsageError(f"--player names {len(names)} players, but --players is {players}.")
    return names


def _read_set(path: Path) -> TileSet:
    tiles = read_set(path)
    for kind in special_rooms(tiles):
        if kind not in SPECIAL_ROOMS and not tiles[kind].like:
            warn(f"{kind} has no “like”, so here it scores its point and does nothing else.")
    # Pictures change no game, and every record would carry them.
    return {kind: replace(tile, image=Tile().image) for kind, tile in tiles.items()}


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=10, metavar="N", help="Games to play.")
@click.option(
    "--players", type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS), default=3, metavar="N", help="Seats."
)
@click.option("--seed", type=int, default=1, metavar="N", help="The first game's seed. The rest count on.")
@click.option(
    "--player",
    "names",
    default="greedy",
    metavar="A,B,...",
    callback=_player_names,
    help=f"Who plays each seat, or one name for all: {', '.join(matches.PLAYERS)}.",
)
@click.option(
    "--set",
    "set_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Play with your own tile set, and report on each room.",
)
@click.option("--rooms", is_flag=True, help="Report on each room of the standard set.")
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="Processes to use.  [default: one for each core]",
)
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="Write each game's record here.")
def command(
    games: int,
    players: int,
    seed: int,
    names: list[str],
    set_file: Path | None,
    rooms: bool,
    jobs: int | None,
    out: Path | None,
) -> None:
    """Play seeded games of Quarantine, and print statistics.

    The same options always give the same games.

    \b
    Examples:
      bedside simulate --games 100 --players 4
      bedside simulate --player random --seed 7 --out records
      bedside simulate --player expert,greedy
      bedside simulate --player expert --set my.toml --games 200
    """
    seats, tiles = _seats(names, players), _read_set(set_file) if set_file else {}
    is_mixed, rooms = len(set(seats)) > 1, rooms or set_file is not None
    statistics, report = Statistics(len(seats)), RoomReport(seats, tiles)
    seeds, label = range(seed, seed + games), "-".join(seats) if is_mixed else seats[0]
    choosers = [matches.PLAYERS[name] for name in seats]
    with (
        closing(matches.play_games(seeds, choosers, tiles, jobs or min(_cores(), _MOST_JOBS))) as played,
        click.progressbar(
            played, games, file=sys.stderr, hidden=not sys.stderr.isatty(), show_pos=True
        ) as bar,
    ):
        for own_seed, game in enumerate(bar, seed):
            statistics.add(game)
            if rooms or is_mixed:
                report.add(game)
            if out:
                record = new_record(QUARANTINE.id, game.setup, game.moves)
                write_whole(out / f"{label}-{len(seats)}-players-seed-{own_seed}.json", dump_record(record))
    who = ", ".join(seats) if is_mixed else f"{len(seats)} {label} players"
    click.echo(f"Games: {games}, with {who}, from seed {seed}\n")
    click.echo("\n".join(statistics.lines()))
    if rooms or is_mixed:
        click.echo("\n".join(["", "With 95% confidence intervals:", "", *report.seat_lines()]))
    if rooms:
        click.echo("\n".join(["", *report.room_lines()]))
    if out:
        tell(f"The records are in {click.format_filename(out)}")
