"""Renaming and merging players, undoing that, and setting a play's date, place and note."""

import secrets
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime
from difflib import get_close_matches
from typing import Literal, NamedTuple

import msgspec

from assets.errors import Problem
from assets.names import name_key
from assets.printable import quoted
from assets.words import Phrase, _, n_
from companion.games.names import check_name, renamed_member
from companion.history.evenings import time_that_evening
from companion.storage.dates import local, on_day, stamp
from companion.storage.details import check_value, make_edit, tidied, value_of
from companion.storage.log import NoSuchGame
from companion.storage.looks import pass_look_on
from companion.storage.record import Edit, Field, parse_json
from companion.storage.store import Store


class Renaming(NamedTuple):
    id: str
    made: datetime
    old: str
    new: str
    games: int

    def told(self) -> Phrase:
        return n_(
            "{old} is now {new} in {n} game.",
            "{old} is now {new} in {n} games.",
            self.games,
            old=self.old,
            new=self.new,
        )


def edit_play(
    store: Store,
    game_id: str,
    *,
    names: Mapping[int, str] | None = None,
    day: date | Literal[""] | None = None,
    place: str | None = None,
    note: str | None = None,
) -> None:
    """Change what is given, all of it or none.

    `names` is by seat, and concerns this game alone. An empty `day` makes the date unknown.
    """
    with store.writing() as sql:
        with store.open(game_id) as log:
            players = list(log.game.players(log.setup))
        wishes: list[tuple[Field, int, str]] = []
        for seat, name in (names or {}).items():
            if seat not in range(len(players)):
                raise Problem(_("The game has no such player."))
            wishes.append(("name", seat, tidied("name", name)))
        _check_apart(players, {seat: name for _field, seat, name in wishes})
        if day is not None:
            if (finished := value_of(sql, game_id, "date")) is None:
                raise Problem(_("This game has no result yet."))
            wishes.append(("date", 0, _moved(finished, day) if day else ""))
        if place is not None:
            wishes.append(("place", 0, tidied("place", place)))
        if note is not None:
            wishes.append(("note", 0, tidied("note", note)))
        # A swap is one change, since undoing half of it would leave two players with one name.
        swap = secrets.token_hex(8) if _takes_another_seats_name(players, names or {}) else None
        for field, seat, new in wishes:
            check_value(field, new, seat)
            if (old := value_of(sql, game_id, field, seat) or "") != new:
                change = swap if swap and field == "name" else secrets.token_hex(8)
                make_edit(sql, game_id, Edit(change, datetime.now(UTC), field, old, new, seat))
                if field == "name":
                    pass_look_on(store.database, old, new)


def rename(store: Store, old: str, new: str, *, game_id: str | None = None) -> Renaming:
    """In every game, or in one, and in teams too. If `new` is another player's name, the two become one."""
    old, new = tidied("name", old), tidied("name", new)
    try:
        check_name(new, 1)
    except Problem as problem:
        raise Problem(_("“{name}” can't be a player's name.", name=quoted(new))) from problem
    change, made, games = secrets.token_hex(8), datetime.now(UTC), 0
    with store.writing() as sql:
        found = False
        for table in _tables(store, game_id):
            named = {seat: renamed_member(name, old, new) for seat, name in enumerate(table.players)}
            wished = {seat: name for seat, name in named.items() if name}
            found = found or bool(wished)
            wished = {seat: name for seat, name in wished.items() if name != table.players[seat]}
            if wished and name_key(old) != name_key(new) and table.seats(new) and not game_id:
                if table.is_deleted:
                    continue
                raise Problem(_sat_together(old, new, table))
            if game_id:
                _check_apart(table.players, wished)
            for seat, name in wished.items():
                check_name(name, seat + 1)
                make_edit(sql, table.id, Edit(change, made, "name", table.players[seat], name, seat))
            games += bool(wished)
        if not found:
            raise Problem(_unknown(store, old, game_id))
        pass_look_on(store.database, old, new)
    return Renaming(change, made, old, new, games)


