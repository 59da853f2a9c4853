"""Untrusted Markdown and code as HTML that cannot run, link to or fetch anything."""

import functools
import re
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from markupsafe import Markup, escape

from autograder.pages import maths
from autograder.submissions.pictures import INLINE_PICTURE, PICTURE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexer import Lexer

MAX_FORMATTED = 20_000
"""Characters in one cell. A longer one is shown as it was typed."""
PAGE_CHARACTERS, PAGE_SECONDS = 300_000, 1.0
"""What one page may format, and in how much CPU time. Later cells are shown as they were typed."""

_QUOTED_CODE = re.compile(r"`([^`\n]+)`")
_OTTER_COMMENT = re.compile(r"<!-- (?:BEGIN|END) QUESTION -->")


class Formatter:
    """Formats the cells of one page, in bounded time and space."""

    def __init__(self) -> None:
        self.deadline = time.thread_time() + PAGE_SECONDS
        self.room = PAGE_CHARACTERS

    def markdown(self, source: str, attachments: Mapping[str, str] | None = None) -> Markup:
        pictures = dict(attachments or {})

        def attach(pasted: re.Match[str]) -> str:
            name = f"pasted-{pasted.start()}"
            pictures[name] = pasted[0]
            return f"attachment:{name}"

        # Colab keeps a picture in the text itself, where it would count as length.
        source = INLINE_PICTURE.sub(attach, _OTTER_COMMENT.sub("", source))
        if not self._can_afford(source):
            return Markup('<pre class="typed">{}</pre>').format(source)
        if pictures:
            return Markup(_parser().render(source, {"pictures": pictures}))
        return Markup(_without_pictures(source))

    def sentence(self, text: str) -> Markup:
        """A reason or a hint: plain text, in which backticks mark code."""
        return Markup(_QUOTED_CODE.sub(r"<code>\1</code>", str(escape(text))))

    def comment(self, text: str) -> Markup:
        """A marker's words, or a rubric's: plain text, with code in backticks and `$maths$`."""
        if "$" not in text or not self._can_afford(text):
            return self.sentence(text)
        return Markup(_comment_parser().renderInline(text))

    def code(self, source: str, marked_lines: Sequence[int] = ()) -> Markup:
        if not self._can_afford(source):
            return Markup('<pre class="code">{}</pre>').format(source)
        return Markup(highlighted(source, tuple(marked_lines)))

    def _can_afford(self, source: str) -> bool:
        if len(source) > min(MAX_FORMATTED, self.room):
            return False
        self.room -= len(source)
        return time.thread_time() < self.deadline


def trusted_markdown(source: str) -> str:
    """An author's own text, with its HTML, links and pictures."""
    return str(_markdown_parser(allow_html=True).render(_OTTER_COMMENT.sub("", source)))


@functools.lru_cache(maxsize=1024)
def _without_pictures(source: str) -> str:
    return str(_parser().render(source, {"pictures": {}}))


@functools.lru_cache(maxsize=1024)
def highlighted(source: str, marked_lines: tuple[int, ...] = ()) -> str:
    from pygments import highlight

    lines = highlight(source, *_python()).removesuffix("\n").split("\n")
    spans = []
    for number, line in enumerate(lines, 1):
        style = "line marked" if number in marked_lines else "line"
        spans.append(f'<span class="{style}">{line}\n</span>')
    return f'<pre class="code">{"".join(spans)}</pre>'


@functools.cache
def _python() -> tuple["Lexer", "HtmlFormatter[str]"]:
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)


@functools.cache
def _parser() -> "MarkdownIt":
    parser = _markdown_parser(allow_html=False)
    # One long reference, used many times, would multiply the page's size.
    parser.disable(["reference", "autolink"])
    parser.add_render_rule("image", _image)
    parser.add_render_rule("link_open", _link_open)
    parser.add_render_rule("link_close", _link_close)
    return parser


@functools.cache
def _comment_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("backticks").use(_dollar_maths)


def _markdown_parser(allow_html: bool) -> "MarkdownIt":
    """Markdown as Jupyter reads it."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.amsmath import amsmath_plugin

    parser = MarkdownIt("commonmark", {"html": allow_html}).enable(["table", "strikethrough"])
    parser.use(_dollar_maths)
    amsmath_plugin(parser, renderer=lambda latex: maths.render(latex, True))
    parser.add_render_rule("fence", _fence)
    return parser


def _dollar_maths(parser: "MarkdownIt") -> None:
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    dollarmath_plugin(
        parser,
        allow_labels=False,
        double_inline=True,
        renderer=lambda latex, options: maths.render(latex, options["display_mode"]),
    )
    parser.inline.ruler.before("math_inline", "currency", _currency)


def _currency(state: "StateInline", silent: bool) -> bool:
    """Take a price's dollar sign as text, before the rule for maths sees it."""
    if not maths.is_currency(state.src, state.pos):
        return False
    if not silent:
        state.pending += "$"
    state.pos += 1
    return True


def _image(renderer: object, tokens: Sequence["Token"], at: int, options: object, env: Any) -> str:
    address = unquote(str(tokens[at].attrs["src"]))
    # Each picture is shown once, so that repeating its name cannot multiply the page's size.
    picture = env["pictures"].pop(address.removeprefix("attachment:"), "")
    if PICTURE.fullmatch(picture):
        return f'<img src="{picture}" alt="{escape(tokens[at].content)}">'
    return f'<span class="quiet">[picture not shown: {escape(address[:200])}]</span>'


def _link_open(renderer: object, tokens: Sequence["Token"], at: int, _: object, env: Any) -> str:
    env["address"] = tokens[at].attrs["href"]
    return ""


def _link_close(renderer: object, tokens: Sequence["Token"], at: int, _: object, env: Any) -> str:
    return f' <span class="quiet">({escape(env["address"])})</span>'


def _fence(renderer: object, tokens: Sequence["Token"], at: int, _: object, env: Any) -> str:
    if tokens[at].info.strip() in ("python", "py"):
        return highlighted(tokens[at].content)
    return f"<pre>{escape(tokens[at].content)}</pre>"
