"""BG Stats' JSON: a whole export, or a `.bgsplay` file of shared plays."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

import msgspec

from assets.errors import Problem, in_file
from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from companion.storage.dates import LONGEST_PLAY, on_day
from companion.storage.keys import digest
from companion.storage.record import parse_json
from companion.transfer.contents import Contents
from companion.transfer.formats.bgg import id_from_bgg
from companion.transfer.formats.logged import Entry, Logbook, Logged, whole_number, without_twins
from companion.transfer.formats.titles import epidemics_in, family_called, is_lab
from companion.transfer.namesakes import with_label

# Plays of any game, and their scores.
MOST_ENTRIES = 1_000_000
# The app's versions write a yes as true or as 1, and tools that write this format may quote a number.
Flag = bool | int | None
Number = int | str | None


class _Named(msgspec.Struct, rename="camel", gc=False):
    id: int
    uuid: str | None = None
    name: str | None = None
    bgg_id: Number = None
    bgg_name: str | None = None
    bgg_username: str | None = None
    is_anonymous: Flag = None


class _Score(msgspec.Struct, rename="camel", gc=False):
    player_ref_id: int | None = None
    score: str | float | None = None
    winner: Flag = None
    anonymous_name: str | None = None
    rank: Number = None
    seat_order: int | None = None
    start_player: Flag = None
    role: str | None = None
    team: Number = None


class _Play(msgspec.Struct, rename="camel"):
    game_ref_id: int
    uuid: str | None = None
    # The same play's id on BoardGameGeek.
    bgg_id: Number = None
    play_date: str | None = None
    modification_date: str | None = None
    duration_min: float | None = None
    location_ref_id: int | None = None
    board: str | None = None
    comments: str | None = None
    ignored: Flag = None
    player_scores: list[_Score] | None = None


class _Owner(msgspec.Struct, rename="camel"):
    me_ref_id: int | None = None


class _Export(msgspec.Struct, rename="camel"):
    games: list[_Named]
    plays: list[_Play]
    players: list[_Named] = []
    locations: list[_Named] | None = None
    user_info: _Owner | None = None


def read_bgstats(text: str, contents: Contents) -> None:
    if text.count("{") > MOST_ENTRIES:
        raise Problem(_("The file holds more than {n} entries.", n=MOST_ENTRIES))
    export = parse_json(text, _Export)
    games = {game.id: _game(game) for game in export.games}
    ours = [play for play in export.plays if games.get(play.game_ref_id, (None,))[0]]
    seated = {score.player_ref_id for play in ours for score in play.player_scores or ()}
    names = _names([player for player in export.players if player.id in seated])
    places = {place.id: place.name or "" for place in export.locations or ()}
    plays = []
    for number, play in enumerate(export.plays, 1):
        where = _("Play {n}", n=number)
        with in_file(where):
            if play.game_ref_id not in games:
                raise Problem(_("Its game isn't in the file."))
            family, is_expansion = games[play.game_ref_id]
            if family:
                logged = _logged(play, family, names, where)
                plays.append(
                    logged._replace(
                        place=places.get(play.location_ref_id or 0, ""), is_expansion=is_expansion
                    )
                )
    contents.others = len(export.plays) - len(plays)
    me = export.user_info and export.user_info.me_ref_id
    book = Logbook(contents, "bgstats", next((one.uuid or "" for one in export.players if one.id == me), ""))
    for logged in without_twins(plays):
        book.add(logged)


def _game(game: _Named) -> tuple[str | None, bool]:
    """Return its family, and whether it is an expansion. The user may have renamed it."""
    bgg_id = whole_number(str(game.bgg_id))
    title = next((name for name in (game.bgg_name, game.name) if name and family_called(name)), "")
    return family_called(title, bgg_id), is_lab(title, bgg_id)


def _names(players: Sequence[_Named]) -> dict[int, str]:
    """Two players of one name get their usernames after it or, after the first of them, a number."""
    names, namesakes = {}, dict[str, list[_Named]]()
    for player in sorted(players, key=lambda player: player.id):
        names[player.id] = name = "" if player.is_anonymous else (player.name or "").strip()
        namesakes.setdefault(name_key(name), []).append(player)
    for key, some in namesakes.items():
        usernames = [(player.bgg_username or "").strip() for player in some]
        # One account is one person, who was entered twice.
        people = list(dict.fromkeys(user or at for at, user in enumerate(usernames)))
        for at, (player, user) in enumerate(zip(some, usernames, strict=True)):
            if key and len(people) > 1 and (user or at):
                names[player.id] = with_label(names[player.id], user or at + 1)
    return names


def _logged(play: _Play, family: str, names: Mapping[int, str], where: object) -> Logged:
    seated = sorted(play.player_scores or (), key=lambda one: (one.seat_order or 0, not one.start_player))
    uuid, bgg_id, began = (play.uuid or "").lower(), whole_number(str(play.bgg_id)), _date(play.play_date)
    minutes = play.duration_min if 0 < (play.duration_min or 0) <= LONGEST_PLAY / timedelta(minutes=1) else 0
    return Logged(
        family,
        [_entry(score, names) for score in seated],
        began and _end(began, timedelta(minutes=minutes or 0), play.modification_date),
        where,
        name=uuid,
        keys=[f"bgstats:{digest(uuid, 16)}"] * bool(uuid) + [f"bgg:{bgg_id}"] * bool(bgg_id),
        aliases=[id_from_bgg(bgg_id, began.date(), family)] if bgg_id and began else [],
        minutes=minutes or 0,
        note="\n".join(filter(None, (play.board, play.comments))),
        counted=not play.ignored,
        epidemics=epidemics_in(play.board or "", play.comments or "") if family == "pandemic" else None,
    )


def _end(logged: datetime, length: timedelta, last_changed: str | None) -> datetime:
    """A timed play has its start. One that was saved before it can have ended was logged afterwards."""
    with suppress(Problem):
        if (saved := _date(last_changed)) and abs(saved - logged) < length / 2:
            return logged
    return logged + length


def _entry(score: _Score, names: Mapping[int, str]) -> Entry:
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
    if not text or text.startswith("0000-00-00"):
        return None
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError as error:
        raise Problem(_("“{text}” isn't a date. Write it as year-month-day.", text=quoted(text))) from error
    return on_day(moment.date(), moment.time())
