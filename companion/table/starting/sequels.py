"""A score form that follows a tracked game, as Pandemic's prestige does. A game has only one that counts."""

from collections.abc import Iterator

from assets.errors import Problem
from assets.words import _
from companion.games.closing import Enter
from companion.games.registry import find_game
from companion.games.score_only import Players
from companion.storage.log import Log
from companion.storage.settings import recall, remember
from companion.storage.store import Store
from companion.table.screen import Sequel
from companion.table.screens import find_screen

# A form's id is this much of its game's id, a hyphen, and the move that the game ended with.
PREFIX = 40


def open_sequel(store: Store, game_id: str) -> str:
    """Return the id of the form for the game as it now stands, making it if there is none."""
    with store.writing(), store.open(game_id) as log:
        following = _following(log)
        if not following:
            raise Problem(_("Nothing follows this game."))
        forms = _forms(store, game_id)
        form = _current(store, log, forms) or _form_id(log)
        if form not in forms:
            carried = list(_carried(store, forms[-1], following)) if forms else []
            store.create(following.kind, following.setup, [*following.moves, *carried], game_id=form)
        store.set_deleted(form, False)
        retire_outdated(store, game_id)
    return form


def retire_outdated(store: Store, game_id: str) -> None:
    """Delete the forms of endings that have been changed, and restore one whose ending is back."""
    if not (forms := _forms(store, game_id)):
        return
    with store.open(game_id) as log:
        outdated = set(forms) - {_current(store, log, forms)}
    key = f"outdated/{game_id}"
    if changed := outdated ^ (recall(store.database, key, set[str]) or set()):
        for form in changed:
            store.set_deleted(form, form in outdated)
        remember(store.database, key, outdated)


def origin(store: Store, game_id: str) -> str:
    """Return the id of the game that a form follows. Any other game is its own origin."""
    with store.database.transaction() as sql:
        query = "SELECT id FROM games WHERE substr(id, 1, ?) = ? AND id != ?"
        found = sql.execute(query, (PREFIX, game_id.rpartition("-")[0], game_id)).fetchone()
    return str(found[0]) if found and game_id in _forms(store, found[0]) else game_id


def _following(log: Log) -> Sequel | None:
    screen = find_screen(log.game.id)
    return screen.sequel(log.position().play) if screen else None


def _form_id(log: Log) -> str:
    return f"{log.id[:PREFIX]}-{log.head.id}"


def _forms(store: Store, game_id: str) -> list[str]:
    """The ids of the game's forms, the one that was last worked on last."""
    with store.database.transaction() as sql:
        rows = sql.execute(
            """SELECT id FROM games WHERE id BETWEEN ?1 || '-0' AND ?1 || '-:'
               AND instr(CAST(setup AS TEXT), '"facts"') ORDER BY updated, rowid""",
            (game_id[:PREFIX],),
        )
        return [form for (form,) in rows]


def _current(store: Store, log: Log, forms: list[str]) -> str | None:
    if not (following := _following(log)):
        return None
    if _form_id(log) in forms:
        return _form_id(log)
    assert isinstance(following.setup, Players)
    for form in reversed(forms):
        with store.open(form) as old:
            if old.setup.facts == following.setup.facts:
                return form
    return None


def _carried(store: Store, form: str, following: Sequel) -> Iterator[Enter]:
    """What the table typed into an earlier form, wherever the facts beside the entry are still the same."""
    game = find_game(following.kind)
    scorer = game.scorer_at(game.start(following.setup))
    with store.open(form) as log:
        old = log.position()
    for seat, key in sorted(old.given):
        was, column = game.scorer_at(old).column(key), scorer.column(key)
        if (
            was
            and column
            and not column.optional
            and was.notes[seat : seat + 1] == column.notes[seat : seat + 1]
        ):
            yield Enter(seat, key, game.tallies(old)[seat].counts[key])
