"""Finds words with given initials that use up a stock of letters exactly.

A stock is one integer with a field for each letter. Its top bit is a guard, which is lost if too many are taken.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from gridwright.core.budget import Budget
from gridwright.core.random import Random

FIELD = 10
UNITS = {letter: 1 << FIELD * index for index, letter in enumerate(ascii_uppercase)}
GUARDS = sum(UNITS.values()) << FIELD - 1
SAMPLE = 150  # words that are weighed for one place
LAST = 3  # places that are searched in full
PAIRS = 30_000  # tried for them, before other words are put back
ROUNDS, RESTART = 600, 40
NOISE = 60  # in a price, rising by the round: a short text would otherwise get the same words each time
LENGTH_PRICE, SURPLUS_WORTH = 3, 110  # beside a word's own cost, in which an uncommon one has about 15


class Word(NamedTuple):
    text: str
    stock: int
    cost: int


def stock_of(letters: Iterable[str]) -> int:
    return sum(map(UNITS.__getitem__, letters))


class Words:
    """By initial, each with a cost. `shares` are the letters' in a thousand, among those that follow an initial."""

    def __init__(self, costs: Mapping[str, float]) -> None:
        self.starting: defaultdict[str, list[Word]] = defaultdict(list)
        for text, cost in costs.items():
            self.starting[text[0]].append(Word(text, stock_of(text[1:]), int(cost)))
        uses = Counter("".join([text[1:] for text in costs]))
        self.shares = {letter: 1 + 1000 * uses[letter] // uses.total() for letter in UNITS}


def fitting(words: Iterable[Word], stock: int) -> list[Word]:
    stock |= GUARDS
    return [word for word in words if (stock - word.stock) & GUARDS == GUARDS]


class Sharer:
    """`letters` are those beside the initials. `clashes` says whether a word must not stand with some others."""

    def __init__(
        self,
        words: Words,
        initials: Sequence[str],
        letters: Sequence[str],
        clashes: Callable[[str, Sequence[str]], bool],
        random: Random,
    ) -> None:
        self._shares, self._initials, self._clashes, self._random = words.shares, initials, clashes, random
        self._stock, self._count = stock_of(letters), len(letters)
        self.choices = {one: fitting(words.starting.get(one, ()), self._stock) for one in dict.fromkeys(initials)}

    def search(self, budget: Budget, rounds: int = ROUNDS) -> list[str] | None:
        """A word for each initial. Those with few words choose first, and the others use up what is left."""
        chosen: dict[int, Word] = {}
        for number in range(rounds):
            budget.check()
            put_back = len(chosen) if number % RESTART == 0 else 2 + self._random.below(4)
            for place in self._random.shuffled(chosen)[:put_back]:
                del chosen[place]
            places = self._random.shuffled(place for place in range(len(self._initials)) if place not in chosen)
            places.sort(key=lambda place: len(self.choices[self._initials[place]]).bit_length())
            while len(places) > LAST and (word := self._next(places[0], chosen, 10 + min(number, NOISE))):
                chosen[places.pop(0)] = word
            if len(places) <= LAST and (last := self._last(places, chosen)):
                return [word.text for _, word in sorted((chosen | dict(zip(places, last, strict=True))).items())]
            budget.report("Sharing the letters out", number / rounds)
        return None

    def _left(self, chosen: Mapping[int, Word]) -> int:
        return self._stock - sum(word.stock for word in chosen.values())

    def _next(self, place: int, chosen: Mapping[int, Word], noise: int) -> Word | None:
        """One of about the right length, which takes the letters that there are too many of."""
        left, count = self._left(chosen), self._count - sum(len(word.text) - 1 for word in chosen.values())
        choices, random = self.choices[self._initials[place]], self._random
        step = len(choices) // (2 * SAMPLE) + 1
        sample = fitting(choices[random.below(step) :: step], left)
        sample = sample if len(sample) > SAMPLE // 8 else fitting(choices, left)
        surplus = {
            letter: min(400, 100_000 * (left // unit % (1 << FIELD)) // (count * self._shares[letter] + 1)) - 100
            for letter, unit in UNITS.items()
        }
        fair = 10 + 10 * count // (len(self._initials) - len(chosen))  # in tenths of a letter

        def price(word: Word) -> int:
            worth = sum(map(surplus.__getitem__, word.text[1:])) * SURPLUS_WORTH // 1000
            return word.cost + LENGTH_PRICE * (10 * len(word.text) - fair) ** 2 // 100 - worth + random.below(noise)

        others = [word.text for word in chosen.values()]
        return next((word for word in sorted(sample, key=price) if not self._clashes(word.text, others)), None)

    def _last(self, places: Sequence[int], chosen: Mapping[int, Word]) -> list[Word] | None:
        """The cheapest words first. The very last is looked up by its letters."""
        left, others = self._left(chosen), [word.text for word in chosen.values()]
        *lists, final = (sorted(fitting(self.choices[self._initials[place]], left), key=_cost) for place in places)
        by_stock = {word.stock: word for word in reversed(final)}
        starts: list[tuple[Word, ...]] = [(word,) for word in lists[0]] if len(lists) == 2 else [()]
        for start in starts[: 1 + PAIRS // (1 + len(lists[-1]))] if lists else ():
            rest = left - sum(word.stock for word in start)
            for word in [word for word in lists[-1] if rest - word.stock in by_stock]:
                texts = [one.text for one in (*start, word, by_stock[rest - word.stock])]
                if not any(self._clashes(text, others + texts[:index]) for index, text in enumerate(texts)):
                    return [*start, word, by_stock[rest - word.stock]]
        return None


def _cost(word: Word) -> int:
    return word.cost + (20 if len(word.text) < 4 else 0)
