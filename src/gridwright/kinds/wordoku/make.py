"""Makes a wordoku: choose a plan, fill a grid, dig it, and keep the attempt nearest to what was asked."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridwright.core.budget import Budget
from gridwright.core.errors import Impossible, InputError, Notice, OutOfBudget
from gridwright.core.grades import DIFFICULTIES, missed_grade
from gridwright.core.grid import EMPTY, in_rows
from gridwright.core.puzzle import MadeWith, Secret
from gridwright.core.random import Random
from gridwright.kernels.sudoku_board import Sudoku
from gridwright.kinds.wordoku.dig import BLANK, EASY, EXPERT, MEDIUM, Digger, Dug
from gridwright.kinds.wordoku.fill import fill_grid
from gridwright.kinds.wordoku.letters import choose_alphabet, common_word, own_letters
from gridwright.kinds.wordoku.model import Wordoku, WordokuRequest
from gridwright.kinds.wordoku.plan import LARGEST, SMALLEST, USUAL_SIZE, Plan, plans
from gridwright.kinds.wordoku.techniques import rate
from gridwright.words.alphabet import reads_right_to_left, spelling
from gridwright.words.secrets import read_secret

EFFORT = 2_000 * USUAL_SIZE**4  # 2,000 attempts up to size 9; the cost of one grows as the size's fourth power
DIGS_PER_GRID = 12
HOPELESS_DIGS = 60  # attempts in a row at which the secret's cells alone were too many blanks


@dataclass(frozen=True)
class Attempt:
    solution: bytes
    regions: bytes
    hidden: list[int]
    dug: Dug
    sudoku: Sudoku


def make(request: WordokuRequest, random: Random, budget: Budget) -> Wordoku:
    made_with = MadeWith.of(request)
    request, text, letters = _settle_secret(request, random)
    failure: Exception = AssertionError("plans() yields or raises")
    for plan in plans(request, letters):
        alphabet = choose_alphabet(letters, own_letters(request), plan.size, random)
        search = _Search(request, plan, [alphabet.index(letter) for letter in letters], random, budget)
        try:
            attempt = search.best()
        except (Impossible, OutOfBudget) as error:
            budget.check()
            failure = error
            continue
        left_open = request.size is None or "auto" in (request.hide, request.regions)
        chosen = [Notice(f"Chose {plan}.")] if left_open and letters else []
        cells = tuple(divmod(cell, plan.size) for cell in attempt.hidden)
        return Wordoku(
            title=request.title or "",
            note=request.note or "",
            lang=request.lang,
            right_to_left=reads_right_to_left(alphabet),
            made_with=made_with,
            secret=Secret(text, letters, cells) if letters else None,
            notices=(*chosen, *search.notices(attempt.dug)),
            puzzle=in_rows([EMPTY if code == BLANK else alphabet[code] for code in attempt.dug.grid], plan.size),
            solution=in_rows([alphabet[code] for code in attempt.solution], plan.size),
            alphabet=tuple(alphabet),
            regions=in_rows(attempt.regions, plan.size) or None,
            difficulty=DIFFICULTIES[attempt.dug.grade],
            rating=rate(attempt.sudoku, plan.size, attempt.dug.grid)[1],
        )
    raise failure


def _settle_secret(request: WordokuRequest, random: Random) -> tuple[WordokuRequest, str, tuple[str, ...]]:
    own = own_letters(request)
    if request.secret is not None:
        text, letters = read_secret(request.secret, spelling(request.lang, request.keep_accents))
        if request.size is None and len(letters) < len({*letters, *own}) <= LARGEST:
            request = replace(request, size=max(SMALLEST, len({*letters, *own})))
        return request, text, letters
    size = request.size or (len(own) if SMALLEST <= len(own) <= LARGEST else USUAL_SIZE)
    word = common_word(request, size, random) or ""
    return replace(request, size=size), word, tuple(word)


class _Search:
    def __init__(self, request: WordokuRequest, plan: Plan, secret: list[int], random: Random, budget: Budget) -> None:
        self.request, self.plan, self.secret, self.random, self.budget = request, plan, secret, random, budget
        self.cell_count = plan.size**2
        self.givens = self._wanted_givens()
        # Without regions there are no intersections, so no puzzle is medium.
        usual = EASY if plan.regions == "none" else MEDIUM
        self.grade = DIFFICULTIES.index(request.difficulty) if request.difficulty else usual

    def _wanted_givens(self) -> int | None:
        givens = self.request.givens
        if givens is None:
            return None
        if not (0 < givens < 1 or (1 <= givens < self.cell_count and givens == int(givens))):
            raise InputError(
                f"--givens takes a share, such as 40%, or a whole number below {self.cell_count}.",
                option="givens",
            )
        return max(1, min(round(givens * self.cell_count), self.cell_count - 1)) if givens < 1 else int(givens)

    def best(self) -> Attempt:
        best = self._nearest(self.grade)
        if best is None or (self.givens and best.dug.givens > self.givens):
            harder = None if self.request.difficulty and best else self._nearest(EXPERT)
            best = min(filter(None, [best, harder]), key=lambda found: self._distance(found.dug), default=None)
        if best is None:
            message = f"No puzzle was found with all the secret's cells blank: {self.plan}. Try a larger --size."
            raise OutOfBudget(message, option="size")
        return best

    def _nearest(self, grade: int) -> Attempt | None:
        best = None
        try:
            for attempt in self._attempts(grade):
                if best is None or self._distance(attempt.dug) < self._distance(best.dug):
                    best = attempt
                misses = self._distance(best.dug)
                if not misses[0] and (not misses[1] or self._grade_is_settled()):
                    break
        except OutOfBudget:
            if best is None:
                raise
        return best

    def _grade_is_settled(self) -> bool:
        """Whether more attempts would be wasted on the grade."""
        unreachable = self.plan.size == SMALLEST or (self.plan.regions == "none" and self.grade == MEDIUM)
        return unreachable or bool(self.givens and not self.request.difficulty)

    def _distance(self, dug: Dug) -> tuple[int, int]:
        return abs(dug.givens - (self.givens or dug.givens)), abs(dug.grade - self.grade)

    def _attempts(self, grade: int) -> Iterator[Attempt]:
        failures = 0
        for number in range(max(4, EFFORT // max(self.plan.size, USUAL_SIZE) ** 4)):
            self.budget.check()
            if number % (DIGS_PER_GRID * (8 if self.plan.regions == "jigsaw" and number > 99 else 1)) == 0:
                line = self._line()
                fixed = bytearray([BLANK]) * self.cell_count
                for cell, letter in zip(line, self.secret, strict=False):
                    fixed[cell] = letter
                solution, regions = fill_grid(self.plan, bytes(fixed), self.random, self.budget)
                sudoku = Sudoku(self.plan.size, regions)
            # Symmetry doubles the secret's blanks, so it gives way when nothing else works.
            symmetric = self.request.symmetric and failures < HOPELESS_DIGS // 2
            hidden = line or self._scatter(solution)
            digger = Digger(sudoku, self.plan.size, grade, self.givens, symmetric, self.random, self.budget)
            if dug := digger.dig(solution, hidden):
                yield Attempt(solution, regions, hidden, dug, sudoku)
                failures = 0 if symmetric else HOPELESS_DIGS // 2
            elif (failures := failures + 1) == HOPELESS_DIGS:
                return

    def _line(self) -> list[int]:
        size = self.plan.size
        if self.plan.hide == "diagonal":
            return [index * (size + 1) for index in range(len(self.secret))]
        # The middle row is its own reflection; failing that, the top row's lies in other boxes.
        start = size // 2 * size if size % 2 else 0
        return list(range(start, start + len(self.secret))) if self.plan.hide == "row" else []

    def _scatter(self, solution: bytes) -> list[int]:
        """A cell for each letter; for a long secret, by preference one whose reflection is blank already."""
        places: list[list[int]] = [[] for _ in range(self.plan.size)]
        for cell in self.random.shuffled(range(self.cell_count)):
            places[solution[cell]].append(cell)
        crowded = 4 * len(self.secret) > self.cell_count
        hidden: list[int] = []
        for letter in self.secret:
            reflected = (cell for cell in places[letter] if crowded and self.cell_count - 1 - cell in hidden)
            hidden.append(next(reflected, places[letter][0]))
            places[letter].remove(hidden[-1])
        return hidden

    def notices(self, dug: Dug) -> Iterator[Notice]:
        if self.request.difficulty and dug.grade != self.grade:
            yield missed_grade(self.request.difficulty, DIFFICULTIES[dug.grade], "puzzle of this shape")
        if self.givens and dug.givens != self.givens:
            text = f"No puzzle with {self.givens} givens was found; the nearest has {dug.givens}."
            yield Notice(text, "givens", shortfall=True)
        blanks = [code == BLANK for code in dug.grid]
        if self.request.symmetric and blanks != blanks[::-1]:
            yield Notice("The givens are not quite symmetric: the secret or their number did not allow it.")
