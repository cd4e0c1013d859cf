"""The user's own definitions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from gridwright.core.errors import InputError
from gridwright.core.files import read_text
from gridwright.words.alphabet import Spelling


class Glossary:
    name = "glossary"

    def __init__(self, path: Path, spelling: Spelling) -> None:
        self.path = path
        self._spelling = spelling
        self._senses: defaultdict[str, list[str]] = defaultdict(list)
        for line in read_text(path).content.split("\n"):
            word, *rest = re.split(r"\t|[:;,]| - ", line, maxsplit=1)
            if rest and rest[0].strip():
                self._senses[spelling.word(word)].append(rest[0].strip(' "'))
        if not self._senses:
            raise InputError(f'{path}: no line has a word and a definition, as in "odelet: a little ode".')

    def senses(self, word: str, part: str | None = None) -> Iterator[str]:
        return iter(self._senses.get(self._spelling.word(word), ()))

    def irregular_bases(self, word: str) -> Iterator[tuple[str, str]]:
        return iter(())
