"""The form that corrects the points and the winner of a play that was logged elsewhere."""

from functools import partial

from assets.errors import Problem
from assets.words import _
from companion.games.reported import MOST_POINTS, Amend, Reported, Totals, winners_at
from companion.storage.log import Log
from companion.table.form import Form


def ask_totals(form: Form, log: Log) -> list[Amend]:
    """Return a move for each seat whose result the answers change."""
    game, totals = log.game.rules, log.position().play
    if not (isinstance(game, Reported) and isinstance(totals, Totals)):
        raise Problem(_("This game is corrected on its score form."))
    moves = _ask_together(form, game, totals) if game.is_cooperative else _ask_points(form, totals)
    return [
        move
        for move, old in zip(moves, totals.players, strict=True)
        if (move.points, move.won) != (old.points, old.won)
    ]


def totals_as_stored(log: Log, lang: str) -> dict[str, str]:
    """What each field stands for now, so that another device's change of it can be told and shown."""
    totals = log.position().play
    if not isinstance(totals, Totals):
        return {}
    winners = [player.name for player in totals.players if player.won]
    won = _("{name} won", name=", ".join(winners)).say(lang) if winners else ""
    stored = {}
    for seat, player in enumerate(totals.players):
        stored[f"points-{seat}"] = "" if player.points is None else str(player.points)
        stored[f"won-{seat}"] = won
    return stored


def _ask_together(form: Form, game: Reported, totals: Totals) -> list[Amend]:
    form.switch("won", _("Everybody won."), bool(game.is_won(totals)))
    won = form.answer("won", bool)
    return [
        Amend(seat, old.points, old.won if won is None else won) for seat, old in enumerate(totals.players)
    ]


def _ask_points(form: Form, totals: Totals) -> list[Amend]:
    points, places = list[int | None](), []
    for seat, old in enumerate(totals.players):
        with form.group("row"):
            typed = form.number(
                f"points-{seat}", old.name, -MOST_POINTS, MOST_POINTS, old.points, optional=True
            )
            points.append(None if typed is None else int(typed))
            places.append(form.later())
    moves = []
    # A switch that nobody has touched follows the points.
    for seat, usual in enumerate(winners_at(totals, points)):
        label = _("{name} won", name=totals.players[seat].name)
        places[seat](partial(form.switch, f"won-{seat}", label, bool(usual)))
        won = form.answer(f"won-{seat}", bool)
        moves.append(Amend(seat, points[seat], usual if won is None else won))
    return moves
