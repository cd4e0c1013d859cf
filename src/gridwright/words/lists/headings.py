"""Recognises the row that names a list's columns."""

import re
from collections.abc import Sequence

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
    prompt indice indices traduction hinweis hinweise frage fragen bedeutung beschreibung übersetzung pista pistas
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
    "ru": _words("russian"),
    "el": _words("greek"),
    "he": _words("hebrew"),
    "ar": _words("arabic"),
    "nl": _words("dutch"),
    "pt": _words("portuguese"),
}
LANGUAGES = frozenset().union(*LANGUAGE_NAMES.values())
_ONLY_EVER_A_HEADING = _words("word words answers mot mots wort wörter palabra palabras vocabulary vocab")


def column_named(cells: Sequence[str], names: frozenset[str]) -> int | None:
    """A heading may say a little more, as in "French word" or "Clue (optional)"."""
    labels = [re.findall(r"[^\W_]+", spelling().capitals(re.sub(r"\(.*?\)", "", cell))) for cell in cells]
    exact = (index for index, label in enumerate(labels) if len(label) == 1 and label[0] in names)
    loose = (index for index, label in enumerate(labels) if len(label) == 2 and label[0] != "A" and names & {*label})
    return next(exact, next(loose, None))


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
    if words[:2] == ["FRONT", "BACK"] and filled[0].istitle():  # of a flashcard
        return True
    # One known name is weak evidence, since "indice,clue" is also a line of a French vocabulary list.
    capitalised = all(not cell[0].islower() and len(cell.split()) <= 3 for cell in filled)
    known = set(words) & (ANSWER | CLUE)
    return (capitalised and bool(known)) or len(set(words) & LANGUAGES) >= 2
