"""A static web server for dist/."""

from __future__ import annotations

import errno
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.setup.console import SetupError


class Handler(SimpleHTTPRequestHandler):
    # The system's table may lack these, and browsers refuse modules and WebAssembly of the wrong type.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Stays silent, so that the link stays on screen."""


def open_server(folder: Path, port: int, lan: bool) -> ThreadingHTTPServer:
    """Takes the port. The folder need not exist until the first request."""
    try:
        return ThreadingHTTPServer(("" if lan else "127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. If Adjutant is already running, open http://localhost:{port}/.\n"
                "Otherwise choose another with --port. Browsers keep saved battles apart for each port."
            ) from error
        raise SetupError(f"Could not listen on port {port}: {error.strerror}. Choose another with --port.") from error
