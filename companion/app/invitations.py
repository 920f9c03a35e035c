"""The QR codes that bring a phone to one game."""

from urllib.parse import urlencode, urlsplit

from companion.app.host import served
from companion.storage.store import Store
from companion.table.calls import Call


def invitations(store: Store, call: Call) -> list[dict[str, str]]:
    """One for each of this computer's addresses, the likeliest first. There are none without `--lan`."""
    import segno

    with store.open(call.game) as log:
        serving, game = served(), log.id
    query = urlencode({"game": game, "join": 1, "key": serving.key})
    addresses = [urlsplit(url)._replace(path="/table", query=query).geturl() for url in serving.tablet_urls()]
    return [
        {"address": address, "picture": segno.make_qr(address).svg_data_uri(scale=8, light="white")}
        for address in (addresses if serving.key else ())
    ]
