"""Lays out a crossword by ruin and recreate, under simulated annealing.

A step takes out a few neighbouring words (or all that touch one side), and any that this cuts off. It puts
them back one by one, each in its best place give or take some noise. A worse layout is kept with a chance
that falls as the search cools. The score counts crossings, less a price for area.
"""

from array import array
from collections.abc import Sequence

import cython
from cython.cimports.gridwright.engines.intrinsics import lowest_bit, popcount
from cython.cimports.gridwright.engines.layout.kernel_anneal import (
    APART,
    CROSSING,
    GREEDY_THRIFT,
    HOPE_PER_WORD,
    LACKING,
    LOOSE_TRIES,
    MOST_RUINED,
    NOISE,
    SIDE_RUINS,
    UNPLACED,
    UNSCORED,
    UNSQUARE,
)
from cython.cimports.gridwright.engines.layout.kernel_board import (
    MAX_WORDS,
    NOWHERE,
    SIDE,
    Board,
    Box,
    Starts,
    Word,
    bounds,
    crosser,
    direction_of,
    enclose,
    label_pieces,
    lift,
    line_of,
    put,
    scan,
    start_of,
)
from cython.cimports.gridwright.engines.rng import random_below, random_exponential
from cython.cimports.libc.stdint import int16_t, int64_t, uint16_t, uint64_t
from cython.cimports.libc.string import memset


