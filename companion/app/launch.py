"""Starting Streamlit, with the gate and the table's routes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, chdir, suppress
from pathlib import Path
from socket import socket
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware

from assets.errors import Problem
from companion.app.addresses import OWN
from companion.app.gate import Gate
from companion.app.host import Host, serve
from companion.app.routes import routes
from companion.storage.store import Store

SCRIPT = Path(__file__).parent / "entry" / "script.py"
CONFIG = {
    "server.headless": True,
    # Whatever the user's own Streamlit settings say: the table's routes start at the root.
    "server.baseUrlPath": "",
    "server.fileWatcherType": "none",
    "server.maxUploadSize": 100,
    "browser.gatherUsageStats": False,
    # The welcome message would ask an outside service for this computer's public address.
    "logger.hideWelcomeMessage": True,
    "logger.level": "error",
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": False,
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,
    "theme.font": "Fira Sans Condensed, sans-serif",
    "theme.baseFontSize": 18,
    "theme.light.primaryColor": "#0b6b70",
    "theme.light.backgroundColor": "#f5efe1",
    "theme.light.secondaryBackgroundColor": "#e8e5db",
    "theme.light.textColor": "#1b2a32",
    "theme.dark.primaryColor": "#15858b",
    "theme.dark.backgroundColor": "#131f24",
    "theme.dark.secondaryBackgroundColor": "#243139",
    "theme.dark.textColor": "#eef1f0",
}


def _prepare_statistics(store: Store) -> None:
    """Work through a long history before anybody waits for it. The page says what is wrong with the file."""
    from companion.history.season.seasons import prepare_seasons

    with suppress(Problem):
        prepare_seasons(store)


def run(serving: Host, reserved: socket, on_start: Callable[[Problem | None], None]) -> None:
    """Serve until stopped. `on_start` is told why other devices couldn't be let in, if they couldn't."""

    @asynccontextmanager
    async def lifespan(app: st.App) -> AsyncIterator[None]:
        async with serving.network.serving(app):
            try:
                await serving.let_devices_in(serving.asks_everybody or serving.stays_on)
            except Problem as problem:
                on_start(problem)
            else:
                on_start(None)
            Thread(target=_prepare_statistics, args=[serving.store], daemon=True).start()
            yield
        # After SIGTERM, nothing later than this runs.
        serving.registration.remove(serving.store.database.path.parent)
        serving.store.close()

    serve(serving)
    app = st.App(SCRIPT, routes=routes(), middleware=[Middleware(Gate)], lifespan=lifespan)
    # Streamlit reads settings from the working folder, and fails on one whose name isn't UTF-8.
    with chdir(SCRIPT.parent):
        reserved.close()
        app.run(config={**CONFIG, "server.address": OWN, "server.port": serving.network.port})
