"""The page on the loopback address. It serves files from memory, and answers no other host or origin."""

import json
import select
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from pcaexact import limits
from pcaexact.errors import InputError
from pcaexact.page.answering import Answerer
from pcaexact.page.course import Course
from pcaexact.page.shell import POLICY, shell_files

_LOOPBACK = "127.0.0.1"
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class PageServer(ThreadingHTTPServer):
    def __init__(self, course: Course, port: int) -> None:
        self.files, self.answerer = shell_files(course, "server"), Answerer(course)
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            hint = "choose another with `--port`"
            raise InputError(f"cannot listen on port {port}: {error.strerror}", hint=hint) from None
        suffix = "" if self.server_port == 80 else f":{self.server_port}"
        self.hosts = _LOOPBACK + suffix, "localhost" + suffix
        self.address = f"http://{self.hosts[0]}/"
        self.answerer.start()

    def server_close(self) -> None:
        self.answerer.stop()
        super().server_close()


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 30

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if not self._is_from_our_page():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(self.server.files[name], _TYPES[PurePosixPath(name).suffix])

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not self._is_from_our_page() or self.headers.get_content_type() != "application/json":
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/respond":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal() or len(length) > 12 or int(length) > limits.REQUEST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif not _is_request(body := self.rfile.read(int(length))):
            self.send_error(HTTPStatus.BAD_REQUEST)
        elif reply := self.server.answerer.reply_to(body, lambda: _has_hung_up(self.connection)):
            self._send(reply, "application/json")

    def _is_from_our_page(self) -> bool:
        """Another site can reach loopback too, even under a name of its own that points here."""
        host = self.headers.get("Host")
        return host in self.server.hosts and self.headers.get("Origin") in (None, f"http://{host}")

    def _send(self, content: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *arguments: object) -> None:
        """A line for each key that is pressed would help nobody."""


def _is_request(body: bytes) -> bool:
    with suppress(ValueError, RecursionError):
        match json.loads(body):
            case {"fields": dict(fields), "action": list(action)}:
                return all(isinstance(text, str) for text in (*fields.values(), *action))
    return False


def _has_hung_up(connection: socket.socket) -> bool:
    """The request has been read whole, so all that can still arrive is the end of the connection."""
    return bool(select.select([connection], [], [], 0)[0])
