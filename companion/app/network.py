"""Listening for other devices, which can be switched on and off while Bedside runs.

Each network address gets a listener of its own, so the computer's own connections are never disturbed.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from assets.errors import Problem
from companion.app import addresses
from companion.app.addresses import EVERYWHERE, OWN

FOLLOW_SECONDS = 2


class Listener(uvicorn.Server):
    """A further server for the running app. The first one starts the app, and hears Ctrl+C."""

    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Network:
    def __init__(self, port: int, host: str | None = None) -> None:
        self.port = port
        self.host = host or EVERYWHERE[0]
        self.is_on = False
        self._app: ASGIApp | None = None
        self._listeners: dict[str, tuple[Listener, asyncio.Task[None]]] = {}
        self._switching = asyncio.Lock()

    def hosts(self) -> list[str]:
        """List where a device can reach this computer now, the likeliest first."""
        if not self.is_on or self.host not in EVERYWHERE:
            return [self.host] * self.is_on
        heard = [host for host in addresses.network_addresses() if host in self._listeners]
        return [host for host in heard if not ip_address(host).is_link_local]

    def check(self) -> None:
        """Refuse an address that was asked for and can't be listened on."""
        if self.host not in EVERYWHERE:
            for host in self._wanted():
                addresses.listen(host, self.port).close()

    @asynccontextmanager
    async def serving(self, app: ASGIApp) -> AsyncIterator[None]:
        self._app = app
        following = asyncio.create_task(self._follow())
        try:
            yield
        finally:
            following.cancel()
            await self.switch(False)

    async def switch(self, on: bool) -> None:
        """Start or stop listening. A tap that has already arrived is still answered."""
        async with self._switching:
            was_on, self.is_on = self.is_on, on
            faults = await self._adjust()
            # One adapter that is down is no reason to shut out the devices on the others.
            if faults and not self._listeners and not was_on:
                self.is_on = False
                raise faults[0]

    async def _follow(self) -> None:
        """Keep up with a laptop that joins another Wi-Fi, or a phone's hotspot."""
        while True:
            await asyncio.sleep(FOLLOW_SECONDS)
            async with self._switching:
                await self._adjust()

    def _wanted(self) -> list[str]:
        if self.host in EVERYWHERE:
            return [*addresses.network_addresses(), *[self.host] * (":" in self.host)]
        with suppress(OSError, UnicodeError):
            if socket.gethostbyname(self.host) == OWN:
                return []
        return [self.host]

    async def _adjust(self) -> list[Problem]:
        assert self._app
        wanted = await asyncio.to_thread(self._wanted) if self.is_on else []
        leaving = [self._listeners.pop(host) for host in list(self._listeners) if host not in wanted]
        for listener, _task in leaving:
            listener.should_exit = True
        if leaving:
            await asyncio.wait([task for _listener, task in leaving])
        faults = []
        for host in (host for host in wanted if host not in self._listeners):
            try:
                sockets, listener = [addresses.listen(host, self.port)], Listener(self._app)
                self._listeners[host] = listener, asyncio.create_task(listener.serve(sockets))
            except Problem as problem:
                faults.append(problem)
        return faults
