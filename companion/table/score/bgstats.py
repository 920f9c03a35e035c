"""The link that hands a play to the BG Stats app."""

from datetime import UTC
from hashlib import sha256
from urllib.parse import quote

import msgspec

from companion.storage.history import Play

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def bgstats_link(play: Play) -> str:
    data = {
        "sourceName": "Bedside",
        "sourcePlayId": play.id,
        "playDate": f"{play.ended.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": play.minutes or 0,
        # In English, because BG Stats matches games by their name on BoardGameGeek.
        "game": {
            "name": str(play.title),
            "sourceGameId": play.family,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": player.name,
                # BG Stats remembers whom each id was matched to, so a name always gets the same one.
                "sourcePlayerId": sha256(player.name.casefold().encode()).hexdigest()[:10],
                "score": player.points,
                "rank": player.rank,
                "startPlayer": player.seat == 0,
                "winner": player.rank == 1,
            }
            for player in sorted(play.standings, key=lambda player: player.seat)
        ],
    }
    return ADDRESS + quote(msgspec.json.encode(data), safe="")
