"""Exporting 10,000 plays, importing them into an empty folder, and checking that they are the same."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import TypeVar

from msgspec.structs import replace

from benchmarks.figures import Figure
from companion.history.plays import finished_plays
from companion.storage.prepared import insert, prepare
from companion.storage.record import read_record
from companion.storage.store import Store
from companion.transfer.archive import gather, kept_games
from companion.transfer.doubles import find_doubles
from harness.folders import EXAMPLES
from harness.tallies import scored_game
from harness.transfers import backup, results, results_csv, take

T = TypeVar("T")
PLAYS, TRACKED, TABLES = 10_000, 300, 50
NAMES = ("Ana", "Bence", "Cili", "Dora", "Emil", "Zoë")


def timed(task: Callable[[], T]) -> tuple[T, float]:
    began = process_time()
    return task(), process_time() - began


def fill(store: Store) -> None:
    """Three plays a day, of which the first few hundred are tracked."""
    rng, first = Random(1), datetime(2015, 1, 1, tzinfo=UTC)
    tables = [{name: rng.randrange(1, 20) for name in rng.sample(NAMES, 3)} for _table in range(TABLES)]
    scored = [prepare(store.record(scored_game(store, points))) for points in tables]
    tracked = prepare(read_record(EXAMPLES / "three-players.json"))
    with store.writing() as sql:
        for number in range(PLAYS - TABLES):
            game, ended = tracked if number < TRACKED else rng.choice(scored), first + timedelta(number / 3)
            dated = replace(game.record, started=ended - timedelta(hours=1), finished=ended, updated=ended)
            insert(sql, f"{number:016x}", game._replace(record=dated), example=False)


def figures() -> Iterator[Figure]:
    with (
        TemporaryDirectory() as folder,
        closing(Store(Path(folder, "club"), backups=False)) as club,
        closing(Store(Path(folder, "whole"), backups=False)) as whole,
        closing(Store(Path(folder, "totals"), backups=False)) as totals,
    ):
        fill(club)
        archive, export = timed(lambda: backup(club))
        (first, taking), (second, again) = (timed(lambda: take(whole, archive)) for _time in range(2))
        assert (first, second) == ((PLAYS, 0, 0), (0, 0, PLAYS))
        ids = kept_games(club)
        assert all(one == other for one, other in zip(gather(club, ids), gather(whole, ids), strict=True))
        what = f"Importing the ZIP file of {PLAYS:,} plays, {len(archive) / 1e6:.1f} MB"
        yield Figure(what, taking, "exporting it", export, "s")
        yield Figure("The same file again", again, "the first time", taking, "s")
        taken, reading = timed(lambda: take(totals, results_csv(club)))
        ours, theirs = ({play.id: results(play) for play in finished_plays(one)} for one in (club, totals))
        assert (taken, ours) == ((PLAYS, 0, 0), theirs)
        yield Figure("Out and in as a CSV file", reading, "as a ZIP file", export + taking, "s")
        _doubles, looking = timed(lambda: find_doubles(club))
        yield Figure("Looking for doubles", looking, "exporting", export, "s")
