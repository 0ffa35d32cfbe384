"""Show a field's maths in a plain browser, which lacks the MathJax that Anki ships."""

import html
import re
from xml.etree.ElementTree import Element

from .escaping import escape

# The renderer breaks up every other `\(` and `\[`, so these can only be maths.
_MATHS = re.compile(r"\\([(\[])((?>(?:[^\\]|\\[^()\[\]])*))\\[)\]]")
_TAG = re.compile(r"<[^<>]*+>")
_CLOZE = re.compile(r"\{\{c[0-9,]+::")
# The library would run the lines of these together.
_STACKED = re.compile(r"(?:(?<=\\begin)|(?<=\\end))\{(?:aligned|align|gathered|gather\*?)\}")
# Those that only lay maths out. TeX can also ask for `href`, `style` and `class`.
_ATTRIBUTES = re.compile(
    r"display(?:style)?|math(?:variant|size|color)|(?:column|row)(?:align|lines|spacing)|[lr]space"
    r"|accent(?:under)?|stretchy|fence|form|(?:min|max)size|linethickness|movablelimits|notation"
    r"|scriptlevel|width|height|depth"
)


def with_mathml(field: str) -> str:
    """The HTML with its maths as MathML. Fill in any cloze that lies inside maths first."""
    return _MATHS.sub(_converted, field)


def _converted(maths: re.Match[str]) -> str:
    from latex2mathml.converter import convert_to_element

    if _CLOZE.search(maths[2]):
        return maths[0]
    tex = html.unescape(_TAG.sub("", maths[2]))  # as Anki does with a blank's tags
    known = _STACKED.sub("{split}", tex)
    try:
        return _written(convert_to_element(known, display="block" if maths[1] == "[" else "inline"))
    except Exception:  # the library's errors share no base class
        return escape(tex)


def _written(element: Element) -> str:
    """The library's own writer would let `\\text{<b>}` through as a tag."""
    attributes = "".join(
        f' {name}="{html.escape(value)}"'
        for name, value in element.items()
        if _ATTRIBUTES.fullmatch(name)
    )
    text = escape(html.unescape(element.text or ""))
    return f"<{element.tag}{attributes}>{text}{''.join(map(_written, element))}</{element.tag}>"
