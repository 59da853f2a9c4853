"""Run a notebook as a student's editor would, in the kernel of any Python."""

import contextlib
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager

_SECONDS_A_CELL = 600


class Editor:
    def __init__(self, path: Path, client: Any) -> None:
        self.path, self.client = path, client
        self.notebook = nbformat.read(path, 4)
        self.code = [cell for cell in self.notebook.cells if cell.cell_type == "code"]

    def run(self, cell: Any) -> str:
        """Returns the text that the cell leaves, and saves whenever a card asks for that."""
        cell.outputs = []

        def receive(message: dict[str, Any]) -> None:
            content = message["content"]
            if message["msg_type"] == "update_display_data":
                cell.outputs[-1].update(data=content["data"], metadata=content["metadata"])
            elif message["msg_type"] in ("display_data", "execute_result", "stream"):
                cell.outputs.append(nbformat.v4.output_from_msg(message))
            if "labkit-save-" in str(content.get("metadata")):
                nbformat.write(self.notebook, self.path)

        reply = self.client.execute_interactive(
            cell.source, output_hook=receive, allow_stdin=True, timeout=_SECONDS_A_CELL
        )["content"]
        if reply["status"] != "ok":
            raise SystemExit(f"{self.path}: {cell.source[:200]}\n{reply.get('evalue')}")
        return "".join(out.get("text") or out.data.get("text/plain", "") for out in cell.outputs)


@contextlib.contextmanager
def opened(path: Path, python: Path) -> Iterator[Editor]:
    class InThatPython(KernelManager):
        kernel_spec = KernelSpec(
            argv=[str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        )

    manager = InThatPython()
    manager.start_kernel(cwd=path.parent, stderr=subprocess.DEVNULL)
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(_SECONDS_A_CELL)
        yield Editor(path, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
