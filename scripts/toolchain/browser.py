"""Finding or installing the Chromium that the browser tests drive."""

import os
import shutil
import sys
from pathlib import Path

from toolchain import debian
from toolchain.shell import ToolchainError, run

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
TRY_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def on_path() -> str | None:
    """The browser named by OHHELL_BROWSER, else the first Chromium on PATH."""
    return os.environ.get("OHHELL_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)


def ensure(python: Path) -> None:
    """Settle for a browser on PATH, else Playwright's own, else Debian's package when root."""
    if on_path() or _succeeds(python, "-c", TRY_PLAYWRIGHT):
        return
    print("Installing a browser...", file=sys.stderr)
    downloaded = _succeeds(python, "-m", "playwright", "install", "chromium")
    if downloaded and _succeeds(python, "-c", TRY_PLAYWRIGHT):
        return
    if not debian.can_install():
        raise ToolchainError("Chromium is needed and could not be installed: put one on PATH.")
    debian.install("chromium")


def _succeeds(*command: str | Path) -> bool:
    try:
        run("set up Playwright's browser", *command)
    except ToolchainError:
        return False
    return True
