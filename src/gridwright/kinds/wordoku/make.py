"""Makes a wordoku: chooses its letters, and takes the first of the possible designs that gives a puzzle."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain

from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, InputError, Notice, OutOfBudget, named
from gridwright.core.grid import parse_side
from gridwright.core.puzzle import heading_of
from gridwright.core.random import Random
from gridwright.engines.sudoku.design import LARGEST, SMALLEST, USUAL_SIZE, Wanted, designs
from gridwright.engines.sudoku.search import Search
from gridwright.kinds.latin.make import fields_of
from gridwright.kinds.wordoku.model import Wordoku, WordokuRequest
from gridwright.words.alphabet import alphabet_like, reads_right_to_left, spelling
from gridwright.words.answers import read_secret
from gridwright.words.lexicon import WordChoice, open_lexicon

DIGITS = "1234567890"
LOOK_ALIKES = ["O0QΟΘО", "I1Ι", "3З"]
SIZE_FOR_A_SET = 6
COMMON_LEVELS = (20, 35, 50)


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
        return Wordoku(
            **heading_of(request),
            **fields_of(attempt, alphabet, text, letters),
            right_to_left=reads_right_to_left(alphabet),
            notices=(*chosen, *search.notices(attempt.dug)),
        )
    raise failure


def for_a_set(request: WordokuRequest, copies: int) -> WordokuRequest:
    """A word on the diagonal of a 4×4 leaves two solutions, which pupils could copy from each other."""
    if copies <= 2 or request.secret is None or request.size is not None or request.letters or request.givens:
        return request
    letters = read_secret(request.secret, spelling(request.lang, request.keep_accents))[1]
    return replace(request, size=SIZE_FOR_A_SET) if len(letters) <= SMALLEST else request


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


def own_letters(request: WordokuRequest) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spelling(request.lang, request.keep_accents).letters(request.letters or "")))


def choose_alphabet(secret: tuple[str, ...], own: tuple[str, ...], size: int, random: Random) -> list[str]:
    """The secret's letters, then the user's, then others of the same script; in an order that says nothing."""
    needed = list(dict.fromkeys(secret))
    letters = list(dict.fromkeys([*secret, *own]))
    if own and len(letters) > size:
        raise InputError(
            f"With the secret's, {named('letters')} makes {len(letters)} different letters, and the grid takes {size}.",
            option="letters",
        )
    model = next((letter for letter in letters if not letter.isdigit()), None)
    script = alphabet_like(model) if model else list(DIGITS[:-1])
    tiers = [random.shuffled(script[:20]), script[20:], DIGITS, alphabet_like("A")]
    spare = [letter for letter in dict.fromkeys(chain(*tiers)) if letter not in letters]
    while len(letters) < size:
        confusing = {other for alike in LOOK_ALIKES if set(alike) & set(letters) for other in alike}
        letters.append(next((letter for letter in spare[:8] if letter not in confusing), spare[0]))
        spare.remove(letters[-1])
    letters.sort()
    while len(needed) > 2 and [letter for letter in letters if letter in needed] in (needed, needed[::-1]):
        letters = random.shuffled(letters)
    return letters


def common_word(request: WordokuRequest, size: int, random: Random) -> str | None:
    """As long as fits, and without a letter repeated nearby, so that boxes allow it on the diagonal."""
    own = set(own_letters(request))
    reach = size if request.hide == "row" else 5
    for length in range(size, 3, -1):
        for level in COMMON_LEVELS:
            choice = WordChoice(lang=request.lang, keep_accents=request.keep_accents, level=level, sensitive=False)
            words = _words(choice, length)
            start = random.below(len(words)) if words else 0
            for word in words[start:] + words[:start]:
                apart = all(letter not in word[index + 1 : index + reach] for index, letter in enumerate(word))
                if apart and len(own | set(word)) <= size:
                    return word
    return None


@lru_cache(maxsize=64)
def _words(choice: WordChoice, length: int) -> list[str]:
    try:
        return sorted(open_lexicon(choice).words(length))
    except InputError as error:
        message = f"Give a secret: no lexicon is installed for {named('lang', choice.lang)} to choose one from."
        raise InputError(message, option="secret") from error
