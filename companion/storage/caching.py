"""Keeping what took a reading of every game to work out."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from companion.storage.store import Store

T = TypeVar("T")


def kept_until_a_write(read: Callable[[Store], T]) -> Callable[[Store], T]:
    """Keep `read`'s result for each store. It isn't for use inside a write, which may be rolled back."""
    kept: WeakKeyDictionary[Store, tuple[object, T]] = WeakKeyDictionary()

    @wraps(read)
    def latest(store: Store) -> T:
        stamp = store.database.stamp()
        if store not in kept or kept[store][0] != stamp:
            kept[store] = stamp, read(store)
        return kept[store][1]

    return latest