def renamings(store: Store, most: int) -> list[Renaming]:
    """Those that haven't been undone, latest first."""
    with store.database.transaction() as sql:
        # Of a renaming's edits, the shortest is of the player alone, not of a team.
        rows = sql.execute(
            """SELECT edit, count(DISTINCT game), min(length(edit)) FROM edits
               WHERE field = 'name' AND undoes ISNULL AND game IN (SELECT id FROM games WHERE NOT example)
               AND id NOT IN (SELECT undoes FROM edits WHERE undoes NOTNULL)
               GROUP BY id ORDER BY made DESC LIMIT ?""",
            (most,),
        ).fetchall()
    edits = [(parse_json(edit, Edit), games) for edit, games, _length in rows]
    return [Renaming(edit.id, local(stamp(edit.made)), edit.old, edit.new, games) for edit, games in edits]


def undo_renaming(store: Store, renaming_id: str) -> Renaming:
    """Give back the old names, except where they have been changed since, and return what that renamed."""
    change, made, games, edits = secrets.token_hex(8), datetime.now(UTC), set(), []
    with store.writing() as sql:
        if sql.execute("SELECT 1 FROM edits WHERE undoes = ?", (renaming_id,)).fetchone():
            raise Problem(_("That change has been undone already."))
        query = "SELECT game, edit FROM edits WHERE id = ? AND field = 'name'"
        for game_id, stored in sql.execute(query, (renaming_id,)).fetchall():
            edit = parse_json(stored, Edit)
            if value_of(sql, game_id, "name", edit.seat) == edit.new:
                make_edit(sql, game_id, Edit(change, made, "name", edit.new, edit.old, edit.seat, edit.id))
                games.add(game_id)
                edits.append(edit)
    if not games:
        raise Problem(_("That name has been changed again since. Undo the later change first."))
    # The shortest edit is of the player alone, not of a team.
    alone = min(edits, key=lambda edit: len(edit.old + edit.new))
    return Renaming(change, made, alone.new, alone.old, len(games))


class _Table(NamedTuple):
    id: str
    players: list[str]
    # None if it isn't known.
    date: str | None
    is_deleted: bool

    def seats(self, name: str) -> bool:
        return any(renamed_member(player, name, name) for player in self.players)


def _tables(store: Store, game_id: str | None) -> Iterator[_Table]:
    with store.database.transaction() as sql:
        rows = sql.execute(
            """SELECT id, players, iif(undated, NULL, coalesce(finished, started)), deleted NOTNULL FROM games
               WHERE iif(?1 ISNULL, NOT example, id = ?1)""",
            (game_id,),
        ).fetchall()
    if game_id and not rows:
        raise NoSuchGame
    for found, players, day, is_deleted in rows:
        try:
            yield _Table(
                found, msgspec.json.decode(players, type=list[str]), day and str(local(day))[:10], is_deleted
            )
        except (msgspec.DecodeError, TypeError, ValueError):
            # History lists it as unreadable. It mustn't keep the others from being renamed.
            continue


def _sat_together(old: str, new: str, table: _Table) -> Phrase:
    return _(
        "{old} and {new} played in the same game ({date}, {id}), so they can't be one player. "
        "Rename one of them in that game first.",
        old=old,
        new=new,
        date=table.date or _("Date unknown"),
        id=table.id,
    )


def _check_apart(players: list[str], wished: Mapping[int, str]) -> None:
    """A new name mustn't be another seat's. Namesakes of an old record may stay as they are."""
    after = [name_key(wished.get(seat, name)) for seat, name in enumerate(players)]
    for seat, name in wished.items():
        if name != players[seat] and after.count(name_key(name)) > 1:
            raise Problem(_("Another player at this table is called {name}.", name=name))


def _moved(finished: str, day: date) -> str:
    """Return the stored end of a play, which is empty if it isn't known, as it is on another day."""
    if not finished:
        return stamp(on_day(day))
    was = local(finished)
    return finished if was.date() == day else stamp(on_day(day, time_that_evening(was)))


def _takes_another_seats_name(players: list[str], wished: Mapping[int, str]) -> bool:
    seats = {name_key(name): seat for seat, name in enumerate(players)}
    return any(seats.get(name_key(name), seat) != seat for seat, name in wished.items())


def _unknown(store: Store, name: str, game_id: str | None) -> Phrase:
    known = {name_key(player): player for table in _tables(store, game_id) for player in table.players}
    if near := get_close_matches(name_key(name), known, 1):
        return _("No player is called {name}. Did you mean {near}?", name=quoted(name), near=known[near[0]])
    return _("No player is called {name}.", name=quoted(name))
