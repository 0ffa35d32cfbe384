"""Markdown to field-safe HTML: Python-Markdown, with GitHub's block rules and no raw HTML."""

import re
from collections.abc import Mapping
from string import punctuation
from typing import Any

from markdown import Markdown
from markdown.inlinepatterns import Pattern, SimpleTagInlineProcessor, SubstituteTagInlineProcessor
from markdown.util import HTML_PLACEHOLDER_RE, Registry

from . import cloze
from .block_stage import BEYOND_EMPHASIS, MAY_HAVE_MARKUP, GitHubBlocks
from .blocks import as_paragraph
from .escaping import BREAK, defuse, escape
from .links import Addresses, Entities, Links
from .verbatim import stash_code_and_tags

_REPLACED_RULES = (
    "backtick", "reference", "link", "image_link", "image_reference", "short_reference",
    "short_image_ref", "autolink", "automail", "linebreak", "html", "entity",
)  # fmt: skip
_STRIKE = r"(?<!~)(~~)(?![\s~])((?>(?:[^~]|~(?!~))+))(?<!\s)~~"
# Most prompts and options are one line of words and code spans, with nothing for a rule to do.
_PLAIN = re.compile(r"(?:[^\W\d_]|`[^`])[^\n*<]*+(?<!\s)")
_CLOZE_PLACEHOLDER = re.compile(r"\x02cloze([0-9]+)\x03")


class Renderer:
    def __init__(self) -> None:
        md = self._md = Markdown(output_format="html")
        md.parser = GitHubBlocks(md)
        md.ESCAPED_CHARS = [mark for mark in punctuation if mark not in "()"]  # `\(` is as typed
        md.preprocessors, md.postprocessors = Registry(), Registry()
        md.treeprocessors.deregister("prettify")
        for name in _REPLACED_RULES:
            md.inlinePatterns.deregister(name, strict=False)
        self._links = Links(md)
        for name, rule, priority in (
            ("link", self._links, 200),
            ("address", Addresses(md), 195),
            ("entity", Entities(md), 190),
            ("break", SubstituteTagInlineProcessor(r"(?:  |\\)\n", "br"), 170),
            ("strike", SimpleTagInlineProcessor(_STRIKE, "del"), 100),
        ):
            md.inlinePatterns.register(rule, name, priority)
        self._inline_stage: Any = md.treeprocessors["inline"]
        # Each rule costs a pass over each text, and most texts need only this one.
        self._emphasis_only: Registry[Pattern] = Registry()
        self._emphasis_only.register(md.inlinePatterns["em_strong"], "em_strong", 0)

    def use_images(self, names: Mapping[str, str]) -> None:
        self._links.images = names

    def html(self, text: str) -> str:
        if not text:
            return ""
        stash = self._md.htmlStash
        stash.reset()
        if _PLAIN.fullmatch(text) and not MAY_HAVE_MARKUP.search(
            line := stash_code_and_tags(text, stash.store)
        ):
            html = f"<p>{escape(line)}</p>"
        else:
            rules = self._md.inlinePatterns if BEYOND_EMPHASIS.search(text) else self._emphasis_only
            self._inline_stage.inlinePatterns = rules
            try:
                html = self._md.reset().convert(text)
            except RecursionError:  # emphasis nested hundreds deep
                return defuse(f"<p>{escape(text)}</p>")
        for _ in range(2):  # a <code> tag may hold a code span
            if "\x02" in html:
                html = HTML_PLACEHOLDER_RE.sub(
                    lambda at: str(stash.rawHtmlBlocks[int(at[1])]), html
                )
        return defuse(html)

    def inline(self, text: str) -> str:
        """As `html`, but a lone paragraph loses its wrapper."""
        html = self.html(text)
        return (
            html[3:-4] if html.startswith("<p>") and html.index("</p>") == len(html) - 4 else html
        )

    def with_clozes(self, parts: cloze.Parts, *, inline: bool = False) -> str:
        """Each cloze is rendered alone, so that no tag opens inside it and closes outside."""
        text = "".join(
            p if isinstance(p, str) else f"\x02cloze{n}\x03" for n, p in enumerate(parts)
        )
        html = self.inline(as_paragraph(text.strip())) if inline else self.html(text)
        if inline:
            html = " " * text[:1].isspace() + html + " " * text[-1:].isspace()

        def marked_up(placeholder: re.Match[str]) -> str:
            part = parts[int(placeholder[1])]
            assert isinstance(part, cloze.Cloze)
            sides = [self.with_clozes(part.parts, inline=True)]
            sides += [self.inline(as_paragraph(part.hint))] if part.hint else []
            inside = "::".join(side + BREAK * side.endswith(("}", ":")) for side in sides)
            return f"{{{{c{part.number}::{BREAK * inside.startswith(':')}{inside}}}}}"

        return _CLOZE_PLACEHOLDER.sub(marked_up, html.replace("{\x02", f"{{{BREAK}\x02"))
