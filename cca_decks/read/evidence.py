"""Whether a source without a blueprint shows that it is about the bundled exam."""

import re
from collections.abc import Iterable

from ..model import Blueprint


def is_about(exam: Blueprint, texts: Iterable[str]) -> bool:
    """Only the exam's names count, a domain's title, or a task's title with its number."""
    domains = [domain for domain in exam.domains.values() if not domain.section]
    titles = [
        *(domain.title for domain in domains),
        *(task.label for domain in domains for task in domain.tasks),
    ]
    whole = "\n\n".join(texts).lower()
    return any(_says(whole, alias, gap="[-_ ]") for alias in exam.aliases) or any(
        _says(whole, title, gap=r"(?:[^\w\n]|_|and|amp;){1,8}") for title in titles
    )


def _says(text: str, phrase: str, gap: str) -> bool:
    """Its words in a row, with what the pattern `gap` allows between them."""
    words = [word for word in re.findall(r"[^\W_]+", phrase.lower()) if word != "and"]
    if not all(word in text for word in sorted(words, key=len, reverse=True)):
        return False  # far quicker than the pattern, and a long word is the likeliest to be missing
    return bool(re.search(rf"(?<![^\W_]){gap.join(words)}(?![^\W_])", text))
