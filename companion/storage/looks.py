"""Each player's look, remembered by name from game to game."""

from collections.abc import Sequence

from assets.names import name_key
from assets.players import Look, deal_looks
from companion.games.names import is_person
from companion.storage.database import Database
from companion.storage.settings import NOTES, recall, remember

# Among the notes, so that it goes wherever they go.
SETTING = f"{NOTES}looks"
# For players whose games only arrived. It stays here, and gives way to a look that arrives later.
LENT = "lent-looks"
MOST_LENT = 100


def looks_of(database: Database, names: Sequence[str]) -> list[Look]:
    """Return the looks of players who are shown together. Nothing is stored."""
    return deal_looks([name_key(name) for name in names], _owned(database))


def keep_looks(database: Database, names: Sequence[str]) -> None:
    """Let those who have no look yet keep the one that they wear in this company."""
    with database.transaction(write=True):
        owned = _read(database, SETTING)
        worn = zip(names, looks_of(database, names), strict=True)
        new = {
            name_key(name): look.id for name, look in worn if is_person(name) and name_key(name) not in owned
        }
        if new:
            remember(database, SETTING, owned | new)


def lend_looks(database: Database) -> None:
    """Give the regulars who have none a look, or theirs would change with the seat and the company."""
    with database.transaction(write=True) as sql:
        regulars = sql.execute(
            """SELECT CAST(value AS BLOB) FROM (
                   SELECT CAST(players AS TEXT) AS names, count(*) AS plays FROM games
                   WHERE NOT example AND deleted ISNULL GROUP BY players
               ), json_each(iif(json_valid(names), names, '[]')) WHERE type = 'text'
               GROUP BY value ORDER BY sum(plays) DESC, min(key), value LIMIT ?""",
            (MOST_LENT,),
        ).fetchall()
        owned, new = _owned(database), {}
        for name in (text.decode(errors="replace") for (text,) in regulars):
            if is_person(name) and (key := name_key(name)) not in owned:
                owned[key] = new[key] = deal_looks([key], owned)[0].id
        if new:
            remember(database, LENT, _read(database, LENT) | new)


def known_looks(database: Database, names: Sequence[str]) -> list[Look | None]:
    """Like `looks_of`, with None for a player who is new here."""
    owned, keys = _owned(database), [name_key(name) for name in names]
    return [look if key in owned else None for key, look in zip(keys, deal_looks(keys, owned), strict=True)]


def choose_look(database: Database, names: Sequence[str], seat: int, look: str) -> None:
    """Give a player a look. Whoever wears it in this company gets that player's old one."""
    with database.transaction(write=True):
        worn = [one.id for one in looks_of(database, names)]
        if look in worn:
            worn[worn.index(look)] = worn[seat]
        worn[seat] = look
        remember(
            database, SETTING, _read(database, SETTING) | dict(zip(map(name_key, names), worn, strict=True))
        )


def wear(database: Database, names: Sequence[str], looks: Sequence[Look]) -> None:
    """See to it that these players, seated in this order, have these looks."""
    for seat, look in enumerate(looks):
        if looks_of(database, names)[seat] != look:
            choose_look(database, names, seat, look.id)


def pass_look_on(database: Database, old: str, new: str) -> None:
    """A renamed player keeps their look, unless the new name has one."""
    owned = _owned(database)
    if name_key(old) in owned and name_key(new) not in owned:
        setting = SETTING if name_key(old) in _read(database, SETTING) else LENT
        remember(database, setting, _read(database, setting) | {name_key(new): owned[name_key(old)]})


def _owned(database: Database) -> dict[str, str]:
    own = _read(database, SETTING)
    return own | {key: look for key, look in _read(database, LENT).items() if key not in own}


def _read(database: Database, setting: str) -> dict[str, str]:
    return recall(database, setting, dict[str, str]) or {}
