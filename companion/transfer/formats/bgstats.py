"""BG Stats' JSON: a whole export, or a `.bgsplay` file of shared plays."""

from datetime import datetime

import msgspec

from assets.errors import Problem, in_file
from assets.printable import quoted
from assets.words import _
from companion.storage.dates import on_day
from companion.storage.record import parse_json
from companion.transfer.formats.logged import (
    Entry,
    Found,
    Logged,
    family_called,
    is_lab,
    whole_number,
)

# Plays of any game, and their scores.
MOST_ENTRIES = 1_000_000
# The app's versions write a yes as true or as 1.
Flag = bool | int | None


class _Named(msgspec.Struct, rename="camel", gc=False):
    id: int
    name: str | None = None
    bgg_id: int | None = None
    bgg_name: str | None = None
    is_anonymous: Flag = None


class _Score(msgspec.Struct, rename="camel", gc=False):
    player_ref_id: int | None = None
    score: str | float | None = None
    winner: Flag = None
    anonymous_name: str | None = None
    # Tools that write this format may quote it.
    rank: int | str | None = None
    seat_order: int | None = None
    start_player: Flag = None
    role: str | None = None
    team: str | int | None = None


class _Play(msgspec.Struct, rename="camel"):
    game_ref_id: int
    uuid: str | None = None
    play_date: str | None = None
    duration_min: float | None = None
    location_ref_id: int | None = None
    board: str | None = None
    comments: str | None = None
    ignored: Flag = None
    player_scores: list[_Score] | None = None


class _Export(msgspec.Struct):
    games: list[_Named]
    plays: list[_Play]
    players: list[_Named] = []
    locations: list[_Named] | None = None


def read_bgstats(text: str) -> Found:
    if text.count("{") > MOST_ENTRIES:
        raise Problem(_("The file holds more than {n} entries.", n=MOST_ENTRIES))
    export, found = parse_json(text, _Export), Found("bgstats")
    families = {game.id: _family(game) for game in export.games}
    names = {player.id: "" if player.is_anonymous else player.name or "" for player in export.players}
    places = {place.id: place.name or "" for place in export.locations or ()}
    for number, play in enumerate(export.plays, 1):
        where = _("Play {n}", n=number)
        with in_file(where):
            if play.game_ref_id not in families:
                raise Problem(_("Its game isn't in the file."))
            if not (family := families[play.game_ref_id]):
                found.others += 1
                continue
            seated = sorted(
                play.player_scores or (), key=lambda one: (one.seat_order or 0, not one.start_player)
            )
            logged = Logged(
                family,
                [_entry(score, names) for score in seated],
                _date(play.play_date),
                key=(play.uuid or "").lower(),
                minutes=play.duration_min or 0,
                place=places.get(play.location_ref_id or 0, ""),
                note="\n".join(filter(None, (play.board, play.comments))),
                counted=not play.ignored,
            )
        found.add(logged, where)
    return found


def _family(game: _Named) -> str | None:
    """The user may have renamed it."""
    names = game.bgg_name or "", game.name or ""
    found = family_called(names[0], game.bgg_id) or family_called(names[1])
    return found or ("pandemic" if any(map(is_lab, names)) else None)


def _entry(score: _Score, names: dict[int, str]) -> Entry:
    if score.player_ref_id and score.player_ref_id not in names:
        raise Problem(_("One of its players isn't in the file."))
    return Entry(
        names.get(score.player_ref_id or 0) or score.anonymous_name or "",
        "" if score.score is None else str(score.score),
        None if score.winner is None else bool(score.winner),
        whole_number(str(score.rank)),
        score.role or "",
        "" if score.team is None else str(score.team),
    )


def _date(text: str | None) -> datetime | None:
    """By the clock of wherever it was played."""
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError as error:
        raise Problem(_("“{text}” isn't a date. Write it as year-month-day.", text=quoted(text))) from error
    return on_day(moment.date(), moment.time())
