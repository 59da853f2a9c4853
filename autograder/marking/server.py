"""Serve the marking page on loopback until it is stopped."""

import logging
import secrets
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from waitress.server import create_server

from autograder.gradebook import opening
from autograder.gradebook.book import Gradebook
from autograder.marking import app
from autograder.marking.publisher import Publisher
from autograder.model.errors import KitError

HOST = "127.0.0.1"


def serve(folder: Path, port: int, announce: Callable[[str], None]) -> None:
    opening.prepare(folder)
    # While one connection stays open, SQLite need not tidy its log after every request.
    with Gradebook(folder) as book:
        book.lab  # noqa: B018 - refuses a folder into which nothing has been graded
        token, publisher = secrets.token_urlsafe(32), Publisher(folder)
        try:
            server: Any = create_server(
                app.create(folder, token, publisher),
                host=HOST,
                port=port,
                max_request_body_size=app.MAX_REQUEST_BYTES,
            )
        except OSError as error:
            raise KitError(
                f"Port {port} cannot be used: {error.strerror}. Leave out --port to get a free one."
            ) from error
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with publisher:
            announce(f"http://{HOST}:{server.effective_port}/?token={token}")
            server.run()
