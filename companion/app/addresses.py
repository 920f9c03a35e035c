"""This computer's network addresses, and the sockets that listen on them."""

import errno
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from assets.errors import Problem
from assets.words import _

OWN = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")


class BusyPort(Problem):
    """Another program listens on the port."""


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def names_this_computer(host_header: str) -> bool:
    try:
        return is_loopback(urlsplit(f"//{host_header}").hostname or "")
    except ValueError:
        return False


def network_addresses() -> list[str]:
    """List them with the likeliest first: home networks mostly use 192.168, and virtual adapters 172."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    return sorted(
        (ip for ip in found if not is_loopback(ip)),
        key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip),
    )


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            why = _(
                "Port {port} is busy. Quit the program that has it, or choose another with --port.", port=port
            )
            raise BusyPort(why) from error
        cause = getattr(error, "strerror", None) or error
        raise Problem(
            _("Bedside can't listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause)
        ) from error
