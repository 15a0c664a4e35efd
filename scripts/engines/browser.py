"""The little that the check needs of a browser."""

import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

WIDTH, HEIGHT = 390, 664
# Generous, because a busy machine can take many times longer than an idle one.
PATIENCE = 60


class Browser(Protocol):
    version: str

    def open(self, address: str) -> None: ...

    def reload(self) -> None: ...

    def evaluate(self, expression: str) -> str:
        """The value of a JavaScript expression, which must be text."""

    def perform(self, source: Mapping[str, Any]) -> None:
        """Real input, given as one source of WebDriver's Perform Actions."""

    def screenshot(self) -> bytes: ...


@contextmanager
def ending(process: subprocess.Popen[str]) -> Iterator[subprocess.Popen[str]]:
    """See that a process ends with the block."""
    with process:
        try:
            yield process
        finally:
            process.terminate()
