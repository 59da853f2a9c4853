"""Find a browser for Playwright to drive."""

import shutil

_NAMES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)
