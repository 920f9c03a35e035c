"""The forms that start a game: one to track, or one that is only scored."""

from typing import NamedTuple

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.registry import find_game
from companion.games.score_only import Players, score_only_id
from companion.storage.store import Store
from companion.table.form import Answers, Form
from companion.table.players import ask_players, keep_emblems, seated
from companion.table.screens import SCREENS, find_screen
from companion.table.starting.sequels import origin
from scoring.scorers import all_scorers, find_scorer


class Beginning(NamedTuple):
    kind: str
    setup: msgspec.Struct


def ask_game(form: Form) -> Beginning | None:
    kind = form.choose("game", _("Game"), {kind: find_game(kind).title for kind in SCREENS}, look="segments")
    screen = find_screen(kind)
    assert screen
    return _checked(form, kind, screen.set_up(form, ask_players(form, screen.seats)))


def ask_scoring(form: Form) -> Beginning | None:
    titles = {one.game: one.title for one in all_scorers()}
    scorer = find_scorer(form.choose("game", _("Game"), titles, look="segments"))
    names = ask_players(form, range(scorer.fewest_players, scorer.most_players + 1), teams=scorer.has_teams)
    keep_emblems(form, names)
    return _checked(form, score_only_id(scorer), Players(tuple(names)))


def answers_like(store: Store, game_id: str) -> Answers:
    """The answers to `ask_game` that carry over from an earlier game."""
    with store.open(origin(store, game_id)) as log:
        screen = find_screen(log.game.id)
        if screen is None or log.is_example:
            return {}
        return {"game": log.game.id, **seated(log.game.players(log.setup)), **screen.prefill(log.setup)}


def _checked(form: Form, kind: str, setup: msgspec.Struct | None) -> Beginning | None:
    if setup is None or form.fault:
        return None
    try:
        find_game(kind).start(setup)
    except Problem as problem:
        form.lack(problem.phrase)
        return None
    return Beginning(kind, setup)
