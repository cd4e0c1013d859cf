"""Makes a newspaper-style crossword: finds a fill, improves it, and adds the secret."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright.clues.stage import CluedEntry
from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, InputError, Notice, marked, named
from gridwright.core.grid import BLOCK, Cell, Start, parse_size
from gridwright.core.puzzle import Secret, heading_of
from gridwright.core.random import Random
from gridwright.core.text import counted, listed, quoted, tidy
from gridwright.engines.fill.blocks import SHORTEST
from gridwright.engines.fill.filling import Filling
from gridwright.engines.fill.first_fill import FirstFill
from gridwright.engines.fill.pattern import Pattern
from gridwright.engines.fill.priced_words import PricedWords
from gridwright.engines.fill.theme import slots_for
from gridwright.kinds.crossword.entries import hide, numbered
from gridwright.kinds.crossword.fill.model import SIZE, FillRequest
from gridwright.kinds.crossword.fill.reading import pattern_of, require_one_piece
from gridwright.kinds.crossword.model import Crossword, CrosswordEntry
from gridwright.words.alphabet import reads_right_to_left, spelling
from gridwright.words.answers import Answer, Answers, Unplaced, prepare, read_secret, unplaced_notices
from gridwright.words.lexicon import open_lexicon
from gridwright.words.lists.model import as_entries
from gridwright.words.wordfile import parse_word_file

STEPS_PER_SLOT = 300_000  # for improving, at an effort of 1
HIGHEST_PLAIN_LEVEL = 50


def make(request: FillRequest, random: Random, budget: Budget) -> Crossword:
    old = request.grid if isinstance(request.grid, Crossword) else Crossword(solution=())
    letters_of = spelling(request.lang, request.keep_accents)
    text, secret = read_secret(request.secret, letters_of)
    frame = _frame(request, len(secret))
    theme = _theme(request, frame)
    priced = priced_words(request, frame, "".join([*secret, *("".join(answer.letters) for answer in theme.usable)]))
    first = FirstFill(priced, request.effort, random, budget)
    filling = first.around([answer.letters for answer in theme.usable], frame)
    notices = [*priced.lexicon.notices, *favoured(request)[1], *_about_the_theme(theme.notices)]
    hidden: tuple[Cell, ...] = ()
    if secret and (holding := first.with_secret(filling, secret)):
        filling = holding
        hidden = _hide(secret, filling, old, random)
    elif secret:
        notices.append(Notice("The secret is left out: no fill was found that has all of its letters.", "secret", True))
    filling.improve(request.effort * STEPS_PER_SLOT * len(filling.slots), budget)
    pattern, filled = filling.pattern, filling.pattern.with_letters(filling.letters())
    entries = _entries(pattern, filled, _known_answers(request, theme, old))
    placed = {entry.letters for entry in entries}
    reason = "no fill was found with it; answers of equal length pair up and need less room, or try a larger grid"
    unplaced = (*theme.unusable, *(Unplaced(a.text, reason) for a in theme.usable if a.letters not in placed))
    blocks = ((r, c) for r, row in enumerate(filled.grid) for c, letter in enumerate(row) if letter == BLOCK)
    return replace(
        old,
        **heading_of(request),
        author=request.author or "",
        copyright=request.copyright or "",
        right_to_left=reads_right_to_left(filled.cells.values()),
        secret=Secret(text, secret, hidden) if hidden else None,
        stage=None,
        keep_accents=request.keep_accents,
        notices=(*notices, *_about_the_theme(unplaced_notices(unplaced)), *report(entries, request, priced)),
        solution=filled.grid,
        entries=entries,
        unplaced=unplaced,
        show_lengths=old.show_lengths and bool(old.entries),
        blocks=old.blocks if old.entries else tuple(blocks),
    )


def priced_words(request: FillRequest, frame: Pattern | tuple[int, int], extra: str = "") -> PricedWords:
    return PricedWords(open_lexicon(request), frame, extra, favoured(request)[0], request.variety, request.seed)


def favoured(request: FillRequest) -> tuple[dict[str, None], list[Notice]]:
    if not any(map(str.strip, request.favour)):
        return {}, []
    lexicon = open_lexicon(request)
    file = parse_word_file(request.favour, lexicon.spelling, "favour")
    return dict.fromkeys(
        word for word in [*file.text.split(), *file.names] if word not in lexicon.excluded
    ), file.notices


def _about_the_theme(notices: Iterable[Notice]) -> list[Notice]:
    return [Notice(marked(notice), "theme", notice.shortfall) for notice in notices]


def _frame(request: FillRequest, secret_length: int) -> Pattern | tuple[int, int]:
    """The user's pattern, or the size of the one to make."""
    if request.grid is None:
        size = parse_size(SIZE.usual if request.size is None else request.size)
        pattern, cells = None, size[0] * size[1]
    else:
        pattern = pattern_of(request.grid, spelling(request.lang, request.keep_accents), refill=request.refill)
        require_one_piece(pattern)
        cells = len(pattern.cells)
    if secret_length > cells:
        raise Impossible(f"The secret has {secret_length} letters, and the grid has {cells} cells.", option="secret")
    return pattern or size


