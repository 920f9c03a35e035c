"""Each player's look, remembered by name from game to game."""

from collections.abc import Sequence

from assets.names import name_key
from assets.players import Look, deal_looks
from companion.games.names import is_person
from companion.storage.database import Database
from companion.storage.settings import NOTES, recall, remember

# Among the notes, so that it goes wherever they go.
SETTING = f"{NOTES}looks"


def looks_of(database: Database, names: Sequence[str]) -> list[Look]:
    """Return the looks of players who are shown together. Nothing is stored."""
    return deal_looks([name_key(name) for name in names], _owned(database))


def keep_looks(database: Database, names: Sequence[str]) -> None:
    """Let those who have no look yet keep the one that they wear in this company."""
    with database.transaction(write=True):
        owned = _owned(database)
        worn = zip(names, looks_of(database, names), strict=True)
        new = {
            name_key(name): look.id for name, look in worn if is_person(name) and name_key(name) not in owned
        }
        if new:
            remember(database, SETTING, owned | new)


def choose_look(database: Database, names: Sequence[str], seat: int, look: str) -> None:
    """Give a player a look. Whoever wears it in this company gets that player's old one."""
    with database.transaction(write=True):
        worn = [one.id for one in looks_of(database, names)]
        if look in worn:
            worn[worn.index(look)] = worn[seat]
        worn[seat] = look
        remember(database, SETTING, _owned(database) | dict(zip(map(name_key, names), worn, strict=True)))


def wear(database: Database, names: Sequence[str], looks: Sequence[Look]) -> None:
    """See to it that these players, seated in this order, have these looks."""
    for seat, look in enumerate(looks):
        if looks_of(database, names)[seat] != look:
            choose_look(database, names, seat, look.id)


def pass_look_on(database: Database, old: str, new: str) -> None:
    """A renamed player keeps their look, unless the new name has one."""
    owned = _owned(database)
    if name_key(old) in owned and name_key(new) not in owned:
        remember(database, SETTING, owned | {name_key(new): owned[name_key(old)]})


def _owned(database: Database) -> dict[str, str]:
    return recall(database, SETTING, dict[str, str]) or {}
