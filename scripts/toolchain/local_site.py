"""A folder served in the background, for the scripts that drive a browser."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from ohhell_core.cli.serve import SiteHandler


@contextmanager
def serving(site: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """Yields the site's address. Each has a port, and so a storage, of its own."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, site)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
