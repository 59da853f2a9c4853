"""Tell by its content what kind of file a student handed in, and read it or say why not."""

import re

from autograder.model.errors import NotGradable
from autograder.model.record import Work
from autograder.submissions import notebook, script
from autograder.submissions.unpack import File

_WRONG_KINDS = {
    rb"%PDF": "a PDF",
    rb"(?i)<(?:!doctype|html|head|body|meta|div|p>)": "a web page (HTML)",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "an archive, but not a zip",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0|\{\\rtf": "an office document",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"version https://git-lfs": "a Git LFS pointer",
}
_NOTEBOOK_KEY = re.compile(rb'\{\s*"(?:cells|nbformat\w*|metadata|worksheets)"\s*:')
# At the start of a line, or after the backtick that nbdime puts before them.
_CONFLICT_START = re.compile(rb"<{7}(?<![^\n`]<{7})[ \r\n]")
_CONFLICT_END = re.compile(rb">{7}(?<![^\n`]>{7})(?!>)")


def is_meant_as_work(file: File) -> bool:
    suffixes = [suffix.lower() for suffix in file.path.suffixes[-2:]]
    if file.is_zip or file.path.name.endswith((".bak", ".orig", "~")):
        return False
    if suffixes[-1:] in ([".ipynb"], [".py"]) or suffixes == [".py", ".txt"]:
        return True
    if suffixes in ([".ipynb", ".txt"], [".ipynb", ".json"]):
        return True
    return bool(_NOTEBOOK_KEY.match(_start(file))) and b'"cell_type"' in file.data


def read(file: File) -> Work:
    name, start = file.path.name, _start(file)
    if cause := wrong_kind(file):
        raise NotGradable(cause)
    # Scripts get renamed to .ipynb, and notebooks to .py.
    is_script = not start.startswith((b"{", b"[", b"<")) and (
        ".ipynb" not in name.lower() or re.search(rb"(?m)^(?:import|from|def) \w", file.data)
    )
    try:
        work = (script.read if is_script else notebook.read)(name, file.data)
    except NotGradable:
        _refuse_conflict(name, file.data)
        raise
    _refuse_conflict(name, "\n".join(cell.source for cell in work.cells).encode())
    return work


def wrong_kind(file: File) -> str:
    """A sentence for a file that is plainly neither a notebook nor a script."""
    start = _start(file)
    if not start and not file.data.strip(b"\xef\xbb\xbf\0 \t\r\n"):
        return f"{file.shown} is empty."
    for signature, kind in _WRONG_KINDS.items():
        if re.match(signature, start):
            return f"{file.shown} is {kind}. Hand in the notebook itself, the .ipynb file."
    return ""


def _start(file: File) -> bytes:
    """The first characters, as they would be in ASCII if the file is in UTF-16."""
    start = re.sub(rb"^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)", b"", file.data[:1000])
    return start.replace(b"\0", b"").lstrip()


def _refuse_conflict(name: str, data: bytes) -> None:
    start = _CONFLICT_START.search(data)
    if start and _CONFLICT_END.search(data, start.end()):
        raise NotGradable(
            f"{name} holds merge-conflict marks (<<<<<<<), so it has two versions in it. "
            "Resolve the conflict, and hand it in again."
        )
