"""Highlight code at build time, in the few colours that the stylesheet has."""

from functools import cache
from itertools import groupby
from typing import Any

from .escaping import escape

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
    lexer = _lexer(language.lower()) if language else None
    tokens = [(_colour(kind), text) for kind, text in lexer.get_tokens(code)] if lexer else []
    if "".join(text for _, text in tokens) != code + "\n":
        return escape(code)  # no lexer, or one that would alter the text
    tokens[-1] = tokens[-1][0], tokens[-1][1].removesuffix("\n")
    runs = [(colour, "".join(t[1] for t in run)) for colour, run in groupby(tokens, lambda t: t[0])]
    return "".join(
        f'<span class="{colour}">{escape(text)}</span>' if colour and text else escape(text)
        for colour, text in runs
    )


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
