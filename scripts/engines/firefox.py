"""Headless Firefox through its own WebDriver BiDi, which needs no separate driver."""

import base64
import json
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websocket import WebSocket, create_connection

from engines.browser import HEIGHT, PATIENCE, WIDTH, Browser, ending
from toolchain.shell import ToolchainError


class Firefox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._ids = socket, count(1)
        session = self._call("session.new", capabilities={})
        self.version = f"Firefox {session['capabilities']['browserVersion']}"
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._in_tab("browsingContext.setViewport", viewport={"width": WIDTH, "height": HEIGHT})

    def open(self, address: str) -> None:
        self._in_tab("browsingContext.navigate", url=address, wait="complete")

    def reload(self) -> None:
        self._in_tab("browsingContext.reload", wait="complete")

    def evaluate(self, expression: str) -> str:
        target = {"context": self._tab}
        ran = self._call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        if ran["type"] != "success":
            raise ToolchainError(ran["exceptionDetails"]["text"])
        return str(ran["result"]["value"])

    def perform(self, source: Mapping[str, Any]) -> None:
        self._in_tab("input.performActions", actions=[source])

    def screenshot(self) -> bytes:
        return base64.b64decode(self._in_tab("browsingContext.captureScreenshot")["data"])

    def _in_tab(self, method: str, **params: object) -> Any:
        return self._call(method, context=self._tab, **params)

    def _call(self, method: str, **params: object) -> Any:
        # No event is subscribed to, so the next message is the reply.
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        if reply["type"] == "error":
            raise ToolchainError(f"Firefox refused {method}: {reply['message']}")
        return reply["result"]


def _address(log: Path, process: subprocess.Popen[str]) -> str:
    """Firefox picks a free port and says which."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        if said := re.search(r"listening on (ws://\S+)\s", log.read_text()):
            return f"{said[1]}/session"
        time.sleep(0.1)
    raise ToolchainError(f"Firefox did not start:\n{log.read_text()}")


@contextmanager
def launch() -> Iterator[Browser]:
    program = shutil.which("firefox-esr") or "firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        log = Path(profile, "output.log")
        options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
        with log.open("w") as output:
            started = subprocess.Popen([program, *options], stdout=output, stderr=output, text=True)
        with ending(started) as process:
            # Firefox turns away a connection that claims to come from a web page.
            socket = create_connection(_address(log, process), PATIENCE, suppress_origin=True)
            with closing(socket):
                yield Firefox(socket)
