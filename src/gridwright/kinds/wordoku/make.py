"""Makes a wordoku, from the first of the possible designs that gives a puzzle."""

from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, Notice, OutOfBudget
from gridwright.core.grades import DIFFICULTIES
from gridwright.core.grid import EMPTY, in_rows, parse_side
from gridwright.core.puzzle import Secret, heading_of
from gridwright.core.random import Random
from gridwright.engines.sudoku.design import LARGEST, SMALLEST, USUAL_SIZE, Wanted, designs
from gridwright.engines.sudoku.digging import BLANK
from gridwright.engines.sudoku.search import Search
from gridwright.engines.sudoku.techniques import rate
from gridwright.kinds.wordoku.letters import choose_alphabet, common_word, own_letters
from gridwright.kinds.wordoku.model import Wordoku, WordokuRequest
from gridwright.words.alphabet import reads_right_to_left, spelling
from gridwright.words.answers import read_secret


def make(request: WordokuRequest, random: Random, budget: Budget) -> Wordoku:
    size, text, letters = _size_and_secret(request, random)
    failure: Exception = AssertionError("designs() yields or raises")
    wanted = Wanted(request.regions, request.hide, request.difficulty, request.givens, request.symmetric)
    for design in designs(wanted, letters, size):
        alphabet = choose_alphabet(letters, own_letters(request), design.size, random)
        search = Search(wanted, design, [alphabet.index(letter) for letter in letters], random, budget)
        try:
            attempt = search.best()
        except (Impossible, OutOfBudget) as error:
            budget.check()
            failure = error
            continue
        left_open = size is None or "auto" in (request.hide, request.regions)
        chosen = [Notice(f"Chose {design}.")] if left_open and letters else []
        cells = tuple(divmod(cell, design.size) for cell in attempt.hidden)
        return Wordoku(
            **heading_of(request),
            right_to_left=reads_right_to_left(alphabet),
            secret=Secret(text, letters, cells) if letters else None,
            notices=(*chosen, *search.notices(attempt.dug)),
            puzzle=in_rows([EMPTY if code == BLANK else alphabet[code] for code in attempt.dug.grid], design.size),
            solution=in_rows([alphabet[code] for code in attempt.solution], design.size),
            alphabet=tuple(alphabet),
            regions=in_rows(attempt.regions, design.size) or None,
            difficulty=DIFFICULTIES[attempt.dug.grade],
            rating=rate(attempt.sudoku, design.size, attempt.dug.grid)[1],
        )
    raise failure


def _size_and_secret(request: WordokuRequest, random: Random) -> tuple[int | None, str, tuple[str, ...]]:
    own, size = own_letters(request), None if request.size is None else parse_side(request.size)
    if request.secret is not None:
        text, letters = read_secret(request.secret, spelling(request.lang, request.keep_accents))
        if size is None and len(letters) < len({*letters, *own}) <= LARGEST:
            size = max(SMALLEST, len({*letters, *own}))
        return size, text, letters
    size = size or (len(own) if SMALLEST <= len(own) <= LARGEST else USUAL_SIZE)
    word = common_word(request, size, random) or ""
    return size, word, tuple(word)
