"""LaTeX to MathML, which browsers draw with no script and no network."""

import functools
import html
import re

MAX_CHARACTERS = 2_000
# A few short macros can expand without end.
_MACRO = re.compile(r"\\(def|newcommand|newenvironment)(?![A-Za-z])")
_CURRENCY = re.compile(
    r"""
      \$ \d [^$\\^_{]* \$ \d           # $5 to $6
    | \$ \d [^$\\^_{]* \s \$ [\w\\]    # $5 for each $x$
    | (?<=\d) \$ [\s.,;:)/-]           # 5$ or 6$
    """,
    re.VERBOSE,
)
_FUNCTION = re.compile(r"<mi>(log|ln|exp|sin|cos|tanh?)</mi>")
_TAGS = {
    *("math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "menclose"),
    *("mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover"),
    *("mtable", "mtr", "mtd", "mphantom"),
}
# Nothing that links, styles, or moves text over the rest of the page.
_ATTRIBUTES = {
    "*": {
        *("display", "displaystyle", "mathvariant", "linethickness", "columnalign"),
        *("accent", "fence", "form", "largeop", "movablelimits", "separator", "stretchy"),
    },
    "mspace": {"width"},
}


@functools.lru_cache(maxsize=4096)
def render(latex: str, display: bool) -> str:
    """Safe HTML. What cannot be converted is shown as it was typed."""
    import nh3
    from latex2mathml.converter import convert

    typed = f"<code>${html.escape(latex)}$</code>"
    if len(latex) > MAX_CHARACTERS or _MACRO.search(latex):
        return typed
    # The converter passes `<` through as markup, even inside \text.
    escaped = latex.replace("<", "\N{SMALL LESS-THAN SIGN}")
    # It knows this environment only by its starred name.
    escaped = escaped.replace("{aligned}", "{align*}")
    try:
        mathml = convert(escaped, display="block" if display else "inline")
    except Exception:
        return typed
    mathml = mathml.replace("<mi>\N{SMALL LESS-THAN SIGN}</mi>", "<mo>&lt;</mo>")
    mathml = mathml.replace("\N{SMALL LESS-THAN SIGN}", "&lt;")
    # As an operator it gets a space on each side, so that `y \log p` does not read "ylogp".
    mathml = _FUNCTION.sub(r"<mo>\1</mo>", mathml)
    mathml = nh3.clean(mathml, tags=_TAGS, attributes=_ATTRIBUTES)
    # For a format that cannot draw MathML.
    return mathml.replace("<math", f'<math alttext="{html.escape(latex.strip())}"', 1)


def is_currency(text: str, at: int) -> bool:
    """Whether the dollar sign at `at` belongs to a price, and so opens no formula."""
    return _CURRENCY.match(text, at) is not None
