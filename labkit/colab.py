"""Google Colab, where a notebook is in the browser and never on the kernel's disk."""

import json
import sys

SECONDS_TO_ANSWER = 30


def is_running() -> bool:
    return "google.colab" in sys.modules


def notebook_on_screen() -> bytes | None:
    """None if the browser does not answer. The request is Colab's own, and is undocumented."""
    try:
        from google.colab import _message

        answer = _message.blocking_request("get_ipynb", timeout_sec=SECONDS_TO_ANSWER)
        return json.dumps(answer["ipynb"]).encode()
    except Exception:
        return None
