"""Recognises the row that names a list's columns."""

import re
from collections.abc import Sequence
from itertools import chain

from gridwright.words.alphabet import spelling


def _words(text: str) -> frozenset[str]:
    return frozenset(spelling().capitals(text).split())


ANSWER = _words(
    """word words answer answers term terms entry entries solution solutions vocabulary vocab keyword keywords
    mot mots réponse réponses terme vocabulaire wort wörter woerter antwort antworten lösung loesung lösungswort
    begriff vokabel palabra palabras respuesta respuestas término solución parola risposta woord palavra
    expression 単語 单词 단어 слово ответ λέξη απάντηση מילה תשובה كلمة"""
)
CLUE = _words(
    """clue clues hint hints definition definitions meaning meanings description question questions translation
    means prompt indice indices traduction hinweis hinweise frage fragen bedeutung beschreibung übersetzung pista pistas
    definición pregunta significado traducción definizione omschrijving dica подсказка вопрос определение
    意味 释义 意思 뜻 ορισμός הגדרה רמז تعريف"""
)
THEME = _words("theme themes topic topics category thème sujet catégorie thema kategorie tema categoría")
LANGUAGE_NAMES = {
    "en": _words("english anglais englisch inglés"),
    "fr": _words("french français französisch francés"),
    "de": _words("german allemand deutsch alemán"),
    "es": _words("spanish espagnol spanisch español"),
    "it": _words("italian italien italienisch italiano"),
    "la": _words("latin latein"),
    "ru": _words("russian русский"),
    "el": _words("greek"),
    "he": _words("hebrew"),
    "ar": _words("arabic"),
    "nl": _words("dutch"),
    "pt": _words("portuguese português"),
    "zh": _words("chinese mandarin 中文"),
    "ja": _words("japanese 日本語"),
    "ko": _words("korean 한국어"),
}
LANGUAGES = frozenset().union(*LANGUAGE_NAMES.values())
_ONLY_EVER_A_HEADING = _words("word words answers mot mots wort wörter palabra palabras vocabulary vocab")
# What else people call columns. Any of them may be a word of the list too, so it takes several to make a header.
_OTHER = _words(
    """name first last full given surname guest student pupil teacher person table seat rsvp email phone address age id
    no number unit week lesson chapter page day date year month grade level class group list set section subject type
    part of speech spelling key sight target new example sample sentence synonym antonym opposite note notes picture
    state capital country city town continent river language currency flag element symbol atomic formula abbreviation
    title author book film movie song artist character actor event item animal baby sound team player singular plural
    present past participle tense simple base form infinitive verb noun adjective root prefix suffix fact riddle
    pays capitale ville nom prénom land hauptstadt stadt vorname nachname país ciudad nombre apellido"""
)
_PROSE = _words("a an the of to")  # "a word" and "unit of meaning" are clues


def column_named(cells: Sequence[str], names: frozenset[str]) -> int | None:
    """A heading may say a little more, as in "French word", "Word list" or "Clue (optional)"."""
    labels = [(index, label) for index, label in enumerate(map(_label, cells)) if not _PROSE & {*label}]
    exact = (index for index, label in labels if len(label) == 1 and label[0] in names)
    ending = (index for size in (2, 3) for index, label in labels if len(label) == size and label[-1] in names)
    starting = (index for index, label in labels if len(label) == 2 and label[0] in names)
    return next(chain(exact, ending, starting), None)


def _label(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", spelling().capitals(re.sub(r"\([^()]*\)", "", cell)))


def stands_over(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a first row is a header, by its everyday names or by how it differs from the rows `below`."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or len(below) < 2 or any(len(c.split()) > 4 or c[0].isdigit() or c[-1] in "?!" for c in filled):
        return False
    columns = [[row[at] for row in below if at < len(row) and row[at]] for at, cell in enumerate(cells) if cell]
    if any(2 * len(column) < len(below) for column in columns[:2]):
        return False
    known = sum(bool(label) and {*label} <= _OTHER | ANSWER | CLUE | THEME for label in map(_label, filled))
    is_capitalised = not any(cell[0].islower() for cell in filled)
    lower = [all(cell[0].islower() for cell in column) for column in columns]
    if 3 * known >= 2 * len(filled) and len({*filled}) > 1 and (is_capitalised or not all(lower)):
        return True
    has_numbers = any(len(column) > 2 and all(map(str.isdigit, column)) for column in columns)
    are_titles = all(cell.istitle() or cell.isupper() for cell in filled)
    return (has_numbers and not any(map(str.isdigit, "".join(filled)))) or (
        are_titles and all(lower) and len(below) > 2
    )


def is_header(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    words = [spelling().word(cell) for cell in filled]
    if len(filled) < 2:
        return bool(words) and (words[0] in _ONLY_EVER_A_HEADING or (words[0] in ANSWER and filled[0][0].isupper()))
    if any(len(cell.split()) > 4 for cell in filled):
        return False
    answer, clue = column_named(cells, ANSWER), column_named(cells, CLUE)
    if answer is not None and {clue, column_named(cells, THEME)} - {answer, None}:
        return True
    if all(cell.endswith(":") for cell in filled):
        return True
    if words[:2] == ["FRONT", "BACK"] and filled[0].istitle():  # of a flashcard
        return True
    # One known name is weak evidence, since "indice,clue" is also a line of a French vocabulary list.
    capitalised = all(not cell[0].islower() and len(cell.split()) <= 3 for cell in filled)
    known = set(words) & (ANSWER | CLUE)
    return (capitalised and bool(known)) or len(set(words) & LANGUAGES) >= 2
