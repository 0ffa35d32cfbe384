"""Find the images that a card shows, inside the source folder only."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from ..files import read_bytes
from ..markup.inline import LINK, WEB, link_target, mask_code
from ..model import Image, Source
from ..problems import CardError, Log, quoted

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".avif")


def media_bytes(path: Path) -> bytes:
    """Git may check an SVG out with either line ending, and it is the same picture."""
    data = read_bytes(path)
    return data.replace(b"\r\n", b"\n") if path.suffix.lower() == ".svg" else data


class ImageFinder:
    def __init__(self, file: Path, source: Source | Path, source_text: str, log: Log) -> None:
        root = source if isinstance(source, Path) else source.folder
        self.folder, self.root, self.source_text, self.log = file.parent, root, source_text, log
        self.found: dict[str, Image | None] = {}

    def shown_by(self, texts: Sequence[str], line: int) -> tuple[Image, ...]:
        """The images in the texts of one card."""
        found = (image for text in texts if "![" in text for image in self.find(text, line))
        return tuple(dict.fromkeys(found))

    def find(self, text: str, line: int) -> list[Image]:
        images = []
        for link in LINK.finditer(mask_code(text)):
            if not link["image"]:
                images += self.find(link["label"], line)
                continue
            target = link_target(link)
            if target not in self.found:
                self.found[target] = self._load(target, line)
            if image := self.found[target]:
                images.append(image)
        return images

    def _load(self, target: str, card_line: int) -> Image | None:
        if WEB.match(target):
            message = "cards load nothing from the web, so this image is shown as a link"
            self.log.warn(card_line, "web image", f"{message}; save it in the source folder")
            return None
        name = unquote(target.partition("?")[0]).replace("\\", "/").replace("\0", "")
        # As on GitHub, a leading slash means the top of the source.
        base = self.root if name.startswith("/") else self.folder
        path = Path(os.path.realpath(base / name.lstrip("/")))
        if not path.is_relative_to(self.root):
            problem = "is outside the source folder; copy it in"
        elif not os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on over-long names)
            problem = "was not found; its path starts from this file's folder"
        elif path.suffix.lower() not in SUFFIXES:
            problem = f"must be one of {', '.join(SUFFIXES)}"
        else:
            try:
                digest = hashlib.sha256(media_bytes(path)).hexdigest()[:20]
                return Image(target, f"cca-{digest}{path.suffix.lower()}", path)
            except CardError as error:
                problem = f"cannot be used: {error.problems[0].message}"
        lines = self.source_text.split("\n")
        line = next((n for n, text in enumerate(lines, 1) if n >= card_line and target in text), 0)
        self.log.error(line or card_line, f"the image {quoted(target)} {problem}")
        return None
