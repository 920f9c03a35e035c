"""What a command says when the database or its backups need attention."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.cli.console import warn
from companion.storage.store import Store


@contextmanager
def opened_store(data: Path | None) -> Iterator[Store]:
    with closing(Store(data)) as store:
        # Checking every backup takes time, so a command does it only when it has cause to.
        if store.backups.failures or store.backups.may_have_loss():
            warn_about_backups(store)
        yield store


def warn_about_backups(store: Store) -> None:
    if loss := store.backups.loss():
        warn(f"{loss} The app's Home page has a Restore button.")
    for failure in store.backups.failures.values():
        warn(failure)
