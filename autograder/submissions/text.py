"""Make text of bytes and names that came from outside."""

import re
import unicodedata

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069]")
# What Excel and Notepad save. With every code page to choose from, short files are misread.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "gb18030", "cp932"]


def decode(data: bytes) -> str:
    """Raises UnicodeError if the bytes are not text."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not matches:
        raise UnicodeError("it is not text")
    # The library ranks by how much a reading looks like prose, which code and names do not.
    as_utf_8 = [match for match in matches if "utf_8" in match.could_be_from_charset]
    return str((as_utf_8 or list(matches))[0]).removeprefix("\ufeff")


def clean(text: str) -> str:
    """With Unix line ends, and nothing that Python's parser or a database would refuse."""
    return _UNSTORABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def label(name: str) -> str:
    """A name that is safe to print, with its accents written alike on every system."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", name))
