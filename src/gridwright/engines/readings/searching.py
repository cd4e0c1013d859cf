"""Looks for a second reading. A line's words are the bits of one integer, and so are narrowed all at once."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from gridwright.core.budget import Budget
from gridwright.core.errors import OutOfBudget
from gridwright.engines.word_sets import WordSets

P = TypeVar("P", bound=Hashable)  # a place: a cell, or a cipher's code
MOST_STEPS = 300_000  # narrowings for one puzzle: some ten seconds


class Line(NamedTuple, Generic[P]):
    places: Sequence[P]
    words: WordSets


class _State(NamedTuple, Generic[P]):
    letters: dict[P, frozenset[str]]
    words: list[int]


class Readings(Generic[P]):
    """In a `cipher`, no two places have one letter. Otherwise no two lines with the same `words` have one word."""

    def __init__(self, truth: Mapping[P, str], lines: Sequence[Line[P]], budget: Budget, *, cipher: bool) -> None:
        self._truth, self._lines, self._budget, self._cipher = truth, lines, budget, cipher
        self._steps = 0
        self._through: defaultdict[P, list[int]] = defaultdict(list)
        self._alike: defaultdict[WordSets, list[int]] = defaultdict(list)
        for index, line in enumerate(lines):
            self._alike[line.words].append(index)
            for place in dict.fromkeys(line.places):
                self._through[place].append(index)
        alphabet = frozenset(letter for words in self._alike for holding in words.holding for letter in holding)
        self._open = _State(dict.fromkeys(truth, alphabet), [line.words.all for line in lines])
        self._narrow(self._open, range(len(lines)))

    def rival(self, given: Collection[P]) -> frozenset[P] | None:
        """The places at which another reading differs. The true letters are tried first, so these tend to be few."""
        stack = [(self._open, [(place, self._truth[place]) for place in given])]
        while stack:
            if not (state := self._with(*stack.pop())):
                continue
            if unsettled := [place for place, letters in state.letters.items() if len(letters) > 1]:
                place = min(unsettled, key=lambda one: len(state.letters[one]) * 64 // len(self._through[one]))
                last_first = sorted(state.letters[place], key=lambda letter: (letter == self._truth[place], letter))
                stack += [(state, [(place, letter)]) for letter in last_first]
            elif others := frozenset(one for one, letter in self._truth.items() if letter not in state.letters[one]):
                return others
        return None

    def _with(self, before: _State[P], choices: list[tuple[P, str]]) -> _State[P] | None:
        self._budget.check()
        state, waiting = _State(dict(before.letters), list(before.words)), set[int]()
        is_open = all(self._restrict(state, place, frozenset([letter]), waiting) for place, letter in choices)
        return state if is_open and self._narrow(state, waiting) else None

    def _restrict(self, state: _State[P], place: P, allowed: frozenset[str], waiting: set[int]) -> bool:
        if len(letters := state.letters[place] & allowed) == len(state.letters[place]):
            return True
        state.letters[place] = letters
        waiting.update(self._through[place])
        if self._cipher and len(letters) == 1:
            sharing = (other for other in self._truth if other != place and letters <= state.letters[other])
            return all(self._restrict(state, other, state.letters[other] - letters, waiting) for other in sharing)
        return bool(letters)

    def _narrow(self, state: _State[P], lines: Iterable[int]) -> bool:
        """Until every word left fits its places, and every letter left has a word. False at a dead end."""
        waiting = set(lines)
        while waiting:
            if (steps := self._steps + 1) > MOST_STEPS:
                raise OutOfBudget("It could not be proved that there is one solution. Try longer or fewer words.")
            self._steps, index = steps, min(waiting)
            waiting.remove(index)
            (places, sets), words = self._lines[index], state.words[index]
            for place, holding in zip(places, sets.holding, strict=True):
                words &= sum([holding[letter] for letter in state.letters[place] if letter in holding])
            state.words[index] = words
            for place, holding in zip(places, sets.holding, strict=True):
                kept = [letter for letter in state.letters[place] if words & holding.get(letter, 0)]
                if len(kept) < len(state.letters[place]) and not self._restrict(state, place, frozenset(kept), waiting):
                    return False
            if not self._cipher and words.bit_count() == 1:
                for other in (other for other in self._alike[sets] if other != index and state.words[other] & words):
                    state.words[other] ^= words
                    waiting.add(other)
        return True
