"""A static host for browser tests, which can be stopped, redeployed and made to misbehave."""

import threading
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatchcase
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from ohhell_core.cli.serve import find_file, headers_for

PREFIX = "/card/night/"


class SiteServer:
    """Serves a built site under a sub-path, on a port of its own, with the site's real headers.

    `requests` counts each path asked for, without its prefix. `faults` maps a glob of such paths to
    a function `(reply, content)` that answers instead. `edit_headers` may change any headers.
    """

    def __init__(self, site):
        self.sites = {PREFIX: site}
        self.requests = Counter()
        self.faults = {}
        self.edit_headers = lambda headers: headers
        self.stopped = threading.Event()
        self.port = 0
        self._server = None

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        return self.origin + PREFIX

    def deploy(self, site, prefix=PREFIX):
        self.sites[prefix] = site

    def start(self):
        """Start, or start again at the same address."""
        self.stopped.clear()
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Reply)
        self._server.host = self
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        """Refuse connections from now on, which is how tests go offline."""
        self.stopped.set()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = urlsplit(self.path).path
        prefix = max((known for known in host.sites if path.startswith(known)), key=len, default="")
        name = path.removeprefix(prefix)
        host.requests[name] += 1
        file = find_file(host.sites[prefix], name) if prefix else None
        with suppress(ConnectionError):
            if file is None:
                self.send_error(404)
                return
            self.planned = host.edit_headers(headers_for(host.sites[prefix], f"/{name}", file))
            faults = (
                fault for glob, fault in host.faults.copy().items() if fnmatchcase(name, glob)
            )
            next(faults, Reply.send)(self, file.read_bytes())

    def begin(self, length):
        self.send_response(200)
        for name, value in {**self.planned, "Content-Length": str(length)}.items():
            self.send_header(name, value)
        self.end_headers()

    def send(self, content):
        self.begin(len(content))
        self.wfile.write(content)

    def log_message(self, *_):
        pass


def not_found(reply, _content):
    reply.send_error(404)


def cut_off(reply, content):
    reply.begin(len(content))
    reply.wfile.write(content[: len(content) // 2])


def garbled(reply, content):
    middle = len(content) // 2
    reply.send(b"<!garbled>" + content[10:middle] + bytes(10) + content[middle + 10 :])


class Held:
    """A fault that sends a file only as far as the test has released it."""

    def __init__(self, share=0.0):
        self.share = share

    def release(self, share=1.0):
        self.share = share

    def __call__(self, reply, content):
        reply.begin(len(content))
        sent = 0
        while sent < len(content) and not reply.server.host.stopped.wait(0.01):
            allowed = int(len(content) * self.share)
            reply.wfile.write(content[sent:allowed])
            sent = allowed
