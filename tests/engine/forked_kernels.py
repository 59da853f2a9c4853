"""Real Jupyter kernels, each new, forked from one process that has done the slow imports."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.connect import write_connection_file


class Kernels:
    def __init__(self):
        environment = os.environ | {
            "MPLBACKEND": "module://matplotlib_inline.backend_inline",
            "OMP_NUM_THREADS": "1",
            "OPENBLAS_NUM_THREADS": "1",
        }
        # Under pytest a kernel leaves its standard streams without file numbers.
        environment.pop("PYTEST_CURRENT_TEST", None)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.parent = subprocess.Popen(
            [sys.executable, __file__], env=environment, text=True, **pipes
        )
        self.turn = threading.Lock()

    def close(self):
        self.parent.communicate()

    def run(self, sources, folder):
        """Run cells in a new kernel, in `folder`. Returns every message that they put out."""
        file = str(folder / ".kernel.json")
        write_connection_file(file, transport="ipc", ip=str(folder / ".s"), key=b"test")
        with self.turn:
            print(folder, file=self.parent.stdin, flush=True)
            pid = int(self.parent.stdout.readline())
        client, messages = BlockingKernelClient(connection_file=file), []
        client.load_connection_file()
        try:
            client.start_channels(stdin=False, hb=False, control=False)
            _wait_until_heard(client)
            for source in sources:
                options = {"allow_stdin": False, "stop_on_error": False, "timeout": 120}
                client.execute_interactive(source, output_hook=messages.append, **options)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
            client.context.destroy(linger=0)
        return messages


def _wait_until_heard(client):
    """Output is lost until the client's subscription has reached the kernel."""
    while not client.iopub_channel.msg_ready():
        client.kernel_info(reply=True, timeout=120)


def _fork_a_kernel_for_each_line():
    import gc

    import ipykernel.debugger  # noqa: F401
    import matplotlib.pyplot  # noqa: F401
    import otter.test_files  # noqa: F401
    import pandas  # noqa: F401
    from ipykernel.kernelapp import IPKernelApp

    import labkit.saving  # noqa: F401

    # A kernel changes the debugger that doctest builds on, so doctest must come after it.
    del sys.modules["doctest"]
    gc.freeze()
    while folder := sys.stdin.readline().strip():
        if pid := os.fork():
            print(pid, flush=True)
            continue
        os.setsid()
        os.chdir(folder)
        os.environ["IPYTHONDIR"] = f"{folder}/.ipython"
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        IPKernelApp.launch_instance(["-f", ".kernel.json", "--HistoryManager.hist_file=:memory:"])
        os._exit(0)


if __name__ == "__main__":
    _fork_a_kernel_for_each_line()
