"""Makes a newspaper-style crossword: finds a fill, improves it, and adds the secret and the clues."""

from dataclasses import replace

from gridwright.core import limits
from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, InputError, Notice
from gridwright.core.grid import BLOCK, Cell, parse_size
from gridwright.core.puzzle import Secret, heading_of
from gridwright.core.random import Random
from gridwright.core.text import tidy
from gridwright.kinds.crossword.entries import hide
from gridwright.kinds.crossword.fill.blocks import SHORTEST
from gridwright.kinds.crossword.fill.clueing import entries_of, known_answers, with_clues
from gridwright.kinds.crossword.fill.filling import Filling
from gridwright.kinds.crossword.fill.first import FirstFill
from gridwright.kinds.crossword.fill.model import FillRequest
from gridwright.kinds.crossword.fill.pattern import Pattern, pattern_of, require_one_piece
from gridwright.kinds.crossword.fill.report import report
from gridwright.kinds.crossword.fill.stock import stock_for
from gridwright.kinds.crossword.fill.theme import slots_for
from gridwright.kinds.crossword.inheriting import inherit
from gridwright.kinds.crossword.model import Crossword
from gridwright.words.alphabet import reads_right_to_left, spelling
from gridwright.words.answers import Answers, Unplaced, prepare, unplaced_notices
from gridwright.words.lists.model import as_entries
from gridwright.words.secrets import read_secret

USUAL_SIZE = 15
STEPS_PER_SLOT = 300_000  # for improving, at an effort of 1


def make(request: FillRequest, random: Random, budget: Budget) -> Crossword:
    old = request.grid if isinstance(request.grid, Crossword) else Crossword(solution=())
    request = inherit(request, old)
    letters_of = spelling(request.lang, request.keep_accents)
    text, secret = read_secret(request.secret, letters_of)
    frame = _frame(request, len(secret))
    theme = _theme(request, frame)
    stock = stock_for(request, frame, "".join([*secret, *("".join(answer.letters) for answer in theme.usable)]))
    first = FirstFill(stock, request.effort, random, budget)
    filling = first.around([answer.letters for answer in theme.usable], frame)
    notices = [*stock.lexicon.notices, *theme.notices]
    hidden: tuple[Cell, ...] = ()
    if secret and (holding := first.with_secret(filling, secret)):
        filling = holding
        hidden = _hide(secret, filling, old, random)
    elif secret:
        notices.append(Notice("The secret is left out: no fill was found that has all of its letters.", "secret", True))
    filling.improve(request.effort * STEPS_PER_SLOT * len(filling.slots), budget)
    pattern, filled = filling.pattern, filling.pattern.with_letters(filling.letters())
    entries, remarks = with_clues(entries_of(pattern, filled, known_answers(request, theme, old)), request, budget)
    notices += remarks
    placed = {entry.letters for entry in entries}
    reason = "no fill was found with it; answers of equal length pair up and need less room, or try a larger --size"
    unplaced = (*theme.unusable, *(Unplaced(a.text, reason) for a in theme.usable if a.letters not in placed))
    blocks = ((r, c) for r, row in enumerate(filled.grid) for c, letter in enumerate(row) if letter == BLOCK)
    return replace(
        old,
        **heading_of(request),
        author=tidy(request.author or ""),
        copyright=tidy(request.copyright or ""),
        right_to_left=reads_right_to_left(filled.cells.values()),
        secret=Secret(text, secret, hidden) if hidden else None,
        stage=None,
        notices=(*notices, *(replace(n, option="theme") for n in unplaced_notices(unplaced)), *report(entries, stock)),
        solution=filled.grid,
        entries=entries,
        unplaced=unplaced,
        show_lengths=old.show_lengths and bool(old.entries),
        blocks=old.blocks if old.entries else tuple(blocks),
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
        theme = prepare(as_entries(request.theme), spelling(request.lang, request.keep_accents))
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
    entries = entries_of(filling.pattern, filling.pattern.with_letters(letters), {})
    cells = hide(secret, entries, letters, list(old.secret.cells) if old.secret else [], random)
    for cell in (cell for cell in cells if not filling.pattern.cells[cell]):
        filling.pin(cell, letters[cell])
    return cells
