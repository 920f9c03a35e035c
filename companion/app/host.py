"""This process as a host: its store, address and key, for pages that Streamlit calls with no arguments."""

import secrets
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

from companion.storage.settings import recall, remember
from companion.storage.store import Store

EVERYWHERE = "0.0.0.0"
# No letters that are mistaken for each other, since the key may be typed. 16 of them make 79 bits.
KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
KEY_LENGTH = 16


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


@dataclass
class Host:
    store: Store
    host: str
    port: int
    # What every visitor must show. Without `--lan` there is none.
    key: str | None = None

    def require_key(self) -> None:
        self.key = recall(self.store.database, "key", str)
        if self.key is None:
            self.change_key()

    def change_key(self) -> None:
        key = "".join(secrets.choice(KEY_LETTERS) for _letter in range(KEY_LENGTH))
        remember(self.store.database, "key", key)
        self.key = key

    def url(self, host: str) -> str:
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{self.port}/" + (f"?key={self.key}" if self.key else "")

    def own_url(self) -> str:
        return self.url("127.0.0.1" if self.host == EVERYWHERE else self.host)

    def tablet_urls(self) -> list[str]:
        """The likeliest first: home networks mostly use 192.168, and virtual adapters 172."""
        if self.host != EVERYWHERE:
            return [self.url(self.host)]
        own = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
        usable = [ip for ip in own if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)]
        usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip))
        return [self.url(ip) for ip in usable]


_host: list[Host] = []


def serve(serving: Host) -> None:
    _host[:] = [serving]


def served() -> Host:
    return _host[0]
