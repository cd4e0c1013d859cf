"""Makes a newspaper-style crossword: finds a fill, improves it, and adds the secret and the clues."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright.core import limits
from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, InputError, Notice
from gridwright.core.grid import BLOCK, Cell, Start, parse_size
from gridwright.core.puzzle import MadeWith, Secret
from gridwright.core.random import Random
from gridwright.core.text import counted, listed, quoted, tidy
from gridwright.kinds.crossword.entries import hide, numbered
from gridwright.kinds.crossword.fill.blocks import SHORTEST
from gridwright.kinds.crossword.fill.filling import Filling
from gridwright.kinds.crossword.fill.finding import Finder
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.pattern import Pattern, pattern_of, require_one_piece
from gridwright.kinds.crossword.fill.stock import Stock, stock_for
from gridwright.kinds.crossword.fill.theme import slots_for
from gridwright.kinds.crossword.model import Crossword, CrosswordEntry
from gridwright.sheet.phrases import phrase
from gridwright.words.alphabet import reads_right_to_left, spelling
from gridwright.words.answers import Answer, Answers, Unplaced, prepare, unplaced_notices
from gridwright.words.definitions.clues import with_definitions
from gridwright.words.definitions.dictionary import Dictionary
from gridwright.words.secrets import read_secret

USUAL_SIZE = 15
STEPS_PER_SLOT = 300_000  # for improving, at an effort of 1
HIGHEST_PLAIN_LEVEL = 50


def make(request: FillRequest, random: Random, budget: Budget) -> Crossword:
    made_with = MadeWith.of(request)
    old = request.grid if isinstance(request.grid, Crossword) else Crossword(solution=())
    request = _inherit(request, old)
    letters_of = spelling(request.lang, request.keep_accents)
    text, secret = read_secret(request.secret, letters_of) if request.secret is not None else ("", ())
    frame = _frame(request, len(secret))
    theme = _theme(request, frame)
    stock = stock_for(request, frame, "".join([*secret, *("".join(answer.letters) for answer in theme.usable)]))
    finder = Finder(stock, request.effort, random, budget)
    filling = finder.around([answer.letters for answer in theme.usable], frame)
    notices = [*stock.lexicon.notices, *theme.notices]
    hidden: tuple[Cell, ...] = ()
    if secret and (holding := finder.with_secret(filling, secret)):
        filling = holding
        hidden = _hide(secret, filling, old, random)
    elif secret:
        notices.append(Notice("The secret is left out: no fill was found that has all of its letters.", "secret", True))
    filling.improve(request.effort * STEPS_PER_SLOT * len(filling.slots), budget)
    pattern, filled = filling.pattern, filling.pattern.with_letters(filling.letters())
    entries = _entries(pattern, filled, _known_answers(request, theme, old))
    notices += _unused_clues(request, entries)
    if request.define:
        dictionary = Dictionary(budget.run.dictionaries, request.lang)
        remedy = ", so the letters are given to unscramble" * bool(dictionary.sources)
        entries, remarks = with_definitions(entries, dictionary, (), remedy)
        entries = tuple(_scrambled(entry, request.lang) if remedy and not entry.clue else entry for entry in entries)
        notices += remarks
    placed = {entry.letters for entry in entries}
    reason = "no fill was found with it; answers of equal length pair up and need less room, or try a larger --size"
    unplaced = (*theme.unusable, *(Unplaced(a.text, reason) for a in theme.usable if a.letters not in placed))
    blocks = ((r, c) for r, row in enumerate(filled.grid) for c, letter in enumerate(row) if letter == BLOCK)
    return replace(
        old,
        title=request.title or "",
        note=request.note or "",
        author=tidy(request.author or ""),
        lang=request.lang,
        right_to_left=reads_right_to_left(filled.cells.values()),
        made_with=made_with,
        secret=Secret(text, secret, hidden) if hidden else None,
        stage=None,
        notices=(*notices, *(replace(n, option="theme") for n in unplaced_notices(unplaced)), *_report(entries, stock)),
        solution=filled.grid,
        entries=entries,
        unplaced=unplaced,
        show_lengths=old.show_lengths and bool(old.entries),
        blocks=old.blocks if old.entries else tuple(blocks),
    )


def _inherit(request: FillRequest, old: Crossword) -> FillRequest:
    return replace(
        request,
        title=old.title if request.title is None else request.title,
        note=old.note if request.note is None else request.note,
        author=old.author if request.author is None else request.author,
        secret=old.secret.text if request.secret is None and old.secret else request.secret,
        lang=old.lang if request.lang == "en" else request.lang,
        keep_accents=request.keep_accents or old.made_with.options.get("keep_accents") is True,
    )


def _frame(request: FillRequest, secret_length: int) -> Pattern | tuple[int, int]:
    """The user's pattern, or the size of the one to make."""
    if request.grid is None:
        size = parse_size(USUAL_SIZE if request.size is None else request.size)
        for side in size:
            limits.require_range("size", side, SHORTEST, limits.MADE_PATTERN_SIDE)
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
        theme = prepare(request.theme, spelling(request.lang, request.keep_accents))
    except InputError as error:
        raise InputError(str(error), option="theme") from error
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


