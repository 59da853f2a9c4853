"""Choose which of a student's notebooks and scripts to grade, by content, not by name or date."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from autograder.model.errors import NotGradable
from autograder.model.lab import Lab
from autograder.model.record import Work
from autograder.otter.policy import policy_for
from autograder.submissions.unpack import File
from labkit.phrases import listed
from labkit.question_names import checked_in

# At the start of a line of code, or of one that is still quoted in a notebook's JSON.
_IMPORT = re.compile(
    r'(?:^|"|\\n|; ?)[ \t]{0,16}'
    r"(?:from ([\w.]+) import|import ([\w.]+(?:, ?[\w.]+)*)|%run (?:-i )?([\w./]+))",
    re.MULTILINE,
)
_CLAIM = re.compile(r"""labkit\.Notebook\(\s*["']([^"'\n]{1,80})["']""")
_BLANK = re.compile(r"\.\.\.[ \t]*(?:#.{0,200})?$", re.MULTILINE)
_DEFINED = re.compile(r"^(?:def |class )?(\w+)(?:[(:]| ?=)", re.MULTILINE)
_NOT_AN_ANSWER = re.compile(r"#|%|!|get_ipython\(|.*\.\.\.$|\W*_?Type your answer here")


def imported(code: str) -> set[str]:
    """The modules and packages that this code imports or runs."""
    return set(re.findall(r"\w+", " ".join(map("".join, _IMPORT.findall(code)))))


@dataclass(eq=False)
class Candidate:
    work: Work
    copies: list[File]
    lab: Lab

    @cached_property
    def code(self) -> str:
        return "\n".join(cell.source for cell in self.work.cells if cell.kind == "code")

    @cached_property
    def code_lines(self) -> set[str]:
        return _lines([self.code])

    @cached_property
    def lines(self) -> set[str]:
        return _lines(cell.source for cell in self.work.cells)

    @cached_property
    def coverage(self) -> float:
        """The share of the lab's names that it mentions or, for a stock lab, of its checks."""
        wanted, found = _names(self.lab), set(re.findall(r"\w+", self.code))
        if not wanted:
            wanted, found = {q.name for q in self.lab.questions}, set(checked_in(self.code))
        return len(wanted & found) / max(len(wanted), 1)

    @cached_property
    def claim(self) -> str:
        """The lab that it says it is for, if any."""
        named = _CLAIM.search(self.code)
        return named[1] if named else self.work.claimed_lab[:80]

    @cached_property
    def is_for_this_lab(self) -> bool:
        if self.claim and self.lab.name:
            has_its_answers = policy_for(self.lab).knows_cells and self.coverage > 0.5
            return self.claim == self.lab.name or has_its_answers
        checked = set(checked_in(self.code))
        ours = checked.intersection(question.name for question in self.lab.questions)
        if 2 * len(ours) < len(checked):
            # Most of its checks are another lab's, so a few shared names are not enough.
            return self.coverage > 0.5
        return self.coverage > 0

    @cached_property
    def is_attempted(self) -> bool:
        own = self.code_lines - _lines(cell.source for cell in self.lab.cells)
        uses_names = _names(self.lab).intersection(re.findall(r"\w+", " ".join(own)))
        blanks = [cell.source for cell in self.lab.cells if cell.role == "answer"]
        is_as_released = bool(blanks) and all(blank in self.code for blank in blanks)
        return bool(own) and bool(uses_names or not is_as_released)


def refuse_other_lab(work: Work, lab: Lab) -> None:
    found = Candidate(work, [], lab)
    if not found.code.strip():
        raise NotGradable(f"{work.filename} holds no code.")
    # A stock bundle does not say what its answers are called, so there may be no way to tell.
    can_tell = _names(lab) or checked_in(found.code) or (found.claim and lab.name)
    if can_tell and not found.is_for_this_lab:
        other = f" ({found.claim})" if found.claim else ", or answers nothing in this one"
        raise NotGradable(f"{work.filename} is for another lab{other}.")


def distinct(works: list[tuple[File, Work]], lab: Lab) -> list[Candidate]:
    """Files with the same cells are one candidate, whatever their outputs and metadata."""
    found: dict[object, Candidate] = {}
    for file, work in works:
        cells = tuple((c.kind, c.source.strip()) for c in work.cells if c.source.strip())
        found.setdefault(cells, Candidate(work, [], lab)).copies.append(file)
    return list(found.values())


def choose(candidates: list[Candidate], lab: Lab) -> tuple[Candidate, list[Candidate]]:
    """The one to grade, and the others that hold work on this lab."""
    if len(candidates) == 1:
        return candidates[0], []
    modules = set().union(*(imported(c.code) - _module_names(c) for c in candidates))
    modules |= {PurePosixPath(name).stem for name in lab.student_files}
    # A script that another file imports is a helper.
    mains = _prefer(candidates, lambda c: not (c.work.is_script and modules & _module_names(c)))
    knows_cells = policy_for(lab).knows_cells
    worked = _worked_on(mains, lab) if knows_cells else _worked_on_in_stock_lab(mains)
    notebooks = [c for c in worked if not c.work.is_script]
    left = _prefer(
        worked, lambda c: c in notebooks or not any(_supersedes(n, c) for n in notebooks)
    )
    if len(left) > 1:
        problem = "There is more than one candidate to grade, and they differ"
        if knows_cells and not any(c.is_for_this_lab for c in left):
            problem = "None of these answers this lab"
        names = listed([c.copies[0].shown for c in left])
        raise NotGradable(f"{problem}: {names}. Hand in one notebook, with your answers in it.")
    return left[0], [other for other in worked if other is not left[0] and other.coverage]


def _prefer(candidates: list[Candidate], test: Callable[[Candidate], object]) -> list[Candidate]:
    """Those that pass, or all of them if none does."""
    return list(filter(test, candidates)) or candidates


def _worked_on(candidates: list[Candidate], lab: Lab) -> list[Candidate]:
    """Those that show work on this lab."""
    released = _lines(cell.source for cell in lab.cells)
    left = _prefer(candidates, lambda c: c.is_for_this_lab)
    left = _prefer(left, lambda c: c.is_attempted)
    left = _prefer(left, lambda c: c.lines - released)
    most = max(c.coverage for c in left)
    # A scratch file mentions few of the lab's names.
    return _prefer(left, lambda c: 3 * c.coverage > most)


def _worked_on_in_stock_lab(candidates: list[Candidate]) -> list[Candidate]:
    """A stock bundle lacks the blank lab, but that is what every copy has in common."""
    notebooks = _prefer(
        [c for c in candidates if not c.work.is_script], lambda c: c.is_for_this_lab
    )
    released = set.intersection(*(c.lines for c in notebooks)) if notebooks else set()
    scripts = [c for c in candidates if c.work.is_script]
    return _prefer(notebooks, lambda c: c.lines - released) + scripts


def _supersedes(notebook: Candidate, script: Candidate) -> bool:
    """The notebook is complete, or the script is an export of it or is about something else."""
    if not _BLANK.search(notebook.code) or script.code_lines <= notebook.lines:
        return True
    return set(_DEFINED.findall(script.code)).isdisjoint(_DEFINED.findall(notebook.code))


def _lines(sources: Iterable[str]) -> set[str]:
    lines = {line.strip() for source in sources for line in source.split("\n")}
    return {line for line in lines if line and not _NOT_AN_ANSWER.match(line)}


def _names(lab: Lab) -> set[str]:
    return {name for question in lab.questions for name in question.names}


def _module_names(candidate: Candidate) -> set[str]:
    paths = [file.path for file in candidate.copies]
    return {path.parent.name if path.stem == "__init__" else path.stem for path in paths}
