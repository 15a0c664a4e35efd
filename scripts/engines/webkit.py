"""WebKitGTK through Selenium, on a virtual screen since it has no headless mode."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from selenium.webdriver.remote.command import Command
from selenium.webdriver.webkitgtk.options import Options
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver

from engines.browser import HEIGHT, WIDTH, Browser, ending
from toolchain.shell import ToolchainError

# The window is never narrower than its toolbar, which is wider than a phone.
NARROW_TOOLBAR = "button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }"


class WebKit:
    def __init__(self, driver: WebDriver) -> None:
        self._driver = driver
        self.version = f"WebKitGTK {driver.capabilities['browserVersion']}"
        toolbar = driver.get_window_size()["height"] - int(self.evaluate("`${innerHeight}`"))
        driver.set_window_size(WIDTH, HEIGHT + toolbar)

    def open(self, address: str) -> None:
        self._driver.get(address)

    def reload(self) -> None:
        self._driver.refresh()

    def evaluate(self, expression: str) -> str:
        return str(self._driver.execute_script(f"return {expression}"))

    def perform(self, source: Mapping[str, Any]) -> None:
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})

    def screenshot(self) -> bytes:
        return self._driver.get_screenshot_as_png()


@contextmanager
def _virtual_screen() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    started = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    with ending(started) as screen:
        number = screen.stdout.readline().strip() if screen.stdout else ""
        if not number:
            raise ToolchainError("Xvfb did not start.")
        yield f":{number}"


@contextmanager
def launch() -> Iterator[Browser]:
    with _virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        theme = Path(home, "gtk-3.0", "gtk.css")
        theme.parent.mkdir()
        theme.write_text(NARROW_TOOLBAR)
        folders = {f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "DATA")}
        env = {**os.environ, **folders, "DISPLAY": display, "GDK_BACKEND": "x11"}
        service = Service(shutil.which("WebKitWebDriver"), env=env)
        with WebDriver(options=Options(), service=service) as driver:
            yield WebKit(driver)
