"""Serve the marking page on loopback until it is stopped."""

import contextlib
import logging
import signal
import socket
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from waitress.server import create_server

from autograder.gradebook import backups, opening
from autograder.gradebook.book import Gradebook
from autograder.marking import app, team
from autograder.marking.publisher import Publisher
from autograder.marking.team import HOST, Team
from autograder.model.errors import KitError

NO_URL = "none"
# Pages are still served while every marker's save waits for `labkit grade` to finish a step.
_THREADS = 16


def serve(folder: Path, port: int, url: str | None, announce: Callable[[str, Team], None]) -> None:
    """The port and the proxy's `url` are remembered, so that links and open tabs go on working."""
    opening.prepare(folder)
    # While one connection stays open, SQLite need not tidy its log after every request.
    with Gradebook(folder) as book:
        book.lab  # noqa: B018 - refuses a folder into which nothing has been graded
        with team.changing(folder) as found:
            if url is not None:
                found.url = "" if url == NO_URL else team.checked_url(url)
            listener = _listen(port, found)
            found.port = listener.getsockname()[1]
            address = found.new_own_address()
        with backups.changing(book):
            book.set("marking began", datetime.now(UTC))
        publisher = Publisher(folder)
        server = create_server(
            app.create(folder, publisher),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=app.MAX_REQUEST_BYTES,
            url_prefix=found.prefix,
            trusted_proxy=HOST,
            trusted_proxy_headers={"x-forwarded-proto"},
        )
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with publisher:
            announce(address, found)
            server.run()


def _listen(port: int, found: Team) -> socket.socket:
    is_relied_on = found.port and (found.active or found.url)
    if not port and not is_relied_on:
        with contextlib.suppress(OSError):
            return socket.create_server((HOST, found.port))
        return socket.create_server((HOST, 0))
    try:
        return socket.create_server((HOST, port or found.port))
    except OSError as error:
        advice = "Leave out --port to get a free one."
        if is_relied_on:
            advice = "Markers' links lead there. Is labkit mark running already?"
        raise KitError(f"Port {port or found.port} is in use, or not allowed. {advice}") from error
