"""A puzzle of two pages starts on a left-hand one. Where kinds take turns, a shorter one fills the page before it."""

from collections.abc import Callable

from gridwright.books.chapters import Chapter

REACH = 12  # puzzles, so that the grades still rise


def without_gaps(chapter: Chapter, first_page: int, length: Callable[[int], int]) -> list[int]:
    """The puzzles' numbers in a better order. None overtakes another of its kind."""
    waiting, order, page = [*chapter.puzzles][::-1], [], first_page
    while waiting:
        number = waiting[-1]
        if page % 2 and length(number) > 1:
            firsts = {chapter.puzzles[one].kind: one for one in waiting[-REACH:]}
            number = min((one for one in firsts.values() if length(one) == 1), default=number)
        del waiting[waiting.index(number, max(0, len(waiting) - REACH))]
        order.append(number)
        page += length(number) + (page % 2 if length(number) > 1 else 0)
    return order
