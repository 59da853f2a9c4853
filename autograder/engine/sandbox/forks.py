"""After slow set-up that is done once, fork a server for each of some sockets."""

import contextlib
import gc
import os
import socket
import sys
import traceback
from collections.abc import Callable


def serve_each(slots: list[list[int]], serve: Callable[..., None]) -> None:
    """Call `serve` with each slot's sockets, in a fork that holds no other slot's. Wait for all."""
    # The collector would otherwise write to, and so copy, every page that the forks share.
    gc.freeze()
    gc.enable()
    sys.stdout.flush()
    for at, slot in enumerate(slots):
        if os.fork() == 0:
            try:
                for other in slots[at + 1 :]:
                    _close(other)
                with contextlib.suppress(ConnectionError, EOFError):
                    serve(*(socket.socket(fileno=descriptor) for descriptor in slot))
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(0)
        _close(slot)
    for _ in slots:
        os.wait()


def _close(descriptors: list[int]) -> None:
    for descriptor in descriptors:
        os.close(descriptor)
