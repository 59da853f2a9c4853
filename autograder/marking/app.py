"""Put the marking page's parts together."""

import sqlite3
from pathlib import Path

import msgspec
from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException

from autograder.gradebook.book import Conflict, Gradebook
from autograder.marking import guard, saves, shares, views
from autograder.marking.likeness import Likenesses
from autograder.marking.publisher import Publisher
from autograder.model.errors import KitError

MAX_REQUEST_BYTES = 2_000_000
_BAD_INPUT = (msgspec.MsgspecError, UnicodeError, OverflowError)


def create(folder: Path, publisher: Publisher) -> Flask:
    app = Flask(__name__)
    guard.install(app, folder)
    app.register_blueprint(views.routes)
    app.register_blueprint(saves.routes)
    likenesses = Likenesses()

    @app.before_request
    def open_gradebook() -> None:
        g.book, g.publisher, g.likenesses = Gradebook(folder), publisher, likenesses

    app.before_request(shares.check_address)

    @app.teardown_request
    def close_gradebook(error: BaseException | None) -> None:
        if "book" in g:
            g.book.db.close()

    @app.url_defaults
    def keep_names_shown(endpoint: str, values: dict[str, object]) -> None:
        if views.shows_names():
            values.setdefault("names", 1)

    for kind in (HTTPException, KitError, sqlite3.Error, *_BAD_INPUT):
        app.register_error_handler(kind, _explain)
    return app


def _explain(error: Exception) -> Response:
    """One sentence of plain text, which the page shows as it is."""
    text, status = str(error), 409 if isinstance(error, Conflict) else 400
    if isinstance(error, HTTPException):
        text, status = error.description or error.name, error.code or 500
    elif isinstance(error, sqlite3.Error):
        text, status = f"The gradebook cannot be used: {error}.", 503
    return Response(text, status, mimetype="text/plain")
