"""What a piece of code defines, uses and checks, found without running it."""

import ast
import functools
import re
import symtable
import warnings
from dataclasses import dataclass

from autograder.engine.plan import magics
from labkit import alterations
from labkit.question_names import checked_in

_BINDING = re.compile(r"^(?:(?:def|class)[ \t]+(\w+)|([\w, ]+)=(?!=))", re.MULTILINE)
_SESSION_NAMES = re.compile(r"_+|_i+|_i?\d+|_[iod]h|In|Out|eval|exec|globals|locals|vars|dir")
_SESSION_WORDS = re.compile(r"\b(?:get_ipython|asyncio|global|import __main__|sys\.modules)\b")
_MAGICS_THAT_STAND_ALONE = {"time", "capture", "matplotlib", "config", "pip", "conda"}


@dataclass(frozen=True)
class Code:
    statements: tuple[str, ...]
    """One key for each top-level statement, blind to comments and spacing."""
    binds: frozenset[str]
    placeholders: frozenset[str]
    """The names in `binds` that are only set to `...`."""
    reads: frozenset[str]
    """Global names that it needs from earlier cells, inside functions too."""
    checks: frozenset[str]


def parse(source: str) -> ast.Module | None:
    """Parse a cell, keeping its line numbers. None if it has a syntax error."""
    for text in magics.readings(source):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


@functools.lru_cache(maxsize=2048)
def study(source: str) -> Code:
    tree = parse(source)
    try:
        return _study_tree(tree) if tree else _study_text(source)
    except (SyntaxError, ValueError, RecursionError):
        return _study_text(source)


@functools.lru_cache(maxsize=256)
def changed_in_place(source: str) -> frozenset[str]:
    """The names whose values it alters, as `df["x"] = 1` or `df.dropna(inplace=True)` do."""
    tree = parse(source)
    return frozenset(alterations.changed_in_place(tree) if tree else ())


def depends_on_session(source: str) -> bool:
    """Whether it may use more than the names that it shows: `_`, `Out[3]`, `eval`, most magics."""
    return bool(
        magics.names(source) - _MAGICS_THAT_STAND_ALONE
        or _SESSION_WORDS.search(source)
        or any(map(_SESSION_NAMES.fullmatch, study(source).reads - study(source).binds))
    )


def _study_tree(tree: ast.Module) -> Code:
    statements: list[str] = []
    binds: set[str] = set()
    placeholders: set[str] = set()
    reads: set[str] = set()
    for statement in tree.body:
        statements.append(ast.unparse(statement))
        table = symtable.symtable(statements[-1], "cell", "exec")
        bound = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
        reads |= _global_reads(table) - binds
        if magics.MARK in statements[-1]:
            reads |= set(re.findall(r"\w+", statements[-1].replace("\\n", " "))) - binds
        if isinstance(statement, ast.AugAssign):
            reads |= bound - binds
        binds |= bound
        placeholders -= bound
        if statements[-1].endswith("= ..."):
            placeholders |= bound
    checks = checked_in("\n".join(statements))
    return Code(tuple(statements), *map(frozenset, (binds, placeholders, reads, checks)))


def _global_reads(table: symtable.SymbolTable) -> set[str]:
    names = {s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global()}
    return names.union(*map(_global_reads, table.get_children()))


def _study_text(source: str) -> Code:
    """For code that cannot run: the names that it meant to define, so that errors can be traced."""
    targets = " ".join(name or names for name, names in _BINDING.findall(source))
    nothing: frozenset[str] = frozenset()
    return Code((source,), frozenset(re.findall(r"\w+", targets)), nothing, nothing, nothing)
