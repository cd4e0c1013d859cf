"""Two scans of a large word list that would otherwise take longer than a small search."""

import cython
from cython.cimports.cpython.unicode import PyUnicode_FindChar

COMMON_CODES = cython.declare(cython.int, 0x800)  # the alphabets of Europe and the Middle East


def lines_of_length(text: str, length: cython.Py_ssize_t) -> list[str]:
    found = []
    size = len(text)
    start: cython.Py_ssize_t = 0
    while start <= size:
        end: cython.Py_ssize_t = PyUnicode_FindChar(text, ord("\n"), start, size, 1)
        end = size if end < 0 else end
        if end - start == length:
            found.append(text[start:end])
        start = end + 1
    return found


def letter_counts(text: str) -> dict[str, int]:
    common = cython.declare(cython.Py_ssize_t[0x800], [0] * 0x800)
    counts: dict[str, int] = {}
    for letter in text:
        if ord(letter) < COMMON_CODES:
            common[ord(letter)] += 1
        else:
            counts[letter] = counts.get(letter, 0) + 1
    for code in range(COMMON_CODES):
        if common[code]:
            counts[chr(code)] = common[code]
    return counts