@cython.final
@cython.cclass
class Annealer:
    """Places `wanted` of the `words`, whose letters are numbers below `len(secret_needs)`.

    They stay within `window` (first and last row, first and last column), and the layout within `size`.
    With `joined`, frozen words count as one piece, since they meet somewhere off the board.
    """

    board: Board
    buffers: list[object]
    window: Box
    box: Box
    size: cython.int[2]
    wanted: cython.int
    joined: cython.bint
    area_price: cython.int
    any_frozen: cython.bint
    random: uint64_t
    score: cython.int
    best_score: cython.int
    best: cython.int[MAX_WORDS]
    # The words that this step has moved, and where each was.
    moved: cython.int[MAX_WORDS]
    old_spots: cython.int[MAX_WORDS]
    moved_count: cython.int

    def __init__(
        self,
        words: Sequence[Sequence[int]],
        secret_needs: Sequence[int],
        wanted: cython.int,
        window: tuple[int, int, int, int],
        size: tuple[int, int],
        joined: cython.bint,
        area_price: cython.int,
        seed: uint64_t,
    ) -> None:
        if len(words) > MAX_WORDS:
            raise ValueError("too many words for one board")
        letters: uint16_t[::1] = array("H", [letter for word in words for letter in word])
        spare: cython.int[::1] = array("i", [-need for need in secret_needs])
        hooks: uint64_t[::1] = array("Q", bytes(16 * SIDE * len(secret_needs)))
        self.buffers = [letters, spare, hooks]
        self.board.spare, self.board.hooks = cython.address(spare[0]), cython.address(hooks[0])
        self.board.word_count, self.board.lacking = len(words), sum(secret_needs)
        memset(self.board.owner, 255, cython.sizeof(self.board.owner))
        start: cython.Py_ssize_t = 0
        for index in range(self.board.word_count):
            word = self.board.words + index
            word.letters, word.length, word.spot = cython.address(letters[start]), len(words[index]), NOWHERE
            self.best[index] = NOWHERE
            start += word.length
        self.window.low[0], self.window.high[0], self.window.low[1], self.window.high[1] = window
        self.size[0], self.size[1] = size
        self.wanted, self.joined, self.area_price, self.random = wanted, joined, area_price, seed
        self.score = self.best_score = UNSCORED

    def suggest(
        self, index: cython.int, row: cython.int, column: cython.int, down: cython.bint, frozen: cython.bint
    ) -> bool:
        """Start with a word in place, if it is legal there. A frozen word is taken on trust, and stays."""
        line, start = (column, row) if down else (row, column)
        starts = cython.declare(Starts)
        word = self.board.words + index
        scan(cython.address(self.board), word, down, line, line, cython.address(starts))
        if not frozen and not starts.legal[line] >> start & 1:
            return False
        put(cython.address(self.board), index, down << 12 | line << 6 | start)
        word.frozen = frozen
        self.any_frozen |= frozen
        return True

    def advance(self, steps: int64_t, temperature: cython.int) -> int:
        """Anneal at one temperature. Returns how many wanted words the best layout so far leaves out."""
        with cython.nogil:
            for _ in range(steps):
                self.step(temperature)
        return int(self.wanted - sum([self.best[index] != NOWHERE for index in range(self.board.word_count)]))

    @property
    def layout(self) -> list[tuple[int, int, bool] | None]:
        """The best so far: each word's row and column, and whether it runs down."""
        places: list[tuple[int, int, bool] | None] = []
        for index in range(self.board.word_count):
            spot = self.best[index]
            line, start = line_of(spot), start_of(spot)
            place = (start, line, True) if direction_of(spot) else (line, start, False)
            places.append(None if spot == NOWHERE else place)
        return places

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def step(self, temperature: cython.int) -> cython.void:
        board = cython.address(self.board)
        self.moved_count = 0
        floor: cython.int = self.score - temperature * random_exponential(cython.address(self.random)) // 256
        if self.best_score > UNSCORED:
            self.ruin()
        self.drop_loose_pieces()
        score = self.recreate(floor)
        if score >= floor:
            self.score = score
            if score > self.best_score:
                self.best_score = score
                for index in range(board.word_count):
                    self.best[index] = board.words[index].spot
            return
        for index in range(self.moved_count):
            if board.words[self.moved[index]].spot != NOWHERE:
                lift(board, self.moved[index])
        for index in range(self.moved_count):
            if self.old_spots[self.moved[index]] != NOWHERE:
                put(board, self.moved[index], self.old_spots[self.moved[index]])

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def below(self, bound: cython.int) -> cython.int:
        return random_below(cython.address(self.random), bound)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def take(self, index: cython.int) -> cython.void:
        if index == NOWHERE or self.board.words[index].frozen or self.board.words[index].spot == NOWHERE:
            return
        spot, crossed = self.board.words[index].spot, self.board.words[index].crossed
        self.moved[self.moved_count], self.old_spots[index] = index, spot
        self.moved_count += 1
        lift(cython.address(self.board), index)
        # Two words that crossed it side by side would now spell a run of their own.
        pairs = crossed & crossed >> 1
        while pairs:
            one = crosser(cython.address(self.board), spot, lowest_bit(pairs))
            other = crosser(cython.address(self.board), spot, lowest_bit(pairs) + 1)
            pairs &= pairs - 1
            if one != NOWHERE and other != NOWHERE:
                is_stuck: cython.bint = self.board.words[one].frozen
                self.take(other if is_stuck or (self.below(2) and not self.board.words[other].frozen) else one)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def ruin(self) -> cython.void:
        board = cython.address(self.board)
        box = bounds(board)
        if not board.placed:
            return
        if self.below(100) < SIDE_RUINS:
            axis = self.below(2)
            line = box.low[axis] if self.below(2) else box.high[axis]
            for place in range(box.low[1 - axis], box.high[1 - axis] + 1):
                self.take(board.owner[axis][line][place])
                self.take(board.owner[1 - axis][place][line])
            return
        row = box.low[0] + self.below(box.high[0] - box.low[0] + 1)
        column = box.low[1] + self.below(box.high[1] - box.low[1] + 1)
        goal = 1 + self.below(MOST_RUINED)
        for attempt in range(12 * goal):
            reach = 1 + attempt // 4
            near_row = min(max(row + self.below(2 * reach + 1) - reach, 0), SIDE - 1)
            near_column = min(max(column + self.below(2 * reach + 1) - reach, 0), SIDE - 1)
            across = board.owner[0][near_row][near_column]
            self.take(board.owner[1][near_column][near_row] if across == NOWHERE else across)
            if self.moved_count >= goal:
                break
        # Words that hang by one letter cost little to move, and may suit the gap better.
        for _ in range(LOOSE_TRIES):
            index = self.below(board.word_count)
            if popcount(board.words[index].crossed) == 1:
                self.take(index)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def drop_loose_pieces(self) -> cython.void:
        labels = cython.declare(int16_t[MAX_WORDS])
        sizes = cython.declare(cython.int[MAX_WORDS])
        pieces = label_pieces(cython.address(self.board), labels, sizes)
        largest: cython.int = 0
        for piece in range(pieces):
            if sizes[piece] > sizes[largest]:
                largest = piece
        for index in range(self.board.word_count if pieces > 1 else 0):
            if labels[index] != NOWHERE and labels[index] != largest and sizes[labels[index]] < MAX_WORDS:
                self.take(index)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def recreate(self, floor: cython.int) -> cython.int:
        """The new score, or less than `floor` as soon as that is all but certain."""
        board = cython.address(self.board)
        self.add_unplaced()
        self.box = bounds(board)
        count = self.moved_count
        # A shuffle that tends to put long words first, since they are the hardest to place.
        for index in range(count):
            other = index + self.below(count - index)
            rival = index + self.below(count - index)
            if board.words[self.moved[rival]].length > board.words[self.moved[other]].length:
                other = rival
            self.moved[index], self.moved[other] = self.moved[other], self.moved[index]
        fussy: cython.bint = True  # the first sweep takes only places with two crossings or more
        while board.placed < self.wanted:
            before = board.placed
            for index in range(count):
                word = board.words + self.moved[index]
                if word.spot != NOWHERE or board.placed == self.wanted:
                    continue
                missing = min(self.wanted - board.placed, count)
                hope = self.evaluate() + missing * (UNPLACED + HOPE_PER_WORD) + CROSSING + board.lacking * LACKING
                if hope < floor:
                    return hope
                spot = self.best_spot(word, 2 if fussy else 1) if board.placed else self.first_spot(word)
                if spot != NOWHERE:
                    put(board, self.moved[index], spot)
                    enclose(cython.address(self.box), spot, word.length)
            if board.placed == before and not fussy:
                break
            fussy = False
        return self.evaluate() - APART * self.extra_pieces()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def add_unplaced(self) -> cython.void:
        """A few of the words that were left out get another chance; at the start, all of them."""
        board = cython.address(self.board)
        left_out = board.word_count - board.placed - self.moved_count
        chances = min(left_out, 3) if self.best_score > UNSCORED else left_out
        for index in range(self.moved_count):
            board.words[self.moved[index]].frozen = True  # only to tell them from the others, just below
        taken = self.moved_count
        for index in range(board.word_count if left_out else 0):
            if board.words[index].spot == NOWHERE and not board.words[index].frozen:
                if self.below(left_out) < chances:
                    self.moved[self.moved_count], self.old_spots[index] = index, NOWHERE
                    self.moved_count += 1
                    chances -= 1
                left_out -= 1
        for index in range(taken):
            board.words[self.moved[index]].frozen = False

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def extra_pieces(self) -> cython.int:
        labels = cython.declare(int16_t[MAX_WORDS])
        sizes = cython.declare(cython.int[MAX_WORDS])
        return label_pieces(cython.address(self.board), labels, sizes) - 1 if self.any_frozen and not self.joined else 0

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def evaluate(self) -> cython.int:
        shortfall = UNPLACED * (self.wanted - self.board.placed) + LACKING * self.board.lacking
        return CROSSING * self.board.crossings - shortfall - (self.price(self.box) if self.board.placed else 0)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def first_spot(self, word: cython.pointer[Word]) -> cython.int:
        first = self.below(2)
        for turn in range(2):
            direction = first ^ turn
            room = self.window.high[1 - direction] - self.window.low[1 - direction] + 1
            if word.length <= min(room, self.size[1 - direction]):
                line = (self.window.low[direction] + self.window.high[direction]) // 2
                return direction << 12 | line << 6 | self.window.low[1 - direction] + (room - word.length) // 2
        return NOWHERE

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def best_spot(self, word: cython.pointer[Word], least: cython.int) -> cython.int:
        board = cython.address(self.board)
        best: cython.int = NOWHERE
        best_gain: cython.int = UNSCORED
        found = cython.declare(Starts)
        for direction in range(2):
            along = 1 - direction
            first = max(self.window.low[along], self.box.high[along] - self.size[along] + 1)
            last = min(self.window.high[along], self.box.low[along] + self.size[along] - 1) - word.length + 1
            if last < first or word.length > self.size[along]:
                continue
            in_reach = (cython.cast(uint64_t, 2) << last) - (cython.cast(uint64_t, 1) << first)
            low = max(self.box.low[direction], self.window.low[direction])
            high = min(self.box.high[direction], self.window.high[direction])
            scan(board, word, direction, low, high, cython.address(found))
            for line in range(low, high + 1):
                starts = found.legal[line] & in_reach & (found.twice[line] if least > 1 else found.once[line])
                while starts:
                    spot = direction << 12 | line << 6 | lowest_bit(starts)
                    covered = board.filled[direction][line] >> lowest_bit(starts)
                    starts &= starts - 1
                    box = self.box
                    enclose(cython.address(box), spot, word.length)
                    crossings = popcount(covered & (cython.cast(uint64_t, 1) << word.length) - 1)
                    gain: cython.int = CROSSING * crossings - self.price(box) * GREEDY_THRIFT // 10 + self.below(NOISE)
                    if gain > best_gain and crossings >= least:
                        best, best_gain = spot, gain
        return best

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def price(self, box: Box) -> cython.int:
        height, width = box.high[0] - box.low[0] + 1, box.high[1] - box.low[1] + 1
        return self.area_price * height * width + UNSQUARE * (height - width) * (height - width)
