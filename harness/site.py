"""The tablet edition on a loopback host, and a browser whose storage outlasts it."""

import os
import signal
import subprocess
import threading
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness.browser import chromium
from harness.server import free_port
from harness.tablet import TABLET, Tablet

FOLDER = "/club/bedside/"
# The same files, as a second copy of the site under the same host.
SECOND_FOLDER = f"{FOLDER}second/"


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.removeprefix(SECOND_FOLDER).removeprefix(FOLDER)
        return super().translate_path(inside if path.startswith(FOLDER) else "/outside")

    def send_head(self):
        self.server.asked.append(self.path)
        # Its dates are whole seconds, which can't tell a new version from the last.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_what):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class Host:
    """Serves a folder of files, and nothing else, under `FOLDER`."""

    def __init__(self, files):
        self.files, self.port, self.asked, self._server = files, free_port(), [], None
        self.url = f"http://127.0.0.1:{self.port}{FOLDER}"

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Files, directory=self.files))
        self._server.asked = self.asked
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.stop()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None


class OwnTablet(Tablet):
    """A browser of its own, which can be killed and started again on the same profile."""

    def __init__(self, playwright, profile, url, agent=None):
        self.playwright, self.profile, self.url = playwright, Path(profile), url
        self.agent = agent
        self.taps, self.errors, self.requests = 0, [], []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_error):
        self.kill()

    def start(self):
        port_file = self.profile / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        flags = [
            *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"),
            *("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"),
            *("--remote-debugging-port=0", f"--user-data-dir={self.profile}"),
            *[f"--user-agent={self.agent}"] * bool(self.agent),
            *["--no-sandbox"] * (os.geteuid() == 0),
        ]
        command = [chromium() or self.playwright.chromium.executable_path, *flags, "about:blank"]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True)
        while not (port_file.exists() and "\n" in port_file.read_text()):
            assert self.process.poll() is None, "The browser didn't start"
            time.sleep(0.02)
        self.browser = self.playwright.chromium.connect_over_cdp(
            f"http://127.0.0.1:{port_file.read_text().split()[0]}"
        )
        self.context = self.browser.contexts[0]
        # A cold start compiles Python's WebAssembly, which takes long on a busy machine.
        self.context.set_default_timeout(120_000)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.context.pages[0]
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
        self.page.emulate_media(reduced_motion="reduce")
        vars(self).pop("devtools", None)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.browser.close()

    def visit(self, path=""):
        """`path` is what follows `#/`."""
        self.page.goto(f"{self.url}#/{path}")
        self.page.wait_for_selector("body[data-stage=ready]", state="attached")
        if path.startswith("table"):
            self.page.wait_for_selector("body > .bedside[data-revision]")
        return self.settle()

    def tap(self, target):
        """By mouse, since a browser's own window has no touch screen."""
        (target if hasattr(target, "tap") else self.button(target)).click()
        self.taps += 1
        return self.settle()

    def wait_for_picture(self):
        """Wait until the table's last screen is stored, which happens in the background."""
        while self.page.evaluate(_PICTURED) != self.page.url.partition("#")[2]:
            time.sleep(0.05)

    def call(self, name, game="", body=None):
        """What the worker answers."""
        return self.page.evaluate(_CALL, {"name": name, "game": game, "query": {}, "body": body})


_PICTURED = """async () => {
    const script = new URL("last-screen.js", document.querySelector("script[src]").src);
    return (await (await import(script)).lastScreen())?.address.slice(1);
}"""
_CALL = """async (call) => {
    const page = new URL("page.js", document.querySelector("script[src]").src);
    const response = await (await import(page)).host.send({ ...call, body: call.body ?? undefined });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
}"""
