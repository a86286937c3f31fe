"""Show a built site to this computer alone. A page has to be served before it can run Python."""

import os
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where they are often wrong.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class _Server(ThreadingHTTPServer):
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"


def server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Return a server that is listening on loopback."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, directory=folder))
    except (OSError, OverflowError) as error:
        raise ValueError(
            f"The site cannot be served on port {port} ({error}). "
            "Stop whatever is using it, or name another with --port."
        ) from error


def serve(folder: Path, port: int) -> None:
    """Serve a folder until Ctrl+C is pressed."""
    with server(folder, port) as listening, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{listening.server_port}/ (Ctrl+C stops it)", flush=True)
        listening.serve_forever()
