"""The Python-Markdown extension for cards: GitHub's rules, no raw HTML, and safe links."""

from collections.abc import Mapping
from string import punctuation

from markdown import Markdown
from markdown.extensions import Extension
from markdown.inlinepatterns import SimpleTagInlineProcessor, SubstituteTagInlineProcessor

from .block_stage import GitHubBlocks
from .links import Addresses, Entities, Links
from .verbatim import Store

_REPLACED_RULES = (
    "backtick", "reference", "link", "image_link", "image_reference", "short_reference",
    "short_image_ref", "autolink", "automail", "linebreak", "html", "entity",
)  # fmt: skip
_STRIKE = r"(?<!~)(~~)(?![\s~])((?>(?:[^~]|~(?!~))+))(?<!\s)~~"


class CardMarkdown(Extension):
    """`store` sets finished HTML aside, and `files` names the images of the card in hand."""

    def __init__(self, store: Store, files: Mapping[str, str]) -> None:
        super().__init__()
        self.store, self.files = store, files

    def extendMarkdown(self, md: Markdown) -> None:
        md.ESCAPED_CHARS = [mark for mark in punctuation if mark not in "()"]  # `\(` is as typed
        md.preprocessors.deregister("normalize_whitespace")  # tabs in code are kept
        md.preprocessors.deregister("html_block")
        md.treeprocessors.deregister("prettify")
        md.postprocessors.deregister("raw_html")
        md.parser.blockprocessors.register(GitHubBlocks(md.parser, self.store), "github", 200)
        for name in _REPLACED_RULES:
            md.inlinePatterns.deregister(name)
        for name, rule, priority in (
            ("link", Links(self.files), 200),
            ("address", Addresses(self.store), 195),
            ("entity", Entities(self.store), 190),
            ("break", SubstituteTagInlineProcessor(r"(?:  |\\)\n", "br"), 170),
            ("strike", SimpleTagInlineProcessor(_STRIKE, "del"), 100),
        ):
            md.inlinePatterns.register(rule, name, priority)