def _hide(secret: tuple[str, ...], filling: Filling, old: Crossword, random: Random) -> tuple[Cell, ...]:
    """Chooses the secret's cells, and holds them while the fill is improved."""
    letters = filling.letters()
    entries = _entries(filling.pattern, filling.pattern.with_letters(letters), {})
    cells = hide(secret, entries, letters, list(old.secret.cells) if old.secret else [], random)
    for cell in (cell for cell in cells if not filling.pattern.cells[cell]):
        filling.pin(cell, letters[cell])
    return cells


def _known_answers(request: FillRequest, theme: Answers, old: Crossword) -> dict[str, tuple[str, str]]:
    """How the user wrote each word, and its clue, by its grid letters."""
    letters_of = spelling(request.lang, request.keep_accents)
    known = {"".join(entry.letters): (entry.answer, entry.clue) for entry in old.entries}
    given = [*((answer.text, answer.clue) for answer in theme.usable), *((e.answer, e.clue) for e in request.clues)]
    for answer, clue in given:
        limits.require_length("clue", clue, limits.CLUE_LENGTH)
        word = letters_of.word(answer)
        known[word] = tidy(answer), tidy(clue) or known.get(word, ("", ""))[1]
    return known


def _entries(pattern: Pattern, filled: Pattern, known: Mapping[str, tuple[str, str]]) -> tuple[CrosswordEntry, ...]:
    def answer(slot: Start) -> Answer:
        word = "".join(filled.letters(slot))
        text, clue = known.get(word, (word, ""))
        return Answer(text, filled.letters(slot), clue)

    entries = numbered({slot: answer(slot) for slot in pattern.slots})
    return tuple(
        replace(entry, fixed=pattern.is_fixed(slot)) for entry, slot in zip(entries, pattern.slots, strict=True)
    )


def _unused_clues(request: FillRequest, entries: Sequence[CrosswordEntry]) -> list[Notice]:
    words, letters_of = {"".join(entry.letters) for entry in entries}, spelling(request.lang, request.keep_accents)
    unused = [quoted(entry.answer) for entry in request.clues if letters_of.word(entry.answer) not in words]
    return [Notice(f"Not in the grid, so the clue is not used: {listed(unused)}.", "clues")] if unused else []


def _scrambled(entry: CrosswordEntry, lang: str) -> CrosswordEntry:
    letters = sorted(entry.letters, reverse=list(entry.letters) == sorted(entry.letters))
    return replace(entry, clue=phrase("unscramble", lang, "".join(letters)), defined=True)


def _report(entries: Sequence[CrosswordEntry], stock: Stock) -> Iterator[Notice]:
    words = ["".join(entry.letters) for entry in entries if not entry.fixed]
    if not words:
        yield Notice("The grid was full already. --refill keeps only its blocks and fixed answers.", "grid")
        return
    rarities = {word: stock.rarities[len(word)][word] for word in words if word not in stock.favoured}
    worst = sorted(rarities, key=lambda word: (-rarities[word], word))
    if stock.lexicon.score_range and worst:
        mean = -sum(rarities.values()) / len(rarities)
        lowest = listed(f"{word} {-rarities[word]:g}" for word in worst[:5])
        yield Notice(f"The mean score is {mean:.1f}, and the lowest are {lowest}.")
    elif stock.lexicon.language == "en" or stock.lexicon.choice.words is None:
        rare = [word for word in worst if rarities[word] > HIGHEST_PLAIN_LEVEL]
        share = f"{len(rare)} of {counted(len(words), 'word')} ({len(rare) / len(words):.0%})"
        yield Notice(f"Above level {HIGHEST_PLAIN_LEVEL}: {share}{': ' * bool(rare)}{listed(rare)}.")
    if stock.favoured:
        used = [word for word in words if word in stock.favoured]
        text = (
            f"Used {len(used)} of {counted(len(stock.favoured), 'favoured word')}{': ' * bool(used)}{listed(used, 20)}."
        )
        yield Notice(text, "favour")
