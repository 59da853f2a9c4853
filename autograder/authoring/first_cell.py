"""The code of a standalone notebook's first cell, which gets this function's text as it is.

It runs before there is a `labkit` to import, and an old Python must get as far as its message.
"""


def unpack_labkit(carried: str) -> None:
    """Unpack a zip of labkit, and of the lab's files and public tests, into a temporary folder."""
    import atexit
    import base64
    import io
    import shutil
    import sys
    import tempfile
    import zipfile
    import zlib
    from pathlib import Path

    if sys.version_info < (3, 11):  # noqa: UP036
        raise RuntimeError(f"This lab needs Python 3.11 or later, not {sys.version.split()[0]}.")
    prefix = f"labkit-{zlib.crc32(carried.encode()):08x}-"
    loaded = str(getattr(sys.modules.get("labkit"), "__file__", ""))
    if prefix in loaded and Path(loaded).exists():
        home = Path(loaded).parent.parent
    else:
        home = Path(tempfile.mkdtemp(prefix=prefix)).resolve()
        atexit.register(shutil.rmtree, home, ignore_errors=True)
        try:
            zipfile.ZipFile(io.BytesIO(base64.b64decode(carried))).extractall(home)
        except (ValueError, zipfile.BadZipFile, zlib.error):
            advice = "Replace it with the first cell of a new download of the lab."
            raise RuntimeError(f"This cell has been changed by accident. {advice}") from None
        # What is carried comes before any other labkit, and any other lab's modules.
        sys.path[:0] = [str(home), str(home / "lab")]
        for name in [name for name in sys.modules if name.split(".")[0] in ("labkit", "files")]:
            del sys.modules[name]

    from labkit import standalone

    standalone.set_up(home / "lab")
