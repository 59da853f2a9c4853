"""Compare names as people write them. A part of a name never matches."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

_MOST_SUGGESTIONS = 3
_MOST_WORDS = 12
# Unicode does not take these letters apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_WORD = re.compile(r"[^\W_]+")
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")
_COPY_MARK = re.compile(r"\(\d\d?\)|\.(?:ipynb|py|zip)$", re.IGNORECASE)
_SAYS_NOTHING_OF_WHO = (
    r"20\d\d \d\d \d\d(?:t\d+)?(?: \d+)*",
    r"(?:lab|hw|homework|assignment)(?: ?\d\d?)?",
    r"(?:v|version ?)\d+",
    r"copy(?: of| ?\d+)?",
    r"final|late|(?:re)?submission|machine learning",
)


def label(key: str, name: str) -> str:
    return key if name in ("", key) else f"{key} ({name})"


def words(text: str) -> list[str]:
    """In lower case, without accents or separators."""
    letters = _NEW_WORD.sub(" ", text).casefold()
    if not letters.isascii():
        apart = unicodedata.normalize("NFKD", letters).translate(_PLAIN_LETTERS)
        letters = "".join(c for c in apart if not unicodedata.combining(c))
    return _WORD.findall(letters)


def joined(text: str) -> str:
    return "".join(words(text))


def spellings(name: str) -> set[str]:
    """The same name in any order, run together or not: `Quill, Ada` meets `adaquill`."""
    found = set()
    for parts in (words(name), words(name.lower().translate(_SPELT_OUT))):
        found |= {"".join(parts[at:] + parts[:at]) for at in range(min(len(parts), _MOST_WORDS))}
        found.add(" ".join(sorted(parts)))
    return found - {""}


def are_same(name: str, other: str) -> bool:
    return bool(_as_typed(name) & spellings(other))


class Index(Generic[T]):
    """Finds things by their ids and full names. `lab_names` are ignored in the names of files."""

    def __init__(self, lab_names: Iterable[str] = ()) -> None:
        self._exact_ids: defaultdict[str, set[T]] = defaultdict(set)
        self._ids: defaultdict[str, set[T]] = defaultdict(set)
        self._names: defaultdict[str, set[T]] = defaultdict(set)
        self._words: defaultdict[str, set[T]] = defaultdict(set)
        phrases = {phrase for name in lab_names for phrase in _ways_to_name_lab(name)}
        ignored = [*sorted(phrases, key=len, reverse=True), *_SAYS_NOTHING_OF_WHO]
        self._ignored = re.compile(rf"\b(?:{'|'.join(ignored)})\b")

    def add(self, thing: T, ids: Iterable[str], name: str) -> None:
        for text in ids:
            for form in {text, text.partition("@")[0]}:
                self._exact_ids[form.casefold()].add(thing)
                self._ids[_as_id(form)].add(thing)
                self._words[joined(form)].add(thing)
        for spelling in spellings(name):
            self._names[spelling].add(thing)
        for word in words(name):
            self._words[word].add(thing)

    def with_id(self, text: str) -> set[T]:
        """Of the logins `j.roe` and `jroe`, the one that is spelt alike is meant."""
        if not joined(text):
            return set()
        return set(self._exact_ids.get(text.casefold()) or self._ids.get(_as_id(text), set()))

    def with_name(self, text: str) -> set[T]:
        return {thing for form in _as_typed(text) for thing in self._names.get(form, set())}

    def named_by(self, text: str) -> set[T]:
        """Whatever the whole of `text` names, apart from the lab's name and marks such as `v2`."""
        text = _COPY_MARK.sub(" ", text).strip()
        core = self.core(text)
        found = self._whole(text)
        if core != " ".join(words(text)):
            found |= self._whole(core)
        return found or self._named_twice(core.split())

    def core(self, text: str) -> str:
        """`Ada-Quill_lab2 (1).ipynb` gives `ada quill`."""
        plain = " ".join(words(_COPY_MARK.sub(" ", text)))
        return " ".join(self._ignored.sub(" ", plain).split())

    def like(self, text: str) -> set[T]:
        """The few things that share most words with `text`. Only ever a suggestion."""
        telling = {word for word in self.core(text).split() if len(word) > 2}
        shared = Counter(thing for word in telling for thing in self._words.get(word, set()))
        most = max(shared.values(), default=0)
        best = {thing for thing, count in shared.items() if count == most}
        return best if len(best) <= _MOST_SUGGESTIONS else set()

    def _whole(self, text: str) -> set[T]:
        return self.with_id(text) | self.with_name(text)

    def _named_twice(self, parts: list[str]) -> set[T]:
        """`4101 ada quill` is an id and a name. Both must be whole, and point the same way."""
        found: set[T] = set()
        for cut in range(1, min(len(parts), _MOST_WORDS)):
            found |= self._whole(" ".join(parts[:cut])) & self._whole(" ".join(parts[cut:]))
        return found


def _as_typed(name: str) -> set[str]:
    return {joined(name), " ".join(sorted(words(name)))}


def _as_id(text: str) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return re.sub(r"^0+(?=\d+$)", "", joined(text))


def _ways_to_name_lab(name: str) -> set[str]:
    """Patterns for `02-logistic-regression`, with its number and without, spaced or not."""
    whole = words(name)
    subject = [word for word in whole if word != "lab" and not word.isdigit()]
    # One word alone may be somebody's name, as Iris is.
    phrases = [whole, subject] if len(subject) > 1 else [whole]
    return {" ?".join(map(re.escape, phrase)) for phrase in phrases if phrase}
