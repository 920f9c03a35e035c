"""The link that hands a play to the BG Stats app."""

from collections.abc import Iterator, Mapping
from datetime import UTC
from hashlib import sha256
from urllib.parse import quote

import msgspec

from assets.pandemic.cards import ROLES
from companion.games.names import members
from companion.games.registry import BGG_IDS, find_game
from companion.history.plays import Play

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
# The link has to fit a QR code.
LONGEST_COMMENT = 100


def bgstats_link(play: Play) -> str:
    game = {
        # In English, because BG Stats matches games by their name on BoardGameGeek.
        "name": str(find_game(play.family).title),
        "sourceGameId": play.family,
        "bggId": BGG_IDS.get(play.family),
        "highestWins": True,
        "noPoints": all(seat.points is None for seat in play.seats),
    }
    data = {
        "sourceName": "Bedside",
        "sourcePlayId": play.id,
        "playDate": play.ended and f"{play.ended.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": play.minutes or 0,
        "location": play.place,
        "comments": play.note
        if len(play.note) <= LONGEST_COMMENT
        else f"{play.note[: LONGEST_COMMENT - 1]}…",
        "game": _known(game),
        "players": [_known(player) for player in _players(play)],
    }
    return ADDRESS + quote(msgspec.json.encode(_known(data)), safe="")


def _players(play: Play) -> Iterator[dict[str, object]]:
    roles = {str(role): str(card.name) for role, card in ROLES.items()}
    for seat, one in enumerate(play.seats):
        names = members(one.name)
        for name in names:
            yield {
                "name": name,
                # BG Stats remembers whom each id was matched to, so a name always gets the same one.
                "sourcePlayerId": sha256(name.casefold().encode()).hexdigest()[:10],
                "score": one.points,
                "rank": one.rank,
                "startPlayer": seat == 0 and name == names[0],
                "winner": one.rank == 1 or bool(play.won),
                "role": roles.get(one.role, one.role),
                "team": one.name if len(names) > 1 else None,
            }


def _known(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value not in (None, "")}
