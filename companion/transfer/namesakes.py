"""Two people of one name are two players, where their accounts on BoardGameGeek say so."""

from collections.abc import Iterable, Sequence

import msgspec

from assets.names import name_key
from companion.games.names import LONGEST_NAME
from companion.storage.details import with_name
from companion.storage.keys import digest
from companion.transfer.version import Version


def with_label(name: str, label: object) -> str:
    """Return a name that tells its bearer from a namesake, such as "B. (bea_b)"."""
    ending = f" ({label})"[-LONGEST_NAME // 2 :]
    return name[: LONGEST_NAME - len(ending)] + ending


class Namesakes:
    """A key remembers which name an account was given, so it gets the same one from the next file."""

    def __init__(self, stored_keys: Iterable[str], versions: Sequence[Version]) -> None:
        self._given = {key for key in stored_keys if key.startswith("user:")}
        # By a name's digest, those of the accounts that have it or want it.
        self._users: dict[str, set[str]] = {}
        wanted = (
            _key(user, name)
            for one in versions
            for user, name in zip(one.usernames, one.names, strict=False)
            if user
        )
        for key in (*self._given, *wanted):
            user, _colon, name = key.removeprefix("user:").partition(":")
            self._users.setdefault(name, set()).add(user)

    def told_apart(self, version: Version) -> Version:
        """Return the play with each account's own name."""
        if not any(version.usernames):
            return version
        setup, keys = bytes(version.details.setup), list(version.details.keys)
        table = [name_key(name) for name in version.names]
        for seat, (user, name) in enumerate(zip(version.usernames, version.names, strict=True)):
            if not user:
                continue
            is_shared = len(self._users[digest(name_key(name))]) > 1 and _key(user, name) not in self._given
            if (
                is_shared
                or table.count(name_key(name)) > 1
                or _key(user, with_label(name, user)) in self._given
            ):
                setup = with_name(setup, seat, name := with_label(name, user))
            keys.append(_key(user, name))
        return version.but(setup=msgspec.Raw(setup), keys=keys)


def _key(user: str, name: str) -> str:
    return f"user:{digest(user.casefold())}:{digest(name_key(name))}"
