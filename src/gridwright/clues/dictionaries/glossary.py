"""The user's own definitions: a list of answers and clues, in any form that the list reader takes."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from gridwright.clues.dictionaries.source import Definition
from gridwright.core.errors import InputError
from gridwright.words.alphabet import spelling


class Glossary:
    name = "glossary"

    def __init__(self, path: Path, lang: str) -> None:
        from gridwright.words.lists.reader import read_list

        self.path = path
        self._spelling = spelling(lang)
        self._senses: defaultdict[str, list[str]] = defaultdict(list)
        for entry in read_list(path, lang=lang).entries:
            if entry.clue:
                self._senses[self._spelling.word(entry.answer)].append(entry.clue)
        if not self._senses:
            raise InputError(f'{path}: no line has a word and a definition, as in "odelet: a little ode".')

    def senses(self, word: str, part: str | None = None) -> Iterator[Definition]:
        return (Definition(word, text, self.name) for text in self._senses.get(self._spelling.word(word), ()))

    def irregular_bases(self, word: str) -> Iterator[tuple[str, str]]:
        return iter(())
