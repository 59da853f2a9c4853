"""Write a command so that a student can paste it into a terminal."""

import shlex
import subprocess
import sys
from pathlib import Path


def command_line(*words: str | Path) -> str:
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    line = subprocess.list2cmdline(words)
    # PowerShell, which Windows opens by default, takes a quoted first word for text.
    return f"& {line}" if line.startswith('"') else line
