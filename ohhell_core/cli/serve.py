"""`ohhell serve`: the app on this computer, with the headers that a real host would send."""

from __future__ import annotations

import argparse
import sys
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from ohhell_core.cli.errors import CommandError
from ohhell_core.cli.site import installed_site

# Our own table: the system's can be wrong (Windows may call .js text/plain) or lack .wasm.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser("serve", help="serve the app on this computer")
    add_address_options(parser)
    parser.set_defaults(run=lambda options: serve(installed_site(), options.host, options.port))


def add_address_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network in"
    )


class _Server(ThreadingHTTPServer):
    # On Windows this would share a port that is in use, rather than report it.
    allow_reuse_address = sys.platform != "win32"


def serve(site: Path, host: str, port: int) -> None:
    """Serve `site` until interrupted."""
    try:
        server = _Server((host, port), partial(SiteHandler, site))
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", "ports go from 0 to 65535")
        raise CommandError(f"Cannot serve on {host}:{port}: {reason}. Try --port N.") from error
    except (TypeError, UnicodeError) as error:
        raise CommandError(f"Cannot serve on {host}: that is not a host's name.") from error
    shown = "localhost" if host in {"127.0.0.1", "0.0.0.0"} else host
    with server, suppress(KeyboardInterrupt):
        print(
            f"Card night is at http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        server.serve_forever()


def find_file(site: Path, path: str) -> Path | None:
    """The file that a URL's path names, if it is inside the site."""
    with suppress(OSError, ValueError):
        file = (site / (unquote(path).lstrip("/") or "index.html")).resolve()
        if file.is_relative_to(site.resolve()) and file.is_file():
            return file
    return None


def headers_for(site: Path, path: str, file: Path) -> dict[str, str]:
    """A file's type, and whatever the site's `_headers` file says about its path."""
    headers = {"Content-Type": TYPES.get(file.suffix, "application/octet-stream")}
    applies = False
    for line in (site / "_headers").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            applies = fnmatchcase(path, line)
        elif applies:
            name, _, value = line.strip().partition(": ")
            headers[name] = value
    return headers


class SiteHandler(BaseHTTPRequestHandler):
    def __init__(self, site: Path, *args: Any) -> None:
        self.site = site
        # Browsers drop downloads whenever a page closes; that is not worth a traceback.
        with suppress(ConnectionError):
            super().__init__(*args)

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        file = find_file(self.site, path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        try:
            content, headers = file.read_bytes(), headers_for(self.site, path, file)
        except OSError as error:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=error.strerror)
            return
        self.send_response(HTTPStatus.OK)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address remains the last line on the screen."""
