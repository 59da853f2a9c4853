"""Independent students, each with their own habits, names, comments and slips."""

import random
import re
import textwrap
import tomllib
from pathlib import Path

import msgspec
from msgspec import Struct

_CHOICE = re.compile(r"«([^«»]*)»")
_SHARE_WRONG, _SHARE_BLANK, _SHARE_BY_HABIT = 0.12, 0.04, 0.4
_NAMES = {
    "score": "z|score|scores|s|vals|linear|raw",
    "out": "result|out|preds|res|output|y_pred|ans",
    "i": "i|j|idx|row|n|index|e",
    "prob": "p|probs|y_hat|prob|proba|h|probabilities",
    "loss": "loss|total|err|losses|ce|cost|acc",
    "first": "first|left|term1|lo|t1|part1|u",
    "second": "second|right|term2|hi|t2|part2|v",
    "hits": "tp|TP|true_pos|hits|correct|n_tp",
    "alarms": "fp|FP|false_pos|alarms|n_fp",
    "misses": "fn|FN|false_neg|misses|n_fn",
    "other": "tmp|d|other|x|item|temp",
    "table": "cm|table|matrix|mat|arr|c",
    "precise": "precision|prec|P|pr",
    "found": "found|rec|R|r|labels|got",
    "weights": "theta|w|weights|params|beta|coef",
    "count": "count|m|N|size|num|cut",
    "history": "history|values|hist|curve|lst|track|log",
    "slope": "grad|gradient|g|dw|step|delta",
}
_COMMENT = (
    "«compute|calculate|get|find|work out|now we need|first get|store» «the|our|each» "
    "«result|values|answer|score|total|output|numbers» «|for each row|using numpy|"
    "from the formula above|as in the lecture|and return it|one at a time|for later»"
)
_USUAL_SLIPS = {
    "because": "becuase",
    "separate": "seperate",
    "receive": "recieve",
    "necessary": "neccessary",
    "threshold": "threshhold",
    "independent": "independant",
    "performance": "performence",
}


class Exercise(Struct, frozen=True):
    prompt: str
    answer: str
    start: str = ""
    wrong: str = ""
    """A popular wrong answer, which many give word for word."""

    @property
    def is_written(self) -> bool:
        return not self.prompt.startswith(("Write `", "Set `"))

    def cell(self, body: str) -> str:
        return f"{self.start}\n{textwrap.indent(body, '    ')}" if self.start else body

    @property
    def blank(self) -> str:
        return "_Type your answer here._" if self.is_written else self.cell("...")

    @property
    def model(self) -> str:
        text = self.answer
        while "«" in text:
            text = _CHOICE.sub(lambda choice: choice[1].split("|")[0], text)
        return self.cell(text.replace("$", ""))


def exercises(name: str) -> list[Exercise]:
    text = Path(__file__).with_name(f"{name}.toml").read_text("utf-8")
    return msgspec.convert(tomllib.loads(text)["questions"], list[Exercise])


class Student:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        # People with the same habit choose alike in every answer, without ever meeting.
        self.habit = chance.randrange(5)
        self.names = {role: self._pick(names.split("|")) for role, names in _NAMES.items()}
        self.share_commented = chance.choice([0, 0, 0.1, 0.3])
        self.share_mistyped = chance.choice([0, 0, 0.03, 0.15])
        self.slips = {word: slip for word, slip in _USUAL_SLIPS.items() if chance.random() < 0.15}

    def answer(self, exercise: Exercise) -> str:
        luck = self.chance.random()
        if luck < _SHARE_BLANK:
            return exercise.blank
        is_wrong = exercise.wrong and luck > 1 - _SHARE_WRONG
        text = self._expand(exercise.wrong if is_wrong else exercise.answer)
        if exercise.is_written:
            return re.sub(r"[a-z]{6,}", self._spell, text)
        text = re.sub(r"\$(\w+)", lambda role: self.names[role[1]], text)
        return exercise.cell(self.commented(text, self.share_commented))

    def commented(self, code: str, share: float) -> str:
        lines = code.split("\n")
        for at in range(len(lines)):
            if self.chance.random() < share:
                lines[at] += f"  # {self._expand(_COMMENT)}".rstrip()
        return "\n".join(lines)

    def _expand(self, text: str) -> str:
        while "«" in text:
            text = _CHOICE.sub(lambda choice: self._pick(choice[1].split("|")), text)
        return text

    def _pick(self, options: list[str]) -> str:
        if self.chance.random() < _SHARE_BY_HABIT:
            return options[self.habit % len(options)]
        return self.chance.choices(options, [1 / n for n in range(1, len(options) + 1)])[0]

    def _spell(self, match: re.Match[str]) -> str:
        word = match[0]
        if self.chance.random() < self.share_mistyped:
            at = self.chance.randrange(1, len(word) - 2)
            return word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        return self.slips.get(word, word)
