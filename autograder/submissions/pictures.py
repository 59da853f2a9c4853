"""The pictures that a student pasted into Markdown cells, as far as they are safe to show."""

import itertools
import re
from dataclasses import dataclass, field

from autograder.submissions import text

MAX_CHARACTERS = 10_000_000
"""Of base64, in one notebook."""
_MOST_IN_A_CELL = 100

PICTURE = re.compile("data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/]++={0,2}")
INLINE_PICTURE = re.compile(rf"(?<=\]\(){PICTURE.pattern}(?=\))")

Attached = dict[str, dict[str, str | list[str]]]
"""As in the file: name, then media type, then base64."""


@dataclass
class Pictures:
    room: int = MAX_CHARACTERS
    notes: list[str] = field(default_factory=list)

    def take(self, source: str, attached: Attached, cell: int) -> tuple[str, dict[str, str]]:
        """A cell's text and its pictures. Colab pastes them into the text itself."""
        urls = {}
        forms = ((name, *form) for name in attached for form in attached[name].items())
        for name, kind, data in itertools.islice(forms, _MOST_IN_A_CELL):
            encoded = data if isinstance(data, str) else "".join(data)
            if PICTURE.fullmatch(url := f"data:{kind};base64,{encoded}".replace("\n", "")):
                urls[text.clean(name)] = url

        def attach(picture: re.Match[str]) -> str:
            name = f"pasted-{len(urls)}"
            urls[name] = picture[0]
            return f"attachment:{name}"

        source = INLINE_PICTURE.sub(attach, source, count=_MOST_IN_A_CELL)
        kept = {}
        for name, url in urls.items():
            if len(name) + len(url) <= self.room:
                self.room -= len(name) + len(url)
                kept[name] = url
            else:
                self.notes.append(f"A picture in cell {cell} was left out: it is too large.")
        return source, kept
