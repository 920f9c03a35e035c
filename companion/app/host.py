"""This process as a host: its store, key and network, for pages that Streamlit calls with no arguments."""

from urllib.parse import urlencode

from assets.files import write_whole
from companion.app.addresses import OWN, with_port
from companion.app.key import Key
from companion.app.network import Network
from companion.app.running import Registration
from companion.storage.store import Store


class Host:
    def __init__(self, store: Store, network: Network, registration: Registration) -> None:
        self.store = store
        self.network = network
        self.registration = registration
        # With `--lan` this computer shows the key too, since a proxy's visitors seem to come from here.
        self.asks_everybody = registration.asks_everybody
        self.is_quitting = False
        folder = store.database.path.parent
        self.key = Key(folder)
        self.key.take_from(store.database)
        # Not in the database, where restoring a backup would open the computer to the network.
        self._stay_file = folder / "stay-connected"

    @property
    def stays_on(self) -> bool:
        """Say whether other devices are let in at each start."""
        return self._stay_file.exists()

    @stays_on.setter
    def stays_on(self, stays: bool) -> None:
        if stays:
            write_whole(self._stay_file, b"")
        else:
            self._stay_file.unlink(missing_ok=True)

    async def let_devices_in(self, on: bool) -> None:
        if on:
            self.key.require()
        await self.network.switch(on)

    def url(self, host: str, path: str = "/", **query: object) -> str:
        """Write the address, with the key, that lets a device in."""
        query["key"] = self.key.require()
        return f"http://{with_port(host, self.network.port)}{path}?{urlencode(query)}"

    def own_url(self) -> str:
        return self.url(OWN) if self.asks_everybody else f"http://{OWN}:{self.network.port}/"


_host: list[Host] = []


def serve(serving: Host) -> None:
    _host[:] = [serving]


def served() -> Host:
    return _host[0]
