"""The parts of a sheet that every kind builds the same way."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from gridwright.core.grid import Cell
from gridwright.core.puzzle import Puzzle, Secret
from gridwright.core.text import tidy
from gridwright.sheet.model import Blank, Board, Item, Section, Sheet
from gridwright.sheet.phrases import phrase
from gridwright.words.alphabet import spelling


def sheet_for(
    puzzle: Puzzle,
    solved: bool,
    *,
    boards: Sequence[Board],
    rules: Sequence[str],
    name: str | None = None,
    difficulty: str | None = None,
    alphabet: tuple[str, ...] = (),
    sections: Sequence[Section] = (),
) -> Sheet:
    """`name`, `rules` and `difficulty` are keys of phrases."""
    tag = "solution" if solved else difficulty
    return Sheet(
        title=tidy(puzzle.title) or phrase(name or puzzle.kind, puzzle.lang),
        tag=phrase(tag, puzzle.lang) if tag else "",
        rules=() if solved else tuple(phrase(rule, puzzle.lang) for rule in rules),
        alphabet=() if solved else alphabet,
        boards=tuple(boards),
        blanks=_blanks(puzzle, puzzle.secret, solved) if puzzle.secret else (),
        sections=tuple(section for section in sections if section.items),
        secret=tidy(puzzle.secret.text) if solved and puzzle.secret else "",
        note=tidy(puzzle.note) if solved else "",
        lang=puzzle.lang,
        right_to_left=puzzle.right_to_left,
    )


def secret_orders(puzzle: Puzzle) -> dict[Cell, str]:
    """The secret's cells, each with its number if it needs one."""
    cells = puzzle.secret.cells if puzzle.secret else ()
    numbered = _needs_numbers(puzzle)
    return {cell: str(order) if numbered else "" for order, cell in enumerate(cells, 1)}


def secret_rules(puzzle: Puzzle) -> list[str]:
    return ["secret_numbered" if _needs_numbers(puzzle) else "secret_shaded"] if puzzle.secret else []


def _needs_numbers(puzzle: Puzzle) -> bool:
    """Not where the cells simply come in reading order."""
    return puzzle.secret is not None and any(a > b for a, b in pairwise(puzzle.secret.cells))


def _blanks(puzzle: Puzzle, secret: Secret, solved: bool) -> tuple[tuple[Blank, ...], ...]:
    orders = iter(secret_orders(puzzle).values())
    return tuple(
        tuple(
            Blank(text if solved else "", next(orders, "")) if is_letter else Blank(text, boxed=False)
            for text, is_letter in word
        )
        for word in secret_words(secret, puzzle.lang)
    )


def secret_words(secret: Secret, lang: str) -> list[list[tuple[str, bool]]]:
    """The secret word by word, as its grid letters (True) and the punctuation among them (False)."""
    for letters_of in (spelling(lang), spelling(lang, keep_accents=True), spelling()):
        words = [letters_of.signs(word) for word in tidy(secret.text).split()]
        hidden = set(secret.letters)
        if tuple(sign for word in words for sign in word if sign in hidden) == secret.letters:
            return [[(sign, sign in hidden) for sign in word] for word in words if word]
    return [[(letter, True) for letter in secret.letters]]


def word_bank(words: Iterable[Item], lang: str) -> Section:
    """In alphabetical order, which gives nothing away."""
    ordered = sorted(words, key=lambda word: (spelling().word(word.text), word.text))
    return Section(phrase("words", lang), tuple(ordered), clues=False)
