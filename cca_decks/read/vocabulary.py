"""Every key and label that the readers know. In a key, case, `_`, `-` and spaces are free."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ..problems import nearest

Level = Literal["card", "option", "file"]

_SORTING = {
    "domain": "domain domains domain_id domain_name domain_title domain_number",
    "task": "task tasks task_statement task_statements task_id",
    "scenario": "scenario scenarios scenario_id scenario_name scenario_title",
    "context": "context scenario_text scenario_context scenario_description passage situation",
    "topic": "topic category section",
    "covers": "covers",
    "tags": "tags tag",
    "reverse": "reverse",
    "skip": "skip",
    "index_base": "index_base",
    "mock": "mock",
    "deck": "deck",
}

SPELLINGS: dict[Level, dict[str, str]] = {
    "card": {
        "id": "id uuid question_id",
        "question": "question stem front term question_text prompt text q cloze",
        "code": "code snippet",
        "image": "image images figure img picture diagram image_url image_path",
        "options": "options choices answer_options alternatives possible_answers answers",
        "distractors": "distractors incorrect_answers wrong_answers",
        "answer": "answer correct back definition correct_answer correct_answers correct_option"
        " correct_options correct_option_id answer_key a",
        "index": "correct_index answer_index correct_indices correct_answer_index"
        " correct_option_index",
        "select": "select_count",
        "explanation": "explanation rationale why reason reasoning feedback explanations help",
        "why_not": "why_not why_wrong option_explanations distractor_explanations",
        "today": "today",
        **_SORTING,
    },
    "option": {
        "text": "text value answer option content label txt choice",
        "id": "id key letter",
        "correct": "correct valid verdict is_correct is_true is_right",
        "why": "why explanation rationale reason feedback why_not",
    },
    "file": {
        "questions": "questions cards flashcards",
        "title": "title name",
        "description": "description",
        "glossary": "glossary",
        **_SORTING,
    },
}

TRUE = frozenset(("true", "yes", "y", "on", "1", "correct", "right"))
FALSE = frozenset(("false", "no", "n", "off", "0", "incorrect", "wrong", "distractor"))

# The words that mean something in Markdown.
LABELS = {
    # Over the parts of a fact. "why" is also what labels a question's explanation.
    "q": "q question front",
    "a": "a answer ans back",
    "why": "why explanation rationale reason",
    "today": "today",
    "scenario": "scenario case_study",
    "options": "options choices",
    "foreign options": "optionen antworten opciones respuestas opções opcoes alternativas respostas"
    " choix réponses reponses propositions opzioni risposte opcje odpowiedzi варианты 选项 選択肢",
    # A key under a label in any other language is still read, if it gives a letter.
    "key": "answers answer ans key solutions solution",
    "foreign key": "antworten antwort lösungen lösung réponses réponse corrigé respuestas respuesta"
    " soluciones solución respostas resposta gabarito risposte risposta soluzioni antwoorden"
    " antwoord odpowiedzi odpowiedź ответы ответ відповідь cevap jawaban đáp_án 正确答案 参考答案"
    " 答案 正解 解答 정답",
    "foreign question": "fragen frage preguntas pregunta perguntas pergunta questões questão"
    " domande domanda vragen vraag pytania pytanie вопросы вопрос soru câu"
    " 问题 题目 問題 質問 문제",
    "one answer": "answer ans antwort réponse respuesta resposta risposta antwoord odpowiedź ответ"
    " 答案 解答 정답",
    "correct": "correct correcte correcta correta corretta richtige richtig poprawna правильный",
    "and": "and und et e y en i и 和",
    "is": "is are ist est es é è",
    # What spreadsheets call the two sides, besides the keys of a bank and the foreign labels.
    "front column": "questions terms front_side front_text side_1 vorderseite recto frente",
    "back column": "definitions solution answer_text back_side back_text side_2 rückseite verso",
    "either column": "word words phrase expression concept vocabulary meaning translation"
    " definition description explanation english french german spanish italian portuguese dutch"
    " russian japanese chinese korean arabic latin deutsch englisch français anglais español inglés"
    " kanji hanzi",
    # Titles
    "set": "set quiz test exam mock",
    "not a key": "my your not wrong incorrect incorrecta incorreta errada falsch falsche faux hint"
    " hints tip tipp pista dica indice attempt attempts difficulty level grade",
    "glossary": "glossary glossar glossaire glosario glossario glossário",
    "reveal": "show reveal spoiler",
    "aside": "stuck hint hints help why how really confused curious ready more",
    "advice": "study_tips exam_tips instructions how_to_use how_to_study",
    "to do": "todo todos to_do checklist roadmap progress",
    "layout": "contents table_of_contents toc index links score_sheet scoresheet scorecard",
}


def any_of(*meanings: str) -> str:
    """A pattern for the labels that have these meanings."""
    labels = (label for meaning in meanings for label in LABELS[meaning].split())
    return f"(?:{'|'.join(labels).replace('_', ' ')})"


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[0-9]+", text.lower())


@lru_cache(maxsize=256)  # each key in a list has the same title
def mentions(text: str, *meanings: str) -> bool:
    """Whether the text holds a label with one of these meanings, as whole words."""
    return bool(_as_words(meanings).search(" ".join(words_in(text))))


@lru_cache
def _as_words(meanings: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(*meanings)}\b")


@lru_cache(maxsize=4096)  # every item has the same few keys
def squash(key: str) -> str:
    return re.sub(r"[\s_-]", "", key.lower())


_ROLES = {
    level: {squash(word): role for role, words in roles.items() for word in words.split()}
    for level, roles in SPELLINGS.items()
}


# These stand in for a role only where a mapping has none of its own spellings.
_STAND_INS: dict[Level, dict[str, str]] = {
    "card": {
        "question": LABELS["foreign question"],
        "options": LABELS["foreign options"],
        "answer": f"{LABELS['foreign key']} {LABELS['correct']} reponse",
    },
    "option": {"text": f"texte texto testo {LABELS['foreign key']}", "correct": LABELS["correct"]},
    "file": {},
}


class Keys(NamedTuple):
    roles: dict[str, tuple[str, ...]]  # the keys as written, best spelling first
    unknown: tuple[str, ...]
    misspelt: tuple[tuple[str, str, str], ...]  # as written, as meant, and the role that lacks


@lru_cache(maxsize=4096)
def classify(level: Level, keys: tuple[str, ...]) -> Keys:
    known = _ROLES[level]
    rank = {word: position for position, word in enumerate(known)}
    roles: dict[str, tuple[str, ...]] = {}
    for key in sorted((k for k in keys if squash(k) in known), key=lambda k: rank[squash(k)]):
        role = known[squash(key)]
        roles[role] = (*roles.get(role, ()), key)
    unknown = tuple(key for key in keys if squash(key) not in known)
    # Beside `question`, a `solución` may be the explanation.
    stand_ins = {} if "question" in roles else _STAND_INS[level]
    for role, words in stand_ins.items():
        found = tuple(key for key in unknown if _is_made_of(key, words))
        if role not in roles and len(found) == 1:
            roles[role] = found
            unknown = tuple(key for key in unknown if key not in found)
    guesses = [(key, _meant(level, squash(key))) for key in unknown[:50]]
    misspelt = tuple(
        (key, word, known[squash(word)])
        for key, word in guesses
        if word and known[squash(word)] not in roles
    )
    return Keys(roles, unknown, misspelt)


def _is_made_of(key: str, words: str) -> bool:
    """As `respuesta`, `respuesta_correcta` and `respuestaCorrecta` are of the words for a key."""
    parts = words_in(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key))
    return bool(parts) and set(parts).issubset(words.split())


@lru_cache(maxsize=4096)
def _meant(level: Level, key: str) -> str:
    """A slip of one or two letters; `question_count` is another key, not a slip."""
    words = {squash(w): w for spellings in SPELLINGS[level].values() for w in spellings.split()}
    close = [word for word in words if abs(len(word) - len(key)) <= 1 and len(word) > 2]
    swapped = [word for word in close if sorted(word) == sorted(key)]
    return words.get(swapped[0] if swapped else nearest(key, close), "")