def _theme(request: FillRequest, frame: Pattern | tuple[int, int]) -> Answers:
    if not request.theme:
        return Answers()
    try:
        theme = prepare(as_entries(request.theme), spelling(request.lang, request.keep_accents))
    except InputError as error:
        raise InputError(marked(error), option="theme") from error
    for answer in list(theme.usable):
        if isinstance(frame, Pattern):
            reason = "" if slots_for(answer.letters, frame) else "no slot of the grid fits it"
        else:
            fits = SHORTEST <= len(answer.letters) <= max(frame)
            reason = "" if fits else f"a word in this grid has {SHORTEST} to {max(frame)} letters"
        if reason:
            theme.usable.remove(answer)
            theme.unusable.append(Unplaced(answer.text, reason))
    return theme


def _known_answers(request: FillRequest, theme: Answers, old: Crossword) -> dict[str, CluedEntry]:
    """How the user wrote each word, and the clue that it has so far, by its grid letters."""
    letters_of = spelling(request.lang, request.keep_accents)
    known: dict[str, CluedEntry] = {"".join(entry.letters): entry for entry in old.entries}
    for text, clue in [*((a.text, a.clue) for a in theme.usable), *((tidy(e.answer), "") for e in request.clues)]:
        earlier = None if clue else known.get(letters_of.word(text))
        known[letters_of.word(text)] = replace(earlier or CluedEntry(answer="", letters=(), clue=clue), answer=text)
    return known


def _entries(pattern: Pattern, filled: Pattern, known: Mapping[str, CluedEntry]) -> tuple[CrosswordEntry, ...]:
    def completed(entry: CrosswordEntry, slot: Start) -> CrosswordEntry:
        said = known.get(entry.answer, entry)
        return replace(
            entry,
            answer=said.answer,
            clue=said.clue,
            clue_source=said.clue_source,
            defined=said.defined,
            fixed=pattern.is_fixed(slot),
        )

    entries = numbered({slot: Answer("".join(filled.letters(slot)), filled.letters(slot)) for slot in pattern.slots})
    return tuple(map(completed, entries, pattern.slots))


def _hide(secret: tuple[str, ...], filling: Filling, old: Crossword, random: Random) -> tuple[Cell, ...]:
    """Chooses the secret's cells, and holds them while the fill is improved."""
    letters = filling.letters()
    entries = _entries(filling.pattern, filling.pattern.with_letters(letters), {})
    cells = hide(secret, entries, letters, list(old.secret.cells) if old.secret else [], random)
    for cell in (cell for cell in cells if not filling.pattern.cells[cell]):
        filling.pin(cell, letters[cell])
    return cells


def report(entries: Sequence[CrosswordEntry], request: FillRequest, priced: PricedWords) -> Iterator[Notice]:
    placed = {"".join(entry.letters) for entry in entries}
    if unused := [quoted(e.answer) for e in request.clues if priced.lexicon.spelling.word(e.answer) not in placed]:
        yield Notice(f"Not in the grid, so the clue is not used: {listed(unused)}.", "clues")
    words = ["".join(entry.letters) for entry in entries if not entry.fixed]
    if not words:
        yield Notice(f"The grid was full already. {named('refill')} keeps only its blocks and fixed answers.", "grid")
        return
    rarities = {word: priced.rarities[len(word)][word] for word in words if word not in priced.favoured}
    worst = sorted(rarities, key=lambda word: (-rarities[word], word))
    if priced.lexicon.score_range and worst:
        mean = -sum(rarities.values()) / len(rarities)
        lowest = listed(f"{word} {-rarities[word]:g}" for word in worst[:5])
        yield Notice(f"The mean score is {mean:.1f}, and the lowest are {lowest}.")
    elif priced.lexicon.language == "en" or priced.lexicon.choice.words is None:
        rare = [word for word in worst if rarities[word] > HIGHEST_PLAIN_LEVEL]
        share = f"{len(rare)} of {counted(len(words), 'word')} ({len(rare) / len(words):.0%})"
        yield Notice(f"Above level {HIGHEST_PLAIN_LEVEL}: {share}{': ' * bool(rare)}{listed(rare)}.")
    if priced.favoured:
        used = [word for word in words if word in priced.favoured]
        share = f"{len(used)} of {counted(len(priced.favoured), 'favoured word')}"
        yield Notice(f"Used {share}{': ' if used else ''}{listed(used, 20)}.", "favour")
