import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages.classroom import PNG, SCRIPT

from autograder.pages import formatting, maths
from autograder.pages.formatting import Formatter

PICTURE = f"data:image/png;base64,{PNG}"
PLAIN_TAGS = {
    *("p", "em", "strong", "s", "code", "pre", "span", "div", "br", "hr", "ul", "ol", "li", "img"),
    *(
        "blockquote",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
    ),
}
HOSTILE = [
    SCRIPT,
    "[x](javascript:alert(1))",
    "<http://127.0.0.1:9/x>",
    "![x](http://127.0.0.1:9/x.png)",
    '![" onerror="alert(1)](attachment:a.png)',
    "![x](attachment:bad.svg)",
    "![x](data:image/svg+xml;base64,AAAA)",
    r"$\href{javascript:alert(1)}{x}$",
    r"$\style{background:url(x)}{x} \class{a}{b}$",
    r"$\text{</math><img src=x onerror=alert(1)>}$",
    r'$\color{" onclick="x}{y}$',
    "```python\n</pre><script>\n```",
    '```"><script>\nx\n```',
    r"\begin{align}<script>\end{align}",
]
PIECES = [
    *HOSTILE,
    "$",
    "$$",
    "\n",
    "\n\n",
    "`",
    "*",
    "[",
    "](",
    ")",
    "{",
    "}",
    "<",
    '"',
    "|",
    "> ",
]


class Inert(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag in PLAIN_TAGS or tag.startswith("m") and tag not in ("meta", "maction", "mglyph")
        for name, value in attributes:
            assert not name.startswith("on") and "href" not in name
            assert name != "src" or value == PICTURE
            assert name != "style" or value.startswith("text-align:")


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=8).map("".join))
def test_nothing_written_becomes_active(source):
    attachments = {"a.png": PICTURE, "bad.svg": "data:image/svg+xml;base64,AAAA"}
    formatter = Formatter()
    for page in (formatter.markdown(source, attachments), formatter.code(source)):
        Inert().feed(page)
    Inert().feed(formatter.sentence(source))
    Inert().feed(formatter.comment(source))


@pytest.mark.parametrize("source", HOSTILE)
def test_each_known_attack_is_inert(source):
    Inert().feed(Formatter().markdown(source, {"a.png": PICTURE}))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a **bold** word", "<strong>bold</strong>"),
        ("<b>tag</b>", "&lt;b&gt;tag&lt;/b&gt;"),
        (r"$\frac{a}{b}$", "<mfrac>"),
        ("$a<b$", "<mi>a</mi><mo>&lt;</mo><mi>b</mi>"),
        (r"so $$\begin{aligned}a&=b\\c&=d\end{aligned}$$", "<mtable"),
        (r"$y \log p$", "<mi>y</mi><mo>log</mo><mi>p</mi>"),
        ("$x^1^2$", "<code>$x^1^2$</code>"),
        ("[the notes](https://example.org/a)", '<span class="quiet">(https://example.org/a)'),
        ("a|b\n-|-\n1|2", "<td>2</td>"),
        ("```python\nreturn\n```", '<span class="k">return</span>'),
    ],
)
def test_ordinary_markdown(source, expected):
    assert expected in Formatter().markdown(source)


@pytest.mark.parametrize(
    ("source", "formulas"),
    [
        (r"2$\theta$ and $\theta$1", [r"\theta", r"\theta"]),
        ("2$x$, $2^n$ and $ y $", ["x", "2^n", "y"]),
        ("from $5 to $6", []),
        ("$5-$6", []),
        ("5$ or 6$", []),
        ("$5 for each $x$", ["x"]),
        ("`$x$` is code", []),
    ],
)
def test_a_dollar_sign_opens_maths_unless_it_is_a_price(source, formulas):
    for page in (Formatter().markdown(source), Formatter().comment(source)):
        assert re.findall('<math alttext="([^"]*)"', page) == formulas


def test_a_comment_is_otherwise_plain_text():
    page = Formatter().comment("*a* _b_\n# c `d<` $e$")
    assert page.startswith("*a* _b_\n# c <code>d&lt;</code> ")


def test_pasted_pictures_show_once_whatever_their_size():
    large = PICTURE.replace(",", "," + "A" * formatting.MAX_FORMATTED)
    assert Formatter().markdown(f"![a]({large})").count(f'<img src="{large}"') == 1
    repeated = "![a](attachment:my%20plot.png) " * 50
    assert Formatter().markdown(repeated, {"my plot.png": PICTURE}).count("<img") == 1


def test_macros_are_not_expanded():
    bomb = r"\def\a{xx}\def\b{\a\a}\def\c{\b\b}\c"
    assert maths.render(bomb, False) == f"<code>${bomb}$</code>"


@pytest.mark.parametrize("limit", ["PAGE_SECONDS", "PAGE_CHARACTERS"])
def test_past_a_limit_text_is_shown_whole_as_typed(monkeypatch, limit):
    long = "*a* " * formatting.MAX_FORMATTED
    assert Formatter().markdown(long) == f'<pre class="typed">{long}</pre>'
    monkeypatch.setattr(formatting, limit, 0)
    assert Formatter().code("if a < b") == '<pre class="code">if a &lt; b</pre>'
