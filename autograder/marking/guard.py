"""Who may ask, and what a browser may do with the reply.

The token travels in each address, not in a cookie: a browser would send a cookie to every other
server on this machine, and with requests that other sites forge.
"""

from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request

from autograder.gradebook.history import INSTRUCTOR
from autograder.marking import team

_OWN_NAMES = (team.HOST, "localhost")
# A figure's frame has an origin of its own, and needs these scripts. They hold nobody's work.
_LOADED_BY_FIGURES = ("static", "views.plotly")
_WRONG_WAY_IN = (
    "The marking page answers only at 127.0.0.1, and over HTTPS at the address given to "
    "`labkit mark --url`. A proxy must pass on the headers Host and X-Forwarded-Proto."
)
_NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'"
_PAGE_POLICY = (
    f"{_NOTHING}; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src data:; connect-src 'self'; frame-src 'self'; frame-ancestors 'none'"
)


def install(app: Flask, folder: Path) -> None:
    @app.before_request
    def refuse_strangers() -> None:
        g.team = team.read(folder)
        is_public = request.host_url == f"https://{urlsplit(g.team.url).netloc}/"
        is_local = request.scheme == "http" and request.host.partition(":")[0] in _OWN_NAMES
        if not (is_public or is_local):
            abort(403, _WRONG_WAY_IN)
        is_foreign = request.origin not in (None, request.host_url.rstrip("/"))
        if is_foreign and request.endpoint not in _LOADED_BY_FIGURES:
            abort(403, "The marking page does not answer other sites.")
        g.marker = g.team.owner_of(request.args.get("token", ""))
        if g.marker is None:
            abort(403, "This link is incomplete, out of date or withdrawn. Open your latest one.")
        if g.marker.name == INSTRUCTOR and is_public:
            abort(403, "That address works on loopback only. Get a link from `labkit markers`.")
        # A proxy that passes on no headers looks like loopback, and may be serving plain HTTP.
        if g.marker.name != INSTRUCTOR and g.team.url and not is_public:
            abort(403, _WRONG_WAY_IN)

    @app.url_defaults
    def add_token(endpoint: str, values: dict[str, object]) -> None:
        values["token"] = request.args["token"]

    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response


def figure_policy() -> str:
    """Our own scripts may draw, in an origin of their own that can reach nothing."""
    return (
        f"{_NOTHING}; sandbox allow-scripts; script-src {request.url_root}; "
        "style-src 'unsafe-inline'; img-src data: blob:"
    )
