"""Highlight code at build time, in the few colours that the stylesheet has."""

import re
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from .escaping import escape
from .inline import MASK

_PLACEHOLDER = rf"{MASK}[^\x03]*\x03"
_COLOURS = (
    ("Token.Comment", "c"),
    ("Token.Keyword.Constant", "n"),
    ("Token.Keyword", "k"),
    ("Token.Operator.Word", "k"),
    ("Token.Literal.String", "s"),
    ("Token.Literal.Number", "n"),
    ("Token.Name.Tag", "f"),
    ("Token.Name.Function", "f"),
    ("Token.Name.Class", "f"),
    ("Token.Name.Builtin", "f"),
    ("Token.Name.Variable", "n"),
    ("Token.Generic.Heading", "f"),
    ("Token.Generic.Subheading", "f"),
    ("Token.Generic.Inserted", "s"),
    ("Token.Generic.Deleted", "k"),
)


def highlight(code: str, language: str) -> str:
    if MASK not in code:
        return _coloured(code, language)
    # A lexer would cut up the placeholder of a cloze, so one character stands in for each.
    placeholders = iter(re.findall(_PLACEHOLDER, code))
    html = _coloured(re.sub(_PLACEHOLDER, MASK, code), language)
    return re.sub(MASK, lambda _: next(placeholders), html)


def _coloured(code: str, language: str) -> str:
    lexer = _lexer(language.lower()) if language else None
    tokens = [(_colour(kind), text) for kind, text in lexer.get_tokens(code)] if lexer else []
    if "".join([text for _, text in tokens]) != code + "\n":
        return escape(code)  # no lexer, or one that would alter the text
    last_colour, last_text = tokens.pop()  # a lexer adds a line break at the end
    tokens.append((last_colour, last_text.removesuffix("\n")))
    html = []
    for colour, run in groupby(tokens, itemgetter(0)):
        text = escape("".join([text for _, text in run]))
        html.append(f'<span class="{colour}">{text}</span>' if colour and text else text)
    return "".join(html)


@cache
def _lexer(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None


@cache
def _colour(kind: object) -> str:
    return next((colour for name, colour in _COLOURS if str(kind).startswith(name)), "")
