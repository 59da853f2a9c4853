"""Find misspellings in any language, with the class's own words for a dictionary."""

import re
from collections import Counter, defaultdict

_SHORTEST, _LONGEST = 6, 24
# Both spellings are right: tumour and tumor, minimise and minimize, centre and center.
_BRITISH = {"our": "or", "(?<=[iy])s(?=[eai])": "z", "re(?=s?$)": "er", "ll(?=ed|ing)": "l"}


def misspelt(vocabularies: list[set[str]], given: set[str]) -> set[str]:
    """The words that are one slip away from a given word, or from one that far more people use."""
    users = Counter(word for vocabulary in vocabularies for word in vocabulary)
    neighbours = defaultdict(list)
    for word in users.keys() | given:
        for shortened in _with_a_letter_dropped(word):
            neighbours[shortened].append(word)

    def is_slip_for(word: str, right: str) -> bool:
        is_established = right in given or users[right] > 2 * users[word]
        # A new letter at either end mostly makes another word: models, larger, height.
        is_slip = (word[0], word[-1]) == (right[0], right[-1]) or sorted(word) == sorted(right)
        return is_established and is_slip and _american(word) != _american(right)

    return {
        word
        for word in users.keys() - given
        for shortened in _with_a_letter_dropped(word)
        if users[word] > 1 and any(is_slip_for(word, right) for right in neighbours[shortened])
    }


def _with_a_letter_dropped(word: str) -> set[str]:
    """And the word itself. Two words share one if a letter was lost, added, changed or moved."""
    if not _SHORTEST <= len(word) <= _LONGEST or "'" in word:
        return set()
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _american(word: str) -> str:
    for british, american in _BRITISH.items():
        word = re.sub(british, american, word)
    return word
