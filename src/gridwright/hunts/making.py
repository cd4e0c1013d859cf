"""Makes a hunt: a puzzle for each part of the message, or for each stop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, get_args

from gridwright.api.making import make
from gridwright.core import limits
from gridwright.core.budget import Budget, Run
from gridwright.core.errors import Impossible, InputError, OutOfBudget
from gridwright.core.grades import DIFFICULTIES, Difficulty
from gridwright.core.limits import require_choice
from gridwright.core.puzzle import Puzzle, Request, Stage, heading_of
from gridwright.core.random import Random, fresh_seed
from gridwright.core.text import quoted
from gridwright.hunts.splitting import split
from gridwright.hunts.vocabulary import Vocabulary
from gridwright.kinds.crossword.model import CrosswordRequest
from gridwright.kinds.masyu.model import MasyuRequest
from gridwright.kinds.wordoku.model import WordokuRequest
from gridwright.kinds.wordsearch.model import WordSearchRequest
from gridwright.words.alphabet import spelling
from gridwright.words.answers import Letters
from gridwright.words.lists.model import Entry, as_entries
from gridwright.words.secrets import read_secret

HuntKind = Literal["wordsearch", "crossword", "wordoku", "masyu"]
KINDS: tuple[HuntKind, ...] = get_args(HuntKind)
WITH_WORDS = ("wordsearch", "crossword")
# Up to so many letters, a kind makes a pleasant stage. Beyond, it is a last resort.
COMFORT = {"masyu": 3, "wordoku": 14, "crossword": 22, "wordsearch": 1_000}
WORDOKU_SIZES = {6: 6, 22: 9}  # by the most letters


@dataclass(frozen=True)
class HuntRequest(Request[Puzzle]):
    """Either a `message`, cut into `parts`, or `stops`: hiding places, each revealed by a card of its own.

    `entries` are the giver's own words, and `kinds` those that may be used.
    """

    kind = "hunt"
    message: str | None = None
    _: KW_ONLY
    stops: Sequence[str] = ()
    entries: Sequence[Entry | str] = ()
    parts: int | None = None
    kinds: str | Sequence[HuntKind] = KINDS
    difficulty: Difficulty = "easy"

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "entries", as_entries(self.entries))
        require_choice("difficulty", self.difficulty, DIFFICULTIES)
        if isinstance(self.kinds, str):
            object.__setattr__(self, "kinds", tuple(self.kinds.replace(",", " ").split()))
        for kind in [*map(str, self.kinds)] or [""]:
            require_choice("kinds", kind, KINDS)
        if (self.message is None) == (not self.stops) or isinstance(self.stops, str):
            raise InputError("A hunt takes a message or a list of stops, and not both.", option="message")
        if len(self.stops) > limits.HUNT_PUZZLES:
            raise InputError(
                f"There are {len(self.stops):,} stops, and the limit is {limits.HUNT_PUZZLES}.", option="stops"
            )
        if self.parts is not None:
            limits.require_range("parts", self.parts, 1, limits.HUNT_PUZZLES)


def make_hunt(request: HuntRequest, *, run: Run | None = None) -> list[Puzzle]:
    """The puzzles in order. Each records its `stage`, so `save` and `render` treat them as one hunt."""
    request = replace(request, seed=fresh_seed() if request.seed is None else request.seed)
    letters_of = spelling(request.lang, request.keep_accents)
    try:
        texts = [read_secret(text, letters_of)[0] for text in request.stops or [request.message or ""]]
    except InputError as error:
        raise InputError(str(error), option="stops" if request.stops else "message") from error
    parts = texts if request.stops else split(texts[0], letters_of, request.parts, limits.HUNT_PUZZLES)
    maker = _Maker(request, parts, Budget(run))
    puzzles = maker.puzzles()
    last = puzzles[-1]
    notices = (*last.notices, *maker.vocabulary.notices, *maker.vocabulary.remarks())
    return [*puzzles[:-1], replace(last, note=request.note or "", notices=notices)]


class _Maker:
    def __init__(self, request: HuntRequest, parts: list[str], budget: Budget) -> None:
        self.request, self.parts, self.budget = request, parts, budget
        self.letters = [spelling(request.lang, request.keep_accents).letters(part) for part in parts]
        self.random = Random(request.seed or 0)
        self.vocabulary = Vocabulary(request.entries, request.lang, request.keep_accents, self.random)
        self.made: dict[int, Puzzle] = {}

    def puzzles(self) -> list[Puzzle]:
        # Long parts suit fewer kinds, so they choose first.
        for index in sorted(range(len(self.parts)), key=lambda index: -len(self.letters[index])):
            puzzle = self._puzzle(index)
            self.made[index] = replace(
                puzzle,
                title=self.request.title or "",
                stage=Stage(index + 1, len(self.parts), cards=bool(self.request.stops)),
                made_with=heading_of(self.request)["made_with"],
                notices=tuple(
                    n for n in puzzle.notices if n.option in ("define", "extra_words") and self.vocabulary.is_own
                ),
            )
            self.vocabulary.note_used([entry.letters for entry in getattr(puzzle, "entries", ())])
            self.budget.report("Making the hunt", len(self.made) / len(self.parts))
        return [self.made[index] for index in range(len(self.parts))]

    def _puzzle(self, index: int) -> Puzzle:
        reasons = []
        for kind in self._ranked(index):
            for request in self._requests(kind, self.parts[index], self.letters[index]):
                self.budget.check()
                try:
                    puzzle: Puzzle = make(request, run=self.budget.within(self.budget.run).run)
                except (Impossible, InputError, OutOfBudget) as error:
                    reasons.append(f"As a {kind}: {error}")
                    continue
                if puzzle.secret:
                    return puzzle
        reason = reasons[0] if reasons else "Give a list of words in its script, with --list."
        text = f"No puzzle was found for {quoted(self.parts[index])}. {reason}"
        raise InputError(text, option="stops" if self.request.stops else "message")

    def _ranked(self, index: int) -> list[HuntKind]:
        """Those that suit the part; then the least used, unlike its neighbours, and with the giver's words."""
        letters = self.letters[index]
        uses = Counter(puzzle.kind for puzzle in self.made.values())
        beside = [self.made[other].kind for other in (index - 1, index + 1) if other in self.made]
        has_words = self.vocabulary.suits(letters)

        def rank(kind: HuntKind) -> tuple[bool, int, bool, bool]:
            foreign = self.vocabulary.is_own and kind not in WITH_WORDS
            is_large = len(letters) > COMFORT[kind] or (kind == "wordoku" and len(set(letters)) > 9)
            return is_large, uses[kind], kind in beside, foreign

        kinds = [kind for kind in KINDS if kind in self.request.kinds and (has_words or kind not in WITH_WORDS)]
        return sorted(self.random.shuffled(kinds), key=rank)

    def _requests(self, kind: HuntKind, part: str, letters: Letters) -> Iterator[Request[Any]]:
        hunt = self.request
        shared: dict[str, Any] = {
            "lang": hunt.lang,
            "keep_accents": hunt.keep_accents,
            "seed": self.random.below(10**12),
        }
        if kind == "masyu":
            yield MasyuRequest(part, difficulty=None if hunt.difficulty == "easy" else hunt.difficulty, **shared)
        elif kind == "wordoku":
            for size in [*(size for most, size in WORDOKU_SIZES.items() if len(letters) <= most), None]:
                yield WordokuRequest(
                    part, size=size, regions="boxes" if size else "auto", difficulty=hunt.difficulty, **shared
                )
        else:
            # About half of a hunt's puzzles use words.
            left = max(1, (len(self.parts) + 1) // 2 - sum(one.kind in WITH_WORDS for one in self.made.values()))
            entries = self.vocabulary.choose(letters if kind == "crossword" else (), left)
            if kind == "crossword":
                yield CrosswordRequest(entries, secret=part, effort=0.5, define=False, **shared)
            else:
                yield WordSearchRequest(entries, secret=part, difficulty=hunt.difficulty, **shared)
