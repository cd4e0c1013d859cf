"""Finds the entries in rows of cells, in the right columns."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import mean

from gridwright.core.errors import InputError, Notice, named
from gridwright.core.text import counted, listed, quoted
from gridwright.words.lists.body import Body
from gridwright.words.lists.headings import ANSWER, CLUE, LANGUAGE_NAMES, THEME, column_named
from gridwright.words.lists.model import Entry, ListFormat, Row


class Table(Body):
    """`joint` is what a text file's cells were split at, which may be part of a clue; a workbook has none."""

    def __init__(self, rows: list[Row], format: ListFormat, joint: str | None, language: str) -> None:
        super().__init__(rows, format)
        self.joint, self.language = joint, language

    def entries(self) -> list[Entry]:
        if self.rows and self.format.header is not False:
            self.skip_heading()
        if not self.rows:
            raise InputError("there are no words in it.")
        theme = self._theme_column()
        columns = [column for column in self._columns() if column != theme] or [0]
        themes = self._themes(theme)
        if self.format.all_answers or (not self._columns_are_named() and self._is_all_answers(columns)):
            cells = ((row.cell(column), themes[row.line]) for row in self.rows for column in columns)
            return [Entry(_unquoted(re.sub(r"^and (.+?)\.?$", r"\1", cell)), "", its) for cell, its in cells if cell]
        if len(columns) == 1 and self.joint == "" and self.format.header is not False:
            self.skip_labels()
        answer, clue = self._choose(columns)
        rows = [row for row in self.rows if row.filled != [row.cell(theme)]]  # a theme may have a row to itself
        entries = [replace(entry, theme=themes[row.line]) for row in rows if (entry := self._entry(row, answer, clue))]
        spare = [column for column in columns if column not in (answer, clue)]
        if spare and not self._columns_are_named() and all(row.cell(spare[0]) for row in self.rows):
            unused = listed(str(column + 1) for column in spare)
            self.notices.append(
                Notice(f"Column {unused} is not used; {named('answer_column')} and {named('clue_column')} choose.")
            )
        self._note_doubts(entries, answer, clue)
        return entries

    def _theme_column(self) -> int | None:
        names = self.header.cells if self.header else ()
        guess = column_named(names, THEME)
        others = [self.format.answer_column, self.format.clue_column]
        taken = [column_named(names, ANSWER), *(self._column(name, "", None) for name in others if name in names)]
        return self._column(self.format.theme_column, "theme_column", None if guess in taken else guess)

    def _themes(self, column: int | None) -> dict[int, str]:
        """By line. An empty cell repeats the one above, as merged cells do."""
        theme = ""
        return {row.line: (theme := row.cell(column) or theme) for row in self.rows}

    def _note_doubts(self, entries: list[Entry], answer: int, clue: int | None) -> None:
        if self._columns_are_named() or self.format.delimiter:
            return
        if clue is not None and self._words(clue) == self._words(answer) == 1:
            self.notices.append(
                Notice(f"Took column {clue + 1} for clues; {named('all_answers')} makes them words too.")
            )
        wordy = [entry.answer for entry in entries if not entry.clue and len(entry.answer.split()) > 2]
        if 2 * len(wordy) >= len(entries) > 0 or any(len(text.split()) > 3 for text in wordy):
            advice = f"If it holds a clue or several words, {named('delimiter')} says what parts them"
            self.notices.append(Notice(f"Took {quoted(max(wordy, key=len))} for one answer. {advice}."))

    def _columns(self) -> list[int]:
        """Those that hold anything but the rows' numbers."""
        columns = sorted({column for row in self.rows for column, cell in enumerate(row.cells) if cell})
        firsts = [re.fullmatch(r"\(?(\d{1,5})[.)]?", row.cell(columns[0])) for row in self.rows]
        numbers = [int(first[1]) for first in firsts if first]
        counts_rows = len(numbers) == len(firsts) and numbers[0] <= 1 and all(a < b for a, b in pairwise(numbers))
        return columns[1:] if counts_rows and len(columns) > 1 else columns

    def _columns_are_named(self) -> bool:
        has_header = self.header is not None and len(self.header.filled) > 1
        return has_header or any(self.named_columns())

    def _is_all_answers(self, columns: list[int]) -> bool:
        """A line of words, perhaps wrapped."""
        if len(columns) < 2 or (self.joint is None and len(self.rows) > 1 and len(columns) == 2):
            return False
        lengths = [len(row.cell(column).split()) for row in self.rows for column in columns if row.cell(column)]
        if len(self.rows) == 1:
            return len(columns) > 2 or (self.joint != "" and lengths[1] == 1)
        later = [len(cell.split()) for row in self.rows for cell in row.filled[1:]]
        if 2 * sum(len(row.filled) > 2 for row in self.rows) < len(self.rows) or mean(later) > 1.4:
            return False
        if len(columns) > 3 or len({len(row.filled) for row in self.rows}) > 1:
            return True
        raise InputError(
            f"it has three columns of single words and no header. If all are answers, add {named('all_answers')}; "
            f"if not, name the columns with {named('answer_column')} and {named('clue_column')}."
        )

    def _choose(self, columns: list[int]) -> tuple[int, int | None]:
        names = self.header.cells if self.header else ()
        # English is only our default, so it says nothing about which side of a vocabulary list is wanted.
        own = LANGUAGE_NAMES.get(self.language, frozenset()) - LANGUAGE_NAMES["en"]
        by_heading = next(
            (at for at in (column_named(names, ANSWER), column_named(names, own)) if at is not None), None
        )
        answer = self._column(self.format.answer_column, "answer_column", by_heading)
        clue = self._column(self.format.clue_column, "clue_column", column_named(names, CLUE))
        guessed = answer is None
        if answer is None:
            answer = next((column for column in columns if column != clue), columns[0])
            if self.header and len(columns) > 1:
                heading = quoted(self.header.cell(answer))
                self.notices.append(Notice(f"Took the answers from under {heading}; {named('answer_column')} chooses."))
        if clue is None or clue == answer:
            clue = next((column for column in columns if column != answer), None)
            if guessed and clue is not None and self._words(answer) >= 3 and self._words(clue) < 2:
                raise InputError(
                    f"column {answer + 1} looks like clues, and no header says which is which. "
                    f"Add {named('answer_column', clue + 1)}, "
                    f"or {named('answer_column', answer + 1)} if it holds the answers."
                )
        return answer, clue

    def _words(self, column: int) -> float:
        return mean([len(row.cell(column).split()) for row in self.rows if row.cell(column)] or [0])

    def _column(self, given: str | int | None, option: str, default: int | None) -> int | None:
        if given is None:
            return default
        name = str(given)
        headings = [cell.casefold() for cell in self.header.cells] if self.header else []
        width = max(len(row.cells) for row in self.rows)
        if name.casefold() in headings:
            return headings.index(name.casefold())
        names = [(str(index + 1), chr(ord("a") + index)) for index in range(min(width, 26))]
        for index, aliases in enumerate(names):
            if name.lower() in aliases:
                return index
        known = f": {listed(map(quoted, self.header.filled))}" if self.header else ""
        raise InputError(
            f"{named(option)}: there is no column {quoted(name)}. It has {counted(width, 'column')}{known}."
        )

    def _entry(self, row: Row, answer: int, clue: int | None) -> Entry | None:
        text = row.cell(clue)
        if self.joint and clue is not None and clue > answer and self._overflows(row, clue):
            text = f"{self.joint} ".join(filter(None, row.cells[clue:]))
        if not row.cell(answer):
            self.notices.append(Notice(f"Line {row.line} has no answer: {quoted(' '.join(row.filled))}."))
            return None
        # "apple (n.)" is five cells, so the note joins the clue.
        if noted := re.fullmatch(r"(.*\S)\s+(\([^()]*\))", row.cell(answer)):
            is_inflection = len(noted[1]) > 3 and noted[2][1:5].casefold() == noted[1][:4].casefold()
            if not text or is_inflection:  # "heureux (heureuse)" would give the answer away
                self.notices.append(Notice(f"Line {row.line}: {noted[2]} is left out of {quoted(noted[0])}."))
            return Entry(_unquoted(noted[1]), text if is_inflection or not text else f"{noted[2]} {text}")
        return Entry(_unquoted(row.cell(answer)), text)

    def _overflows(self, row: Row, clue: int) -> bool:
        """Whether the cells after the clue are the rest of it, cut at an unquoted comma."""
        if self.header:
            return clue == len(self.header.cells) - 1 and len(row.cells) > clue + 1
        return len(row.cells) > clue + 1 and any(len(other.cells) != len(row.cells) for other in self.rows[:50])


def _unquoted(answer: str) -> str:
    found = re.fullmatch(r"""["“„«'‘]\s*(.+?)\s*["”“»'’]""", answer)
    return (found[1] if found else answer).rstrip(",; ") or answer
