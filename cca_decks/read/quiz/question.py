"""A practice question, as its parts are found."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from ...model import Option
from ..keys import UnclearKeyError
from ..syntax.comments import Comment
from . import answers
from .answers import ANSWER_LABEL, WHY_LABEL

IN_BRACKETS = re.compile(r" ?[(（] ?([A-J]{1,10}) ?[)）][。*]*+$", re.MULTILINE)
_MOST_SEARCHED = 100  # options; far fewer are allowed, so a longer list is refused anyway
Style = Literal["letter", "box", "number", "bullet"]  # of its options, from the surest down


@dataclass  # with slots, a copy takes three times as long
class Question:
    start: int  # an index into the page's lines, as is `end`
    end: int
    first_option: int
    options: list[Option]
    style: Style
    key: frozenset[str]
    marked: frozenset[str]  # singled out, as by bold: the key under `keys: marked`
    number: int = 0
    is_unmarked: bool = False  # no number, label or heading shows where its stem starts
    is_firm: bool = False  # its list is surely no part of another question's text
    is_certain: bool = False  # it is a question even if no key turns up
    is_left_out: bool = False  # its boxes are under a statement, and not declared a question
    is_to_do: bool = False  # they are under a title such as "To do"
    prompt: str = ""
    why: str = ""
    problem: str = ""
    doubt: str = ""  # a problem with a plain list's key, which leaves it a list
    key_file: str = ""  # one that may hold its missing key
    stray_key: int = 0  # a number in its list of keys that no question has
    sorting: tuple[tuple[str, str], ...] = ()  # such as ("domain", "2")
    comments: list[Comment] = field(default_factory=list)

    @property
    def is_plain(self) -> bool:
        return self.style in ("number", "bullet")

    @property
    def in_brackets(self) -> frozenset[str]:
        """The letters after its stem, such as "(B)"."""
        found = IN_BRACKETS.search(self.prompt)
        letters = frozenset(found[1] if found else ())
        return letters if letters <= {option.label for option in self.options} else frozenset()

    def take(self, text: str, *, is_key: bool) -> bool:
        """Whether a text keys or explains it. Unless it `is_key`, the text needs a label."""
        options, is_lettered = self.options[:_MOST_SEARCHED], answers.starts_with_letter(text)
        if options[0].label == "1" and is_lettered:  # a style sheet may show numbers as letters
            options = [o._replace(label=x) for o, x in zip(options, ascii_uppercase, strict=False)]
        label = ANSWER_LABEL.match(text) or WHY_LABEL.match(text)
        is_bare = is_key and is_lettered and not label
        try:
            answer = None if is_bare else answers.labelled_answer(text, options)
            answer = answer or (answers.bare_answer(text, options) if is_key else None)
            if answer and self.key and self.key != answer.letters:
                raise UnclearKeyError(answers.DISAGREE)
            if answer:
                self.options, (self.key, text) = options, answer
            elif self.key and (is_key or label):
                text = text[label.end() if label else 0 :]
            elif ANSWER_LABEL.search(text):
                raise UnclearKeyError(answers.NOT_CLEAR)
            else:
                return False
        except UnclearKeyError as error:
            self.problem = self.problem or str(error)
        self.why = f"{self.why}\n\n{text.strip()}".strip()
        return True
