"""Two data folders whose owners score, log, mend, delete and exchange plays in any order.

Every real play has a place of its own, which no import goes by. It tells which play a stored one is.
"""

import json
from datetime import date, timedelta
from random import Random

from companion.games.closing import Enter, Finish, Settle
from companion.games.registry import RESULTS
from companion.games.reported import Amend
from companion.history.edits import edit_play, rename
from companion.history.plays import finished_plays, list_games
from companion.storage.record import dump_record
from companion.transfer.importing import File, import_files
from companion.transfer.undoing import latest_import, undo_import
from harness.tallies import scored_game
from harness.transfers import backup, database_file, results_csv

NAMES = ("Ana", "Bence", "Cili", "Dorota")


class TwoFolders:
    def __init__(self, stores, seed):
        self.stores, self.rng = stores, Random(seed)
        # The plays in the club's sheet and in the two apps, and the files that have been written.
        self.sheet, self.apps, self.files = [], [], []
        self.count, self.story = 0, []

    def step(self):
        steps = [self.score, self.log, self.mend, self.rename, self.correct, self.delete, self.edit]
        step = self.rng.choice([*steps, *steps, self.undo, *[self.export, self.take] * 8])
        at = self.rng.randrange(2)
        self.story.append([at, step.__name__])
        step(self.stores[at])

    def score(self, store):
        play = self._played()
        edit_play(store, scored_game(store, play["points"]), day=play["day"], place=play["place"])
        if self.rng.random() < 0.5:
            self.apps.append(play | {"is_mended": True})
        self.story[-1].append(play)

    def log(self, _store):
        self.rng.choice((self.sheet, self.apps)).append(play := self._played())
        self.story[-1].append(play.copy())

    def mend(self, _store):
        if plays := [play for play in (*self.sheet, *self.apps) if not play.get("is_mended")]:
            play = self.rng.choice(plays)
            (name, points), *others = play["points"].items()
            mended = (f"{name}h", points) if self.rng.random() < 0.5 else (name, 12)
            play.update(points=dict([mended, *others]), is_mended=True)
            self.story[-1].append(play)

    def rename(self, store):
        if play := self._any(store):
            old = self.rng.choice(play.players)
            rename(store, old, new := f"{old[:5]}{len(self.story)}")
            self.story[-1].append((old, new))

    def correct(self, store):
        if play := self._any(store):
            points = 50 + len(self.story)
            amended = [
                Amend(seat, one.points if seat else points, not seat) for seat, one in enumerate(play.seats)
            ]
            with store.open(play.id, write=True) as log:
                counted = [Finish(), Enter(0, "special rooms", len(self.story) % 9), Settle()]
                log.append(amended if play.kind in RESULTS else counted, "tablet")
            self.story[-1].append(play.place)

    def delete(self, store):
        is_deleted = self.rng.random() < 0.3
        if games := list_games(store, deleted=is_deleted):
            store.set_deleted((game := self.rng.choice(games)).id, not is_deleted)
            self.story[-1].append((game.place, not is_deleted))

    def edit(self, store):
        if play := self._any(store):
            edit_play(store, play.id, note=f"Note {len(self.story)}")
            self.story[-1].append(play.place)

    def undo(self, store):
        if latest := latest_import(store):
            self.story[-1].append(list(map(str, undo_import(store, latest.id))))

    def export(self, store):
        play, stored = self._any(store), self.places(store)
        sheet, apps = ({one["place"] for one in some} for some in (self.sheet, self.apps))
        writers = {
            "zip": (stored, lambda: backup(store)),
            "database": (stored, lambda: database_file(store)),
            "csv": ({one.place for one in finished_plays(store)}, lambda: results_csv(store)),
            "json": (play and {play.place}, lambda: dump_record(store.record(play.id))),
            "sheet": (sheet, lambda: _sheet(self.sheet)),
            "xml": (apps, lambda: _xml(self.apps)),
            "bgstats": (apps, lambda: _bgstats(self.apps)),
        }
        places, write = writers[form := self.rng.choice(list(writers))]
        if places:
            self.files.append((form, write(), places))
            self.story[-1].append((form, len(self.files) - 1))

    def take(self, store):
        """Mostly a recent file, and sometimes an old one."""
        if self.files:
            at = max(0, len(self.files) - 1 - int(self.rng.expovariate(0.5)))
            self.story[-1].append((at, self._take(store, *self.files[at])))

    def settle(self):
        """Each takes in the other's backup. The answers to the second's doubts go back to the first."""
        for at in (0, 1, 0):
            source = self.stores[1 - at]
            taken = self._take(self.stores[at], "zip", backup(source), self.places(source))
            self.story.append((at, "settle", taken))

    def places(self, store):
        return {place for place, *_more in self.plays(store)}

    def plays(self, store):
        """What each stored play says, the deleted ones too."""
        return sorted(
            (
                play.place,
                deleted,
                play.ended.date(),
                play.note,
                sorted((s.name, s.points, s.rank) for s in play.seats),
            )
            for deleted in (False, True)
            for play in list_games(store, deleted=deleted)
        )

    def _take(self, store, name, data, places):
        """Answer each doubt truly. Which version is right is a matter of taste."""
        files = [File(name, data)]
        decisions = {
            play.doubt: self.rng.choice(("keep", "replace"))
            if play.before.place == play.after.place
            else "add"
            for play in import_files(store, files, dry_run=True).those("doubt")
        }
        report = import_files(store, files, decisions)
        assert not report.those("doubt")
        assert places <= self.places(store), "A play was taken for another."
        return decisions, [
            (play.outcome, play.after.place, play.differences) for play in report.plays if play.after
        ]

    def _any(self, store):
        return self.rng.choice(finished_plays(store) or [None])

    def _played(self):
        self.count += 1
        names = self.rng.sample(NAMES, self.rng.choice((2, 3)))
        points = dict(zip(names, self.rng.sample(range(1, 12), len(names)), strict=True))
        day = date(2025, 3, 1) + timedelta(7 * (self.count // 2))
        return {"number": self.count, "place": f"Table {self.count}", "day": day, "points": points}


def _sheet(plays):
    rows = (
        f"{play['number']},{play['day']},{play['place']},{name},0,0,{2 * n},1,5"
        for play in plays
        for name, n in play["points"].items()
    )
    return "\n".join(["play,date,place,player,special rooms,stations,cubes,waiting,tiles", *rows]).encode()


def _xml(plays):
    def written(play):
        best = max(play["points"].values())
        players = (
            f'<player name="{name}" score="{n}" win="{int(n == best)}"/>'
            for name, n in play["points"].items()
        )
        return f"""<play id="{play["number"]}" date="{play["day"]}" location="{play["place"]}">
                   <item name="Quarantine"/><players>{"".join(reversed(list(players)))}</players></play>"""

    return f'<plays username="ana">{"".join(map(written, reversed(plays)))}</plays>'.encode()


def _bgstats(plays):
    names = sorted({name for play in plays for name in play["points"]})

    def written(play):
        best, number = max(play["points"].values()), play["number"]
        scores = [
            {"playerRefId": names.index(name) + 1, "score": str(n), "winner": n == best}
            for name, n in play["points"].items()
        ]
        ids = {"uuid": f"play-{number}", "bggId": number, "gameRefId": 1, "locationRefId": number}
        return ids | {"playDate": f"{play['day']} 20:00:00", "playerScores": scores}

    export = {
        "games": [{"id": 1, "name": "Quarantine"}],
        "players": [{"id": at, "name": name} for at, name in enumerate(names, 1)],
        "locations": [{"id": play["number"], "name": play["place"]} for play in plays],
        "plays": list(map(written, plays)),
    }
    return json.dumps(export).encode()
